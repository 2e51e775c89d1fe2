import { resultOf } from '../../src/lib/query-result.ts';
import { medians, ratio, timed, type Bench, type BenchContext } from './measure.ts';
import { startSite } from './site.ts';

const ROUNDS = 100;
const PAGE = 50;

async function adminAmong(context: BenchContext, leads: number) {
  const site = await startSite(context);
  await site.seedLeads(leads);
  const client = site.client(site.local.publishableKey);
  await client.auth.signInWithPassword(site.local.admin ?? { email: '', password: '' });
  const known = await site.sql<
    { email: string }[]
  >`select email from assessments order by random() limit 200`;

  async function list(search: string, expected: number) {
    const rows = (await resultOf(
      client.rpc('admin_assessments', { search, mail_status: '', page_size: PAGE }),
    )) as unknown[];
    if (rows.length !== expected)
      throw new Error(`Expected ${expected} rows, and got ${rows.length}.`);
  }
  return {
    firstPage: () => timed(() => list('', PAGE)),
    search: () => timed(() => list(known.pop()?.email ?? '', 1)),
  };
}

export const benchAdmin: Bench = async (context) => {
  const small = await adminAmong(context, 10_000);
  const large = await adminAmong(context, 100_000);
  return [
    ratio(
      'The first page among 100,000 leads, against 10,000',
      await medians(ROUNDS, large.firstPage, small.firstPage),
      2,
    ),
    ratio(
      'A search for one address, likewise',
      await medians(ROUNDS, large.search, small.search),
      2,
    ),
  ];
};
