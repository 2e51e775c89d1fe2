import { z } from 'zod';
import { isEmailAddress } from '../../src/domain/email-address.ts';
import { buildSettingsSchema, readSettings, webAddress } from '../../src/lib/read-settings.ts';

const wholeNumber = (least: number) =>
  z
    .string()
    .refine(
      (text) => /^\d{1,9}$/.test(text) && Number(text) >= least,
      `must be a whole number, ${least} or more`,
    )
    .transform(Number);

const vapidKey = (length: number) =>
  z
    .string()
    .regex(
      new RegExp(`^[\\w-]{${length}}$`),
      `must be the ${length} characters that \`npx web-push generate-vapid-keys\` prints`,
    );

/** Described in docs/settings.md. */
export const serverSettingsSchema = buildSettingsSchema.extend({
  SUPABASE_SECRET_KEY: z.string().startsWith('sb_secret_', 'must start with sb_secret_'),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must look like smtp://user:password@host:587' }),
  MAIL_FROM: z.string().includes('@', { error: 'must hold an email address' }),
  CONTACT_TO: z.string().refine(isEmailAddress, 'must be one email address'),
  HASH_SECRET: z.string().min(32, 'must be at least 32 characters'),
  BUILD_HOOK_URL: webAddress,
  RATE_LIMIT_PER_HOUR: wholeNumber(1).default(60),
  AUTO_DEPLOYS_PER_MONTH: wholeNumber(0).default(10),
  PUBLISH_QUIET_SECONDS: wholeNumber(0).default(120),
  ALLOW_PRIVATE_WEBHOOKS: z.stringbool('must be true or false').default(false),
  VAPID_PUBLIC_KEY: vapidKey(87).optional(),
  VAPID_PRIVATE_KEY: vapidKey(43).optional(),
  VAPID_SUBJECT: z
    .url({ protocol: /^(mailto|https)$/, error: 'must be a mailto: or an https:// address' })
    .optional(),
});

export type ServerSettings = z.infer<typeof serverSettingsSchema>;

let cached: ServerSettings | undefined;

export function settings(): ServerSettings {
  return (cached ??= readSettings(serverSettingsSchema, process.env));
}
