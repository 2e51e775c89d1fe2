import '../../src/trainer/locales/english.ts';
import { expect, test } from 'vitest';
import { checkItemForm, toForm } from '../../src/domain/menu/item-form.ts';
import { blankItem } from '../../src/domain/menu/item.ts';
import { menuFaults } from '../../src/domain/menu/menu-form.ts';
import { faultSummary } from '../../src/trainer/words/manager/faults.ts';

test.each([
  [{ name: '?' }, 'Name: Name is required.'],
  [{ region: 'x'.repeat(301) }, 'Region: Must be at most 300 characters.'],
  [{ description: 'x'.repeat(5001) }, 'Description: Must be at most 5000 characters.'],
  [{ pairings: 'x;'.repeat(501) }, 'Pairings: List at most 500.'],
  [{ price: 'cheap' }, 'Price: Must be an amount, such as 12 or 8.50.'],
  [{ startsOn: '1999-12-31' }, 'First day: Must be a date from the year 2000 on.'],
  [{ startsOn: '2030-01-02', endsOn: '2030-01-01' }, 'Last day: Must not be before the first day.'],
])('an item’s fault is worded (%#)', (typed, words) => {
  const { faults } = checkItemForm({ ...toForm(blankItem('', 'dish')), name: 'Soup', ...typed });
  expect(faultSummary(faults)).toBe(words);
});

test.each([
  ['', 'Name: Name is required.'],
  ['🍷'.repeat(120), ''],
  ['x'.repeat(121), 'Name: Must be at most 120 characters.'],
])('a menu’s name is checked (%#)', (name, words) => {
  expect(faultSummary(menuFaults({ name, startsOn: null, endsOn: null }))).toBe(words);
});
