import { listOnOneLine } from '../../domain/menu/vocabulary/broken-words.ts';
import { stepsOnOneLine } from '../../domain/menu/typed-lines.ts';
import { cleanLine } from '../../domain/text.ts';
import { hasMarkup, withoutMarkup } from '../fields/markup.ts';
import type { Row } from '../formats/content.ts';

/** A row with the text of any markup in its cells. A block's end divides a list as a line break does. */
export function rowWithoutMarkup(row: Row): Row {
  const { cells, asLists = cells, asRecipes = cells, asSteps = cells } = row;
  if (!cells.some(hasMarkup)) return row;
  const texts = cells.map(withoutMarkup);
  const joined = (from: string[], join: (text: string) => string) =>
    from.map((cell, index) => {
      const text = texts[index] ?? '';
      return cleanLine(text.includes('\n') ? join(text) : withoutMarkup(cell));
    });
  return {
    ...row,
    cells: texts.map(cleanLine),
    asLists: joined(asLists, (text) => text.replaceAll('\n', '; ')),
    asRecipes: joined(asRecipes, listOnOneLine),
    asSteps: joined(asSteps, stepsOnOneLine),
  };
}
