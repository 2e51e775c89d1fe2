import { expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../src/domain/language.ts';
import { ALLERGENS } from '../../src/domain/menu/allergens.ts';
import { STATUSES } from '../../src/domain/training/pace.ts';
import { statusName } from '../../src/trainer/screens/progress/figures.ts';
import { allergenLabel } from '../../src/trainer/words/allergens.ts';
import { speaking } from '../support/languages.ts';
import { letterHtml, letterText } from '../../netlify/lib/mail/letter.ts';
import { noticeLetter } from '../../netlify/lib/notices/notice-letter.ts';
import { pushMessage } from '../../netlify/lib/notices/push-message.ts';
import { WORDS } from '../../netlify/lib/notices/words.ts';

vi.mock('../../netlify/lib/settings.ts', () => ({
  settings: () => ({ SITE_URL: 'https://site.test', HASH_SECRET: 'a secret' }),
}));

const id = '00000000-0000-4000-8000-000000000000';

/** One of each topic, with `name` wherever a user's text goes. */
const notices = (language, name) =>
  Object.entries({
    reminder: {},
    nudge: { from: name },
    allergens: {
      restaurantId: id,
      run: 1e15,
      count: 5000,
      dishes: Array(8).fill({ name, isSpecial: true, allergens: ALLERGENS }),
      isQuiet: false,
    },
    weekly: {
      restaurantId: id,
      day: '2027-03-01',
      groups: STATUSES.map((status) => ({ status, count: 200, names: Array(30).fill(name) })),
    },
  }).map(([topic, facts]) => ({ topic, language, member: id, restaurant: name, facts }));

const pushes = (...given) =>
  notices(...given)
    .slice(0, 3)
    .map(pushMessage);

test.each(LANGUAGES)(
  'in %s, allergens and statuses are called what the app calls them',
  (language) => {
    const inApp = (keys, name) =>
      speaking(language, () => Object.fromEntries(keys.map((key) => [key, name(key)])));
    expect(WORDS[language].allergenLabels).toEqual(inApp(ALLERGENS, allergenLabel));
    expect(WORDS[language].statuses).toEqual(inApp(STATUSES, statusName));
  },
);

test.each(['🍷', '"', '\u0001x', '\ud83c料'])(
  'a push fits 4 kB with names of 300 × %j',
  (letter) => {
    for (const push of LANGUAGES.flatMap((language) => pushes(language, letter.repeat(300)))) {
      // Encryption adds 103 bytes.
      expect(Buffer.byteLength(JSON.stringify(push))).toBeLessThan(4096 - 103);
      expect((push.title + push.body).isWellFormed()).toBe(true);
    }
  },
);

test('a push names a few dishes and allergens, and counts the rest', () => {
  const soup = 'Special: Soup (milk, eggs, fish and 12 more)';
  expect(pushes('en', 'Soup')[2].body).toBe(
    `${soup}, ${soup}, ${soup} and 4997 more. Check before you answer a guest.`,
  );
});

test('a nudge does not suppose that they have started', () => {
  expect(pushes('en', 'X')[1].body).toBe('Take a few minutes today to learn the menu at X.');
});

test('users’ text stays text in every mail, and one line in its subject', () => {
  for (const letter of notices('en', '<img src=x>\r\nBcc: $& {0}').map(noticeLetter)) {
    expect(letter.subject).toContain('<img src=x> Bcc: $& {0}');
    expect(letterHtml(letter)).not.toContain('<img');
  }
});

test('nothing of a Spanish notice is left in English', () => {
  const lines = (language) => [
    ...pushes(language, 'X').flatMap(({ title, body, lang }) => [title, body, lang]),
    ...notices(language, 'X')
      .map(noticeLetter)
      .flatMap((letter) => [
        letter.subject,
        letterHtml(letter).split('\n')[1],
        ...letterText(letter).split('\n'),
      ]),
  ];
  const english = new Set(lines('en'));
  const shared = lines('es').filter((line) => english.has(line) && !/^(https:.*|X?)$/.test(line));
  expect(shared).toEqual([]);
});

test('a language that this release does not know is English', () => {
  expect(pushes('fr', 'X')).toEqual(pushes('en', 'X'));
});
