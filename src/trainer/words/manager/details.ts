import { t } from '@lingui/core/macro';
import type { Detail, Kind } from '../../../domain/menu/item.ts';

const KINDS: Record<Kind, () => string> = {
  dish: () => t`Dish`,
  wine: () => t`Wine`,
  drink: () => t`Other drink`,
};

const DETAILS: Record<Detail, () => string> = {
  name: () => t`Name`,
  kind: () => t`Kind of item`,
  section: () => t`Section`,
  description: () => t`Description`,
  descriptionEs: () => t`Spanish description`,
  ingredients: () => t`Ingredients`,
  leaveOut: () => t`What to leave out`,
  tableLine: () => t`Line to say at the table`,
  pairings: () => t`Pairings`,
  price: () => t`Price`,
  glassPrice: () => t`Glass price`,
  bottlePrice: () => t`Bottle price`,
  producer: () => t`Producer`,
  grapes: () => t`Grapes`,
  region: () => t`Region`,
  vintage: () => t`Vintage`,
  style: () => t`Style`,
  pronunciation: () => t`Pronunciation`,
  startsOn: () => t`First day`,
  endsOn: () => t`Last day`,
  sizes: () => t`Sizes`,
  additions: () => t`Additions`,
  country: () => t`Country`,
  bin: () => t`Bin`,
  glassware: () => t`Glassware`,
  garnish: () => t`Garnish`,
  method: () => t`Method`,
  photoFile: () => t`Photo file`,
};

export const kindLabel = (kind: Kind) => KINDS[kind]();

export const detailLabel = (detail: Detail) => DETAILS[detail]();
