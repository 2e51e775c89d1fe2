import { ingredientsIn } from '../menu/ingredient-list.ts';

/** One line of a drink's recipe: "0.75 oz", "lime". */
export interface Pour {
  measure: string;
  name: string;
}

const MEASURED =
  /^([\d½¼¾⅓⅔.][\d½¼¾⅓⅔.,/ -]*?\s*(?:oz|ounces?|[mc]l|dash(?:es)?|drops?|parts?|tsp|tbsp|bar ?spoons?)\b\.?)\s*(?:of )?(.+)$/iu;

export function poursIn(ingredients: string): Pour[] {
  return ingredientsIn(ingredients).map((line) => {
    const [, measure = '', name = line] = MEASURED.exec(line) ?? [];
    return { measure, name };
  });
}

/** As a server tells it to a guest. */
export const withoutMeasures = (ingredients: string) =>
  poursIn(ingredients)
    .map(({ name }) => name)
    .join(', ');
