import { z } from 'zod';

/** A fault that whoever runs the site can mend. Its message is one line and holds no secret. */
export class SetupError extends Error {
  override name = 'SetupError';
}

export const webAddress = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .transform((address) => address.replace(/\/+$/, ''));

const PUBLIC_PATHS = (
  '404 about admin api app app-icons assessment blog confirm-email contact disclaimer dpa ' +
  'earlyadopter evidence faq founders index post-not-found privacy reset-password share ' +
  'subprocessors terms unsubscribe video'
).split(' ');

/** What the pages are built with. Described in docs/settings.md. */
export const buildSettingsSchema = z.object({
  SITE_URL: webAddress,
  PUBLIC_API_BASE: webAddress.optional(),
  SUPABASE_URL: webAddress,
  SUPABASE_PUBLISHABLE_KEY: z
    .string()
    .startsWith('sb_publishable_', 'must start with sb_publishable_, as it is sent to browsers'),
  ADMIN_PATH: z
    .string()
    .regex(
      /^[a-z0-9][a-z0-9_-]*$/,
      'must be one path segment of lower-case letters, digits and hyphens',
    )
    .refine((path) => !PUBLIC_PATHS.includes(path), 'is already the path of a public page'),
});

/** Reads settings from the environment, where a blank counts as unset, and names each bad one. */
export function readSettings<T>(schema: z.ZodType<T>, env: Record<string, string | undefined>): T {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const result = schema.safeParse(given);
  if (result.success) return result.data;

  const faults = result.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return name in given ? `${name} ${message}` : `${name} is missing`;
  });
  throw new SetupError(`Check the settings: ${faults.join('; ')}. See docs/settings.md.`);
}
