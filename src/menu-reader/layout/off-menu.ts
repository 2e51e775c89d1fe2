import { exactly, fold } from '../../domain/menu/fold.ts';
import { NO, YES } from '../fields/allergen-cells.ts';
import type { SkipReason } from '../remark.ts';

// English and Spanish. "Available" is not among them, since a dish that is sold out is still served.
const GONE =
  'hidden|hide|archived?|deleted|inactive|disabled|discontinued|retired|ocult[oa]|archivad[oa]|eliminad[oa]|inactiv[oa]|descatalogad[oa]|(?:de )?baja|borrad[oa]';
const SHOWN =
  '(?:available )?for sale|sellable|(?:a la|en) venta|vendible|active|enabled|visible|published|show|activ[oa]|habilitad[oa]|publicad[oa]|mostrar';
const MODIFIER = 'modifier|modificador';

const asked = (words: string) =>
  exactly(
    `(?:is |es |item )?(?:${words})(?: item| only| flag| (?:in|on|from|en) (?:the |el |la )?(?:pos|menu|register|till|tpv|carta))?(?: y n| yes no)?`,
  );
const [ASKS_GONE, ASKS_SHOWN, ASKS_MODIFIER] = [asked(GONE), asked(SHOWN), asked(MODIFIER)];
const ASKS_WHEN_GONE = exactly(`(?:${GONE}) (?:at|on|date|el)|(?:date|fecha)(?: de)? (?:${GONE})`);
/** For tonight or for good, online or everywhere: a till does not say. */
const UNAVAILABLE = exactly('unavailable|not available|no disponible|private|suspended');
const STATUS = exactly(
  '(?:item |product |row )?(?:status|state|visibility|type)|estado|tipo|visibilidad',
);
const [IS_GONE, IS_MODIFIER] = [
  exactly(`${GONE}|draft|borrador`),
  exactly(`${MODIFIER}(?: option)?`),
];

const isYes = (cell: string) => YES.test(fold(cell)) || /^(?:t|[✓✔✅☑]\ufe0f?)$/iu.test(cell);
const isNo = (cell: string) => NO.test(fold(cell)) || /^f$/i.test(cell);

type Test = (cell: string) => SkipReason | undefined;

const when =
  (holds: (cell: string) => boolean, code: 'hidden_row' | 'modifier'): Test =>
  (cell) =>
    holds(cell) ? { code } : undefined;

function testsUnder(heading: string): Test[] {
  if (ASKS_MODIFIER.test(heading)) return [when(isYes, 'modifier')];
  if (ASKS_GONE.test(heading)) return [when(isYes, 'hidden_row')];
  if (ASKS_WHEN_GONE.test(heading)) return [when((cell) => /[1-9]/.test(cell), 'hidden_row')];
  if (ASKS_SHOWN.test(heading)) return [when(isNo, 'hidden_row')];
  if (!STATUS.test(heading)) return [];
  return [
    when((cell) => IS_MODIFIER.test(fold(cell)), 'modifier'),
    when((cell) => IS_GONE.test(fold(cell)), 'hidden_row'),
  ];
}

export const tellsWhatIsOffMenu = (heading: string) => testsUnder(fold(heading)).length > 0;

/** Tells whether a row under those headings may be on no menu. */
export function unavailableTest(headings: string[]): (cells: string[]) => boolean {
  const indexes = headings.flatMap((heading, index) => (STATUS.test(fold(heading)) ? index : []));
  return (cells) => indexes.some((index) => UNAVAILABLE.test(fold(cells[index] ?? '')));
}

/** A till exports all that it holds. This tells why a row under those headings is on no menu. */
export function offMenuTest(headings: string[]): (cells: string[]) => SkipReason | undefined {
  const tests = headings.flatMap((heading, index) =>
    testsUnder(fold(heading)).map((test) => ({ index, test })),
  );
  return (cells) => tests.map(({ index, test }) => test(cells[index] ?? '')).find(Boolean);
}
