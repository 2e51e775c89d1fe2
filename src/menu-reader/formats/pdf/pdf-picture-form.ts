import type { PDFPageProxy } from 'pdfjs-dist';

/** As an operator gives it: by the name that pdf.js keeps it under, or whole. */
export type Picture = string | Pixels | null;

interface Pixels {
  width: number;
  height: number;
  data?: Uint8Array | string | null;
  /** Its object in the file. */
  ref?: string;
}

/** The same for each copy of a picture, on any page. A tick and a cross are often of one size. */
export async function formOfPicture(picture: Picture, page: PDFPageProxy): Promise<string> {
  if (typeof picture === 'string') {
    const store = picture.startsWith('g_') ? page.commonObjs : page.objs;
    const decoded = await new Promise<Picture>((resolve) => void store.get(picture, resolve));
    return formOfPicture(decoded, page);
  }
  if (!picture) return 'picture';
  const { width, height, data, ref = '' } = picture;
  if (typeof data === 'string') return formOfPicture(data, page);
  const sum = data?.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
  return `picture ${width} ${height} ${sum ?? ref}`;
}
