import { ALLERGENS, type AllergenStatus, type Allergen } from '../domain/menu/allergens.ts';
import { listedIn, type Avoidance, type Marks } from '../domain/menu/diets.ts';
import { suggestedBy, type Claim } from './fields/allergen-cells.ts';
import { settleStatements } from './fields/diet-cells.ts';
import type { Statement } from './fields/diet-words.ts';
import type { ImportedItem } from './reading.ts';

/** Several rows as one, with the most severe status of each allergen and diet. A claim stands only if they all make it. */
export function merged(group: ImportedItem[]): ImportedItem {
  const named = ALLERGENS.filter((allergen) => group.some((row) => row.allergens?.[allergen]));
  const [first = [], ...others] = group.map(claimsOf);
  return asOne(
    group,
    group.flatMap((row) => statusesOf(row, named)),
    first.filter((one) => others.every((claims) => claims.includes(one))),
  );
}

/** A dish and its row in a chart speak of different things, so a claim stands unless the other denies it. */
export function withChartRow(dish: ImportedItem, row: ImportedItem): ImportedItem {
  const both = [dish, row];
  const namedBy = ({ allergens }: ImportedItem) => ALLERGENS.filter((one) => allergens?.[one]);
  return asOne(
    both,
    both.flatMap((one) => statusesOf(one, namedBy(one))),
    both.flatMap(claimsOf),
  );
}

const claimsOf = (row: ImportedItem) => [...(row.claimedFree ?? []), ...(row.claimedDiets ?? [])];

function statusesOf(row: ImportedItem, allergens: Allergen[]): Claim[] {
  const stated = (allergen: Allergen): AllergenStatus =>
    row.claimedFree?.includes(allergen) ? 'free' : (row.allergens?.[allergen] ?? 'unknown');
  return allergens.map((allergen) => [allergen, stated(allergen)]);
}

/** What a row says against a diet, or offers only on request. */
function warningsOf({ diets = {}, onRequest = [] }: ImportedItem): Statement[] {
  const marks: Marks = diets;
  return [
    ...listedIn(marks).map((diet): Statement => [diet, marks[diet] ?? 'unknown']),
    ...onRequest.map((one): Statement => [one, 'on_request']),
  ];
}

function asOne(group: ImportedItem[], statuses: Claim[], claimed: Avoidance[]): ImportedItem {
  const details = group.reduce((first, next) => ({ ...next, ...first }));
  // Only the first row's words are kept.
  const lostWords = group.flatMap((row) =>
    (['ingredients', 'description', 'descriptionEs', 'leaveOut'] as const).flatMap((key) =>
      row[key] === details[key] ? [] : (row[key] ?? []),
    ),
  );
  const doubted = [
    ...(suggestedBy(lostWords, statuses) ?? []),
    ...group.flatMap((row) => row.doubted ?? []),
  ];
  const parts = details.parts && group.flatMap((row) => row.parts ?? []);
  const said = [...claimed.map((one): Statement => [one, 'free']), ...group.flatMap(warningsOf)];
  return { ...details, ...settleStatements(statuses, said), doubted, parts, own: undefined };
}
