// Dishes and recipes whose words point to a component that they do not list, which a change would miss.
import { allWithin, asDish, partsResolver, type Component } from './component.ts';
import { anyOf, fold } from './fold.ts';
import type { Item } from './item.ts';
import { mentionKey } from './part-names.ts';

export const FRYER = anyOf('\\w*fryer|freidora|friteuse');
export const FRIED = anyOf(
  'fried|fries|frites|fritters?|crispy|tempura|chips|calamari|wings|hush puppies|croquett?[ae]s|churros|frit[oa]s?',
);

type Named = Pick<Component, 'id' | 'kind' | 'name'>;

/** An item's words, folded, to look for names in, and all that it holds. */
interface Described {
  words: string;
  within: Named[];
}

/** A wine's tasting notes name nothing. */
function wordsOf({ kind, name, ingredients, description, garnish }: Item): string {
  return kind === 'wine' ? '' : ` ${fold([name, ingredients, description, garnish].join(' '))} `;
}

function pointerTo({ id, kind, name }: Named): (holder: Described) => boolean {
  const key = mentionKey(name);
  const namesIt = (words: string) =>
    kind === 'equipment'
      ? FRYER.test(key) && FRIED.test(words)
      : key !== '' && (words.includes(` ${key} `) || words.includes(` ${key}s `));

  return ({ words, within }) => {
    if (!namesIt(words) || within.some((part) => part.id === id)) return false;
    // A dish that holds the vegan aioli does not name the plain one.
    const answered = within
      .map((part) => mentionKey(part.name))
      .flatMap((held) => [` ${held} `, ` ${held}s `])
      .filter(namesIt);
    return namesIt(answered.reduce((rest, held) => rest.replaceAll(held, ' '), words));
  };
}

function described(holder: Item, heldBy: ReturnType<typeof partsResolver>): Described {
  // A recipe's own name points to no other: a vegan aioli is not made of the house one.
  const isRecipe = heldBy({ parts: [holder.id] }).length > 0;
  const name = isRecipe && !FRIED.test(fold(holder.name)) ? '' : holder.name;
  return { words: wordsOf({ ...holder, name }), within: allWithin(heldBy(holder)) };
}

/** Those of the components that the words of one dish or recipe point to. */
export function unlistedIn(holder: Item, components: Component[]): Component[] {
  const itself = described(holder, partsResolver(components));
  return components.filter((one) => one.id !== holder.id && pointerTo(one)(itself));
}

/** The recipes among them. That a dish sounds fried is only a guess. */
export const unlistedRecipesIn = (holder: Item, components: Component[]) =>
  unlistedIn(holder, components).filter(({ kind }) => kind === 'recipe');

/** Every recipe as a dish of its name, since a recipe can hold and name components too. */
export const recipesIn = (components: Component[]) =>
  components.filter(({ kind }) => kind === 'recipe').map(asDish);

/** Gives the dishes or recipes whose words point to a component that they do not hold at any depth. */
export function unlistedFinder<T extends Item>(holders: T[], components: Component[]) {
  const heldBy = partsResolver(components);
  const all = holders.map((holder) => ({ holder, ...described(holder, heldBy) }));
  const byWord = Map.groupBy(
    all.flatMap((one) =>
      [...new Set(one.words.replace(/s\b/g, '').split(' '))].map((word) => ({ word, one })),
    ),
    ({ word }) => word,
  );

  return (component: Named): T[] => {
    const lastWord = mentionKey(component.name).split(' ').at(-1) ?? '';
    const likely =
      component.kind === 'recipe' ? (byWord.get(lastWord) ?? []).map(({ one }) => one) : all;
    // What is inside it cannot hold it.
    const inside = new Set(allWithin(heldBy({ parts: [component.id] })).map(({ id }) => id));
    return likely
      .filter(pointerTo(component))
      .flatMap(({ holder }) => (inside.has(holder.id) ? [] : holder));
  };
}
