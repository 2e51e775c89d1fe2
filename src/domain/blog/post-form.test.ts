import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { postFormSchema, publishTime, slugFromTitle, wouldBackdate } from './post-form.ts';
import { postState } from './post-state.ts';
import { SLUG_PATTERN } from './post.ts';

test('any title gives a valid slug, or none', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 200 }), (title) => {
      expect(slugFromTitle(title) || 'none').toMatch(SLUG_PATTERN);
    }),
  );
  expect(slugFromTitle('Đức’s Weißbier, 100%')).toBe('ducs-weissbier-100');
});

test('saving keeps the stored time unless the day changes', () => {
  const lateEvening = Date.parse('2027-03-15T03:30:00Z');
  expect(publishTime('2027-03-14', lateEvening)).toBe('unchanged');
  expect(publishTime('2027-03-15', lateEvening)).toBe(Date.parse('2027-03-15T16:00:00Z'));
  expect(publishTime('', lateEvening)).toBe('now');
});

test.each([
  ['draft', false, 'nothing', 'Draft'],
  ['draft', false, 'older', 'Publishing'],
  ['published', false, 'nothing', 'Scheduled'],
  ['published', true, 'nothing', 'Publishing'],
  ['published', true, 'older', 'Publishing'],
  ['published', true, 'current', 'Live'],
])(
  'a %s post (public: %s) of which the site holds %s is %s',
  (status, isPublic, deployed, state) => {
    expect(postState({ status, isPublic, deployed })).toBe(state);
  },
);

test.each([
  ['draft', 'published', '2027-03-13', true],
  [undefined, 'published', '2027-03-13', true],
  ['draft', 'published', '2027-03-14', false],
  ['draft', 'published', '2027-03-15', false],
  ['draft', 'published', '', false],
  ['draft', 'draft', '2027-03-13', false],
  ['published', 'published', '2027-03-13', false],
])(
  'on March 14, a %s post saved as %s and dated %j is backdated: %s',
  (stored, status, publishDate, is) => {
    expect(wouldBackdate({ status, publishDate }, stored, '2027-03-14')).toBe(is);
  },
);

test('tags are split, and refused past their limit', () => {
  const { tags } = postFormSchema.shape;
  expect(tags.parse(' wine, ,Wine,beer ')).toEqual(['wine', 'beer']);
  expect(tags.parse('')).toEqual([]);
  expect(tags.safeParse('x'.repeat(1001)).success).toBe(false);
});
