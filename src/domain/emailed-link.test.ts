import { describe, expect, test } from 'vitest';
import { isAdminReset, readEmailedLink, returnAddress } from './emailed-link.ts';

const SITE = 'https://example.test';
const CODE = 'a'.repeat(32);

describe.each([
  ['hosted Auth, which escapes', encodeURIComponent],
  ['the embedded one, which does not', String],
])('a link from %s', (_, escape) => {
  const read = (from, email = 'zoë+bar@example.test') =>
    readEmailedLink(
      new URL(`${SITE}/page?token_hash=t&from=${escape(from)}#email=${escape(email)}`),
    );

  test.each([
    [`/app/join/${CODE}`, { code: CODE, at: 7 }, false],
    ['/app/sign-up', { code: '', at: 7 }, false],
    ['/app', undefined, false],
    ['/app/menu', undefined, false],
    ['/admin/login', undefined, true],
  ])('remembers %s', (askedFrom, invitation, isAdmin) => {
    const link = read(returnAddress(SITE, askedFrom, 7, 'es'));
    expect(link).toEqual({
      tokenHash: 't',
      email: 'zoë+bar@example.test',
      askedFrom,
      invitation,
      language: 'es',
    });
    expect(isAdminReset(link)).toBe(isAdmin);
  });

  test('that an earlier release asked for names no language', () => {
    const { invitation, language } = read(`${SITE}/app/sign-up?at=7`);
    expect([invitation, language]).toEqual([{ code: '', at: 7 }, undefined]);
  });

  test('that no page asked for is an admin’s, and shows nothing but an address', () => {
    const link = read(SITE, 'Call this number');
    expect([isAdminReset(link), link.email]).toEqual([true, undefined]);
  });
});

test('a link with only its token hints at nothing', () => {
  const link = readEmailedLink(new URL(`${SITE}/page?token_hash=t`));
  expect([link, isAdminReset(link)]).toEqual([{ tokenHash: 't' }, false]);
});
