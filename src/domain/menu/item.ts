import type { Allergen, Allergens } from './allergens.ts';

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
  ingredients: string;
  /** What has to come off for a removable allergen to go. */
  leaveOut: string;
  tableLine: string;
  /** Names of other items, or any other words. */
  pairings: string[];
  price: number | null;
  glassPrice: number | null;
  bottlePrice: number | null;
  producer: string;
  grapes: string;
  region: string;
  vintage: string;
  style: string;
  pronunciation: string;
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

export interface Item extends ItemDetails {
  id: string;
  allergens: Allergens;
  /** What an imported file called free. These stay unknown until a manager confirms them. */
  claimedFree: Allergen[];
  /** An imported file's reasons to check an unknown allergen, under the column's released name. */
  doubts: StoredReasons;
  /** The file's words, behind a reason that is `unsure`. */
  unsureOf: string;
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
};

export const DETAILS = Object.keys(DETAIL_LABELS) as Detail[];

export function blankItem(id: string, kind: Kind): Item {
  return {
    id,
    kind,
    name: '',
    section: '',
    description: '',
    ingredients: '',
    leaveOut: '',
    tableLine: '',
    pairings: [],
    price: null,
    glassPrice: null,
    bottlePrice: null,
    producer: '',
    grapes: '',
    region: '',
    vintage: '',
    style: '',
    pronunciation: '',
    startsOn: null,
    endsOn: null,
    allergens: {},
    claimedFree: [],
    doubts: {},
    unsureOf: '',
  };
}

/** As a menu prints it: no currency sign, and no cents unless there are some. */
export const formatPrice = (price: number) =>
  Number.isInteger(price) ? String(price) : price.toFixed(2);

/** A detail as it is typed, exported and compared. */
export function detailText(value: ItemDetails[Detail] | undefined): string {
  if (Array.isArray(value)) return value.join('; ');
  return typeof value === 'number' ? formatPrice(value) : (value ?? '');
}

export function priceLine({ kind, price, glassPrice, bottlePrice }: ItemDetails): string {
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
