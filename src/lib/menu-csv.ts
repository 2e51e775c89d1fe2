import { ALLERGENS } from '../domain/menu/allergens.ts';
import {
  allWithin,
  asDish,
  asOwn,
  partsResolver,
  type Component,
  type OwnMarks,
} from '../domain/menu/component.ts';
import { COMMON_DIETS, dietsOf, ownDiet, statusFor, type Avoidance } from '../domain/menu/diets.ts';
import {
  CLAIMS_HEADING,
  COMPONENT_KIND_WORDS,
  FOOD_HEADING,
  headingOf,
  OPTIONAL,
  OWN_MARKS_HEADING,
  PARTS_HEADING,
  SHOWN_AS,
  statusWord,
  TRANSLATED_FROM_HEADING,
} from '../domain/menu/export-words.ts';
import { DETAIL_LABELS, DETAILS, detailText, type Detail, type Item } from '../domain/menu/item.ts';
import { byId, namedParts, type NamedPart } from '../domain/menu/named-parts.ts';
import { isSpanishOutdated } from '../domain/menu/spanish-description.ts';
import { toCsv } from './csv.ts';

/** A dish or a component, with the marks that staff see. */
type Row = Item & Partial<OwnMarks> & { kindWord?: string };

type CsvColumn = [heading: string, cell: (row: Row) => string];

/** Text that the reader would take for a spreadsheet's own quoting. It drops one apostrophe. */
const LOOKS_QUOTED = /^(?:"|'+[=+\-@"])/;

/** Programs read the first release's columns by their place, so every later one stands after the id. */
const FIRST_RELEASE = DETAILS.indexOf('endsOn') + 1;
/** Likewise, the Spanish columns stand after all that were released before them. */
const SPANISH = DETAILS.indexOf('descriptionEs');

const escaped = (text: string) => (LOOKS_QUOTED.test(text) ? `'${text}` : text);

const wordFor = (row: Row, one: Avoidance) => statusWord(one, statusFor(row, one));

const detailColumn = (key: Detail): CsvColumn => [
  DETAIL_LABELS[key],
  (row) => (key === 'kind' && row.kindWord) || detailText(row[key]),
];

const statusColumn = (one: Avoidance, heading = headingOf(one)): CsvColumn => [
  heading,
  (row) => wordFor(row, one),
];

function partText({ name, isOptional }: NamedPart): string {
  const text = /[;"]|\)$/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  return isOptional ? `${text} ${OPTIONAL}` : text;
}

function ownMarksText(row: Row, avoidances: Avoidance[]): string {
  const own = asOwn(row);
  return avoidances
    .filter((one) => statusFor(own, one) !== statusFor(row, one))
    .map((one) => `${headingOf(one)}: ${wordFor(own, one)}${SHOWN_AS}${wordFor(row, one)}`)
    .join('; ');
}

function claimsText(row: Row, avoidances: Avoidance[]): string {
  const [own, claimed] = [asOwn(row), new Set([...row.claimedFree, ...row.claimedDiets])];
  return avoidances
    .filter((one) => claimed.has(one) && statusFor(own, one) === 'unknown')
    .map(headingOf)
    .join('; ');
}

function componentRow(component: Component): Row {
  const { kind, allergens, diets, ownAllergens, ownDiets } = component;
  const kindWord = COMPONENT_KIND_WORDS[kind];
  return { ...asDish(component), allergens, diets, ownAllergens, ownDiets, kindWord };
}

/** A menu and the components that it uses, as a CSV file that imports back with no changes. */
export function menuCsv(items: Row[], components: Component[] = [], avoidedFoods: string[] = []) {
  const avoidances = [...ALLERGENS, ...dietsOf({ avoidedFoods })];
  const [named, heldBy] = [byId(components), partsResolver(components)];
  const columns: CsvColumn[] = [
    ...DETAILS.slice(0, FIRST_RELEASE).map(detailColumn),
    ...ALLERGENS.map((allergen) => statusColumn(allergen)),
    ['MenuFluent ID', ({ id }) => id],
    ...DETAILS.slice(FIRST_RELEASE, SPANISH).map(detailColumn),
    ...COMMON_DIETS.map((diet) => statusColumn(diet)),
    ...avoidedFoods.map((food) => statusColumn(ownDiet(food), FOOD_HEADING + food)),
    [PARTS_HEADING, (row) => namedParts(row, named).map(partText).join('; ')],
    [OWN_MARKS_HEADING, (row) => ownMarksText(row, avoidances)],
    [CLAIMS_HEADING, (row) => claimsText(row, avoidances)],
    ...DETAILS.slice(SPANISH).map(detailColumn),
    [TRANSLATED_FROM_HEADING, (row) => (isSpanishOutdated(row) ? row.translatedFrom : '')],
  ];
  return toCsv<Row>(
    Object.fromEntries(
      columns.map(([heading, cell]) => [heading, (row: Row) => escaped(cell(row))]),
    ),
    [...items, ...allWithin(items.flatMap(heldBy)).map(componentRow)],
  );
}
