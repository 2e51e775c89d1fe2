import {
  ALLERGENS,
  allergensThatAre,
  isMarked,
  statusOf,
  type Allergen,
} from '../../menu/allergens.ts';
import { anyOf, fold } from '../../menu/fold.ts';
import { allergensNamedIn } from '../../menu/allergen-words.ts';
import { allergenWarnings } from '../../menu/ingredient-hints.ts';
import { oneOf, shuffled } from '../../random.ts';
import { sectionKey } from '../fact-identity.ts';
import type { TaughtItem } from '../taught-item.ts';
import { guestQuestion, tableQuestion } from './guest-question.ts';
import { saidAlike } from './missed-allergens.ts';
import { optionsOf, WRONG_OPTIONS } from './options.ts';
import { allergenReply, type Asking, type Question } from './question.ts';

/** Sulphites, and what wine is fined with. */
const IN_WINE: Allergen[] = ['sulphites', 'eggs', 'milk', 'fish'];
const MOST_GUESTS = 2;
const MOST_EXAMPLES_TRIED = 20;
const SELDOM_ASKED: Allergen[] = ['celery', 'lupin', 'mustard', 'sulphites', 'molluscs'];

/** Words that are as good as the allergen's own name. What hides one, such as "Caesar", is not here. */
const PLAIN_WORDS: Partial<Record<Allergen, RegExp>> = {
  fish: anyOf(
    'salmon|tuna|cod|haddock|halibut|sole|bass|branzino|snapper|trout|swordfish|anchov(?:y|ies)|sardines?',
  ),
  molluscs: anyOf('oysters?|mussels?|clams?|scallops?|squid|calamari|octopus'),
  milk: anyOf('cheeses?|cheesecake|cheeseburger'),
};

/** The allergens that a question has to be about: those that changed, or were missed last time. */
export interface Pressing {
  changed?: Allergen[];
  missed?: Allergen[];
}

/**
 * An unknown allergen is never offered as a wrong option: that would teach that it is absent. The
 * second day's question covers every marked allergen, so none is known on a lucky draw.
 */
export function allergenQuestion(
  asking: Asking,
  { changed = [], missed = [] }: Pressing,
): Question {
  const { item, level, random, isSpoken } = asking;
  const inName = allergensInName(item);
  const open = ALLERGENS.filter(
    (allergen) => !(inName.includes(allergen) && statusOf(item, allergen) === 'contains'),
  );
  const marked = open.filter((allergen) => isMarked(item, allergen));
  const hidden = marked.filter((allergen) => !inName.includes(allergen));
  const free = isSpoken ? [] : plausibleFirst(allergensThatAre('free', item), asking);
  const among = (right: Allergen[]) =>
    optionsOf(right.map(allergenReply), free.slice(0, WRONG_OPTIONS).map(allergenReply), random);

  const overlooked = hidden.filter((allergen) => missed.includes(allergen));
  const isPressed = changed.length + missed.length > 0;
  const coversAll = isPressed
    ? overlooked.length > MOST_GUESTS
    : hidden.length > 0 && (level === 1 || (level > 1 && random() < 0.6));
  if (coversAll && free.length > 0)
    return { form: 'all', prompt: { code: 'allergens.all', item }, options: among(hidden) };
  if (coversAll) {
    const allowed = ALLERGENS.filter((allergen) => isMarked(item, allergen));
    return { form: 'pick', prompt: { code: 'allergens.pick', item }, required: hidden, allowed };
  }

  const unmarked = plausibleFirst(
    open.filter((allergen) => !isMarked(item, allergen)),
    asking,
  ).slice(0, 3);
  const [first, second] = isPressed
    ? overlooked
    : shuffled(
        [oneOf(hidden, random), oneOf([...hidden.slice(0, 3), ...unmarked], random)],
        random,
      );
  const isTable = isPressed || (item.kind === 'dish' && !item.component && random() < 0.45);
  if (isTable && first && second && !saidAlike(first).includes(second))
    return tableQuestion(asking, first, second);

  const present = oneOf(
    hidden.filter((allergen) => statusOf(item, allergen) !== 'may_contain'),
    random,
  );
  if (!isPressed && level === 0 && present && free.length > 0 && random() < 0.5)
    return { form: 'one', prompt: { code: 'allergens.one', item }, options: among([present]) };

  // The first of these that is not empty. A mark that was overlooked or is new matters most.
  const pools = [
    overlooked,
    missed,
    marked.filter((allergen) => changed.includes(allergen)),
    suggestedAmong(changed, item),
    open.filter((allergen) => changed.includes(allergen)),
    level > 0 || random() < 0.85 ? marked : [],
    suggestedAmong(open, item),
    item.kind === 'wine' ? open.filter((allergen) => IN_WINE.includes(allergen)) : [],
    unmarked,
    open,
  ];
  return guestQuestion(
    asking,
    oneOf(pools.find(({ length }) => length > 0) ?? [], random) ?? 'lupin',
  );
}

/** New words withdraw every promise at once. The one to ask about is that which they speak against. */
export function suggestedAmong(changed: Allergen[], item: TaughtItem): Allergen[] {
  if (changed.length === 0) return [];
  return allergenWarnings(item).flatMap(({ allergen }) =>
    changed.includes(allergen) ? allergen : [],
  );
}

function allergensInName({ labelText }: TaughtItem): Allergen[] {
  const name = fold(labelText);
  const named = allergensNamedIn(name);
  return ALLERGENS.filter(
    (allergen) => named.includes(allergen) || PLAIN_WORDS[allergen]?.test(name),
  );
}

/** Those that other items on this menu contain come first, and then those that guests most often name. */
function plausibleFirst(allergens: Allergen[], { menu, random }: Asking): Allergen[] {
  const isOnMenu = new Set(
    allergens.filter((allergen) => menu.some((other) => isMarked(other, allergen))),
  );
  const rank = (allergen: Allergen) =>
    2 * Number(isOnMenu.has(allergen)) + Number(!SELDOM_ASKED.includes(allergen));
  return shuffled(allergens, random).sort((a, b) => rank(b) - rank(a));
}

/** A section's rule matters most for the item whose words suggest an allergen, such as a sour's egg white. */
export function exampleOfRule({ item, menu, random }: Asking): TaughtItem {
  const alike = menu.filter(
    (other) =>
      other.section === item.section &&
      other.parts.length === 0 &&
      sectionKey(other) === sectionKey(item),
  );
  const tried = shuffled(alike, random).slice(0, MOST_EXAMPLES_TRIED);
  const weight = (other: TaughtItem) =>
    allergenWarnings(other).filter(({ allergen }) => !['sulphites', 'gluten'].includes(allergen))
      .length;
  return tried.find(weight) ?? item;
}
