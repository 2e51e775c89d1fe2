// Which line is a heading, which begins an item and which goes on with it. Each choice has a score, and
// the run of choices with the best total wins, so that one odd line cannot put the rest out of step.
import { median } from '../../quantile.ts';
import { shareOf } from './averages.ts';
import { cuesOf, type Cues } from './cues.ts';
import type { MenuLine } from './menu-line.ts';
import { withHeadingStyles, withRefrains } from './patterns.ts';
import { withoutTwinPrices, withPricesLast } from './price-order.ts';
import { choicesFor, isInItem, type Role, type State } from './role-choices.ts';

export interface CastLine {
  line: MenuLine;
  role: Role;
  /** Below zero, it looks less like a name than like a description. */
  sureness: number;
}

interface Path {
  state: State;
  score: number;
  role: Role;
  before?: Path;
}

type Leaning = (line: MenuLine, role: Role) => number;

const START: Path = {
  state: { role: 'note', isPriced: false, isCovered: false },
  score: 0,
  role: 'note',
};
const MAX_LEANING = 4;
/** By how much prices above their names must fit better than prices below. */
const MIN_LEAD = 2;

export function rolesOf(printed: MenuLine[]): CastLine[] {
  const lines = withHeadingStyles(withRefrains(withoutTwinPrices(printed)));
  const usual = castOf(lines);
  const moved = withPricesLast(lines);
  const other = moved && castOf(moved);
  return (other && other.score > usual.score + MIN_LEAD ? other : usual).cast;
}

function castOf(lines: MenuLine[]): { cast: CastLine[]; score: number } {
  const cues = cuesOf(lines);
  /** An item with no price is odd only on a menu that has them. */
  const unpriced = Math.min(2.5, 20 * shareOf(lines, ({ isPriced }) => isPriced));
  // A menu sets all its names in one type, so a first reading teaches a second.
  const first = bestPath(lines, cues, unpriced, () => 0);
  const leaning = leaningOf(lines, first, unpriced > 2);
  const path = bestPath(lines, cues, unpriced, leaning);
  const cast = lines.map((line, index): CastLine => ({
    line,
    role: path[index]?.role ?? 'note',
    sureness: (cues[index]?.name ?? 0) + leaning(line, 'name') + (line.isPriced ? 1.5 : 0),
  }));
  return { cast, score: path.at(-1)?.score ?? 0 };
}

const broadly = (role: Role) => (role === 'more_name' ? 'name' : role === 'note' ? 'detail' : role);
const lacksPrice = (state: State) => isInItem(state) && !state.isPriced && !state.isCovered;

/** Towards the roles that other lines of the same style have. A name with no price teaches nothing. */
function leaningOf(lines: MenuLine[], path: Path[], needsPrice: boolean): Leaning {
  const counts = new Map<string, number>();
  const count = (key: string) => counts.get(key) ?? 0;
  let isDoubtful = false;
  for (const [index, { role, state }] of [...path.entries()].reverse()) {
    const next = path[index + 1]?.role;
    if (next !== 'detail' && next !== 'more_name') isDoubtful = needsPrice && lacksPrice(state);
    const { style = '', lead } = lines[index] ?? {};
    for (const key of lead ? [style, `${style} ${isDoubtful ? 'detail' : broadly(role)}`] : [])
      counts.set(key, count(key) + 1);
  }
  return ({ style, lead }, role) =>
    lead ? (MAX_LEANING * count(`${style} ${broadly(role)}`)) / (count(style) + 3) : 0;
}

function bestPath(lines: MenuLine[], cues: Cues[], unpriced: number, leaning: Leaning): Path[] {
  const usualGap = median(lines.flatMap(({ gap }) => gap ?? []));
  const closed = ({ score, state }: Path) =>
    score - (isInItem(state) && !state.isPriced ? unpriced * (state.isCovered ? 0.3 : 1) : 0);
  let paths = [START];

  for (const [index, line] of lines.entries()) {
    const best = new Map<number, Path>();
    const around = { above: lines[index - 1], below: lines[index + 1], usualGap };
    for (const before of paths) {
      for (const { role, points, state } of choicesFor(line, cues[index], around, before.state)) {
        const goesOn = role === 'detail' || role === 'more_name';
        const score =
          (goesOn ? before.score : closed(before)) +
          points +
          leaning(line, role) -
          (role === 'more_name' ? leaning(line, 'detail') : 0);
        const key = keyOf(state);
        if (score > (best.get(key)?.score ?? -Infinity))
          best.set(key, { state, score, role, before });
      }
    }
    paths = [...best.values()];
  }

  const steps: Path[] = [];
  let step = paths.toSorted((a, b) => closed(b) - closed(a))[0];
  for (; step?.before; step = step.before) steps.push(step);
  return steps.reverse();
}

const keyOf = ({ role, isPriced, isCovered }: State) =>
  ['heading', 'note', 'name', 'detail'].indexOf(role) * 4 +
  Number(isPriced) * 2 +
  Number(isCovered);
