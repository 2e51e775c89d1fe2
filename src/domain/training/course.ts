import { addDays } from '../days.ts';
import { ALLERGENS, allergensThatAre, isMarked } from '../menu/allergens.ts';
import { allWithin } from '../menu/component.ts';
import { dietsOf } from '../menu/diets.ts';
import type { Item } from '../menu/item.ts';
import type { Entry } from '../reference/entry.ts';
import { arrivalOf } from './arrival.ts';
import {
  allergenVersion,
  detailVersion,
  dietsVersion,
  rewordedVersion,
  sectionKey,
} from './fact-identity.ts';
import { masked, overlapWith, wordsOf } from './overlap.ts';
import type { Scheduled } from './progress.ts';
import { DEFAULT_DAYS } from './readiness.ts';
import { REWORDED_TOPICS, rewordings } from './rewording.ts';
import { taughtComponents } from './taught-component.ts';
import { dietsRuledOut, dietsSuited, withDiets } from './taught-diets.ts';
import { taughtItems, type ServedItem, type TaughtItem } from './taught-item.ts';
import { DETAIL_TOPICS, textOf, valuesOf, type FieldTopic, type Topic } from './topics.ts';
import { givesCountry, implies, isUnlistedBlend, otherNamesOf } from './wine-names.ts';

/** One thing to learn about one item, or one component. */
export interface Fact extends Scheduled {
  item: TaughtItem;
  topic: Topic;
  /** Given where it is general knowledge, and `item` only an example. */
  entry?: Entry;
}

export interface Course {
  /** Without the components. */
  items: TaughtItem[];
  facts: Fact[];
}

/** A description on more items than this is a till's label, such as "To-go beverage". */
const MOST_WITH_ONE_DESCRIPTION = 3;

/** What a restaurant's staff have to learn today. A seasonal item enters ten days before it starts. */
export function courseOf(
  served: ServedItem[],
  today: string,
  skippedTopics: string[] = [],
  avoidedFoods: string[] = [],
): Course {
  const tracked = dietsOf({ avoidedFoods });
  const horizon = addDays(today, DEFAULT_DAYS);
  const items = taughtItems(
    served.filter(
      ({ startsOn, endsOn }) =>
        (startsOn ?? today) <= horizon &&
        (endsOn ?? horizon) >= (startsOn && startsOn > today ? startsOn : today),
    ),
  ).map((item) => withDiets(tracked, item));
  const components = taughtComponents(items, served).map((one) => withDiets(tracked, one));
  const topics = DETAIL_TOPICS.filter((topic) => !skippedTopics.includes(topic));
  const fields = topics.filter((topic) => topic !== 'diets' && topic !== 'reference');
  const byFirstDish = Map.groupBy(components, ({ component }) => component.dishes[0]);
  const hasSections = new Set(items.map(({ section }) => section)).size > 1;
  const byDescription = Map.groupBy(items, ({ description }) => description);
  const hasTillLabel = ({ description }: Item) =>
    (byDescription.get(description)?.length ?? 0) > MOST_WITH_ONE_DESCRIPTION;
  const alreadySaid = new Set<string>();

  const facts = items.flatMap((item) => {
    const fact = (topic: Topic, version: string) => factOf(item, topic, version);
    const allergens = { ...allergenFact(item), isRedundant: hasRoutineAllergens(item) };
    // The section's own fact outlasts whichever item stands for it.
    const key = sectionKey(item);
    const forSection =
      allergens.isRedundant && !alreadySaid.has(key)
        ? [{ ...allergens, key, isRedundant: false, isShared: true, ...arrivalOf(item) }]
        : [];
    if (allergens.isRedundant) alreadySaid.add(key);

    const reworded = REWORDED_TOPICS.flatMap((topic) => {
      const readOtherwise = rewordings(item, topic);
      if (readOtherwise.length === 0) return [];
      return { ...fact(topic, rewordedVersion(item, topic)), isRedundant: true, readOtherwise };
    });

    // Where an item is listed is worth learning only when little else is known of it.
    const askable = fields.filter(
      (topic) => canBeAsked(item, topic) && !(topic === 'description' && hasTillLabel(item)),
    );
    const details = askable.filter(
      (topic) => topic !== 'section' || (hasSections && askable.filter(isMain).length <= 2),
    );
    return [
      ...(byFirstDish.get(item) ?? []).map(allergenFact),
      allergens,
      ...forSection,
      ...reworded,
      ...details.map((topic) => fact(topic, detailVersion(item, topic))),
      ...(topics.includes('diets') ? dietFacts(item) : []),
    ];
  });
  return { items, facts };
}

const factOf = (item: TaughtItem, topic: Topic, version: string): Fact => ({
  key: `${item.id}:${topic}`,
  version,
  itemId: item.id,
  isAllergen: topic === 'allergens' || topic === 'leaveOut',
  isPriority: item.isPriority,
  ...arrivalOf(item, topic),
  item,
  topic,
});

function keysOfParts({ held = [], component }: TaughtItem): string[] {
  const ids = [...allWithin(held).map(({ id }) => id), ...(component?.tracesOf ?? [])];
  return ids.map((id) => `${id}:allergens`);
}

const allergenFact = (item: TaughtItem): Fact => ({
  ...factOf(item, 'allergens', allergenVersion(item)),
  toldBy: keysOfParts(item),
});

/** That an item suits no diet is taught only to those who learned that it did. */
function dietFacts(item: TaughtItem): Fact[] {
  const isRedundant = dietsSuited(item).length === 0;
  if (item.kind === 'wine' || (isRedundant && dietsRuledOut(item).length === 0)) return [];
  return [{ ...factOf(item, 'diets', dietsVersion(item)), isRedundant, toldBy: keysOfParts(item) }];
}

/** A dish keeps its section's fact when it is given an addition or a garnish. */
const isMain = (topic: Topic) =>
  !['glassware', 'garnish', 'method', 'country', 'additions'].includes(topic);

export const isUnconfirmed = (item: Item) =>
  allergensThatAre('unknown', item).length === ALLERGENS.length;

/** "Ask the kitchen", or a wine's sulphites: once for each section is enough. */
function hasRoutineAllergens(item: Item): boolean {
  if (item.parts.length > 0) return false;
  if (item.kind !== 'wine') return isUnconfirmed(item);
  return ALLERGENS.every((allergen) => allergen === 'sulphites' || !isMarked(item, allergen));
}

/** The answers that the item's own name does not give away. */
export function hiddenValues(
  item: TaughtItem,
  topic: FieldTopic,
  values = valuesOf(item, topic),
): string[] {
  if (values.length === 0) return [];
  const isInName = overlapWith(item.labelText);
  const namesOf = (value: string) => [value, ...(topic === 'grapes' ? otherNamesOf(value) : [])];
  return values.filter((value) => !namesOf(value).some(isInName));
}

/** The description, without the words of the name. */
export const clueFor = (item: TaughtItem) => masked(item.description, item.labelText);

function canBeAsked(item: TaughtItem, topic: FieldTopic): boolean {
  if (topic !== 'price' && !textOf(item, topic)) return false;
  if (topic === 'description') return wordsOf(clueFor(item)).length >= 2;
  if (topic === 'grapes' && valuesOf(item, topic).every(isUnlistedBlend)) return false;
  if (topic === 'region' && implies(item.labelText, item.region)) return false;
  if (topic === 'country' && (item.kind !== 'wine' || givesCountry(item))) return false;
  if (topic === 'section' && item.kind !== 'dish') return false;
  if (topic === 'tableLine' || topic === 'pronunciation') return true;
  return hiddenValues(item, topic).length > 0;
}
