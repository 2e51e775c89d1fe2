import { expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { call, newCompany, workspaceOf } from '../support/company.ts';

const backend = useBackend();

const ofAccount = async ({ client }) => (await client.auth.getUser()).data.user.user_metadata;
const stored = async (person) => [
  (await workspaceOf(person)).member.language,
  (await ofAccount(person)).language,
];

test('a phone’s language fills a blank, and only the person’s choice replaces one', async () => {
  const company = await newCompany(backend.newAccount);
  const server = await company.hire();
  expect(await stored(server)).toEqual([null, undefined]);

  await call(server, 'set_language', { language: 'es', unless_set: true });
  await call(server, 'set_language', { language: 'en', unless_set: true });
  expect(await stored(server)).toEqual(['es', 'es']);

  await call(server, 'set_language', { language: 'en' });
  expect(await stored(server)).toEqual(['en', 'en']);
  expect(await stored(company.director)).toEqual([null, undefined]);
});

test('someone on no team has a language too, beside what else their account holds', async () => {
  const person = await backend.newAccount();
  await person.client.auth.updateUser({ data: { restaurant_name: 'La Fonda' } });
  await call(person, 'set_language', { language: 'es' });
  expect(await ofAccount(person)).toMatchObject({ language: 'es', restaurant_name: 'La Fonda' });
});

test('someone who left changes their account’s, and nothing that the company holds', async () => {
  const server = await (await newCompany(backend.newAccount)).hire();
  await call(server, 'leave_company');
  await call(server, 'set_language', { language: 'es' });
  expect((await ofAccount(server)).language).toBe('es');
  const rows = await backend.sql(`select language from members where id = '${server.id}'`);
  expect(rows).toEqual([{ language: null }]);
});

test.each(['fr', 'es-MX', '', null])('%j is refused, and changes nothing', async (language) => {
  const { director } = await newCompany(backend.newAccount);
  await call(director, 'set_language', { language: 'es' });
  await expect(call(director, 'set_language', { language })).rejects.toMatchObject({
    code: '42501',
  });
  expect(await stored(director)).toEqual(['es', 'es']);
});
