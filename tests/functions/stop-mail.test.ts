import { expect, test } from 'vitest';
import stopMail from '../../netlify/functions/stop-mail.ts';
import unsubscribe from '../../netlify/functions/unsubscribe.ts';
import { deliverNoticesAfter } from '../../netlify/lib/outbox/notices.ts';
import { useBackend } from '../support/backend.ts';
import { call, newCompany, workspaceOf } from '../support/company.ts';

const backend = useBackend();

const FACTS = {
  allergens: {
    run: 1,
    count: 1,
    dishes: [{ name: 'Soup', isSpecial: false, allergens: ['soy'] }],
    isQuiet: false,
  },
  weekly: { day: '2027-03-01', groups: [{ status: 'ready', count: 1, names: ['Ana'] }] },
};
const AS_BROWSER = { Accept: 'text/html,application/xhtml+xml', 'Sec-Fetch-Mode': 'navigate' };
const ONE_CLICK = { body: 'List-Unsubscribe=One-Click' };

/** The mail that a notice comes to, if any. */
async function notify({ director, restaurant }, topic) {
  const before = backend.smtp.mailTo(director.email).length;
  await backend.sql(
    `select private.notify(array[($1, $2, $3, $4::text::jsonb, now() + interval '1 hour')::private.notice])`,
    ...[
      director.id,
      restaurant,
      topic,
      JSON.stringify({ ...FACTS[topic], restaurantId: restaurant }),
    ],
  );
  await deliverNoticesAfter();
  return backend.smtp.mailTo(director.email)[before];
}

async function mailed(language = 'en') {
  const company = await newCompany(backend.newAccount);
  await call(company.director, 'set_language', { language });
  const mail = await notify(company, 'allergens');
  const link = new URL(mail.headers.get('list').unsubscribe.url);
  const stopped = async () => (await workspaceOf(company.director)).member.stoppedMail;
  return { company, mail, link, query: link.search, stopped };
}

test('one click stops that kind of mail alone, a GET stops nothing, and Account turns it back on', async () => {
  const { company, mail, link, query, stopped } = await mailed();
  expect(mail.headerLines.map(({ line }) => line)).toContain(
    'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
  );
  expect(mail.text).toContain(link.href);
  expect(mail.text).toContain('/app/account');

  expect((await backend.call(stopMail, { query })).status).toBe(200);
  expect(await stopped()).toEqual([]);
  for (let clicks = 0; clicks < 2; clicks++)
    expect((await backend.call(stopMail, { query, ...ONE_CLICK })).status).toBe(200);
  expect(await stopped()).toEqual(['allergens']);
  expect(await notify(company, 'allergens')).toBeUndefined();
  expect(await notify(company, 'weekly')).toBeDefined();

  await call(company.director, 'set_my_mail', { topic: 'allergens', is_wanted: true });
  expect(await notify(company, 'allergens')).toBeDefined();
});

test('its pages are in the mail’s language, a failure’s too', async () => {
  const { query, stopped } = await mailed('es');
  const page = async (request) => {
    const response = await backend.call(stopMail, { query, headers: AS_BROWSER, ...request });
    const html = await response.text();
    expect(html).toContain('<html lang="es">');
    expect(html.includes('tu única forma de enterarte')).toBe(response.ok);
    return [response.status, /<h1>(.*)<\/h1>/.exec(html)[1], html.includes('<form method="post">')];
  };

  expect(await page()).toEqual([
    200,
    '¿Dejar de recibir los cambios de alérgenos por correo?',
    true,
  ]);
  expect(await page({ query: query.slice(0, -5) })).toEqual([
    400,
    'Este enlace no funciona.',
    false,
  ]);
  backend.databaseLink.down = true;
  expect(await page({ body: '' })).toEqual([
    503,
    expect.stringContaining('No pudimos guardar'),
    true,
  ]);
  backend.databaseLink.down = false;
  expect(await page({ body: '' })).toEqual([200, 'Ya no recibirás estos correos.', false]);
  expect(await stopped()).toEqual(['allergens']);
});

test('a link that was altered stops nothing', async () => {
  const [mine, theirs] = [await mailed(), await mailed()];
  for (const query of [
    mine.query.replace(mine.company.director.id, theirs.company.director.id),
    mine.query.replace('allergens', 'weekly'),
    `${mine.query.slice(0, -1)}ñ`,
    '?token=%00',
    '',
  ])
    expect((await backend.call(stopMail, { query, ...ONE_CLICK })).status).toBe(400);
  expect([await mine.stopped(), await theirs.stopped()]).toEqual([[], []]);
});

test('it and a lead’s marketing choice leave each other alone', async () => {
  const { company, query, stopped } = await mailed();
  const { email } = company.director;
  const isUnsubscribed = async () =>
    (await backend.sql('select private.is_unsubscribed($1) as it', email))[0].it;

  await backend.call(stopMail, { query, ...ONE_CLICK });
  expect(await isUnsubscribed()).toBe(false);

  const [{ token }] = await backend.sql('select public.unsubscribe_token($1) as token', email);
  await backend.call(unsubscribe, { query: `?token=${token}`, ...ONE_CLICK });
  expect(await isUnsubscribed()).toBe(true);
  expect(await stopped()).toEqual(['allergens']);
  expect(await notify(company, 'weekly')).toBeDefined();
});
