// What a PDF or a photo comes to: words with their place and their type.

export interface Pages {
  holds: 'pages';
  pages: Page[];
}

/** Upright, and in units of its own, from the top left corner. */
export interface Page {
  width: number;
  height: number;
  spans: Span[];
  /** In degrees clockwise: how a PDF's page is held, for it to be upright. */
  rotation?: number;
  /** Small drawings that are no text, such as a chart's ticks or an allergen's icon. */
  drawings?: Box[];
  /** Its words were recognised in a picture, so their type is an estimate. */
  isScanned?: true;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Some text in one type. */
export interface Run {
  text: string;
  /** The type's size, in the unit of whatever holds it. */
  size: number;
  /** The same for runs in one face. It means nothing else, and is blank where it is not known. */
  font: string;
  /** How thick its strokes are against its size, where that was measured in a picture. */
  weight?: number;
  /** From 0 to 1, where it was recognised in a picture. */
  confidence?: number;
}

/** A word, or several with no wide gap. Its box is `size` high, with the baseline a fifth above its foot. */
export interface Span extends Run, Box {
  /** It runs up, down or aslant, as a chart's headings do. */
  isTurned?: true;
}
