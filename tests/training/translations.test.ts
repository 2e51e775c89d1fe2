import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { preferredLanguage } from '../../src/domain/language.ts';
import { whatToLeaveOut } from '../../src/domain/menu/leave-out.ts';
import { sharedWords } from '../../src/trainer/ui/shared-words.ts';
import { allergenLabel } from '../../src/trainer/words/allergens.ts';
import * as format from '../../src/trainer/words/format.ts';
import { readyWith } from '../../src/trainer/words/stages.ts';
import { SPANISH_WORDS } from '../../src/ui/spanish-words.ts';
import { CATALOGUES, messagesOf } from '../support/catalogues.ts';
import { speaking } from '../support/languages.ts';

const all = await messagesOf(...CATALOGUES);
const messages = all.filter(({ spanish }) => spanish.trim());
const failing = (isRight) =>
  messages.filter((one) => !isRight(one)).map(({ english, spanish }) => `${english} ⇒ ${spanish}`);

/** Every token, those inside a plural's forms too. A value is `[name, kind, forms]`. */
const flattened = (tokens) =>
  [tokens].flat().flatMap((token) => {
    const forms = typeof token === 'string' ? [] : Object.values(token[2] ?? {});
    return [token, ...forms.filter(Array.isArray).flatMap(flattened)];
  });
const tokensOf = (message) => flattened(compileMessageOrThrow(message));
const valuesOf = (message) => tokensOf(message).filter(Array.isArray);
const textOf = (message) =>
  tokensOf(message)
    .filter((token) => typeof token === 'string')
    .join(' ');
const same = (a, b) => new Set(a).symmetricDifference(new Set(b)).size === 0;

test('every message has its Spanish', () => {
  expect(messages.length).toBeGreaterThan(1500);
  expect(all.filter((one) => !messages.includes(one)).map(({ english }) => english)).toEqual([]);
});

test('the Spanish has the same values and tags', () => {
  const marksOf = (message) => [
    ...valuesOf(message).map(([name]) => name),
    ...(message.match(/<\/?\d+\/?>/g) ?? []),
  ];
  expect(failing(({ english, spanish }) => same(marksOf(english), marksOf(spanish)))).toEqual([]);
});

test('the Spanish has each form that the English tells apart', () => {
  const formsOf = (message) =>
    valuesOf(message).flatMap(([name, , forms = {}]) =>
      Object.keys(forms).map((form) => `${name} ${form}`),
    );
  expect(
    failing(({ english, spanish }) =>
      new Set(formsOf(english)).isSubsetOf(new Set(formsOf(spanish))),
    ),
  ).toEqual([]);
});

test('the Spanish is not the English left in place', () => {
  const ALIKE =
    /^(alcohol|bartender|director|extra|gluten|min|no|total|chablis|sancerre|krem|fresh|tar)$/i;
  const isAlike = (text) => (text.match(/\p{L}{2,}/gu) ?? []).every((word) => ALIKE.test(word));
  const ENGLISH = /(^|\s)(the|and|is|are|of|to|your|with|this|that|not)(\s|$)/i;
  expect(
    failing(({ english, spanish }) => english !== spanish || isAlike(textOf(english))),
  ).toEqual([]);
  // What a file or another program says is quoted as it is.
  expect(failing(({ spanish }) => !ENGLISH.test(textOf(spanish).replace(/“.*?”/g, '')))).toEqual(
    [],
  );
});

test('the Spanish is that of the Americas, and opens its questions', () => {
  const SPAIN =
    /(?<!\p{L})(vosotr|ordenador|móvil|camarer|gambas?\b|zumo|patata|fichero|coger|albaricoque|melocot|gestion)/iu;
  const count = (text, mark) => text.split(mark).length;
  expect(failing(({ spanish }) => !SPAIN.test(spanish))).toEqual([]);
  expect(
    failing(({ spanish }) => {
      const text = spanish.replaceAll('“?”', '');
      return count(text, '¿') === count(text, '?');
    }),
  ).toEqual([]);
});

test('no Spanish says “confirmed free” word for word, or leaves off a nameless thing', () => {
  const UNCLEAR = /confirm\S* libre|“libre”|sin (eso|esto)\b|marca de/i;
  expect(failing(({ spanish }) => !UNCLEAR.test(spanish))).toEqual([]);
});

test('a message that is in two catalogues has one translation', () => {
  const byId = Map.groupBy(messages, ({ id }) => id);
  expect(
    failing(({ id, spanish }) => byId.get(id).every((other) => other.spanish === spanish)),
  ).toEqual([]);
});

test('a fault that names no field can be told by its first word, so that a summary names it', () => {
  const first = speaking('es', () => sharedWords().unnamedFault);
  expect(
    failing(
      ({ english, spanish }) => !english.startsWith('Must ') || spanish.startsWith(`${first} `),
    ),
  ).toEqual([]);
});

test('the pages that load no catalogue say what it says', () => {
  const { faultCount, ...plain } = SPANISH_WORDS;
  speaking('es', () => {
    expect(sharedWords()).toMatchObject(plain);
    expect([1, 2].map(faultCount)).toEqual([1, 2].map(sharedWords().faultCount));
  });
});

test.each([
  [['es-MX', 'en-US'], 'es'],
  [['es-419'], 'es'],
  [['ES'], 'es'],
  [['fr-CA', 'es', 'en'], 'es'],
  [['en-US', 'es-US'], 'en'],
  [['est', 'et-EE'], 'en'],
  [['ht'], 'en'],
  [[], 'en'],
])('a phone set to %j opens in %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test('numbers, dates and lists are written as in the Americas', () => {
  speaking('es', () => {
    expect(format.formatNumber(1000.5)).toBe('1,000.5');
    expect(readyWith(12_000)).toContain('12,000');
    expect(format.formatDayWithYear('2027-03-12')).toBe('12 mar 2027');
    expect(format.ago(3 * 3_600_000)).toBe('hace 3 horas');
    expect(format.listed(['leche', 'soya', 'hinojo'])).toBe('leche, soya e hinojo');
  });
});

test('a note that an import stored under an English label is read under the Spanish one', () => {
  const item = { leaveOut: 'Milk, Tree nuts: pesto', allergens: { tree_nuts: 'removable' } };
  expect(speaking('es', () => whatToLeaveOut(item, allergenLabel))).toBe('Frutos secos: pesto');
});
