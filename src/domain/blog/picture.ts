export const PICTURE_BUCKET = 'blog-pictures';
/** The two formats that every browser can write, by extension. */
export const PICTURE_TYPES = { jpg: 'image/jpeg', png: 'image/png' } as const;

/** Sizes are in bytes, and sides in pixels. docs/editing.md states them. */
export const PICTURE_LIMITS = {
  /** A screenshot of an ordinary monitor keeps every pixel. */
  storedWidth: 2000,
  /** WebP holds little more. */
  storedHeight: 16_000,
  /** Nor does a canvas on an iPhone. */
  storedPixels: 16_000_000,
  /** The bucket refuses more. */
  storedSize: 10_000_000,
  altLength: 500,
};

/** A body names an upload by an address here, and the build puts the resized copies beside it. */
export const PICTURE_FOLDER = '/blog/pictures/';

/** The same rule as private.list_pictures, in SQL. */
const ADDRESS = new RegExp(`^${PICTURE_FOLDER}([0-9a-f-]{36}\\.(?:jpg|png))$`);

/** The upload's name in the bucket. Nothing if the address is some other picture's. */
export const pictureAt = (address: string) => ADDRESS.exec(address)?.[1];

/** Screenshots, charts and logos are stored as PNG, and photographs as JPEG. */
export const isDrawing = (name: string) => name.endsWith('.png');
