import { expect, test } from 'vitest';
import { vouchersOf } from './chart.ts';
import { componentOffers } from './component-offers.ts';
import { asDish, blankComponent, partsResolver } from './component.ts';
import { confirmableDiets, dietDoubts } from './diet-doubts.ts';
import { verdictFor, withoutReassurance } from './guest-check.ts';
import { forgottenBy, markedFor } from './holder-edits.ts';
import { withImpliedDiets } from './implied-diets.ts';
import { allergenWarnings } from './ingredient-hints.ts';
import { draftAllergens, NO_EDITS, withHeld, withMarks, withTyped } from './item-draft.ts';
import { blankItem } from './item.ts';
import { dishesTouched } from './kitchen-change.ts';
import { menuFinder, menuSearch } from './menu-search.ts';
import { foodsTyped, isNoFood, trackedAs } from './own-foods.ts';
import { ownListings } from './own-listings.ts';
import { ingredientsBehind } from './source-words.ts';
import { sourcesOf } from './sources.ts';
import { recipesIn, unlistedFinder } from './unlisted.ts';

const component = (name, details, kind = 'recipe') => ({
  ...blankComponent(name, kind),
  name,
  ...details,
});
const stock = component('Veal stock', {
  ingredients: 'veal bones, celery root',
  allergens: { celery: 'contains' },
});
const sauce = component('Bordelaise', {
  parts: ['Veal stock'],
  allergens: { celery: 'contains' },
  ownAllergens: {},
});
const aioli = component('House aioli', {
  ingredients: 'egg yolk, garlic, canola, 2 anchovy fillets',
  allergens: { eggs: 'contains', fish: 'contains', soy: 'free' },
});
const fryer = component(
  'Fryer',
  { allergens: { molluscs: 'may_contain' }, ownAllergens: { molluscs: 'free' } },
  'equipment',
);
const components = [stock, sauce, aioli, fryer];

function dish(name, details = {}) {
  const item = { ...blankItem(name, 'dish'), name, ...details };
  return { ...item, held: partsResolver(components)(item) };
}

const steak = dish('Steak', {
  description: 'With aioli',
  ingredients: 'beef, house aioli, bordelaise',
  parts: ['House aioli', 'Bordelaise', 'Fryer'],
  optionalParts: ['House aioli'],
  ownAllergens: { fish: 'free', soy: 'free' },
});

test('a source names the part, the component within it, and the ingredient', () => {
  const told = (avoidance) =>
    sourcesOf(steak, avoidance).map(({ part, origin, isTrace }) => [
      part.name,
      origin.name,
      isTrace ? 'trace' : ingredientsBehind(steak, origin, avoidance).join(),
    ]);
  expect(told('fish')).toEqual([['House aioli', 'House aioli', 'anchovy fillets']]);
  expect(told('celery')).toEqual([['Bordelaise', 'Veal stock', 'celery root']]);
  expect(told('molluscs')).toEqual([['Fryer', 'Fryer', 'trace']]);
  expect(told('vegetarian')).toEqual(told('fish'));
  expect(told('soy')).toEqual([]);
});

test('search looks through components, and says in which', () => {
  const search = menuSearch([steak, dish('Olives')]);
  expect(search('veal steak')).toEqual([steak]);
  expect(search('anchvy')).toEqual([steak]);
  expect(search('anchovies')).toEqual([steak]);
  expect(search('eggs')).toEqual([steak]);
  expect(search('no garlic')).toEqual([]);
  expect(
    menuFinder([steak])('celery')
      .partsWith(steak)
      .map(({ name }) => name),
  ).toEqual(['Bordelaise']);
});

test('a component answers for its own name, and for no other word of the dish', () => {
  const warned = (item) => allergenWarnings(item).map(({ word }) => word);
  expect(warned(steak)).toEqual([]);
  expect(warned({ ...steak, held: [] })).toContain('aioli');
  expect(warned({ ...steak, ingredients: 'egg, house aioli' })).toEqual(['egg']);
  expect(warned(dish('Salad', { leaveOut: 'no croutons', garnish: 'Celery' }))).toEqual([
    'croutons',
    'croutons',
    'celery',
  ]);
});

test('what several dishes name is offered once, the prepared things apart', () => {
  const items = [
    dish('Gnocchi', { ingredients: 'salt, Pesto (basil, cheese (milk)), 2 oz house aioli' }),
    dish('Burrata', { ingredients: 'house pesto, Salt., aioli' }),
    dish('Burrata', { ingredients: 'burrata, pesto' }),
    dish('Burrata', { ingredients: 'burrata' }),
  ];
  expect(componentOffers(items, components)).toEqual([
    { name: 'Salt', ingredients: '', dishCount: 2, isPrepared: false },
    { name: 'Pesto', ingredients: 'basil, cheese (milk)', dishCount: 2, isPrepared: true },
  ]);
  const unlistedFor = unlistedFinder([...items, steak, dish('Crispy Squid')], components);
  expect(unlistedFor(aioli)).toEqual(items.slice(0, 2));
  expect(unlistedFor(fryer).map(({ name }) => name)).toEqual(['Crispy Squid']);
});

test('a recipe can name another, and a dish that holds a like one does not', () => {
  const remoulade = component('Remoulade', { ingredients: 'house aioli, capers' });
  const vegan = component('Vegan aioli', { ingredients: 'aquafaba' });
  const all = [...components, remoulade, vegan];
  const beets = dish('Beets', { ingredients: 'beets, vegan aioli', parts: ['Vegan aioli'] });
  const naming = unlistedFinder([beets, ...recipesIn(all)], all)(aioli);
  expect(naming.map(({ name }) => name)).toEqual(['Remoulade']);
});

test('what a named recipe has is in doubt for a dish that does not list it', () => {
  const club = dish('Club', { ingredients: 'lettuce, house aioli' });
  const [listing] = ownListings([club], components);
  expect(allergenWarnings(listing)).toContainEqual({ allergen: 'fish', word: 'House aioli' });

  const typed = withTyped(dish('Toast'), NO_EDITS, { ingredients: 'bordelaise' });
  const lupin = [
    { ...sauce, allergens: { lupin: 'may_contain' }, diets: { 'own:dill': 'contains' } },
  ];
  const { item, toCheck } = draftAllergens(dish('Toast'), typed, lupin);
  expect(toCheck.get('lupin')).toEqual({ reason: 'word', words: 'Bordelaise' });
  expect(dietDoubts(item, ['own:dill']).size).toBe(1);
});

test('what only names a recipe loses the promises that a change takes from it', () => {
  const allergens = { soy: 'free', lupin: 'free' };
  const remoulade = component('Remoulade', { ingredients: 'aioli', allergens });
  const items = [
    dish('Club', { ingredients: 'aioli', allergens }),
    dish('Fries', { ingredients: 'aioli', allergens, parts: ['House aioli'] }),
    dish('Olives', { allergens }),
  ];
  const edit = { ...asDish(aioli), allergens: { ...aioli.allergens, soy: 'contains' } };
  const forgotten = forgottenBy({ items, components: [aioli, remoulade] }, [edit]);
  expect(forgotten.map((one) => [one.name, one.allergens])).toEqual([
    ['Club', { lupin: 'free' }],
    ['Remoulade', { lupin: 'free' }],
  ]);

  const renamed = forgottenBy({ items, components: [aioli] }, [{ ...edit, name: 'Olive' }]);
  expect(renamed.map(({ name }) => name)).toEqual(['Club', 'Olives']);
});

test('a dish’s mark may be there for a recipe’s sake, unless its other words suggest it', () => {
  const allergens = { eggs: 'contains', fish: 'contains', milk: 'contains' };
  const marked = (ingredients) =>
    markedFor(aioli, dish('Plate', { ingredients, allergens, parts: [aioli.id] }), components);
  expect(marked('potato, house aioli')).toEqual(['eggs', 'fish']);
  expect(marked('cod, house aioli')).toEqual(['eggs']);
  const verde = component('Verde', { allergens: { eggs: 'contains' } });
  const bravas = dish('Bravas', { ingredients: 'verde', allergens, parts: [aioli.id] });
  expect(markedFor(aioli, bravas, [aioli, verde])).toEqual(['fish']);
});

test('a trace of fish is against vegetarian and vegan alike', () => {
  const diets = { vegetarian: 'removable', vegan: 'free' };
  expect(withImpliedDiets({ allergens: { fish: 'may_contain' }, diets })).toMatchObject({
    vegetarian: 'contains',
    vegan: 'contains',
  });
  const traced = { allergens: {}, diets: { vegetarian: 'may_contain', vegan: 'free' } };
  expect(withImpliedDiets(traced).vegan).toBe('may_contain');
});

test('the preview follows a change through sauces and the fryer', () => {
  const squid = dish('Squid', { parts: ['Fryer'], allergens: { molluscs: 'contains' } });
  const kitchen = { items: [steak, squid, dish('Olives')], components };
  const told = (edit) =>
    dishesTouched(kitchen, [edit]).map(({ item, changes }) => [
      item.name,
      ...changes.map(({ avoidance, to }) => `${avoidance} ${to}`),
    ]);
  expect(told({ ...asDish(stock), allergens: { celery: 'contains', lupin: 'contains' } })).toEqual([
    ['Steak', 'lupin contains'],
    ['Squid', 'lupin may_contain'],
  ]);
  expect(told(asDish(stock))).toEqual([['Steak']]);
});

test('in the editor, a promise goes with a part that was not free, and with new words', () => {
  const own = dish('Fries', {
    parts: ['House aioli'],
    allergens: { fish: 'free', soy: 'free' },
    diets: { 'own:onion': 'free', pork: 'free' },
  });
  const taken = withHeld(own, withMarks(own, NO_EDITS, { eggs: 'free' }), []);
  expect(draftAllergens(own, taken).item).toMatchObject({ parts: [] });
  expect(draftAllergens(own, taken).lapsed).toEqual(['eggs', 'fish', 'own:onion', 'pork']);

  const reworded = {
    ...withTyped(own, NO_EDITS, { ingredients: 'shallots' }),
    isWordingOnly: true,
  };
  expect(draftAllergens(own, reworded).item.diets).toEqual({ pork: 'free' });
});

test('a diet that anything speaks against is not confirmed with others', () => {
  const diets = ['vegetarian', 'vegan', 'pork', 'alcohol', 'own:garlic'];
  const open = (details) => {
    const item = dish('Special', details);
    return confirmableDiets(item, diets, dietDoubts(item, diets));
  };
  expect(open({ ingredients: 'leeks, honey, ajo' })).toEqual(['vegetarian', 'pork', 'alcohol']);
  expect(open({ allergens: { fish: 'removable' } })).toEqual(['pork', 'alcohol', 'own:garlic']);
  expect(open({ kind: 'wine' })).toEqual(['pork', 'own:garlic']);
});

test('a guest’s diets and allergies are judged together, and a claim or an old copy promises nothing', () => {
  const salad = dish('Salad', {
    allergens: { soy: 'free' },
    diets: { vegan: 'free', 'own:garlic': 'removable' },
    claimedDiets: ['vegetarian'],
  });
  expect(verdictFor(salad, ['soy', 'vegan'])).toBe('free');
  expect(verdictFor(salad, ['vegan', 'own:garlic'])).toBe('removable');
  expect(verdictFor(salad, ['vegetarian'])).toBe('ask');
  expect(verdictFor(salad, ['own:onion'])).toBe('ask');
  expect(verdictFor(withoutReassurance(salad), ['vegan'])).toBe('ask');
});

test('a food is tracked once, however it is typed', () => {
  expect(foodsTyped(' No Garlic, onion-free;garlic, ?')).toEqual(['garlic', 'onion']);
  const tracked = ['dairy', 'pork', 'onions', 'coriander'].map((food) =>
    trackedAs(food, ['onion']),
  );
  expect(tracked).toEqual([['milk'], ['pork'], ['own:onion'], []]);
  expect(['Halal', 'low-FODMAP', 'kosher salt'].map(isNoFood)).toEqual([true, true, false]);
});

test('the chart names those whose word still stands, in the dish and in its parts', () => {
  const given = (subject, name, avoidances) => ({ subject, name, avoidances, at: 1 });
  const bySubject = Map.groupBy(
    [
      given('Steak', 'Lapsed', ['milk']),
      given('Steak', 'Dish', ['soy']),
      given('House aioli', 'Sauce', ['soy']),
    ],
    ({ subject }) => subject,
  );
  const vouchers = (allergens) =>
    vouchersOf({ ...steak, allergens }, ['milk', 'soy', 'lupin'], bySubject);
  expect(vouchers({ soy: 'free' })).toMatchObject({
    people: [{ name: 'Dish' }, { name: 'Sauce' }],
    isIncomplete: false,
  });
  expect(vouchers({ soy: 'free', lupin: 'free' }).isIncomplete).toBe(true);
  expect(vouchers({})).toMatchObject({ makesPromises: false, people: [] });
});
