import { plural, t } from '@lingui/core/macro';
import {
  ALLERGENS,
  allergensThatAre,
  isMarked,
  statusOf,
  type Allergen,
  type AllergenStatus,
} from '../../../domain/menu/allergens.ts';
import {
  listedIn,
  marksOf,
  splitMarks,
  statusFor,
  type Marked,
} from '../../../domain/menu/diets.ts';
import { DETAILS, detailText, type Detail, type Item } from '../../../domain/menu/item.ts';
import { whatToLeaveOut } from '../../../domain/menu/leave-out.ts';
import { gistOf } from '../../../domain/training/rewording.ts';
import { dietsSuited } from '../../../domain/training/taught-diets.ts';
import { sidesOf, type LogEntry } from '../../api/log-entry.ts';
import { allergenLabel, allergenName, allergenSummary } from '../../words/allergens.ts';
import { dietLabel } from '../../words/diets.ts';
import { listed } from '../../words/format.ts';
import { detailLabel } from '../../words/manager/details.ts';
import { kindName } from '../../words/manager/changes.ts';

/** Short enough to give with what they were. */
const FIGURES: Detail[] = ['price', 'glassPrice', 'bottlePrice', 'vintage'];
const TOLD_OTHERWISE: Detail[] = [
  'name',
  'leaveOut',
  'startsOn',
  'endsOn',
  'photoFile',
  'descriptionEs',
];

export interface News {
  name: string;
  text: string;
  /** An allergen that is now in it comes before all else. */
  urgency: number;
  /** Marked now, and not all week. */
  newAllergens?: Allergen[];
  /** The save or the day that it came with, where it may be told as one line with the rest of that. */
  batch?: { is: 'added' | 'coming' | 'changed' | 'removed'; at: string; menu: string };
}

// Without "now", a line would read as all that the item contains.
const NOW: Record<AllergenStatus, (allergens: string) => string> = {
  contains: (allergens) => t`Now contains: ${allergens}.`,
  may_contain: (allergens) => t`Now may contain: ${allergens}.`,
  removable: (allergens) => t`Now removable: ${allergens}.`,
  unknown: (allergens) => t`Now ask the kitchen: ${allergens}.`,
  free: (allergens) => t`Now free: ${allergens}.`,
};

export function arrival(item: Item, lead: string): Omit<News, 'name'> {
  const newAllergens = ALLERGENS.filter((allergen) => isMarked(item, allergen));
  const text = `${lead} ${allergenSummary(item.allergens)} ${item.description}`;
  return { text, urgency: newAllergens.length > 0 ? 3 : 2, newAllergens };
}

export function renaming(earlier: Item[], { name }: Item): string[] {
  const former = earlier.filter((state) => gistOf(state.name) !== gistOf(name));
  const names = new Map(former.map((state) => [gistOf(state.name), state.name]));
  const formerNames = listed([...names.values()]);
  return names.size > 0 ? [t`Was called ${formerNames}.`] : [];
}

/** For a manager's text that goes at the end of a sentence of ours. */
const withoutFullStop = (text: string) => text.replace(/\.$/, '');

/** The note is a promise, so it is given only while something is removable. */
export function newLeaveOut(earlier: Item[], after: Item): string[] {
  if (earlier.every(({ leaveOut }) => gistOf(leaveOut) === gistOf(after.leaveOut))) return [];
  const note =
    allergensThatAre('removable', after).length > 0 &&
    withoutFullStop(whatToLeaveOut(after, allergenLabel));
  return [note ? t`What to leave out: ${note}.` : t`What to leave out: ask the kitchen.`];
}

/** Today's marks, with those that one entry moved put back. So each entry answers for its own news. */
export function marksBefore(entry: LogEntry, now: Marked): Marked {
  const [was = now, became = now] = sidesOf(entry).map((side) => ({ ...now, ...side }));
  const moved = listedIn(marksOf(was), marksOf(became)).flatMap((one) => {
    const [from, to] = [statusFor(was, one), statusFor(became, one)];
    // A first confirmation of free changes nothing that a server was telling guests to avoid.
    return from === to || (from === 'unknown' && to === 'free') ? [] : [[one, from] as const];
  });
  return splitMarks({ ...marksOf(now), ...Object.fromEntries(moved) });
}

/** A server may have told guests that it suits them. */
function dietsLost(earlier: Item[], after: Item): string[] {
  const lost = earlier.flatMap((state) =>
    dietsSuited(state).filter(
      (diet) => ![statusFor(state, diet), 'free'].includes(statusFor(after, diet)),
    ),
  );
  const diets = listed([...new Set(lost)].map((diet) => dietLabel(diet).toLowerCase()));
  return diets ? [t`No longer confirmed: ${diets}.`] : [];
}

function detailNews(key: Detail, before: Item, after: Item): string[] {
  const [former, latest] = [detailText(before[key]), detailText(after[key])];
  if (former === latest) return [];
  const detail = detailLabel(key);
  const value = key === 'kind' ? kindName(latest) : withoutFullStop(latest) || t`none`;
  return [
    former && FIGURES.includes(key)
      ? t`${detail}: ${value} (was ${former}).`
      : t`${detail}: ${value}.`,
  ];
}

/**
 * Staff may have learned any of the week's states, so an allergen is compared with them all. A
 * component's `dishes` come before its details, which a full line cuts off.
 */
export function changeNews(
  earlier: Item[],
  after: Item,
  dishes: string[] = [],
): Omit<News, 'name'> {
  const [before = after] = earlier;
  const allergens = ALLERGENS.filter((allergen) =>
    earlier.some((state) => {
      const [was, is] = [statusOf(state, allergen), statusOf(after, allergen)];
      return was !== is && !(was === 'unknown' && is === 'free');
    }),
  );
  const markedFirst = allergens.toSorted(
    (a, b) => Number(isMarked(after, b)) - Number(isMarked(after, a)),
  );
  const byStatus = [...Map.groupBy(markedFirst, (allergen) => statusOf(after, allergen))].map(
    ([status, group]) => {
      const count = group.length;
      const isMany = status === 'unknown' && count > 4;
      return NOW[status](
        isMany
          ? plural(count, { one: '# allergen', other: '# allergens' })
          : listed(group.map(allergenName)),
      );
    },
  );
  const details = DETAILS.filter((key) => !TOLD_OTHERWISE.includes(key)).flatMap((key) =>
    detailNews(key, before, after),
  );
  const [renamed, leaveOut] = [renaming(earlier, after), newLeaveOut(earlier, after)];
  const newAllergens = allergens.filter((allergen) => isMarked(after, allergen));
  const marks = [...byStatus, ...leaveOut, ...dietsLost(earlier, after)];
  const leastUrgentFirst = [details, renamed, marks, newAllergens];
  const isChanged = marks.length + renamed.length + details.length > 0;
  return {
    text: isChanged ? [...marks, ...renamed, ...dishes, ...details].join(' ') : '',
    urgency: 1 + leastUrgentFirst.findLastIndex(({ length }) => length > 0),
    newAllergens,
  };
}
