import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { storeAssessment, uniqueEmail } from '../support/assessment.ts';
import { picturesOf, storePicture } from '../support/blog-pictures.ts';
import { dish, newCompany } from '../support/company.ts';
import { mailTo, waitForMail } from '../support/inbox.ts';
import { migratedDataDir, spawnForTest, spawnWithoutPages } from '../support/instance.ts';
import { anyPhoto, bytesOf, givePhoto } from '../support/photos.ts';
import { serverClient, signedInClient } from '../support/supabase.ts';
import { accountsOn } from '../support/trainer.ts';

async function npmRun(DATA_DIR, script, ...args) {
  const run = await spawnForTest(
    { DATA_DIR },
    { command: ['npm', 'run', '--silent', script, '--', ...args] },
  );
  return [await run.exitCode(), run.output()];
}

const pushKeyOf = async ({ siteUrl }) =>
  (await (await fetch(`${siteUrl}/api/push`)).json()).publicKey;

test('a backup brings back leads, links, mail, photos, pictures and the admin; a damaged one changes nothing', async () => {
  const original = await spawnWithoutPages({ DATA_DIR: await migratedDataDir() });
  const before = await original.ready();
  const { DATA_DIR } = original.settings;
  expect(await (await fetch(before.siteUrl)).text()).toContain('started with --no-pages');
  const email = uniqueEmail();
  const { pdfUrl, id } = await storeAssessment(before.siteUrl, { restaurant: { email } });
  await waitForMail(before, email);
  const pushKey = await pushKeyOf(before);
  expect(pushKey).toHaveLength(87);
  const { director, addMenu } = await newCompany(accountsOn(before));
  const soup = dish({ name: 'Soup' });
  await addMenu([soup]);
  const picture = anyPhoto();
  const photo = await givePhoto(director, soup, picture);
  const blogPicture = await storePicture(serverClient(before), 'its bytes', 'png');

  const file = path.join(DATA_DIR, 'backup.tar.gz');
  expect(await npmRun(DATA_DIR, 'backup', file)).toEqual([
    1,
    expect.stringContaining('Stop the site first'),
  ]);
  await original.stop();
  expect(original.output()).not.toMatch(/sweep failed|back-of-house/);
  expect(await npmRun(DATA_DIR, 'backup', file)).toEqual([0, expect.stringContaining(file)]);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const damaged = path.join(DATA_DIR, 'damaged.tar.gz');
  writeFileSync(damaged, readFileSync(file).subarray(0, statSync(file).size / 2));
  expect(await npmRun(DATA_DIR, 'restore', damaged)).toEqual([
    1,
    expect.stringContaining('Nothing was changed'),
  ]);
  expect(await npmRun(DATA_DIR, 'admin', 'list')).toEqual([
    0,
    expect.stringContaining(before.admin.email),
  ]);

  // Restored over other data, which is set aside.
  const elsewhere = await migratedDataDir();
  await npmRun(elsewhere, 'admin', 'list');
  expect(await npmRun(elsewhere, 'restore', file)).toEqual([
    0,
    expect.stringContaining('replaced is in'),
  ]);

  const restored = await spawnWithoutPages({ DATA_DIR: elsewhere });
  const after = await restored.ready();
  expect(after.supabaseUrl).toBe(before.supabaseUrl);
  expect(await pushKeyOf(after)).toBe(pushKey);
  expect(
    await (await fetch(`${after.siteUrl}/api/report${new URL(pdfUrl).search}`)).json(),
  ).toMatchObject({ id });
  expect(await mailTo(after, email)).toHaveLength(1);
  expect((await (await signedInClient(after, before.admin)).rpc('is_admin')).data).toBe(true);
  expect(await bytesOf(director, photo)).toEqual(Buffer.from(await picture.arrayBuffer()));
  const { data: kept } = await picturesOf(serverClient(after)).download(blogPicture);
  expect([kept.type, await kept.text()]).toEqual(['image/png', 'its bytes']);
  await restored.stop();
});
