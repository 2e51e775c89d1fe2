export const textOf = (runs) => runs.map(({ text }) => text).join('');

/** Each line as its text, and each table as its rows of texts. */
export const textsOf = (blocks) =>
  blocks.map((block) => block.rows?.map((row) => row.map(textOf)) ?? textOf(block.runs));

export const linesThat = (flag, blocks) => textsOf(blocks.filter((block) => block[flag]));

export const ALLERGEN_KEY =
  'Gluten,Crustaceans,Eggs,Fish,Peanuts,Soy,Milk,Nuts,Celery,Mustard,Sesame'.split(',');
