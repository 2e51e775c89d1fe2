import { readFileSync } from 'node:fs';
import { getRequestListener } from '@hono/node-server';
import { App, type Connection, type EmailDriver } from '@supabase/lite';
import { applyPendingMigrations } from '@supabase/lite/cli';
import cors from 'cors';
import { parse } from 'smol-toml';
import { z } from 'zod';
import { smtpTransport } from '../../netlify/lib/mail/smtp.ts';
import { createFirstAdmin, createUser, isCreateUserCall } from './accounts.ts';
import { inMailLanguage, withMailLanguage } from './auth-mail-language.ts';
import { compress } from './compress.ts';
import type { Secrets } from './data-dir.ts';
import { listen } from './listen.ts';
import { grantStorage, keepFilesIn } from './storage.ts';
import { takeTurns } from './take-turns.ts';

interface Options {
  connection: Connection;
  /** Storage keeps its files here. */
  dataDir: string;
  secrets: Secrets;
  siteUrl: string;
  smtpUrl: string;
  mailFrom: string;
  /** Any free one, if none is given. */
  port?: number;
}

const configSchema = z.object({
  api: z.looseObject({}),
  auth: z.looseObject({ email: z.looseObject({}) }),
});

/** Supabase's data, auth and storage APIs, over a migrated database with one admin. */
export async function startSupabase(options: Options) {
  const { connection, secrets, smtpUrl, mailFrom, port = 0 } = options;
  const app = await createApp(options, {
    // The plain-text part is left out: it ignores our template, and links where a scanner spends the token.
    async send({ to, subject, html }) {
      const mail = { subject: inMailLanguage(subject), html: html && inMailLanguage(html) };
      await smtpTransport(smtpUrl).sendMail({ from: mailFrom, to, ...mail });
    },
  });
  await applyPendingMigrations(app);
  await grantStorage(connection);

  const accounts = {
    connection,
    secrets,
    quietApp: await createApp(options, { send: () => Promise.resolve() }),
  };
  await createFirstAdmin(accounts);

  const answer = getRequestListener(
    takeTurns(connection, (request) =>
      isCreateUserCall(request)
        ? createUser(request, accounts)
        : withMailLanguage(connection, request, () => app.fetch(request, { peerAddress: null })),
    ),
    { overrideGlobalObjects: false },
  );
  // Hosted Supabase has a gateway in front, which lets browsers in and compresses.
  const allowBrowsers = cors({
    exposedHeaders: ['Content-Range', 'X-Supabase-Api-Version'],
    maxAge: 600,
  });
  const server = await listen(port, (request, response) =>
    allowBrowsers(request, response, () =>
      compress(request, response, () => void answer(request, response)),
    ),
  );
  return { url: server.url, close: server.close };
}

function createApp({ connection, dataDir, secrets, siteUrl }: Options, email: EmailDriver) {
  const { api, auth } = configSchema.parse(parse(readFileSync('supabase/config.toml', 'utf8')));
  const app = new App({
    connection,
    api,
    auth: {
      ...auth,
      site_url: siteUrl,
      jwt_secret: secrets.jwtSecret,
      publishable_key: secrets.publishableKey,
      secret_key: secrets.secretKey,
    },
    storage: { enabled: true },
    // Admin mode would serve a request without a key as service_role.
    options: { server: { admin: false, disableStudio: true }, drivers: { email } },
  });
  return keepFilesIn(dataDir, app).init();
}
