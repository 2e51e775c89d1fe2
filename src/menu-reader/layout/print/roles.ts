// Which line is a heading, which begins an item and which goes on with it. Each choice has a score, and
// the run of choices with the best total wins, so that one odd line cannot put the rest out of step.
import { median, shareOf } from './averages.ts';
import { carriesOn, cuesOf, isUnfinished, type Cues } from './cues.ts';
import type { MenuLine } from './menu-line.ts';

export type Role = 'heading' | 'name' | 'more_name' | 'detail' | 'note';

/** What the lines so far leave open. */
type State = 'heading' | 'note' | 'name' | 'priced_name' | 'item' | 'priced_item';

interface Path {
  score: number;
  role: Role;
  before?: Path;
}

type Leaning = (line: MenuLine, role: Role) => number;

export function rolesOf(lines: MenuLine[]): { role: Role; cues: Cues }[] {
  const cues = cuesOf(lines);
  // A menu sets all its names in one type, so a first reading teaches a second.
  const first = bestRoles(lines, cues, () => 0);
  const roles = bestRoles(lines, cues, leaningOf(lines, first));
  return cues.map((one, index) => ({ role: roles[index] ?? 'note', cues: one }));
}

const broadly = (role?: Role) =>
  role === 'more_name' ? 'name' : role === 'note' ? 'detail' : role;

/** Towards the roles that other lines of the same style have. */
function leaningOf(lines: MenuLine[], roles: Role[]): Leaning {
  const counts = new Map<string, number>();
  const count = (key: string) => counts.get(key) ?? 0;
  for (const [index, { style, lead }] of lines.entries())
    for (const key of lead ? [style, `${style} ${broadly(roles[index])}`] : [])
      counts.set(key, count(key) + 1);
  return ({ style, lead }, role) =>
    lead ? (4 * count(`${style} ${broadly(role)}`)) / (count(style) + 3) : 0;
}

function bestRoles(lines: MenuLine[], cues: Cues[], leaning: Leaning): Role[] {
  const usualGap = median(lines.flatMap(({ gap }) => gap ?? []));
  /** An item with no price is odd only on a menu that has them. */
  const unpriced = -Math.min(2.5, 20 * shareOf(lines, ({ isPriced }) => isPriced));
  let paths = new Map<State, Path>([['note', { score: 0, role: 'note' }]]);

  for (const [index, line] of lines.entries()) {
    const next = new Map<State, Path>();
    const context = {
      line,
      above: lines[index - 1],
      cues: cues[index] ?? { name: 0, heading: 0 },
      usualGap,
    };
    for (const [state, before] of paths) {
      for (const [role, points] of choices(context, state)) {
        const closes = role !== 'detail' && role !== 'more_name';
        const score =
          before.score +
          points +
          leaning(line, role) +
          (closes && isUnpriced(state) ? unpriced : 0);
        const after = stateAfter(state, role, line);
        if (score > (next.get(after)?.score ?? -Infinity)) next.set(after, { score, role, before });
      }
    }
    paths = next;
  }

  const [best] = [...paths]
    .map(([state, path]) => ({ ...path, score: path.score + (isUnpriced(state) ? unpriced : 0) }))
    .sort((a, b) => b.score - a.score);
  const roles: Role[] = [];
  for (let path: Path | undefined = best; path?.before; path = path.before) roles.push(path.role);
  return roles.reverse();
}

const isUnpriced = (state: State) => state === 'name' || state === 'item';
const hasPrice = (state: State) => state === 'priced_name' || state === 'priced_item';

function stateAfter(state: State, role: Role, { isPriced }: MenuLine): State {
  if (role === 'heading') return 'heading';
  if (role === 'note') return state === 'heading' ? 'heading' : 'note';
  if (role === 'name') return isPriced ? 'priced_name' : 'name';
  if (role === 'more_name') return isPriced || hasPrice(state) ? 'priced_name' : 'name';
  return isPriced || hasPrice(state) ? 'priced_item' : 'item';
}

interface Context {
  line: MenuLine;
  above?: MenuLine;
  cues: Cues;
  usualGap: number;
}

function choices({ line, above, cues, usualGap }: Context, state: State): [Role, number][] {
  const { lead, isPriced, amounts, gap, text } = line;
  const isWorded = /\p{L}{2}/u.test(lead);
  const isAddition =
    /^[([]?(?:\+|(?:add|sub|substitute|añad\p{L}+|agreg\p{L}+)\b(?![ -]?ons?\b))/iu.test(text);
  const name = isAddition ? -4 : cues.name;
  const plain = isWorded ? -name / 2 : 0;
  const all: [Role, number][] = [
    [
      'note',
      Math.min(plain, 0.5) -
        (isPriced ? 4 : state === 'heading' ? 0.3 : state === 'note' ? 0.7 : 1.5),
    ],
  ];
  if (isWorded)
    all.push(['name', name / 2], ['heading', cues.heading - (state === 'heading' ? 0.7 : 0)]);
  if (state === 'heading' || state === 'note' || !above) return all;

  const distance =
    gap === undefined
      ? 1.5
      : Math.min(6, Math.max(0, gap - usualGap - (isWorded ? 0.6 : 1.5)) * 1.5);
  const isSize = amounts.some(({ label }) => label) && !isWorded;
  const secondPrice = isPriced && hasPrice(state) && !isSize ? (isWorded ? 3 : 1) : 0;
  all.push(['detail', plain - distance - secondPrice]);

  if (
    isWorded &&
    state.endsWith('name') &&
    above.style === line.style &&
    !secondPrice &&
    !above.rest
  ) {
    const isWrapped = (!above.isPriced && isUnfinished(above)) || carriesOn(line);
    const points = isWrapped ? 0.5 : line.mayBeWrapped ? -0.5 : -1.5;
    all.push(['more_name', points - distance]);
  }
  return all;
}
