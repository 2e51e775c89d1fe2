import { expect, test } from 'vitest';
import { checkItemForm, toForm } from './item-form.ts';
import { blankItem } from './item.ts';

const checked = (price) => checkItemForm({ ...toForm(blankItem('', 'dish')), name: 'Hake', price });

test.each([
  ...['MP', 'mp', 'M.P.', 'M/P', '$MP', 'Mkt', 'Market price', ''].map((typed) => [typed, null]),
  ...['Precio de mercado', 'según mercado', 'P.M.', 'S/M'].map((typed) => [typed, null]),
  ['$24', 24],
  ['24.50', 24.5],
  ['24,50', 24.5],
])('a price typed as “%s” is %s', (typed, price) => {
  expect(checked(typed).value.price).toBe(price);
});

test.each(['MP 24', 'supermarket', 'twelve'])('“%s” is no price', (typed) => {
  expect(checked(typed).faults).toEqual({ price: { code: 'not_an_amount' } });
});
