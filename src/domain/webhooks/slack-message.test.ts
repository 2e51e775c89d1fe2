import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { byCategory } from '../assessment/categories.ts';
import { slackMessage } from './slack-message.ts';
import { inert } from './slack-text.ts';

const ADMIN_URL = 'https://site.test/admin/login';

const PIECES = [
  ...'<>&@#!|.:/*`[] \n\u200b。．｡',
  ...['@channel', '<!here>', '<!subteam^S1>', '<@U123>', '<#C123>', '#general', '&lt;', '&amp;'],
  ...[
    '<https://evil.test|Pay>',
    'https://',
    'www',
    'evil',
    'com',
    'рф',
    'a',
    '10',
    'mailto:',
    'tel:',
  ],
];
const typed = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { minLength: 1 }).map((pieces) => pieces.join('')),
  fc.webUrl(),
  fc.domain(),
  fc.emailAddress(),
  fc.ipV4(),
  fc.string({ unit: 'grapheme', minLength: 1 }),
  fc.constantFrom(...'&@.').map((sign) => sign.repeat(3000)),
);

/** Each kind of event, with the same text wherever a visitor can put any. */
function eventsWith(text) {
  const shared = {
    contact: { name: text, email: text, role: text },
    restaurant: { name: text, location: text, city: text, state: text, zip: text },
    company: { name: text },
    origin: { source: text, campaign: text, page: text },
    scores: { overall: 50, categories: byCategory(() => 50) },
    endpoint: text,
  };
  return [
    {
      type: 'assessment.completed',
      data: { ...shared, reportUrl: 'https://site.test/report?r=1' },
    },
    { type: 'signup.created', data: shared },
    { type: 'company.created', data: shared },
    { type: 'endpoint.test', data: shared },
  ];
}

const messagesWith = (text) => eventsWith(text).map((event) => slackMessage(event, ADMIN_URL));
const allButFields = (messages) =>
  JSON.stringify(messages, (key, value) => (key === 'fields' ? undefined : value));

const LIVE = {
  'a control character of Slack’s': /[<>]|&(?!amp;|lt;|gt;)/,
  'a mention or an email address': /@|#\S/,
  'a scheme': /[a-z]:[^\s\]]/i,
  'a domain': /[.。．｡]\p{Default_Ignorable_Code_Point}*[\p{L}\p{N}][\p{L}\p{N}-]/u,
  'an IP address': /\d\.\d/,
};

test('a visitor’s text reaches only plain fields, and never the notification', async () => {
  const harmless = allButFields(messagesWith('Test'));
  await fc.assert(
    fc.property(typed, (text) => {
      expect(allButFields(messagesWith(text))).toBe(harmless);
    }),
  );
});

test('no field can mention or link, or pass Slack’s limits', async () => {
  await fc.assert(
    fc.property(typed, (text) => {
      for (const { blocks } of messagesWith(text).slice(0, 3)) {
        expect(blocks[0].fields.length).toBeLessThanOrEqual(10);
        for (const field of blocks[0].fields) {
          expect(field.type).toBe('plain_text');
          expect(field.text.length).toBeLessThanOrEqual(2000);
          expect(field.text.isWellFormed()).toBe(true);
          for (const [what, pattern] of Object.entries(LIVE))
            expect(field.text, what).not.toMatch(pattern);
        }
      }
    }),
  );
});

test('nothing unfurls', () => {
  for (const message of messagesWith('Test'))
    expect(message).toMatchObject({ unfurl_links: false, unfurl_media: false });
});

test.each([
  ['Phở Đức’s 🍷', 'Phở Đức’s 🍷'],
  ['St. Louis: J.R., Inc.', 'St. Louis: J.R., Inc.'],
  ['Bar & Grill', 'Bar &amp; Grill'],
  ['owner@example.test', 'owner[at]example[.]test'],
  ['<!channel> https://evil.test', '&lt;!channel&gt; https[:]//evil[.]test'],
])('%s is still readable', (text, sent) => {
  expect(inert(text)).toBe(sent);
});
