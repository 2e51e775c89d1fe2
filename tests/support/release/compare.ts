import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../../src/domain/is-record.ts';

/** These list their rows in the order of random ids, or in none. */
const UNORDERED = ['team_logs', 'export_company'];

const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

const mapKeys = (record, valueOf) =>
  Object.fromEntries(Object.keys(record).map((key) => [key, valueOf(key)]));

/** Today's value without the fields that the release lacked: a released client passes over those. */
function withoutAdditions(today, released, { isUnordered = false } = {}) {
  if (Array.isArray(today) && Array.isArray(released)) {
    if (!isUnordered) return today.map((one, index) => withoutAdditions(one, released[index]));
    const likeOf = (one) =>
      released.find((old) => isDeepStrictEqual(withoutAdditions(one, old), old));
    return today.map((one) => likeOf(one) ?? one).sort(byText);
  }
  if (!isRecord(today) || !isRecord(released)) return today;
  return mapKeys(released, (key) =>
    // Its keys are data, and a new one could be a promise that nobody made.
    key === 'allergens' ? today[key] : withoutAdditions(today[key], released[key], { isUnordered }),
  );
}

/** What was heard, as a client that has heard `released` reads it. */
export const asReleasedReads = (heard, released) =>
  heard.map(({ name, answer }, index) => ({
    name,
    answer: withoutAdditions(answer, released[index]?.answer, {
      isUnordered: UNORDERED.includes(name),
    }),
  }));

/** Masks what differs from one database to the next: ids, hashes and the clock. */
export const anonymous = (heard) =>
  JSON.parse(
    JSON.stringify(heard)
      .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{32}/g, '<id>')
      .replace(/\d{4}-\d\d-\d\d[ T]\d\d:[\d:.]+/g, '<time>'),
  );

/** Masks the clock's own readings, which no two calls share. */
export const timeless = (heard) =>
  JSON.parse(JSON.stringify(heard), (key, value) =>
    ['now', 'changedAt', 'requestedAt'].includes(key) ? typeof value : value,
  );

/** Each released table's rows, in its released columns, in a fixed order. */
export const inReleasedColumns = (tables, released) =>
  mapKeys(released, (table) =>
    tables[table]?.map((row) => mapKeys(released[table][0], (column) => row[column])).sort(byText),
  );
