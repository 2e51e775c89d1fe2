import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { matchesSearch } from '../../src/domain/search.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { newCompany } from '../support/company.ts';
import { signUp } from '../support/forms.ts';
import { postRow } from '../support/posts.ts';
import { serverClient } from '../support/supabase.ts';

const backend = useBackend();
const NAMES = [
  'Joe’s Café',
  "Joe's Cafe",
  'Phở Đức',
  'Weißbier – ŁÓDŹ',
  '“Smørrebrød”',
  '100% Œuf',
];
let admin;

beforeAll(async () => {
  admin = await backend.adminClient();
  for (const name of NAMES) {
    await backend.call(submit, { body: submission({ restaurant: { name } }) });
    await backend.call(earlyAdopter, { body: signUp({ restaurant: name }) });
    await newCompany(backend.newAccount, { name });
    await serverClient(backend.local)
      .from('blog_posts')
      .insert(postRow({ title: name }))
      .throwOnError();
  }
});

test.each([
  ["joe's cafe", 2],
  ['JOE’S  CAFÉ ', 2],
  ['cafe\u0301', 2],
  ['pho duc', 1],
  ['weissbier - lodz', 1],
  ['"smorrebrod"', 1],
  ['0% oeuf', 1],
  ['％', 1],
  ['joes', 0],
])('every list finds the same for %j', async (search, count) => {
  const rpc = async (name, more) =>
    (await admin.rpc(name, { search, ...more }).throwOnError()).data;
  const page = { page_size: 50 };
  expect([
    (await rpc('admin_assessments', { mail_status: '', ...page })).length,
    await rpc('admin_count_assessments', { mail_status: '' }),
    (await rpc('admin_early_adopters', page)).length,
    await rpc('admin_count_early_adopters'),
    // Each name has an assessment, a sign-up and a company, from three addresses.
    (await rpc('admin_leads', page)).length / 3,
    (await rpc('admin_count_leads')) / 3,
    (await rpc('admin_companies', page)).length,
    await rpc('admin_count_companies'),
    (await rpc('admin_posts', { post_status: '', tag: '', ...page })).length,
    NAMES.filter((name) => matchesSearch(name, search)).length,
  ]).toEqual(Array(10).fill(count));
});

test('the database and the page agree on any search', async () => {
  const unit = fc.constantFrom(...'aAáÀeÉếsSßoØœŒiİıłŁđﬁжЖ\u0301 \u00a0\t\'’‘ʼ´`"“–-%_\\％');
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit, size: 'medium' }),
      fc.string({ unit, maxLength: 2 }),
      async (text, search) => {
        const [{ found }] = await backend.sql(
          'select private.folded($1) like private.containing($2) as found',
          text,
          search,
        );
        expect(found).toBe(matchesSearch(text, search));
      },
    ),
    { numRuns: 1000 },
  );
});
