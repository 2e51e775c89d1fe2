import { formatPrice, type Item } from '../../menu/item.ts';
import { oneOf, shuffled } from '../../random.ts';
import { hiddenValues } from '../course.ts';
import {
  lookalikes,
  optionsOf,
  WRONG_OPTIONS,
  wrongOnes,
  type Asking,
  type Question,
} from './question.ts';

const PRICES = ['price', 'glassPrice', 'bottlePrice'] as const;

function promptFor({ kind }: Item, label: string, field: (typeof PRICES)[number]): string {
  const [glass, bottle] =
    kind === 'dish' ? ['the smaller size', 'the larger size'] : ['a glass', 'a bottle'];
  if (field === 'price') return `What does ${label} cost?`;
  return `What does ${field === 'glassPrice' ? glass : bottle} of ${label} cost?`;
}

export function priceQuestion(asking: Asking): Question {
  const { item, level, random } = asking;
  const hidden = hiddenValues(item, 'price');
  const field =
    oneOf(
      PRICES.filter((key) => item[key] !== null && hidden.includes(formatPrice(item[key]))),
      random,
    ) ?? 'price';
  const price = item[field] ?? 0;
  const prompt = promptFor(item, item.label, field);

  const nearestFirst = lookalikes(asking)
    .flatMap((other) => other[field] ?? [])
    .sort((a, b) => Math.abs(a - price) - Math.abs(b - price));
  // From a few more than are needed, or the right price would always be the one in the middle.
  const near = wrongOnes(
    nearestFirst.map(formatPrice),
    (text) => PRICES.some((key) => item[key] === Number(text)),
    7,
  );
  const wrong = shuffled(near, random).slice(0, WRONG_OPTIONS);

  if (level > 0 || wrong.length === 0)
    return { form: 'type', prompt, accepted: [formatPrice(price)], rivals: [], isAmount: true };
  const options = optionsOf([formatPrice(price)], wrong, random).sort(
    (a, b) => Number(a.text) - Number(b.text),
  );
  return { form: 'one', prompt, options };
}
