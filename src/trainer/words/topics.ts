import { t } from '@lingui/core/macro';
import { allergensThatAre } from '../../domain/menu/allergens.ts';
import { sizesLine } from '../../domain/menu/sizes.ts';
import type { Fact } from '../../domain/training/course.ts';
import { formerTexts } from '../../domain/training/rewording.ts';
import type { TaughtItem } from '../../domain/training/taught-item.ts';
import { textOf, type Topic } from '../../domain/training/topics.ts';
import { allergenName } from './allergens.ts';
import { listed } from './format.ts';
import { priceLine } from './items.ts';
import { itemLabel } from './labels.ts';
import { entryNote } from './reference/notes.ts';
import { replyText } from './replies.ts';

const TOPICS: Record<Topic, () => string> = {
  allergens: () => t`Allergens`,
  name: () => t`Name`,
  leaveOut: () => t`What to leave out`,
  description: () => t`Description`,
  ingredients: () => t`Ingredients`,
  diets: () => t`Diets`,
  glassware: () => t`Glassware`,
  garnish: () => t`Garnish`,
  method: () => t`Method`,
  grapes: () => t`Grapes`,
  region: () => t`Region`,
  country: () => t`Country`,
  style: () => t`Style`,
  pairings: () => t`Pairings`,
  tableLine: () => t`Line to say`,
  pronunciation: () => t`Pronunciation`,
  producer: () => t`Producer`,
  vintage: () => t`Vintage`,
  price: () => t`Price`,
  additions: () => t`Additions`,
  section: () => t`Section`,
  reference: () => t`General knowledge`,
};

export const topicLabel = (topic: Topic) => TOPICS[topic]();

export const subjectOf = ({ item, entry }: Fact) =>
  entry ? entryNote(entry).name : itemLabel(item);

/** "Burrata: allergens", or the grape or the term. */
export function factName({ item, topic, entry }: Fact): string {
  if (entry) return entryNote(entry).name;
  const [name, about] = [itemLabel(item), topicLabel(topic).toLowerCase()];
  return t`${name}: ${about}`;
}

/** A fact as its card teaches it, and as the feedback on its question repeats it. */
export function taughtAs(
  item: TaughtItem,
  topic: Exclude<Topic, 'allergens' | 'diets' | 'reference'>,
): [term: string, text: string] {
  switch (topic) {
    case 'name':
      return [t`Was called`, formerTexts(item, topic).join('; ')];
    case 'leaveOut': {
      const allergens = listed(allergensThatAre('removable', item).map(allergenName));
      const note = replyText({ is: 'leaveOut', item }) || replyText({ is: 'noNote' });
      return [t`To make it without ${allergens}, leave out`, note];
    }
    case 'description':
      return [item.kind === 'wine' ? t`Tasting notes` : topicLabel(topic), item.description];
    case 'price':
      return [topicLabel(topic), priceLine(item)];
    case 'additions':
      return [t`Additions, which its allergens do not cover`, sizesLine(item.additions)];
    default:
      return [topicLabel(topic), textOf(item, topic)];
  }
}
