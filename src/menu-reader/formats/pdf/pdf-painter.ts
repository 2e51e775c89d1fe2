// Follows a page's operators as a canvas would, but keeps only where each thing lands and how it looks.
import type { PDFPageProxy } from 'pdfjs-dist';
import { OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Drawing } from '../drawing.ts';
import type { Box } from '../pages.ts';
import { loneLetters, NEW_PEN, START_OF_TEXT, startLine, type Glyphs } from './pdf-letters.ts';
import { kindOf, outlinesOf, placedBox, within, type Matrix } from './pdf-paths.ts';
import { formOfPicture, type Picture } from './pdf-picture-form.ts';

const STROKES = [OPS.stroke, OPS.closeStroke];
const UNIT_SQUARE = [0, 0, 1, 1];
/** In points. A larger picture is no tick. */
const MAX_PICTURE = 72;

export async function paint(page: PDFPageProxy, rotation?: number): Promise<Drawing[]> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height, transform } = page.getViewport({ scale: 1, rotation });
  const clip: Box = { left: 0, top: 0, right: width, bottom: height };
  const colours = { fill: '#000000', stroke: '#000000', alpha: 1 };
  const fresh = { ...NEW_PEN, ...colours, matrix: transform, clip, clipForm: '' };
  let state = { ...fresh };
  let [isClipping, isInAnnotation] = [false, false];
  const saved: (typeof state)[] = [];
  const drawings: Drawing[] = [];
  const pictures: [Drawing, Picture][] = [];

  const times = (matrix: Matrix, base = state.matrix) => Util.transform(base, matrix) as Matrix;
  const save = () => saved.push({ ...state });
  const restore = () => (state = saved.pop() ?? state);

  function add(box: Box, look: Omit<Drawing, keyof Box>): Drawing {
    const drawing = { ...within(box, state.clip), ...look };
    if (drawing.left <= drawing.right && drawing.top <= drawing.bottom) drawings.push(drawing);
    return drawing;
  }

  function addPath(op: number, [path]: [ArrayLike<number> | null]): void {
    const outlines = outlinesOf(path ?? [], state.matrix);
    const isFilled = !STROKES.includes(op) && state.alpha > 0;
    const colour = isFilled ? state.fill : state.stroke;
    const isPainted = op !== OPS.endPath && (isFilled || (op !== OPS.fill && op !== OPS.eoFill));
    for (const outline of isPainted ? outlines : []) {
      // Some programs draw a shape by filling a rectangle through a clip of that shape.
      const isCut = outline.isSquare && isFilled && state.clipForm !== '';
      const form = isCut ? state.clipForm : `${isFilled ? 'filled' : 'hollow'} ${outline.form}`;
      const box = { ...outline, ...within(outline, state.clip) };
      add(box, { kind: kindOf(isCut ? { ...box, isSquare: false } : box, isFilled), colour, form });
    }
    const [only, ...others] = isClipping ? outlines : [];
    if (only && others.length === 0) {
      state.clip = within(only, state.clip);
      if (!only.isSquare) state.clipForm = `cut ${only.form}`;
    }
    isClipping = false;
  }

  function addPicture(picture: Picture, colour?: string): void {
    const box = within(placedBox(UNIT_SQUARE, state.matrix), state.clip);
    if (Math.max(box.right - box.left, box.bottom - box.top) > MAX_PICTURE) return;
    pictures.push([add(box, { kind: 'shape', colour }), picture]);
  }

  const steps: Record<number, (...args: never[]) => unknown> = {
    [OPS.save]: save,
    [OPS.restore]: restore,
    [OPS.transform]: (...matrix: Matrix) => (state.matrix = times(matrix)),
    [OPS.paintFormXObjectBegin]: (matrix: Matrix | null) => {
      save();
      if (matrix) state.matrix = times(matrix);
    },
    [OPS.paintFormXObjectEnd]: restore,
    [OPS.beginAnnotation]: (_id: string, _box: number[], place: Matrix, matrix: Matrix) => {
      state = { ...fresh, matrix: times(matrix, times(place, transform)) };
      isInAnnotation = true;
    },
    [OPS.setFillRGBColor]: (colour: string) => (state.fill = colour),
    [OPS.setStrokeRGBColor]: (colour: string) => (state.stroke = colour),
    [OPS.setGState]: (entries: [string, number][]) =>
      (state.alpha = new Map(entries).get('ca') ?? state.alpha),
    [OPS.clip]: () => (isClipping = true),
    [OPS.eoClip]: () => (isClipping = true),
    [OPS.constructPath]: addPath,
    [OPS.shadingFill]: () => add(state.clip, { kind: 'shape', form: `shaded ${state.clipForm}` }),
    [OPS.paintImageXObject]: (id: string) => addPicture(id),
    [OPS.paintInlineImageXObject]: (picture: Picture) => addPicture(picture),
    [OPS.paintImageMaskXObject]: (mask: Picture) => addPicture(mask, state.fill),
    [OPS.beginText]: () => Object.assign(state, START_OF_TEXT),
    [OPS.setTextMatrix]: (textMatrix: Matrix) =>
      Object.assign(state, START_OF_TEXT, { textMatrix }),
    [OPS.setFont]: (_name: string, size: number) => (state.size = Math.abs(size)),
    [OPS.setCharSpacing]: (spacing: number) => (state.letterSpacing = spacing),
    [OPS.setWordSpacing]: (spacing: number) => (state.wordSpacing = spacing),
    [OPS.setHScale]: (percent: number) => (state.stretch = percent / 100),
    [OPS.setLeading]: (leading: number) => (state.leading = leading),
    [OPS.moveText]: (x: number, y: number) => startLine(state, x, y),
    [OPS.setLeadingMoveText]: (x: number, y: number) => {
      state.leading = -y;
      startLine(state, x, y);
    },
    [OPS.nextLine]: () => startLine(state, 0, -state.leading),
    [OPS.showText]: (glyphs: Glyphs) => {
      // A form's tick is a letter too, but the text layer lacks it.
      const kind = isInAnnotation ? 'shape' : 'letter';
      for (const { form, ...box } of loneLetters(glyphs, state, times(state.textMatrix)))
        add(box, { kind, form, colour: state.fill });
    },
  };

  for (const [index, op] of fnArray.entries())
    steps[op]?.(...((argsArray[index] ?? []) as never[]));
  const forms = new Map<Picture, string>();
  for (const [drawing, picture] of pictures) {
    drawing.form = forms.get(picture) ?? (await formOfPicture(picture, page));
    forms.set(picture, drawing.form);
  }
  return drawings;
}
