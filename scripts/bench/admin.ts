import { resultOf } from '../../src/lib/query-result.ts';
import { medians, ratio, timed, type Bench, type BenchContext } from './measure.ts';
import { startSite } from './site.ts';

const ROUNDS = 100;
const PAGE = 50;

async function adminAmong(context: BenchContext, leads: number) {
  const site = await startSite(context);
  await site.seedLeads(leads);
  // As few in both, so that a filter which read every lead would show.
  await site.sql`
    update leads set status = 'won', origin = '{"source": "podcast", "campaign": "", "page": "/"}'
    where id in (select id from leads order by random() limit ${PAGE * 2})`;
  await site.sql`analyze leads`;
  const client = site.client(site.local.publishableKey);
  await client.auth.signInWithPassword(site.local.admin ?? { email: '', password: '' });
  const known = await site.sql<
    { email: string }[]
  >`select email from assessments order by random() limit 400`;

  async function list(name: string, filters: object, expected: number) {
    const rows = (await resultOf(
      client.rpc(name, { search: '', ...filters, page_size: PAGE }),
    )) as unknown[];
    if (rows.length !== expected)
      throw new Error(`Expected ${expected} rows, and got ${rows.length}.`);
  }
  const address = () => ({ search: known.pop()?.email ?? '' });
  const anyMail = { mail_status: '' };
  return {
    firstPage: () => timed(() => list('admin_assessments', anyMail, PAGE)),
    search: () => timed(() => list('admin_assessments', { ...anyMail, ...address() }, 1)),
    leadsPage: () => timed(() => list('admin_leads', {}, PAGE)),
    leadsSearch: () => timed(() => list('admin_leads', address(), 1)),
    leadsFiltered: () =>
      timed(() => list('admin_leads', { with_status: 'won', with_source: 'podcast' }, PAGE)),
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
    ratio(
      'The first page of the Leads tab, likewise',
      await medians(ROUNDS, large.leadsPage, small.leadsPage),
      2,
    ),
    ratio(
      'A search of it for one address, likewise',
      await medians(ROUNDS, large.leadsSearch, small.leadsSearch),
      2,
    ),
    ratio(
      'A page of it by status and source, likewise',
      await medians(ROUNDS, large.leadsFiltered, small.leadsFiltered),
      2,
    ),
  ];
};
