// A chart whose headings we do not read still says something of each dish's allergens.
import { anyOf, fold } from '../../domain/menu/fold.ts';
import { NO, YES } from '../fields/allergen-cells.ts';
import type { Codes } from '../fields/code-legend.ts';
import type { Row } from '../formats/content.ts';
import { most } from '../most.ts';
import { indexOfField, type Column } from './column.ts';
import { tellsWhatIsOffMenu } from './off-menu.ts';

const SYMBOLS = /^(?:[xXoOvVхХχΧ*+•·()]|[\p{So}\p{Sm}〇]\ufe0f?){1,3}$/u;
/** As a till writes them in every row, whatever it asks. */
const ANSWER = /^(?:y|n|yes|no|true|false|t|f|0|1|s[ií])$/i;

/** Headings that we do read, and that name no allergen. */
const OTHER_QUESTION = anyOf(
  'onions?|garlic|alliums?|coconut|corn|honey|kiwi|citrus|mushrooms?|tomato(?:es)?|nightshades?|msg|caffeine|sugar|beef|chicken|meat|cilantro|chill?i|' +
    'spicy|hot|mild|raw|halal|kosher|keto|paleo|organic|natural|biodynamic|local|popular|new|featured|special|signature|favou?rite|recommended|best ?seller|seasonal|' +
    'available|availability|sold|stock\\w*|active|enabled|visible|hidden|archived|sellable|online|delivery|pickup|take ?(?:away|out)|dine|shipping|tax\\w*|vat|modifiers?|' +
    'print\\w*|discount\\w*|revenue|track|inventory|auto|default|required|breakfast|brunch|lunch|dinner|kids?|bar|menu|checked|verified|' +
    'cebolla|ajo|picante|nuevo|novedad|destacado|recomendado|disponible|agotado|activo|iva',
);
const OTHER_SCRIPT = /[^\p{ASCII}\p{Script=Latin}\p{P}]/u;
/** Every chart has these. They show that it is one, in languages whose other headings we do not know. */
const MILK_OR_EGGS = anyOf(
  'mleko|mlieko|mlijeko|melk|maelk|mjolk|maito|piim|pienas|piens|tej|lapte|sut|leite|llet|susu|jaja|jajka|vejce|eieren|ovos?|tojas|yumurta|telur',
);
/** Fewer columns of Yes and No than this are no chart. */
const MIN_ANSWERED = 3;

export const isUnticked = (cell: string) => /^[-–—.]*$/.test(cell) || NO.test(fold(cell));

export const isTick = (cell: string) =>
  !isUnticked(cell) && cell.length < 8 && (SYMBOLS.test(cell) || YES.test(fold(cell)));

export const isTickOrBlank = (cell: string) => isTick(cell) || isUnticked(cell);

/** Whether the cells are ticks and blanks, with at least one tick. */
export const areTicks = (cells: string[]) =>
  most(
    cells.filter((cell) => !isUnticked(cell)),
    isTick,
  );

/** Marks each column of ticks that nothing was made of. One headed by a code of the legend is that allergen. */
export function withTickedColumns(
  columns: Column[],
  headings: string[],
  body: Row[],
  legend: () => Codes,
): Column[] {
  const ticked = columns.flatMap(({ holds }, index) => {
    const heading = headings[index] ?? '';
    if (holds !== 'nothing' || OTHER_QUESTION.test(fold(heading)) || tellsWhatIsOffMenu(heading))
      return [];
    const cells = body.flatMap((row) => row.cells[index] || []);
    if (!areTicks(cells)) return [];
    const isForeign = OTHER_SCRIPT.test(heading) || MILK_OR_EGGS.test(fold(heading));
    return { index, isForeign, isAnswered: cells.every((cell) => ANSWER.test(cell)) };
  });
  const isChart = columns.some(({ holds }) => holds === 'marks');
  const isPriced = indexOfField(columns, 'price') >= 0;
  const areAsked =
    isChart ||
    ticked.some(({ isForeign }) => isForeign) ||
    ticked.filter(({ isAnswered }) => !isAnswered).length > (isPriced ? 1 : 0) ||
    (!isPriced && ticked.length >= MIN_ANSWERED);
  const codes = ticked.length > 0 ? legend() : undefined;
  const indexes = new Set(ticked.map(({ index }) => index));

  return columns.map((column, index) => {
    const allergens = column.holds === 'nothing' && codes?.get(fold(headings[index] ?? ''));
    if (allergens) return { holds: 'marks', allergens, meaning: 'contains' };
    return areAsked && indexes.has(index) ? { holds: 'nothing', isTicked: true } : column;
  });
}

export const isTicked = (column: Column | undefined) =>
  column?.holds === 'nothing' && column.isTicked === true;

/** A column's heading, or its place if it has none. */
export const columnCalled = (headings: string[], index: number) =>
  headings[index] || `#${index + 1}`;
