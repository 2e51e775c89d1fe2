import * as z from 'zod/mini';
import { LANGUAGES } from '../../../src/domain/language.ts';
import { ALLERGENS } from '../../../src/domain/menu/allergens.ts';
import { cleanLine } from '../../../src/domain/text.ts';
import { STATUSES } from '../../../src/domain/training/pace.ts';

/** In code points, of four bytes at most: a push service takes 4 kB. */
const LONGEST_NAME = 60;

function shortened(text: string): string {
  const letters = Array.from(cleanLine(text));
  if (letters.length <= LONGEST_NAME) return letters.join('');
  const kept = letters.slice(0, LONGEST_NAME - 1).join('');
  return `${kept.trimEnd()}…`;
}

const name = z.pipe(z.string(), z.transform(shortened));

const about = <Topic extends string, Facts extends z.core.$ZodLooseShape>(
  topic: Topic,
  facts: Facts,
) =>
  z.object({
    topic: z.literal(topic),
    language: z.catch(z.enum(LANGUAGES), 'en'),
    member: z.string(),
    restaurant: name,
    facts: z.object(facts),
  });

const noticeSchema = z.discriminatedUnion('topic', [
  about('reminder', {}),
  about('nudge', { from: name }),
  about('allergens', {
    restaurantId: z.string(),
    /** Shared by the notices of an hour, each of which repeats the news of those before it. */
    run: z.number(),
    /** The latest few of `count`, each with the allergens that changed. */
    dishes: z.array(
      z.object({ name, isSpecial: z.boolean(), allergens: z.array(z.enum(ALLERGENS)) }),
    ),
    count: z.number(),
    isQuiet: z.boolean(),
  }),
  about('weekly', {
    restaurantId: z.string(),
    day: z.string(),
    /** `names` are the first of `count`. */
    groups: z.array(
      z.object({ status: z.enum(STATUSES), count: z.number(), names: z.array(name) }),
    ),
  }),
]);

export type Notice = z.infer<typeof noticeSchema>;
export type NoticeOf<Topic> = Extract<Notice, { topic: Topic }>;

/** An outbox row's payload, as `private.notify` writes it. */
export const readNotice = (payload: unknown): Notice => z.parse(noticeSchema, payload);

/** The screen that it opens. */
export function noticePath(notice: Notice): string {
  switch (notice.topic) {
    case 'reminder':
    case 'nudge':
      return '/app';
    case 'allergens':
      return `/app/menu/changes?restaurant=${notice.facts.restaurantId}`;
    case 'weekly':
      return `/app/progress/team?restaurant=${notice.facts.restaurantId}`;
  }
}
