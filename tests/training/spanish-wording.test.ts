import { expect, test } from 'vitest';
import { blankItem } from '../../src/domain/menu/item.ts';
import { importSummary } from '../../src/trainer/screens/import/summary.ts';
import { formatDay, formatShortDay } from '../../src/trainer/words/format.ts';
import { priceLine } from '../../src/trainer/words/items.ts';
import { promptText } from '../../src/trainer/words/prompts.ts';
import { regionNote } from '../../src/trainer/words/reference/notes.ts';
import { sizeLabel } from '../../src/trainer/words/sizes.ts';
import { adviceOn, sourceWords } from '../../src/trainer/words/sources.ts';
import { timeZoneName } from '../../src/trainer/words/time-zones.ts';
import { speaking } from '../support/languages.ts';

const inBoth = (words) => ['en', 'es'].map((language) => speaking(language, words));

test('a day is written out in a Spanish sentence, and short in a cell', () => {
  expect(inBoth(() => formatDay('2027-01-18'))).toEqual(['Mon, Jan 18', 'lunes 18 de enero']);
  expect(speaking('es', () => formatShortDay('2027-01-18'))).toBe('lun, 18 de ene');
});

test.each([
  ['GLASS', 'Copa'],
  ['Half-bottle', 'Media botella'],
  ['Medium glass', 'Copa mediana'],
  ['Glass (175 ml)', 'Copa (175 ml)'],
  ['175ml glass', '175ml Copa'],
  ['Size 4', 'Tamaño 4'],
  ['Large party tray', 'Large party tray'],
  ['Cupón', 'Cupón'],
  ['constructor', 'constructor'],
])('the size %s reads %s in Spanish, and as it was written in English', (label, spanish) => {
  expect(inBoth(() => sizeLabel(label))).toEqual([label, spanish]);
});

test('a size has one name in a price and in the question about it', () => {
  const sizes = [
    { label: 'Cup', price: 7 },
    { label: 'Bowl', price: 11 },
  ];
  const item = { ...blankItem('', 'dish'), name: 'Pozole', sizes, notes: [] };
  expect(inBoth(() => priceLine(item))).toEqual(['Cup 7 / Bowl 11', 'Taza 7 / Tazón 11']);
  expect(speaking('es', () => promptText({ code: 'price.size', item, label: 'Bowl' }))).toBe(
    '¿Cuál es el precio de Pozole (Tazón)?',
  );
});

test('Spanish quotes a component as it was written, and names what to leave off', () => {
  const part = { id: 'aioli', name: 'House aioli', isOptional: true };
  const source = { part, origin: part, isTrace: false };
  expect(
    inBoth(() => `${sourceWords(source, ['anchoa'])}. ${adviceOn('removable', [source])}`),
  ).toEqual([
    'anchoa, in the house aioli. Ask for it without.',
    'anchoa, en “House aioli”. Pídelo sin “House aioli”.',
  ]);
});

test.each([
  [0, '0 eliminados'],
  [1, '1 eliminado.'],
])('an import that removes %i says so in agreement', (removed, words) => {
  const none = { added: 0, changed: 0 };
  const counts = { ...none, removed, components: none, foods: 0 };
  expect(speaking('es', () => importSummary(counts))).toContain(words);
});

test('a region is not taught by a name that only English has', () => {
  expect(speaking('es', () => ['piedmont', 'bordeaux'].map(regionNote))).toMatchObject([
    { name: 'Piamonte', saying: '' },
    { name: 'Bordeaux (Burdeos)', saying: 'bor-DÓ' },
  ]);
});

test('a time zone is named by its city and its clock', () => {
  expect(inBoth(() => timeZoneName('America/Los_Angeles'))).toEqual([
    'America/Los Angeles',
    'Los Angeles, hora del Pacífico',
  ]);
});
