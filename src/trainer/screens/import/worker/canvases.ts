// pdfjs takes its canvases and its SVG filters from the document, and a worker has none.

export function canvasOf(width: number, height: number) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A new canvas gave no context.');
  return { canvas, context };
}

export class OffscreenCanvases {
  create = canvasOf;

  reset({ canvas }: { canvas: OffscreenCanvas }, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }

  destroy(drawn: { canvas: OffscreenCanvas }): void {
    this.reset(drawn, 0, 0);
  }

  getNoAlphaContext(canvas: OffscreenCanvas) {
    return canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  }
}

/** As pdfjs has it in Node. */
export class NoFilters {
  addFilter = () => 'none';
  addAlphaFilter = () => 'none';
  addLuminosityFilter = () => 'none';
  addKnockoutFilter = () => 'none';
  destroy = () => undefined;
}
