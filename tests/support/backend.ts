import { randomInt, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import sweep from '../../netlify/functions/sweep.ts';
import { Cleanups } from '../../scripts/local/cleanups.ts';
import { loadSecrets } from '../../scripts/local/data-dir.ts';
import { openPostgres } from '../../scripts/local/database.ts';
import { startSupabase } from '../../scripts/local/supabase.ts';
import { startNetlifyStandIn } from './netlify-stand-in.ts';
import { startSmtp } from './smtp.ts';
import { serverClient, signedInClient } from './supabase.ts';
import { startProxy } from './switchable-proxy.ts';
import { migratedDatabaseUrl } from './test-database.ts';
import { borrowPglite } from './worker-database.ts';

const randomIp = () => `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}`;

async function ownPostgres(url) {
  const connection = await openPostgres(url);
  return { connection, close: () => connection.close() };
}

/**
 * Gives a test file the real migrations behind Supabase's API, and a real SMTP server, for function
 * modules that it calls directly. No pages are built.
 */
export function useBackend(env = {}) {
  const cleanups = new Cleanups();

  const backend = {
    /** Calls a function, and waits for the work that it leaves running too. */
    async call(handler, { body, query = '', ip = randomIp(), method, headers } = {}) {
      const background = [];
      const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
      const request = new Request(`${backend.netlify.url}/api/test${query}`, {
        method: method ?? (body === undefined ? 'GET' : 'POST'),
        body: isRaw ? body : JSON.stringify(body),
        headers,
      });
      const response = await handler(request, { ip, waitUntil: (work) => background.push(work) });
      await Promise.all(background);
      return response;
    },

    /** Runs the sweep as if every retry had come due. */
    async sweepLater() {
      await backend.sql(`update outbox set next_attempt_at = now() where status = 'pending'`);
      return sweep();
    },

    /** Request headers that carry a signed-in client's token. */
    async headersOf(client) {
      return {
        Authorization: `Bearer ${(await client.auth.getSession()).data.session.access_token}`,
      };
    },

    adminClient: () => signedInClient(backend.local, backend.local.admin),

    /** A confirmed account that is not an admin. */
    async newAccount(email = `user-${randomUUID()}@example.test`) {
      const credentials = { email, password: 'a long enough password' };
      const { error } = await serverClient(backend.local).auth.admin.createUser(credentials);
      if (error) throw error;
      await backend.sql('update auth.users set email_confirmed_at = now() where email = $1', email);
      return { ...credentials, client: await signedInClient(backend.local, credentials) };
    },
  };

  beforeAll(async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-'));
    cleanups.add(() => rmSync(folder, { recursive: true }));
    const secrets = loadSecrets(folder);

    const netlify = await startNetlifyStandIn();
    cleanups.add(netlify.close);
    const smtp = await startSmtp();
    cleanups.add(() => smtp.stop());
    const databaseUrl = await migratedDatabaseUrl();
    const { connection } = cleanups.closing(
      await (databaseUrl ? ownPostgres(databaseUrl) : borrowPglite()),
    );
    const mailFrom = 'MenuFluent <hello@menufluent.test>';
    const supabase = await startSupabase({
      connection,
      dataDir: folder,
      secrets,
      siteUrl: netlify.url,
      smtpUrl: smtp.url,
      mailFrom,
    });
    cleanups.add(supabase.close);
    const databaseLink = await startProxy(supabase.url);
    cleanups.add(databaseLink.close);

    Object.assign(backend, {
      databaseUrl,
      dataDir: folder,
      netlify,
      smtp,
      databaseLink,
      local: { ...secrets, supabaseUrl: supabase.url },
      sql: async (sql, ...parameters) =>
        (
          await connection.kysely.executeQuery({
            sql,
            parameters,
            query: { kind: 'RawNode' },
            queryId: {},
          })
        ).rows,
    });
    Object.assign(process.env, {
      SITE_URL: netlify.url,
      SUPABASE_URL: databaseLink.url,
      SUPABASE_SECRET_KEY: secrets.secretKey,
      SUPABASE_PUBLISHABLE_KEY: secrets.publishableKey,
      ADMIN_PATH: 'the-pass',
      BUILD_HOOK_URL: `${netlify.url}/hook`,
      SMTP_URL: smtp.url,
      MAIL_FROM: mailFrom,
      CONTACT_TO: 'team@menufluent.test',
      HASH_SECRET: secrets.hashSecret,
      VAPID_PUBLIC_KEY: secrets.vapid.publicKey,
      VAPID_PRIVATE_KEY: secrets.vapid.privateKey,
      ...env,
    });
  });

  beforeEach(() => {
    backend.databaseLink.down = false;
    Object.assign(backend.smtp, { hang: false, refuseWith: undefined });
  });

  afterAll(() => cleanups.run());

  return backend;
}
