// What pdfjs and Tesseract fetch as they run. The build publishes it beside the site's scripts.

export function readerFileUrl(file: string): string {
  return new URL(`${__READER_FILES__}/${file}`, location.origin).href;
}

export async function fetchReaderFile(file: string): Promise<Uint8Array> {
  const response = await fetch(readerFileUrl(file));
  if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
