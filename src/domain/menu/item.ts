import type { Allergen } from './allergens.ts';
import { formatPrice } from './amount.ts';
import type { Diet, Marked } from './diets.ts';
import { sizesLine, sizesText, type Size } from './sizes.ts';

export const KINDS = ['dish', 'wine', 'drink'] as const;

export type Kind = (typeof KINDS)[number];

/** The first and the last day on the menu, as YYYY-MM-DD. Either may be left open. */
export interface Season {
  startsOn: string | null;
  endsOn: string | null;
}

export interface ItemDetails extends Season {
  kind: Kind;
  name: string;
  section: string;
  /** A wine's tasting notes. */
  description: string;
  /** Read it through spanish-description.ts, since it may be out of date. */
  descriptionEs: string;
  ingredients: string;
  /** What has to come off for a removable allergen to go. */
  leaveOut: string;
  tableLine: string;
  /** Names of other items, or any other words. */
  pairings: string[];
  price: number | null;
  glassPrice: number | null;
  bottlePrice: number | null;
  sizes: Size[];
  /** Paid extras. The item's allergens do not speak for them. */
  additions: Size[];
  producer: string;
  grapes: string;
  region: string;
  country: string;
  bin: string;
  vintage: string;
  style: string;
  pronunciation: string;
  glassware: string;
  garnish: string;
  method: string;
  /** The name of the file that a menu gives as the item's photo. */
  photoFile: string;
}

export const STORED_REASONS = [
  /** The row said something, such as "daily feature", that could mean any allergen. */
  'unsure',
  /** Its own cell said "?", or "no" under a heading such as "nut-free". */
  'unanswered',
  /** Words that were not kept suggest it. */
  'suggested',
  /** The row warned of its paired allergen. */
  'twin',
  /** A dish of a like name was marked for it. */
  'namesake',
  'no_column',
] as const;

export type StoredReason = (typeof STORED_REASONS)[number];

export type StoredReasons = Partial<Record<Allergen, StoredReason>>;

export interface Item extends ItemDetails, Marked {
  id: string;
  /** The ids of the components that it holds, and of the equipment that it is cooked in. */
  parts: string[];
  /** Those of them that can be left off. */
  optionalParts: string[];
  /** What an imported file called free. These stay unknown until a manager confirms them. */
  claimedFree: Allergen[];
  claimedDiets: Diet[];
  /** An imported file's reasons to check an unknown allergen, under the column's released name. */
  doubts: StoredReasons;
  /** The file's words, behind a reason that is `unsure`. */
  unsureOf: string;
  /** The description that the Spanish one was written for. */
  translatedFrom: string;
}

export type Detail = keyof ItemDetails;

/** Also the headings of an exported menu. */
export const DETAIL_LABELS: Record<Detail, string> = {
  name: 'Name',
  kind: 'Kind of item',
  section: 'Section',
  description: 'Description',
  ingredients: 'Ingredients',
  leaveOut: 'What to leave out',
  tableLine: 'Line to say at the table',
  pairings: 'Pairings',
  price: 'Price',
  glassPrice: 'Glass price',
  bottlePrice: 'Bottle price',
  producer: 'Producer',
  grapes: 'Grapes',
  region: 'Region',
  vintage: 'Vintage',
  style: 'Style',
  pronunciation: 'Pronunciation',
  startsOn: 'First day',
  endsOn: 'Last day',
  sizes: 'Sizes',
  additions: 'Additions',
  country: 'Country',
  bin: 'Bin',
  glassware: 'Glassware',
  garnish: 'Garnish',
  method: 'Method',
  photoFile: 'Photo file',
  descriptionEs: 'Spanish description',
};

export const DETAILS = Object.keys(DETAIL_LABELS) as Detail[];

export function blankItem(id: string, kind: Kind): Item {
  return {
    id,
    kind,
    name: '',
    section: '',
    description: '',
    descriptionEs: '',
    ingredients: '',
    leaveOut: '',
    tableLine: '',
    pairings: [],
    price: null,
    glassPrice: null,
    bottlePrice: null,
    sizes: [],
    additions: [],
    producer: '',
    grapes: '',
    region: '',
    country: '',
    bin: '',
    vintage: '',
    style: '',
    pronunciation: '',
    glassware: '',
    garnish: '',
    method: '',
    photoFile: '',
    startsOn: null,
    endsOn: null,
    parts: [],
    optionalParts: [],
    allergens: {},
    diets: {},
    claimedFree: [],
    claimedDiets: [],
    doubts: {},
    unsureOf: '',
    translatedFrom: '',
  };
}

/** A detail as it is typed, exported and compared. */
export function detailText(value: ItemDetails[Detail] | undefined): string {
  if (Array.isArray(value))
    return value.every((one) => typeof one === 'string') ? value.join('; ') : sizesText(value);
  return typeof value === 'number' ? formatPrice(value) : (value ?? '');
}

export function priceLine({ kind, price, glassPrice, bottlePrice, sizes }: ItemDetails): string {
  if (sizes.length > 0) return sizesLine(sizes);
  // A dish's two prices are two sizes.
  const [glass, bottle] = kind === 'dish' ? ['', ''] : [' glass', ' bottle'];
  return [
    price !== null && formatPrice(price),
    glassPrice !== null && `${formatPrice(glassPrice)}${glass}`,
    bottlePrice !== null && `${formatPrice(bottlePrice)}${bottle}`,
  ]
    .filter(Boolean)
    .join(' / ');
}

/** What a menu prints under the name. */
export function summaryLine(item: ItemDetails): string {
  const origin = [item.producer, item.grapes, item.region, item.vintage].filter(Boolean);
  return (item.kind === 'wine' && origin.join(' · ')) || item.description || item.ingredients;
}

const UNSECTIONED: Record<Kind, string> = { dish: 'Dishes', wine: 'Wines', drink: 'Drinks' };

export const sectionOf = ({ section, kind }: ItemDetails) => section || UNSECTIONED[kind];
