import { expect, test } from 'vitest';
import { postJson, storeAssessment } from '../support/assessment.ts';
import { newCompany } from '../support/company.ts';
import { signUp } from '../support/forms.ts';
import { migratedDataDir, spawnWithoutPages } from '../support/instance.ts';
import { serverClient, signedInClient } from '../support/supabase.ts';
import {
  answerWith,
  endpointAt,
  idOf,
  neverAnswer,
  secretOf,
  startReceiver,
  verified,
} from '../support/webhooks.ts';

const idsOf = (requests) => [...new Set(requests.map(idOf))].sort();

test('each event arrives signed after an outage and a kill -9, with the same id on a repeat', async () => {
  const receiver = await startReceiver();
  const env = {
    DATA_DIR: await migratedDataDir(),
    ALLOW_PRIVATE_WEBHOOKS: 'true',
    SWEEP_SECONDS: '1',
  };
  const first = await spawnWithoutPages(env);
  const local = await first.ready();
  const client = await signedInClient(local, local.admin);
  const endpoint = endpointAt(receiver.url);
  await postJson(`${local.siteUrl}/api/admin/webhook`, endpoint, {
    Authorization: `Bearer ${(await client.auth.getSession()).data.session.access_token}`,
  });
  const secret = await secretOf(client, endpoint.id);

  receiver.answer = answerWith(503);
  const duringOutage = await storeAssessment(local.siteUrl);
  await postJson(`${local.siteUrl}/api/earlyAdopter`, signUp());
  const company = await newCompany(() => ({ client }));
  await expect.poll(() => idsOf(receiver.requests)).toHaveLength(3);

  // The receiver has this one, and its sender dies without knowing.
  receiver.answer = neverAnswer;
  const inFlight = await storeAssessment(local.siteUrl);
  await expect.poll(() => idsOf(receiver.requests)).toHaveLength(4);
  await first.stop('SIGKILL');
  const before = receiver.requests.splice(0);

  receiver.answer = answerWith(200);
  const second = await spawnWithoutPages({ ...env, PORT: first.settings.PORT });
  const outbox = serverClient(await second.ready()).from('outbox');
  // In place of waiting out the dead sender's two minutes. The others come due by themselves.
  const now = new Date().toISOString();
  await outbox.update({ next_attempt_at: now }).gt('leased_until', now).throwOnError();
  await expect.poll(() => idsOf(receiver.requests), { timeout: 90_000 }).toEqual(idsOf(before));

  const bodies = new Map(receiver.requests.map((request) => [idOf(request), request.body]));
  for (const request of before) expect(request.body).toBe(bodies.get(idOf(request)));
  const events = [...before, ...receiver.requests].map((request) => verified(secret, request));
  expect(new Set(events.map(({ type, data }) => `${type} ${data.id}`))).toEqual(
    new Set([
      `assessment.completed ${duringOutage.id}`,
      `assessment.completed ${inFlight.id}`,
      expect.stringMatching(/^signup\.created /),
      `company.created ${company.id}`,
    ]),
  );
  for (const hidden of [secret, receiver.url, '@example.test'])
    expect(first.output() + second.output()).not.toContain(hidden);
  await second.stop();
});
