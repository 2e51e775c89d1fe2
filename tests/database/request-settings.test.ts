import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { afterAll, expect, test, vi } from 'vitest';
import { migratedPglite } from '../support/test-database.ts';

const ours = await migratedPglite();
/** The same session, with the library's methods in place of ours. */
const { applyJwtSessionContext, applyRpcRequestGucs } = Object.getPrototypeOf(ours);
const theirs = Object.assign(Object.create(ours), { applyJwtSessionContext, applyRpcRequestGucs });
const query = vi.spyOn(ours.driver, 'query');

afterAll(() => ours.close());

/** Every setting that a request is given, and how many statements that took. */
function settingsOf(connection, caller) {
  const rpc = { method: 'POST', path: '/rpc/it’s', requestHeaders: { 'x-name': "O'Brien" } };
  query.mockClear();
  async function read(transaction) {
    const statements = query.mock.calls
      .map(([text]) => text)
      .filter((text) => text.includes('set_config'));
    const values = {};
    for (const [, name] of statements.join().matchAll(/set_config\('([^']+)'/g))
      values[name] = (await sql`select current_setting(${name})`.execute(transaction)).rows;
    return { values, statements: statements.length };
  }
  return connection.withContext(caller, read, { rpc });
}

const uid = randomUUID();

test.each([
  ['a visitor', {}],
  ['the server', { auth: { role: 'service_role', jwt: { role: 'service_role' } } }],
  ['a member', { auth: { role: 'authenticated', uid, jwt: { sub: uid, email: "o'b@c.test" } } }],
])('%s gets the library’s own settings, in two statements', async (_, caller) => {
  const batched = await settingsOf(ours, caller);
  const { values, statements } = await settingsOf(theirs, caller);
  expect(statements).toBeGreaterThan(8);
  expect(batched).toEqual({ values, statements: 2 });
});
