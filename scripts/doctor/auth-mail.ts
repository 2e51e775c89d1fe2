import { readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { z } from 'zod';

const template = z.object({ subject: z.string() });
const configSchema = z.object({
  auth: z.object({
    email: z.object({ template: z.object({ confirmation: template, recovery: template }) }),
  }),
});

/** The subjects that local mail has, in both languages. Hosted Auth ignores this file, and asks its dashboard. */
export function authMailSubjects() {
  const config = configSchema.parse(parse(readFileSync('supabase/config.toml', 'utf8')));
  const { confirmation, recovery } = config.auth.email.template;
  return { confirmation: confirmation.subject, recovery: recovery.subject };
}
