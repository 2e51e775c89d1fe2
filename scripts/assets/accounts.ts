import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@supabase/supabase-js';
import type { Page } from 'playwright';
import * as z from 'zod/mini';
import { CLIENT_OPTIONS } from '../../netlify/lib/database.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import type { Database } from '../../src/lib/database-types.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import type { LocalInfo } from '../local/stack.ts';

const inboxSchema = z.array(z.object({ html: z.string() }));

async function confirmationToken({ inboxUrl }: LocalInfo, email: string): Promise<string> {
  const query = String(new URLSearchParams({ 'to.address': email }));
  for (let tries = 0; tries < 240; tries++) {
    const [mail] = z.parse(
      inboxSchema,
      await (await fetch(`${inboxUrl}/api/email?${query}`)).json(),
    );
    const token = /token_hash=([\w-]+)/.exec(mail?.html ?? '')?.[1];
    if (token) return token;
    await sleep(250);
  }
  throw new Error(`No confirmation mail came for ${email}.`);
}

/** Signed up, and confirmed through the local inbox. */
export async function newAccount(local: LocalInfo) {
  const credentials = { email: `${randomUUID()}@example.test`, password: randomUUID() };
  const client = createClient<Database>(local.supabaseUrl, local.publishableKey, CLIENT_OPTIONS);
  const signedUp = await client.auth.signUp(credentials);
  if (signedUp.error) throw signedUp.error;
  const token_hash = await confirmationToken(local, credentials.email);
  const { error } = await client.auth.verifyOtp({ type: 'signup', token_hash });
  if (error) throw error;

  return {
    client,
    workspace: async () => z.parse(workspaceSchema, await resultOf(client.rpc('workspace'))),
    async signIn(page: Page, path: string): Promise<void> {
      await page.goto(path);
      await page.getByLabel('Email').fill(credentials.email);
      await page.getByLabel('Password').fill(credentials.password);
      await page.getByRole('button', { name: 'Sign in' }).click();
      await page.getByRole('navigation', { name: 'Trainer' }).waitFor();
    },
  };
}

export type Account = Awaited<ReturnType<typeof newAccount>>;
