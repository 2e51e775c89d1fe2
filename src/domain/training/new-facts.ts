import { daysBetween } from '../days.ts';
import type { Calendar, Progress, Scheduled } from './progress.ts';

const NEW_A_DAY = { fewest: 30, most: 54 };
const PRIORITY_SHARE = 1 / 3;
const CHANGES_A_DAY = 25;
/** The days that a fact needs between its introduction and the end of the push. */
const DAYS_TO_SETTLE = 8;
/** With this many facts met and not yet known, more would only crowd them out. */
const MOST_IN_HAND = 130;

/** Changes, then allergens, then the manager's priority items, then the menu's own order. */
export function factsToIntroduce<F extends Scheduled>(
  progress: Progress<F>,
  calendar: Calendar,
  room: number,
): F[] {
  const { facts, records, formerVersions } = progress;
  const { today, pushUntil } = calendar;
  const isChange = ({ key }: F) => formerVersions.has(key);
  const rank = (fact: F) => 2 * Number(fact.isAllergen) + Number(fact.isPriority);
  const unseen = facts.filter(({ key }) => !records.has(key)).sort((a, b) => rank(b) - rank(a));
  const newToday = facts.filter(({ key }) => records.get(key)?.introducedOn === today);
  const changed = unseen
    .filter(isChange)
    .slice(0, Math.max(0, CHANGES_A_DAY - newToday.filter(isChange).length));

  // What is learned today makes room tomorrow, so that a finished lesson stays finished.
  const inHand = facts.filter(({ key }) => {
    const record = records.get(key);
    return record && record.rightDays - Number(record.askedOn === today) < 2;
  });
  const days = Math.max(1, daysBetween(today, pushUntil) + 1 - DAYS_TO_SETTLE);
  const pace = Math.ceil((unseen.length + newToday.length) / days);
  const count = Math.min(
    Math.min(NEW_A_DAY.most, Math.max(NEW_A_DAY.fewest, pace)) - newToday.length,
    MOST_IN_HAND - inHand.length,
    room - 2 * changed.length,
  );
  const others = unseen.filter((fact) => !isChange(fact));
  const places = Math.max(0, count - changed.length);

  // On a long menu, priority items would otherwise wait weeks for the last of the allergens.
  const isPriorityDetail = ({ isPriority, isAllergen }: F) => isPriority && !isAllergen;
  const reserved = others.filter(isPriorityDetail).slice(0, Math.floor(places * PRIORITY_SHARE));
  const chosen = new Set([...new Set([...reserved, ...others])].slice(0, places));
  return [...changed, ...others.filter((fact) => chosen.has(fact))];
}
