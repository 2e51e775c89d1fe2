import type { Language } from '../../../src/domain/language.ts';
import { noticePath, readNotice, type NoticeOf } from './notice.ts';
import { allergenNames, dishName, someOf, WORDS, type Words } from './words.ts';

export interface PushMessage {
  title: string;
  body: string;
  /** A path on the site. */
  url: string;
  /** A notification replaces any other of its tag. */
  tag: string;
  lang: Language;
  /** Without sound or vibration. */
  silent: boolean;
}

/** What a lock screen has room for. */
const MOST = { dishes: 3, allergens: 3 };

/** It says what changed and never what is so, since a push may be read long after it was sent. */
function allergenLine(words: Words, { dishes, count }: NoticeOf<'allergens'>['facts']): string {
  const shown = dishes.slice(0, MOST.dishes).map(({ allergens, ...dish }) => {
    const names = allergenNames(words, allergens.slice(0, MOST.allergens));
    return `${dishName(words, dish)} (${someOf(words, names, allergens.length)})`;
  });
  return `${someOf(words, shown, count)}. ${words.allergens.check}`;
}

export function pushMessage(payload: unknown): PushMessage {
  const notice = readNotice(payload);
  const { restaurant, language: lang } = notice;
  const words = WORDS[lang];
  const common = { url: noticePath(notice), tag: 'lesson', lang, silent: false };

  switch (notice.topic) {
    case 'reminder':
      return { ...common, title: words.reminder.title, body: words.reminder.body(restaurant) };
    case 'nudge':
      return {
        ...common,
        title: words.nudge.title(notice.facts.from),
        body: words.nudge.body(restaurant),
      };
    case 'allergens':
      return {
        ...common,
        title: words.allergens.title(restaurant),
        body: allergenLine(words, notice.facts),
        // It replaces only those whose news it repeats: an older warning may still be unread.
        tag: `allergens-${notice.facts.restaurantId}-${notice.facts.run}`,
        silent: notice.facts.isQuiet,
      };
    case 'weekly':
      throw new Error('The weekly report goes by mail only.');
  }
}
