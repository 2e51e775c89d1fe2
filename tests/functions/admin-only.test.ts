import { expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { routedFunctions } from '../support/function-modules.ts';

const backend = useBackend();
const adminFunctions = routedFunctions.filter(([route]) => route.startsWith('/api/admin/'));

test.each(adminFunctions)('%s is for admins only', async (_, handler) => {
  const stranger = await backend.headersOf((await backend.newAccount()).client);
  const admin = await backend.headersOf(await backend.adminClient());
  const forged = { Authorization: `${admin.Authorization.slice(0, -6)}AAAAAA` };
  const methods = (await backend.call(handler, { method: 'OPTIONS' })).headers
    .get('allow')
    .split(', ');

  for (const method of methods) {
    const status = async (headers) =>
      (await backend.call(handler, { method, headers, body: method === 'POST' ? {} : undefined }))
        .status;
    expect([await status(), await status(forged), await status(stranger)]).toEqual([401, 401, 403]);
    expect(await status(admin)).toBeOneOf([200, 400]);

    backend.databaseLink.down = true;
    expect(await status(admin), 'an outage is not a sign-out').toBe(503);
    backend.databaseLink.down = false;
  }
});
