import { exactly, fold } from '../../../domain/menu/fold.ts';
import { splitVintage } from '../../../domain/menu/vintage.ts';
import { regionOf } from '../../../domain/reference/regions.ts';
import { guessKind } from '../../fields/guess-kind.ts';

// English and Spanish.
const COUNTRY = exactly(
  'france|francia|italy|italia|spain|espana|portugal|germany|alemania|austria|greece|hungary|lebanon|england|' +
    'usa|united states|canada|mexico|chile|argentina|uruguay|australia|new zealand|nz|south africa',
);

const IS_DATED = /\b(?:since|est\.?|in|of|from|desde|en|de)$/i;

/** The year and the place that follow a wine's name, as in `Alpha Zeta, Veneto, Italy 2021`. */
export function withOrigin(
  title: string,
  after: string[],
  section: string,
): { title: string; region?: string } {
  if (guessKind({ name: title, section, bottlePrice: 1 }) !== 'wine') return { title };
  const read = after.map(splitVintage).filter(({ name }) => !IS_DATED.test(name));
  const [vintage] = splitVintage(title).vintage ? [] : read.flatMap((one) => one.vintage ?? []);
  const [region] = read.flatMap(({ name }) => placeIn(name) ?? []);
  const isWine =
    guessKind({ ...splitVintage(title), ...(vintage && { vintage }), section }) === 'wine';
  return { title: vintage ? `${title} ${vintage}` : title, region: isWine ? region : undefined };
}

export const endsInCountry = (text: string) => COUNTRY.test(fold(text.split(', ').at(-1) ?? ''));

/** The first words may be the producer, so they count only if they are a place that we know. */
function placeIn(text: string): string | undefined {
  const [first = '', ...others] = text.split(', ');
  if (!endsInCountry(text)) return undefined;
  const isPlace =
    others.length === 0 || (others.length === 1 && regionOf({ name: '', region: first }));
  return isPlace ? text : others.join(', ');
}
