import { randomUUID } from 'node:crypto';
import { resultOf } from '../../src/lib/query-result.ts';
import { medians, ratio, timed, type Bench } from './measure.ts';
import { megabytes } from './memory.ts';
import { startSite, type Site } from './site.ts';

const BURST = 2000;
const AT_A_TIME = 50;
const STORED = 10_000;
const WARM_UP = 500;

export const benchSubmit: Bench = async (context) => {
  const site = await startSite(context);
  const bare = site.client(site.local.secretKey).from('bare');

  const submit = async () => {
    const time = await timed(async () => {
      if (!(await site.submit())) throw new Error('A submission was refused.');
    });
    await site.mailSettled();
    return time;
  };
  const insert = async () => {
    const time = await timed(() => resultOf(bare.insert({ note: 'one row' })));
    // As after a submission, so that neither finds the machine warmer than the other does.
    await site.sql`select pg_sleep(0.1)`;
    return time;
  };
  return [ratio('Submit, against a bare insert', await medians(150, submit, insert), 3)];
};

export const benchBurst: Bench = async (context) => {
  const runs = [];
  for (const stored of [STORED, STORED * 10]) {
    const site = await startSite(context);
    await site.seedLeads(stored);
    await burst(site, WARM_UP);

    let peak = 0;
    const sampler = setInterval(
      () => (peak = Math.max(peak, megabytes(site.instance.pid) + megabytes(context.server.pid))),
      500,
    );
    runs.push({ stored, ...(await burst(site, BURST)), peak });
    clearInterval(sampler);
    await site.instance.stop();
  }

  const [small = 0, large = 0] = runs.map(({ peak }) => Math.round(peak));
  return [
    ...runs.map(({ stored, failed, rows, mailedOnce }) => ({
      measure: `${BURST} submissions, ${AT_A_TIME} at a time, among ${stored} leads`,
      figure: `${failed} failed, ${rows} rows, ${mailedOnce} addresses with exactly one mail`,
      met: failed === 0 && rows === BURST && mailedOnce === BURST,
    })),
    ratio('The burst among ten times the leads', runs.map(({ time }) => time).reverse(), 1.2),
    {
      measure: 'Peak memory of the stack and PostgreSQL',
      figure: `${large} MB against ${small} MB (goal: within a fifth, and under 1000 MB)`,
      met: small > 0 && large <= small * 1.2 && large < 1000,
    },
  ];
};

async function burst(site: Site, count: number) {
  const domain = `${randomUUID().slice(0, 8)}.example.test`;
  const waiting = Array.from({ length: count }, (_, index) => `lead${index}@${domain}`);
  let failed = 0;
  const visitor = async () => {
    for (let email = waiting.pop(); email; email = waiting.pop()) {
      if (!(await site.submit(email).catch(() => undefined))) failed++;
    }
  };
  const time = await timed(() => Promise.all(Array.from({ length: AT_A_TIME }, visitor)));
  await site.mailSettled();

  const rows = (await site.sql`select id from assessments where email like ${`%@${domain}`}`)
    .length;
  const inbox = (await (await fetch(`${site.local.inboxUrl}/api/email`)).json()) as {
    to: { address: string }[];
  }[];
  const recipients = inbox
    .flatMap(({ to }) => to)
    .filter(({ address }) => address.endsWith(domain));
  const mailedOnce = [...Map.groupBy(recipients, ({ address }) => address).values()].filter(
    ({ length }) => length === 1,
  ).length;
  return { time, failed, rows, mailedOnce };
}
