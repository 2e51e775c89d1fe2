import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { postJson, submission } from '../support/assessment.ts';
import { migratedDataDir, spawnWithoutPages } from '../support/instance.ts';
import { serverClient } from '../support/supabase.ts';
import { emptyDatabaseUrl } from '../support/test-database.ts';

const BURST = 200;
const KILL_AFTER = 60;

/** Sends twenty at a time, and maps each acknowledged submission to the id that it was given. */
async function sendAll(siteUrl, bodies, onAcknowledged = () => undefined) {
  const waiting = [...bodies];
  const ids = new Map();
  const visitor = async () => {
    for (let body = waiting.pop(); body; body = waiting.pop()) {
      const answer = await postJson(`${siteUrl}/api/submitAssessment`, body)
        .then(
          (response) => response.json(),
          () => ({}),
        )
        .catch(() => ({}));
      if (answer.id) onAcknowledged(ids.set(body.submissionId, answer.id).size);
    }
  };
  await Promise.all(Array.from({ length: 20 }, visitor));
  return ids;
}

test('kill -9 in mid-burst loses no acknowledged lead, and the next start needs no repair', async () => {
  // Empty, so that this is also the test of a first start on a PostgreSQL server.
  const DATABASE_URL = await emptyDatabaseUrl();
  const env = {
    RATE_LIMIT_PER_HOUR: '100000',
    ...(DATABASE_URL ? { DATABASE_URL } : { DATA_DIR: await migratedDataDir() }),
  };
  const first = await spawnWithoutPages(env);
  const bodies = Array.from({ length: BURST }, () => submission({ submissionId: randomUUID() }));
  const { siteUrl } = await first.ready();
  const acknowledged = await sendAll(
    siteUrl,
    bodies,
    (count) => count === KILL_AFTER && first.stop('SIGKILL'),
  );
  expect(acknowledged.size).toBeGreaterThanOrEqual(KILL_AFTER);
  expect(acknowledged.size).toBeLessThan(BURST);
  await first.exitCode();

  const second = await spawnWithoutPages({
    ...env,
    DATA_DIR: first.settings.DATA_DIR,
    PORT: first.settings.PORT,
  });
  const database = serverClient(await second.ready());
  const stored = async (table) =>
    (await database.from(table).select('id').throwOnError()).data.map(({ id }) => id);
  expect(await stored('assessments')).toEqual(expect.arrayContaining([...acknowledged.values()]));

  // Every visitor tries again, whether or not they had an answer.
  const retried = await sendAll(siteUrl, bodies);
  expect([...retried]).toEqual(expect.arrayContaining([...acknowledged]));
  expect([
    retried.size,
    (await stored('assessments')).length,
    (await stored('outbox')).length,
  ]).toEqual([BURST, BURST, BURST]);
  expect(first.output() + second.output()).not.toContain('@example.test');
  await second.stop();
});
