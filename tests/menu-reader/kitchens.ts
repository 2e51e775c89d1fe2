import * as fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { ALLERGENS } from '../../src/domain/menu/allergens.ts';
import { asOwn, blankComponent } from '../../src/domain/menu/component.ts';
import { dietsOf, marksOf, splitMarks, statusFor } from '../../src/domain/menu/diets.ts';
import { checkItemForm } from '../../src/domain/menu/item-form.ts';
import { DETAILS, KINDS } from '../../src/domain/menu/item.ts';
import { byId, namedParts } from '../../src/domain/menu/named-parts.ts';
import { rowsText } from '../../src/domain/menu/size-rows.ts';
import { marksResolver } from '../../src/domain/menu/worked-out.ts';
import { cleanLine } from '../../src/domain/text.ts';
import { planReading } from '../../src/menu-reader/plan/plan-reading.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { dish } from '../support/company.ts';

export const component = (details) => ({
  ...blankComponent(randomUUID(), 'recipe'),
  version: 1,
  ...details,
});

/** Things that were given with their own marks, as the database would store them. */
export function stored({ items = [], components = [], avoidedFoods = [] }) {
  const marksFor = marksResolver(items, components);
  const asStored = (thing) => ({
    ...thing,
    ...marksFor(thing),
    ownAllergens: thing.allergens,
    ownDiets: thing.diets,
  });
  return { items: items.map(asStored), components: components.map(asStored), avoidedFoods };
}

export async function planFor(text, kitchen = stored({}), choices = {}) {
  const reading = await readMenuFile(new TextEncoder().encode(text), kitchen.avoidedFoods);
  return planReading(reading, kitchen.items, choices, kitchen);
}

/** All that must come through a file, by name. A confirmation comes through as a claim, or not at all. */
export function essenceOf(things, components, avoidedFoods) {
  const avoidances = [...ALLERGENS, ...dietsOf({ avoidedFoods })];
  return things.map(asOwn).map((thing) => {
    const claims = [...(thing.claimedFree ?? []), ...(thing.claimedDiets ?? [])];
    const markOf = (one) => {
      const status = statusFor(thing, one);
      if (status === 'free') return thing.claimedFree ? 'claimed' : 'unknown';
      return status === 'unknown' && claims.includes(one) ? 'claimed' : status;
    };
    return {
      ...Object.fromEntries(DETAILS.map((key) => [key, thing[key]])),
      marks: Object.fromEntries(avoidances.map((one) => [one, markOf(one)])),
      parts: namedParts({ optionalParts: [], ...thing }, byId(components)),
    };
  });
}

const awkwardText = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 12 }),
  fc.string({ maxLength: 12 }),
  fc.constantFrom(
    ...['', 'Total', 'STARTERS', 'X = Contains', '=1+1', "'=1", '"The" one', '"Quoted"', 'A > B'],
    ...['Brut 2019', 'Name', 'a;b', '-', '10/38', 'Soup (V)', 'Glass', 'None', 'Cup: 7', '12"'],
    ...['Jus (can be left off)', 'oil, salt', 'a/b.jpg', 'Fish: free, shown as contains', 'Vegan'],
  ),
);
const amount = fc.integer({ min: 0, max: 999_999_900 }).map((cents) => (cents / 100).toFixed(2));
const price = fc.option(amount, { nil: '', freq: 2 });
const name = awkwardText.map(cleanLine).filter((text) => /[\p{L}\p{N}]/u.test(text));
const label = awkwardText.map(cleanLine).filter((text) => text && !text.includes(';'));
const sizes = fc.array(fc.record({ label, price: amount }), { maxLength: 3 }).map(rowsText);
const details = fc
  .record({
    ...Object.fromEntries(DETAILS.map((key) => [key, awkwardText])),
    name,
    kind: fc.constantFrom(...KINDS),
    price,
    glassPrice: price,
    bottlePrice: price,
    sizes,
    additions: sizes,
    startsOn: fc.constantFrom('', '2027-03-01'),
    endsOn: fc.constantFrom('', '2027-03-14'),
  })
  .map((form) => checkItemForm(form).value);

const AVOIDED = ['Garlic', 'milk', '=x: y, z'];
const DIETS = dietsOf({ avoidedFoods: AVOIDED });
const marks = (...statuses) =>
  fc
    .dictionary(fc.constantFrom(...ALLERGENS, ...DIETS), fc.constantFrom(...statuses))
    .map(splitMarks);
const indexes = fc.uniqueArray(fc.nat(4), { maxLength: 3 });

/** A menu whose dishes hold components within components, all in awkward words. */
export const anyKitchen = fc
  .record({
    components: fc.uniqueArray(
      fc.record({
        name,
        kind: fc.constantFrom('recipe', 'recipe', 'equipment'),
        ingredients: awkwardText.map(cleanLine),
        own: marks('contains', 'may_contain', 'free'),
        held: indexes,
      }),
      { maxLength: 5, selector: (one) => one.name.toLowerCase() },
    ),
    items: fc.array(
      fc.record({
        details,
        own: marks('contains', 'may_contain', 'removable', 'free'),
        claims: marks('free'),
        held: indexes,
        optional: indexes,
      }),
      { minLength: 1, maxLength: 4 },
    ),
  })
  .map((given) => {
    const components = [];
    const at = (held) => held.flatMap((index) => components[index] ?? []);
    const ids = (parts) => parts.map(({ id }) => id);
    for (const { own, held, ...rest } of given.components) {
      const parts = rest.kind === 'recipe' ? ids(at(held)) : [];
      components.push(component({ ...rest, ...own, parts }));
    }
    const items = given.items.map(({ details, own, claims, held, optional }) => {
      const waiting = (all) => Object.keys(all).filter((one) => !marksOf(own)[one]);
      const offered = at(held.filter((index) => optional.includes(index)));
      return dish({
        ...details,
        ...own,
        claimedFree: waiting(claims.allergens),
        claimedDiets: waiting(claims.diets),
        parts: ids(at(held)),
        optionalParts: ids(offered.filter(({ kind }) => kind === 'recipe')),
      });
    });
    return stored({ items, components, avoidedFoods: AVOIDED });
  });
