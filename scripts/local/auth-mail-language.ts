// Hosted Auth runs its mail through Go's templates. The embedded one only fills in names, so the one
// condition that supabase/templates and config.toml use is decided here.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { Connection } from '@supabase/lite';
import { z } from 'zod';

const SENDS_MAIL = /^\/auth\/v1\/(signup|resend|recover)$/;
const CONDITION = /{{ if eq \.Data\.language "(\w+)" }}(.*?){{ else }}(.*?){{ end }}/gs;

const requestSchema = z.object({ email: z.string(), data: z.unknown().optional() });
const metadataSchema = z.object({ language: z.string() });

const mailLanguage = new AsyncLocalStorage<string | undefined>();

/** It is read before the request is answered, since Auth sends mail from inside its transaction. */
export async function withMailLanguage(
  connection: Connection,
  request: Request,
  answer: () => Response | Promise<Response>,
): Promise<Response> {
  if (!SENDS_MAIL.test(new URL(request.url).pathname)) return answer();
  const body: unknown = await request
    .clone()
    .json()
    .catch(() => null);
  const asked = requestSchema.safeParse(body).data;
  if (!asked || asked.email.includes('\0')) return answer();

  const account = await connection.kysely
    .selectFrom('auth.users')
    .select('raw_user_meta_data as data')
    .where('email', '=', asked.email.toLowerCase())
    .executeTakeFirst();
  // A second sign-up keeps the first one's metadata.
  return mailLanguage.run(metadataSchema.safeParse((account ?? asked).data).data?.language, answer);
}

export const inMailLanguage = (template: string) =>
  template.replace(CONDITION, (_, language: string, then: string, otherwise: string) =>
    language === mailLanguage.getStore() ? then : otherwise,
  );
