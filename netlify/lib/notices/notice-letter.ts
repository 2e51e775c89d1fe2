import { STATUSES } from '../../../src/domain/training/pace.ts';
import type { Block, Letter } from '../mail/letter.ts';
import { settings } from '../settings.ts';
import { noticePath, readNotice, type Notice, type NoticeOf } from './notice.ts';
import { stopLink } from './stop-link.ts';
import { allergenNames, dishName, someOf, WORDS, type Words } from './words.ts';

type Content = Pick<Letter, 'subject' | 'heading' | 'blocks'>;

const button = (label: string, notice: Notice): Block => ({
  type: 'button',
  label,
  url: settings().SITE_URL + noticePath(notice),
});

function reminder(words: Words, notice: NoticeOf<'reminder' | 'nudge'>): Content {
  const { body, action } = words[notice.topic];
  const heading =
    notice.topic === 'nudge' ? words.nudge.title(notice.facts.from) : words.reminder.title;
  return {
    subject: `${notice.restaurant}: ${heading}`,
    heading,
    blocks: [{ type: 'paragraph', text: body(notice.restaurant) }, button(action, notice)],
  };
}

/** It says what changed and never what is so, since a mail may be read long after it was sent. */
function allergenNews(words: Words, notice: NoticeOf<'allergens'>): Content {
  const { title, intro, changed, rest, action, caution } = words.allergens;
  const { dishes, count } = notice.facts;
  const heading = title(notice.restaurant);
  const named = dishes.slice(0, 1).map((dish) => dishName(words, dish));
  const rows = dishes.map(({ allergens, ...dish }) => ({
    label: dishName(words, dish),
    text: changed(someOf(words, allergenNames(words, allergens))),
  }));
  const more = count > dishes.length ? [rest(count - dishes.length)] : [];
  return {
    subject: `${heading}: ${someOf(words, named, count)}`,
    heading,
    blocks: [
      { type: 'paragraph', text: intro(count) },
      { type: 'rows', rows },
      ...more.map((text): Block => ({ type: 'paragraph', text })),
      button(action, notice),
      { type: 'paragraph', text: caution },
    ],
  };
}

function weeklyReport(words: Words, notice: NoticeOf<'weekly'>): Content {
  const { title, heading, caption, action } = words.weekly;
  const groups = STATUSES.flatMap((one) =>
    notice.facts.groups.filter(({ status }) => status === one),
  );
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const ready = groups.find(({ status }) => status === 'ready')?.count ?? 0;
  const day = new Date(notice.facts.day).toLocaleDateString(notice.language, {
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });
  const rows = groups.map(({ status, count, names }) => ({
    label: `${words.statuses[status]} (${count})`,
    text: someOf(words, names, count),
  }));
  return {
    subject: title(notice.restaurant, ready, total),
    heading: heading(notice.restaurant),
    blocks: [
      { type: 'figure', value: String(ready), caption: caption(total, day) },
      { type: 'rows', rows },
      button(action, notice),
    ],
  };
}

function contentOf(words: Words, notice: Notice): Content {
  if (notice.topic === 'allergens') return allergenNews(words, notice);
  return notice.topic === 'weekly' ? weeklyReport(words, notice) : reminder(words, notice);
}

export function noticeLetter(payload: unknown): Letter {
  const notice = readNotice(payload);
  const words = WORDS[notice.language];
  const { blocks, ...content } = contentOf(words, notice);
  const stop = stopLink(notice);
  const links = [
    { label: words.footer.account, url: `${settings().SITE_URL}/app/account` },
    { label: words.footer.stop, url: stop },
  ];
  return {
    ...content,
    language: notice.language,
    tagline: words.tagline,
    blocks: [
      ...blocks,
      { type: 'note', text: words.footer.reasons[notice.topic](notice.restaurant) },
      { type: 'small-links', links },
    ],
    // One-click unsubscribe, RFC 8058.
    headers: {
      'List-Unsubscribe': `<${stop}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}
