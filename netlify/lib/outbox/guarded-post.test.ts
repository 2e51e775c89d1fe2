import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { guardFor, isRefusedAddress } from './guarded-post.ts';

// Addresses are plain values here. What would open a socket is replaced, and the names are never looked up.
describe.each([
  ['http', http.Agent],
  ['https', https.Agent],
])('over %s', (scheme, Agent) => {
  let connect;

  beforeEach(() => {
    connect = vi.spyOn(Agent.prototype, 'createConnection').mockReturnValue(undefined);
    vi.spyOn(net.Socket.prototype, 'connect').mockImplementation(() => {
      throw new Error('No socket may be opened.');
    });
  });
  afterEach(() => vi.restoreAllMocks());

  const guard = (allowPrivate) => guardFor(new URL(`${scheme}://receiver.test`), allowPrivate);
  const verdictOf = (error) => (!error ? 'allowed' : isRefusedAddress(error) ? 'refused' : error);

  function asLiteral(host, allowPrivate) {
    let refusal;
    connect.mockClear();
    guard(allowPrivate).createConnection({ host }, (error) => (refusal = error));
    expect(connect).toHaveBeenCalledTimes(refusal ? 0 : 1);
    return verdictOf(refusal);
  }

  function asResolved(addresses, allowPrivate) {
    const records = addresses.map((address) => ({ address, family: net.isIP(address) }));
    const lookup = (_, __, answer) => answer(null, records);
    guard(allowPrivate).createConnection({ host: 'receiver.test', lookup });
    const answered = vi.fn();
    connect.mock.lastCall[0].lookup('receiver.test', { all: true }, answered);
    return verdictOf(answered.mock.lastCall[0]);
  }

  test.each([
    ['127.0.0.1', 'refused', 'allowed'],
    ['127.9.9.9', 'refused', 'allowed'],
    ['::1', 'refused', 'allowed'],
    ['::ffff:127.0.0.1', 'refused', 'allowed'],
    ['10.1.2.3', 'refused', 'allowed'],
    ['172.16.0.1', 'refused', 'allowed'],
    ['172.31.255.254', 'refused', 'allowed'],
    ['192.168.1.1', 'refused', 'allowed'],
    ['fd12::1', 'refused', 'allowed'],
    ['169.254.0.1', 'refused', 'refused'],
    ['::ffff:169.254.0.1', 'refused', 'refused'],
    ['fe80::1', 'refused', 'refused'],
    ['100.64.0.1', 'refused', 'refused'],
    ['64:ff9b::a01:203', 'refused', 'refused'],
    ['0.0.0.0', 'refused', 'refused'],
    ['::', 'refused', 'refused'],
    ['224.0.0.1', 'refused', 'refused'],
    ['255.255.255.255', 'refused', 'refused'],
    ['172.32.0.1', 'allowed', 'allowed'],
    ['2a00::1', 'allowed', 'allowed'],
  ])('%s is %s, and %s for local use', (address, ...verdicts) => {
    expect([false, true].map((allowPrivate) => asLiteral(address, allowPrivate))).toEqual(verdicts);
    expect([false, true].map((allowPrivate) => asResolved([address], allowPrivate))).toEqual(
      verdicts,
    );
  });

  test('a name with one private address among public ones is refused', () => {
    expect(asResolved(['172.32.0.1', '10.1.2.3'], false)).toBe('refused');
  });
});
