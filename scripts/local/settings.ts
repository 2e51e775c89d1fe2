import path from 'node:path';
import { z } from 'zod';
import { serverSettingsSchema } from '../../netlify/lib/settings.ts';
import { readSettings } from '../../src/lib/read-settings.ts';

const PORT_RULE = 'must be a number from 1 to 65535';

const localSettingsSchema = serverSettingsSchema
  .partial()
  .extend({
    PORT: z.coerce
      .number(PORT_RULE)
      .int(PORT_RULE)
      .min(1, PORT_RULE)
      .max(65535, PORT_RULE)
      .default(4321),
    DATA_DIR: z
      .string()
      .default('.data')
      .transform((folder) => path.resolve(folder)),
    DATABASE_URL: z
      .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user@host/database' })
      .optional(),
    SWEEP_SECONDS: z.coerce
      .number('must be a number')
      .min(0.1, 'must be at least 0.1')
      .max(3600, 'must be at most 3600')
      .default(5),
  })
  .superRefine((given, context) => {
    // Our generated keys would be of no use with somebody else's Supabase.
    for (const key of ['SUPABASE_PUBLISHABLE_KEY', 'SUPABASE_SECRET_KEY'] as const) {
      if (given.SUPABASE_URL && !given[key]) context.addIssue({ code: 'custom', path: [key] });
    }
    // Half of a pair would be matched with our generated other half.
    for (const key of ['VAPID_PUBLIC_KEY', 'VAPID_PRIVATE_KEY'] as const) {
      if ((given.VAPID_PUBLIC_KEY ?? given.VAPID_PRIVATE_KEY) && !given[key])
        context.addIssue({ code: 'custom', path: [key] });
    }
  });

export type LocalSettings = z.infer<typeof localSettingsSchema>;

export function readLocalSettings(): LocalSettings {
  return readSettings(localSettingsSchema, process.env);
}

export const SETTING_NAMES = Object.keys(localSettingsSchema.shape);
