import { beforeEach, onTestFinished } from 'vitest';
import { deliverNoticesAfter } from '../../netlify/lib/outbox/notices.ts';
import { settings } from '../../netlify/lib/settings.ts';
import { newCompany } from './company.ts';
import { startPushService } from './push.ts';
import { signedInClient } from './supabase.ts';

/** Changes the functions' settings until the test ends. */
export function withSettings(changes) {
  const before = { ...settings() };
  Object.assign(settings(), changes);
  onTestFinished(() => void Object.assign(settings(), before));
}

/** Gives each test a company with one employee, a push service, and an empty outbox. */
export function useNotices(backend) {
  const scene = {
    notify: (person, { topic = 'reminder', facts = {}, lasts = '1 hour', copies = 1 } = {}) =>
      backend.sql(
        `select private.notify(array(
           select ($1, $2, $3, $4::text::jsonb, now() + $5::text::interval)::private.notice from generate_series(1, $6::integer)
         ))`,
        ...[person.id, scene.company.restaurant, topic, JSON.stringify(facts), lasts, copies],
      ),

    /** Delivers as the sweep would if every retry had come due. */
    async deliver() {
      await backend.sql('update outbox set next_attempt_at = now() where last_error is not null');
      await deliverNoticesAfter();
    },

    /** The same person, signed in on another phone. */
    again: async ({ email, password, id }) => ({
      id,
      client: await signedInClient(backend.local, { email, password }),
    }),

    queued: () => backend.sql('select kind, attempts from outbox where notice_id is not null'),
    endpoints: async () =>
      (await backend.sql('select endpoint from push_addresses')).map(({ endpoint }) => endpoint),
    mailTo: ({ email }) => backend.smtp.mailTo(email),
  };

  beforeEach(async () => {
    await backend.sql('delete from outbox');
    await backend.sql('delete from push_subscriptions');
    scene.company = await newCompany(backend.newAccount, { name: 'Phở Đức’s 🍷' });
    scene.server = await scene.company.hire();
    scene.service = await startPushService();
  });
  return scene;
}
