import { expect, test } from 'vitest';
import { turnsToBriefing } from './opening.ts';

test.each([
  ['/learn', 0, { isUnread: true }, true],
  ['/learn', 600, { isNewDay: true }, true],
  ['/learn', 600, {}, false],
  ['/menu', 2, { isUnread: true }, false],
  ['/menu', 30, { isUnread: true }, true],
  ['/learn/lesson', 600, { isUnread: true, isNewDay: true }, false],
  ['/learn/practice', 600, { isUnread: true }, false],
  ['/tonight/questions', 600, { isUnread: true }, false],
])('left on %s for %i minutes, with %o, it turns: %s', (path, minutes, news, turns) => {
  const arrival = { path, awayMs: minutes * 60_000, isUnread: false, isNewDay: false, ...news };
  expect(turnsToBriefing(arrival)).toBe(turns);
});
