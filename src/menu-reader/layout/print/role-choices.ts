import { looksLikeHeading } from '../headings.ts';
import { isAllergenNote } from '../list-notes.ts';
import { carriesOn, isNameAndList, isUnfinished, when, type Cues } from './cues.ts';
import { isOtherSize, type MenuLine } from './menu-line.ts';
import { endsInCountry } from './wine-origin.ts';

export type Role = 'heading' | 'name' | 'more_name' | 'detail' | 'note';

/** What the lines so far leave open. */
export interface State {
  /** A note under a heading still counts as the heading. */
  role: Exclude<Role, 'more_name'>;
  /** The open item has its price. */
  isPriced: boolean;
  /** The section's items need no price: its heading gave one for all, or it has none. */
  isCovered: boolean;
}

interface Around {
  above?: MenuLine;
  below?: MenuLine;
  usualGap: number;
}

interface Choice {
  role: Role;
  points: number;
  state: State;
}

export const ADDITION =
  /^[([]? ?(?:\+|(?:add|sub|substitute|añad\p{L}+|agreg\p{L}+)\b(?![ -]?ons?\b))/iu;

const UNPRICED_SECTION = 3;

export const isInItem = ({ role }: State) => role === 'name' || role === 'detail';

/** What a line could be after the lines above it, and how well each fits. */
export function choicesFor(
  line: MenuLine,
  cues: Cues | undefined,
  around: Around,
  state: State,
): Choice[] {
  const name = nameScore(line, cues);
  const mayLead = isWorded(line) && !line.aside;
  const mayFollow = isInItem(state) && line.aside?.code !== 'legend';
  return [
    asNote(line, name, state),
    ...(mayLead ? [asName(line, name, around, state), ...asHeading(line, cues, state)] : []),
    ...(mayFollow ? asPartOfItem(line, name, around, state) : []),
  ];
}

const isWorded = ({ lead }: MenuLine) => /\p{L}{2}/u.test(lead);

function nameScore(line: MenuLine, cues?: Cues): number {
  if (ADDITION.test(line.text)) return -4;
  if (!line.isPriced && isAllergenNote(line.text)) return -8;
  return isWorded(line) && !line.aside ? (cues?.name ?? 0) : 0;
}

function asName(line: MenuLine, name: number, around: Around, state: State): Choice {
  const { isPriced } = line;
  const belyingHeading = state.isCovered && isPriced && state.role === 'heading';
  const isSecondSize = state.role === 'name' && around.above && isOtherSize(line, around.above);
  const belongsAbove = describesName(line, around, state) || isLikeDetail(line, around, state);
  return {
    role: 'name',
    points: name / 2 - when(belyingHeading, 3) - when(belongsAbove, 2) - when(isSecondSize, 4),
    state: { role: 'name', isPriced, isCovered: state.isCovered && !isPriced },
  };
}

/** One with no price may, at a cost, head a section that has none at all. */
function asHeading({ isPriced }: MenuLine, cues: Cues | undefined, state: State): Choice[] {
  const choice = (cost: number, isCovered: boolean): Choice => ({
    role: 'heading',
    points: (cues?.heading ?? 0) - cost,
    state: { role: 'heading', isPriced: false, isCovered },
  });
  const usual = choice(when(state.role === 'heading', 0.7), isPriced);
  return isPriced ? [usual] : [usual, choice(UNPRICED_SECTION, true)];
}

function asPartOfItem(line: MenuLine, name: number, around: Around, state: State): Choice[] {
  const { isPriced, aside, style, rest } = line;
  const { above } = around;
  const distance = distanceCost(line, around, state);
  const secondPrice = isPriced && state.isPriced ? secondPriceCost(line, around, state) : 0;
  const odd =
    when(state.role === 'detail' && continuesList(line, above), 0.8) +
    when(state.role === 'name' && above?.style === style && [above, line].every(isNameAndList), 4) +
    when(aside, 3) +
    when(state.isCovered && isPriced, 3);
  const next = { ...state, isPriced: state.isPriced || isPriced };
  const detail: Choice = {
    role: 'detail',
    points: -name / 2 - distance - secondPrice - odd,
    state: { ...next, role: 'detail' },
  };

  const isUnderName =
    state.role === 'name' && above?.style === style && (!above.rest || (above.isPriced && rest));
  if (!above || !isUnderName || !isWorded(line) || aside || secondPrice > 0) return [detail];
  return [
    detail,
    { role: 'more_name', points: runningOn(line, name, above, around) - distance, state: next },
  ];
}

/** A lone price may lie further from its item than words may. A description keeps its type into the next column. */
function distanceCost(line: MenuLine, { above, usualGap }: Around, state: State): number {
  if (line.gap === undefined)
    return isWorded(line) && above?.style !== line.style && state.role === 'detail' ? 4 : 1.5;
  return Math.min(8, Math.max(0, line.gap - usualGap - (isWorded(line) ? 0.6 : 1.5)) * 1.5);
}

/** Sizes and variants come one under another. */
function secondPriceCost(line: MenuLine, around: Around, state: State): number {
  if (!around.above?.isPriced) return 3.5;
  const isSize = !isWorded(line) && line.amounts.some(({ label }) => label);
  if (
    isSize ||
    isOtherSize(line, around.above) ||
    line.isRefrain ||
    continuesVariants(line, around, state)
  )
    return 0;
  return isWorded(line) ? 3.5 : 1;
}

const isShortAndPriced = ({ isPriced, lead, rest }: MenuLine) =>
  isPriced && !rest && /^(?:[^\s,]+|\p{Ll}[^\s,]*(?: [^\s,]+){1,2})$/u.test(lead);

/** Priced lines that are set alike are all parts of one item, or all items. */
const isLikeDetail = (line: MenuLine, { above }: Around, state: State) =>
  state.role === 'detail' &&
  above?.style === line.style &&
  above.isPriced &&
  line.isPriced &&
  (line.gap ?? 9) < (above.gap ?? 0) + 0.3;

/** As "Prawn 9.50" does after "Chicken 8.50", under "Fried rice". */
const continuesVariants = (line: MenuLine, around: Around, state: State) =>
  isLikeDetail(line, around, state) && [line, around.above ?? line].every(isShortAndPriced);

/** Short lines that each start afresh are a list, and no one description. */
const continuesList = ({ style, lead, mayBeWrapped, isPriced }: MenuLine, above?: MenuLine) =>
  above?.style === style &&
  !mayBeWrapped &&
  !isPriced &&
  [lead, above.lead].every((text) => /^\p{Lu}[^,.]{1,30}$/u.test(text));

/** Another type, right under a name with no price. */
const describesName = ({ style, size }: MenuLine, { above }: Around, state: State) =>
  state.role === 'name' &&
  !state.isPriced &&
  above !== undefined &&
  above.style !== style &&
  size <= above.size;

function asNote({ isPriced, aside, lead, text }: MenuLine, name: number, state: State): Choice {
  const isUnderHeading = state.role === 'heading';
  const isSectionPrice = isUnderHeading && (!lead || /^(?:all|each|todos?|todas)\b/i.test(lead));
  const unexpected = isUnderHeading ? 0.3 : state.role === 'note' ? 0.5 : 1.5;
  return {
    role: 'note',
    points: aside
      ? 0
      : Math.min(-name / 2, 0.5) -
        (!isPriced ? unexpected : isSectionPrice || ADDITION.test(text) ? 1 : 4),
    state: {
      role: isUnderHeading ? 'heading' : 'note',
      isPriced: false,
      isCovered: state.isCovered || (isUnderHeading && isPriced && !aside && !ADDITION.test(text)),
    },
  };
}

/** For a name's second line, against a description or another item in the same type. */
function runningOn(
  line: MenuLine,
  name: number,
  above: MenuLine,
  { below, usualGap }: Around,
): number {
  if (/[!?:]$|\p{Ll}{3}\.$/u.test(above.text)) return -4;
  if (looksLikeHeading(above.text, true) || (above.isPriced && endsInCountry(line.text))) return -4;
  if (isUnfinished(above) || (!above.isPriced && carriesOn(line))) return 0.5;

  const isClose = (line.gap ?? Infinity) < Math.max(usualGap + 0.15, (above.gap ?? 0) - 0.3);
  const isDescribed =
    below !== undefined &&
    below.style !== line.style &&
    (below.gap ?? Infinity) < (above.gap ?? 2) - 0.2;
  const isNearer = (line.gap ?? Infinity) < (above.gap ?? 0) - 0.2;

  if (above.isPriced && !(isNearer && line.lead.split(' ').length < 7 && (isDescribed || name > 1)))
    return -4;
  // Of two lines with one price, set closer than items are, neither is an item alone.
  if (isNearer && line.isPriced && name > 1 && line.place) return 1;
  return (
    Math.min(name / 2, 0) +
    (line.mayBeWrapped || isDescribed ? -0.3 : -1.2) +
    (isClose && isDescribed ? 0.6 : 0)
  );
}
