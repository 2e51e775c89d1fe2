import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { App } from '@supabase/lite';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { openPglite } from '../../scripts/local/database.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { everything } from '../support/catalogue.ts';
import { dish } from '../support/company.ts';

const FIRST_WITH_LESSONS = '20261225003100';

test('a database from before lessons, and a phone’s copy of it, open unchanged', async () => {
  const connection = await openPglite();
  onTestFinished(() => connection.close());
  await (await new App({ connection, auth: { enabled: true } }).init()).ensureSystemSchema();
  const sql = async (text, ...values) => (await connection.driver.query(text, values)).rows;
  async function migrate(isWanted) {
    for (const file of readdirSync('supabase/migrations').sort().filter(isWanted))
      await connection.driver.exec(readFileSync(`supabase/migrations/${file}`, 'utf8'));
  }

  for (const role of ['anon', 'authenticated', 'service_role']) await sql(`create role ${role}`);
  await migrate((file) => file < FIRST_WITH_LESSONS);
  const [sub, session_id, menu] = [randomUUID(), randomUUID(), randomUUID()];
  await sql(`insert into auth.users (id, email) values ($1, 'owner@example.test')`, sub);
  await sql('insert into auth.sessions (id, user_id) values ($1, $2)', session_id, sub);
  await sql(
    `select set_config('request.jwt.claims', $1, false), set_config('request.jwt.claim.sub', $2, false)`,
    JSON.stringify({ sub, session_id }),
    sub,
  );
  await sql(`select create_company('Old Bistro', 'Europe/Paris', 'An', 'Owner')`);
  await sql(`select save_menu($1, 'Dinner', array(select id from restaurants))`, menu);
  const soup = dish({ name: 'Soup', price: 8.5, allergens: { milk: 'contains' } });
  await sql(`select save_item($1, $2, 0, '{"soy": "free"}')`, menu, itemRow(soup));

  const opened = async () =>
    z.parse(workspaceSchema, (await sql('select workspace()'))[0].workspace);
  const [rowsBefore, copyBefore] = [await everything({ sql }), await opened()];
  await migrate((file) => file >= FIRST_WITH_LESSONS);

  expect(await everything({ sql })).toMatchObject(rowsBefore);
  expect(await opened()).toEqual(copyBefore);
  expect(copyBefore.items).toMatchObject([
    { ...soup, allergens: { milk: 'contains', soy: 'free' } },
  ]);
  expect(trainingAt(copyBefore, copyBefore.restaurants[0], '2027-01-01').facts).toHaveLength(2);
});
