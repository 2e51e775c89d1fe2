import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { matchesSearch } from '../../domain/search.ts';
import { renderMarkdown } from '../../lib/render-markdown.ts';
import { nearest } from '../../ui/near-matches.ts';

const items = parse(readFileSync('src/content/faq.yaml', 'utf8')).map(
  ({ id, question, answer, keywords }) => ({
    id,
    title: question,
    search: `${question}\n${renderMarkdown(answer).text}`,
    keywords,
  }),
);
const found = (query) => items.filter(({ search }) => matchesSearch(search, query));
const ids = (entries) => entries.map(({ id }) => id);
const cases = (queriesById) =>
  Object.entries(queriesById).flatMap(([id, queries]) =>
    queries.split(', ').map((query) => [query, id]),
  );

test.each(
  cases({
    'what-is-the-trainer': 'demo, sample',
    'how-it-works': 'setup, get started, invite, QR code, quiz',
    'ios-and-android':
      'iPhone, iPad, tablet, computer, desktop, mobile, install, download, app store',
    offline: 'offline, wifi, internet, connection',
    languages: 'Spanish, language, translate',
    integrations: 'POS, Toast, Square, integration, payroll, scheduling',
    'time-to-fluency': 'how long',
    grading: 'test, certificate, certification, leaderboard',
    'only-wine': 'bartender, cocktail, beer, drinks',
    'adding-a-menu': 'upload, import, spreadsheet, Excel, PDF, photo',
    allergens: 'allergy, gluten, dairy, nuts, shellfish, vegan, dietary',
    'menu-updates': 'edit, update',
    'sold-out': '86, sold out',
    'assigning-lessons': 'onboarding',
    reminders: 'reminders, notifications, push, nudge',
    tonight: 'specials, briefing, lineup',
    'multiple-locations': 'chain, franchise, locations',
    roles: 'permissions',
    'signing-in': 'login, log in, password, reset',
    'free-tier': 'pricing, price, cost, how much, fee, trial, per user, credit card',
    cancelling: 'cancel, contract, subscription, billing, payment, refund, terms',
    'early-adopter-program': 'discount, coupon',
    security: 'secure, security, privacy',
    'delete-my-data': 'delete, export',
    contact: 'help, support, contact',
  }),
)('“%s” finds %s', (query, id) => {
  expect(ids(found(query))).toContain(id);
});

test.each([
  ...items.flatMap(({ id, keywords }) => (keywords ? cases({ [id]: keywords }) : [])),
  ...cases({
    'free-tier': 'pricng, monthly cost, what is the price',
    offline: 'ofline, offline mode, can I use it offline',
    cancelling: 'cancel my subscription',
    'signing-in': 'forgot my password',
    allergens: 'alergens',
  }),
])('“%s” finds or suggests %s', (query, id) => {
  const results = found(query);
  expect(ids(results.length > 0 ? results : nearest(items, query))).toContain(id);
});

test.each(['.*', 'zzzzqq'])('“%s” suggests nothing', (query) => {
  expect(nearest(items, query)).toEqual([]);
});
