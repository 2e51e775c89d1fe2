// The link that stops one kind of a member's mail without a sign-in. It is signed, so none is stored.
import { timingSafeEqual } from 'node:crypto';
import * as z from 'zod/mini';
import { LANGUAGES, type Language } from '../../../src/domain/language.ts';
import { MAIL_TOPICS, type MailTopic } from '../../../src/domain/team/mail-topics.ts';
import { keyedHash } from '../limits.ts';
import { settings } from '../settings.ts';

interface Stop {
  member: string;
  topic: MailTopic;
}

const signature = ({ member, topic }: Stop) => keyedHash(`stop-mail ${member} ${topic}`);

export function stopLink({ member, topic, language }: Stop & { language: Language }): string {
  const { SITE_URL, PUBLIC_API_BASE = SITE_URL } = settings();
  const token = [member, topic, signature({ member, topic })].join('.');
  return `${PUBLIC_API_BASE}/api/stop-mail?lang=${language}&token=${token}`;
}

const tokenSchema = z.tuple([
  z.uuid(),
  z.enum(MAIL_TOPICS),
  z.string().check(z.regex(/^[\w-]{43}$/)),
]);

/** Nothing, unless this site signed it. */
export function stopAskedBy({ searchParams }: URL): Stop | undefined {
  const token = z.safeParse(tokenSchema, searchParams.get('token')?.split('.'));
  if (!token.success) return undefined;
  const [member, topic, given] = token.data;
  const isSigned = timingSafeEqual(Buffer.from(given), Buffer.from(signature({ member, topic })));
  return isSigned ? { member, topic } : undefined;
}

export const languageOf = ({ searchParams }: URL): Language =>
  LANGUAGES.find((language) => language === searchParams.get('lang')) ?? 'en';
