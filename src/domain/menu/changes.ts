import { ALLERGENS, statusOf, type Allergen, type AllergenStatus } from './allergens.ts';
import { COMMON_DIETS, isDiet, listedIn, type Diet } from './diets.ts';
import { DETAILS, detailText, type Detail, type Item } from './item.ts';
import { namedParts, type ComponentsById, type NamedPart } from './named-parts.ts';
import { isSpanishOutdated } from './spanish-description.ts';

/** An allergen's status, and for an unknown one what an imported file made of it. */
export type AllergenState =
  | { code: AllergenStatus | 'no_column' | 'in_doubt' | 'claimed_free' }
  /** The file's `words` could mean any allergen. */
  | { code: 'unsure'; words: string };

export type DietState = AllergenStatus | 'claimed';

export type Change =
  | { allergen: Allergen; from: AllergenState; to: AllergenState }
  | { diet: Diet; from: DietState; to: DietState }
  | { field: 'parts'; from: NamedPart[]; to: NamedPart[] }
  | { field: Detail | 'servedAt'; from: string; to: string }
  | { field: 'isPriority' | 'showsSpanish'; from: boolean; to: boolean };

/** What differs between two states of an item, allergens first. `components` gives its parts their names. */
export function changesBetween(
  before: Item,
  after: Item,
  components: ComponentsById = new Map(),
): Change[] {
  const allergens = ALLERGENS.map((allergen) => ({
    allergen,
    from: stateOf(before, allergen),
    to: stateOf(after, allergen),
  })).filter(
    ({ from, to }) =>
      from.code !== to.code || (to.code === 'unsure' && before.unsureOf !== after.unsureOf),
  );
  const named = [
    ...listedIn(before.diets, after.diets),
    ...before.claimedDiets,
    ...after.claimedDiets,
  ];
  const diets = [...new Set([...COMMON_DIETS, ...named.filter(isDiet)])]
    .map((diet) => ({ diet, from: dietStateOf(before, diet), to: dietStateOf(after, diet) }))
    .filter(({ from, to }) => from !== to);
  const parts: Change[] =
    partsKey(before) === partsKey(after)
      ? []
      : [
          {
            field: 'parts',
            from: namedParts(before, components),
            to: namedParts(after, components),
          },
        ];
  const details = DETAILS.map((field) => ({
    field,
    from: detailText(before[field]),
    to: detailText(after[field]),
  })).filter(({ from, to }) => from !== to);
  return [...allergens, ...diets, ...parts, ...details, ...spanishShown(before, after)];
}

/** Where the Spanish description stays as it is, and goes out of date or is found to hold. */
function spanishShown(before: Item, after: Item): Change[] {
  if (before.descriptionEs !== after.descriptionEs) return [];
  // The log has only the fields that changed.
  const isVouchedFor =
    before.description === after.description &&
    ![after.translatedFrom, ''].includes(before.translatedFrom);
  const [from, to] = [!isVouchedFor && !isSpanishOutdated(before), !isSpanishOutdated(after)];
  return from === to ? [] : [{ field: 'showsSpanish', from, to }];
}

const partsKey = ({ parts, optionalParts }: Item) =>
  parts.map((id) => `${id} ${optionalParts.includes(id)}`).join();

function stateOf(item: Item, allergen: Allergen): AllergenState {
  const [status, reason] = [statusOf(item, allergen), item.doubts[allergen]];
  if (status !== 'unknown') return { code: status };
  if (reason === 'no_column') return { code: reason };
  if (reason === 'unsure') return { code: reason, words: item.unsureOf };
  if (reason) return { code: 'in_doubt' };
  return { code: item.claimedFree.includes(allergen) ? 'claimed_free' : status };
}

function dietStateOf({ diets, claimedDiets }: Item, diet: Diet): DietState {
  const status = diets[diet] ?? 'unknown';
  return status === 'unknown' && claimedDiets.includes(diet) ? 'claimed' : status;
}
