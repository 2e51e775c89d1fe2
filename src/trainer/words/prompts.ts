import { t } from '@lingui/core/macro';
import type { ComponentKind } from '../../domain/menu/component.ts';
import type { Kind } from '../../domain/menu/item.ts';
import type { PlainPromptCode, Prompt } from '../../domain/training/questions/prompt.ts';
import { allergenName } from './allergens.ts';
import { avoidanceName, isWayOfEating } from './diets.ts';
import { listed } from './format.ts';
import { itemLabel } from './labels.ts';
import { entryNote } from './reference/notes.ts';
import { sizeLabel } from './sizes.ts';
import { partName } from './sources.ts';
import { TO_ALLERGEN } from './to-allergen.ts';

type Sentences<Code extends string> = Record<Code, (item: string) => string>;

const PLAIN: Sentences<PlainPromptCode> = {
  'allergens.one': (item) => t`Which of these allergens is in ${item}?`,
  'allergens.all': (item) => t`Which of these are in ${item} as it is served, or may be?`,
  'allergens.pick': (item) => t`Which allergens is ${item} marked for?`,
  'description.say': (item) => t`A guest asks about ${item}. What do you say?`,
  'description.words': (item) => t`A guest asks about ${item}. Which is it?`,
  'drink.build': (item) => t`Build this cocktail: ${item}.`,
  'drink.measures': (item) => t`Build this cocktail to our spec: ${item}.`,
  'drink.spec': (item) => t`Call out our spec for ${item}.`,
  // "Listed", since a kitchen uses more than its menu names.
  'ingredients.one': (item) => t`Which of these is listed in ${item}?`,
  'ingredients.all': (item) => t`Which of these are listed in ${item}?`,
  'ingredients.say': (item) => t`What is in ${item}?`,
  'grapes.one': (item) => t`Which of these is listed as a grape of ${item}?`,
  'grapes.all': (item) => t`Which of these are listed as grapes of ${item}?`,
  'grapes.type': (item) => t`Name a grape of ${item}.`,
  'grapes.say': (item) => t`What is ${item} made from?`,
  'component.dish': (item) => t`Which of these is listed as made with ${item}?`,
  glassware: (item) => t`Which glass is ${item} served in?`,
  garnish: (item) => t`What is the garnish on ${item}?`,
  method: (item) => t`How is ${item} made?`,
  country: (item) => t`Which country is ${item} from?`,
  region: (item) => t`Where does the list say that ${item} is from?`,
  producer: (item) => t`Who makes ${item}?`,
  vintage: (item) => t`Which vintage of ${item} is on the list?`,
  style: (item) => t`How is the style of ${item} listed?`,
  section: (item) => t`Where on the menu is ${item}?`,
  pairings: (item) => t`What do we suggest with ${item}?`,
  price: (item) => t`What does ${item} cost?`,
  'price.glass': (item) => t`What does a glass of ${item} cost?`,
  'price.bottle': (item) => t`What does a bottle of ${item} cost?`,
  'price.smaller': (item) => t`What does the smaller size of ${item} cost?`,
  'price.larger': (item) => t`What does the larger size of ${item} cost?`,
  tableLine: (item) => t`What is your line for ${item}?`,
};

/** A component is not served by itself, and takes an article: "the house aioli". */
const OF_COMPONENT: Record<ComponentKind, Partial<Sentences<PlainPromptCode>>> = {
  recipe: {
    'allergens.all': (part) => t`Which of these are in the ${part}, or may be?`,
    'allergens.pick': (part) => t`Which allergens is the ${part} marked for?`,
  },
  equipment: {
    'allergens.all': (part) => t`Which of these can a dish pick up from the ${part}?`,
    'allergens.pick': (part) => t`Which allergens can a dish pick up from the ${part}?`,
    'component.dish': (part) => t`For which of these do we use the ${part}?`,
  },
};

const WHICH_ITEM: Record<Kind, () => string> = {
  dish: () => t`Which dish is this?`,
  wine: () => t`Which wine is this?`,
  drink: () => t`Which drink is this?`,
};

const WHICH_PAIRING: Sentences<Kind | 'glass'> = {
  dish: (item) => t`A guest asks, “Which dish with ${item}?” What do we suggest?`,
  wine: (item) => t`A guest asks, “Which wine with ${item}?” What do we suggest?`,
  drink: (item) => t`A guest asks, “Which drink with ${item}?” What do we suggest?`,
  glass: (item) => t`A guest asks, “Which glass with ${item}?” What do we suggest?`,
};

export function promptText(prompt: Prompt): string {
  const item = itemLabel(prompt.item);
  switch (prompt.code) {
    case 'allergens.guest': {
      const toAllergen = TO_ALLERGEN[prompt.allergen]();
      return t`A guest who is allergic ${toAllergen} asks for ${item}. What do you say?`;
    }
    case 'allergens.table': {
      const [first, second] = prompt.allergens;
      const [toFirst, toSecond] = [TO_ALLERGEN[first](), TO_ALLERGEN[second]()];
      return t`Two guests want to share ${item}. One is allergic ${toFirst}, the other ${toSecond}. What do you say?`;
    }
    case 'wine.instead': {
      const liked = itemLabel(prompt.other);
      return prompt.isByTheGlass
        ? t`They like ${liked}, and it’s sold out. Which of these glasses is closest?`
        : t`They like ${liked}, and it’s sold out. Which of these is closest?`;
    }
    case 'wine.with': {
      const dish = itemLabel(prompt.other);
      return prompt.isByTheGlass
        ? t`They’re having ${dish}. Which glass do you suggest?`
        : t`They’re having ${dish}. Which bottle do you suggest?`;
    }
    case 'entry': {
      const { name } = entryNote(prompt.entry);
      return prompt.entry.is === 'grape'
        ? t`A guest asks, “What is ${name} like?”`
        : t`A guest asks, “What is ${name}?”`;
    }
    case 'diets.guest': {
      const diet = avoidanceName(prompt.diet);
      return isWayOfEating(prompt.diet)
        ? t`A ${diet} guest asks for ${item}. What do you say?`
        : t`A guest who avoids ${diet} asks for ${item}. What do you say?`;
    }
    case 'diets.whichItem': {
      const diet = avoidanceName(prompt.diet);
      return isWayOfEating(prompt.diet)
        ? t`Which of these can a ${diet} guest have as it comes?`
        : t`Which of these is confirmed free of ${diet}?`;
    }
    case 'price.size': {
      const size = sizeLabel(prompt.label);
      return t`What does ${item} (${size}) cost?`;
    }
    case 'price.addition': {
      const addition = prompt.label;
      return t`What does it cost to add ${addition} to ${item}?`;
    }
    case 'description.photo':
    case 'description.whichItem':
      return WHICH_ITEM[prompt.item.kind]();
    case 'pairings.guest':
      return WHICH_PAIRING[prompt.wanted](item);
    case 'pronunciation': {
      const { name } = prompt.item;
      return t`How do you pronounce ${name}?`;
    }
    case 'name': {
      const { formerName } = prompt;
      return t`What is ${formerName} called now?`;
    }
    case 'leaveOut': {
      const allergens = listed(prompt.allergens.map(allergenName));
      return t`A guest wants ${item} without ${allergens}. What does the menu now say to leave out?`;
    }
    default: {
      const { component } = prompt.item;
      const sentence = component && OF_COMPONENT[component.kind][prompt.code];
      return sentence ? sentence(partName(prompt.item)) : PLAIN[prompt.code](item);
    }
  }
}
