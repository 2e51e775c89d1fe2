import { isAllergenNote } from '../list-notes.ts';
import { carriesOn, isUnfinished, type Cues } from './cues.ts';
import type { MenuLine } from './menu-line.ts';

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
  const { lead, isPriced, text, aside } = line;
  const isWorded = /\p{L}{2}/u.test(lead);
  const name = ADDITION.test(text)
    ? -4
    : isWarning(line)
      ? -8
      : isWorded && !aside
        ? (cues?.name ?? 0)
        : 0;
  const choices = [asNote(line, name, state)];
  if (isWorded && !aside) {
    const [isCovered, heading] = [state.isCovered && !isPriced, cues?.heading ?? 0];
    choices.push(
      {
        role: 'name',
        points:
          name / 2 -
          (state.isCovered && isPriced && state.role === 'heading' ? 3 : 0) -
          (describesName(line, around, state) || continuesVariants(line, around, state) ? 2 : 0),
        state: { role: 'name', isPriced, isCovered },
      },
      {
        role: 'heading',
        points: heading - (state.role === 'heading' ? 0.7 : 0),
        state: { role: 'heading', isPriced: false, isCovered: isPriced },
      },
    );
  }
  if (isWorded && !aside && !isPriced) {
    const points = (cues?.heading ?? 0) - UNPRICED_SECTION;
    choices.push({
      role: 'heading',
      points,
      state: { role: 'heading', isPriced: false, isCovered: true },
    });
  }
  if (!isInItem(state) || aside?.code === 'legend') return choices;

  const { above, gap } = { ...around, ...line };
  const distance =
    gap === undefined
      ? isWorded && above?.style !== line.style && state.role === 'detail'
        ? 4
        : 1.5
      : Math.min(8, Math.max(0, gap - around.usualGap - (isWorded ? 0.6 : 1.5)) * 1.5);
  const isSize = !isWorded && line.amounts.some(({ label }) => label);
  const followsPrice = !isWorded && above?.isPriced;
  const isAlso = isSize || line.isRefrain || continuesVariants(line, around, state);
  const secondPrice =
    !isPriced || !state.isPriced || (isAlso && above?.isPriced) ? 0 : followsPrice ? 1 : 3.5;
  const next = { ...state, isPriced: state.isPriced || isPriced };
  const odd =
    (state.role === 'detail' && continuesList(line, above) ? 0.8 : 0) +
    (aside ? 3 : 0) +
    (state.isCovered && isPriced ? 3 : 0);
  choices.push({
    role: 'detail',
    points: -name / 2 - distance - secondPrice - odd,
    state: { ...next, role: 'detail' },
  });
  if (
    isWorded &&
    !aside &&
    !secondPrice &&
    state.role === 'name' &&
    above?.style === line.style &&
    (!above.rest || (above.isPriced && line.rest))
  )
    choices.push({
      role: 'more_name',
      points: runningOn(line, name, above, around) - distance,
      state: next,
    });
  return choices;
}

const isShortAndPriced = ({ isPriced, lead, rest }: MenuLine) =>
  isPriced && !rest && /^(?:[^\s,]+|\p{Ll}[^\s,]*(?: [^\s,]+){1,2})$/u.test(lead);

/** As "Prawn 9.50" does after "Chicken 8.50", under "Fried rice". They are all variants, or all items. */
const continuesVariants = (line: MenuLine, { above }: Around, state: State) =>
  state.role === 'detail' &&
  above?.style === line.style &&
  isShortAndPriced(above) &&
  isShortAndPriced(line) &&
  (line.gap ?? 9) < (above.gap ?? 0) + 0.3;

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

const isWarning = ({ text, isPriced }: MenuLine) => !isPriced && isAllergenNote(text);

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
  const isBroken = (!above.isPriced && isUnfinished(above)) || (!above.isPriced && carriesOn(line));
  if (isBroken) return 0.5;
  const isClose = (line.gap ?? Infinity) < Math.max(usualGap + 0.15, (above.gap ?? 0) - 0.3);
  const isDescribed =
    below !== undefined &&
    below.style !== line.style &&
    (below.gap ?? Infinity) < (above.gap ?? 2) - 0.2;
  const isNearer = (line.gap ?? Infinity) < (above.gap ?? 0) - 0.2;
  if (above.isPriced && isUnfinished(above)) return 0.5;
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
