import { expect, onTestFinished, test } from 'vitest';
import { startSmtp } from '../support/smtp.ts';
import { failureReason, smtpTransport } from '../../netlify/lib/mail/smtp.ts';

/** Reaches the test's own server, under a name that is not known to be this machine. */
const AS_IF_REMOTE = '0.0.0.0';

async function signIn({
  scheme = 'smtp',
  tls = false,
  host = AS_IF_REMOTE,
  user = 'site:right@',
  query = '',
}) {
  const smtp = await startSmtp({ tls });
  onTestFinished(smtp.stop);
  const url = `${scheme}://${user}${host}:${new URL(smtp.url).port}${query}`;
  const outcome = await smtpTransport(url).verify().catch(failureReason);
  return { outcome, signIns: smtp.signIns };
}

test.each(['', '?requireTLS=false', '?ignoreTLS=true', '?opportunisticTLS=true'])(
  'a server with no STARTTLS never hears the password, with %j',
  async (query) => {
    expect(await signIn({ query })).toEqual({
      outcome: expect.stringContaining('the password was not sent'),
      signIns: [],
    });
  },
);

test('a server with STARTTLS hears it whole, over TLS', async () => {
  const password = 'p@ss/wörd?#%:+ ';
  const { outcome, signIns } = await signIn({
    tls: true,
    user: `site:${encodeURIComponent(password)}@`,
    query: '?tls.rejectUnauthorized=false',
  });
  expect(signIns).toEqual([{ password, secure: true }]);
  expect(outcome).toContain('Check the user and password');
});

test('smtps:// on a STARTTLS port says which goes with which', async () => {
  expect((await signIn({ scheme: 'smtps', tls: true })).outcome).toContain('587 takes smtp://');
});

test('a certificate that nobody vouches for does not get it', async () => {
  expect(await signIn({ tls: true })).toEqual({
    outcome: expect.stringContaining('certificate'),
    signIns: [],
  });
});

test.each([{ host: '127.0.0.1' }, { host: 'LocalHost' }, { user: '' }])(
  '%j needs no TLS',
  async (given) => {
    expect((await signIn(given)).outcome).toBe(true);
  },
);
