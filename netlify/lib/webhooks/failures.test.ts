import { expect, test } from 'vitest';
import { explainError } from './failures.ts';

test.each([
  ['ENOTFOUND', 'Its host name was not found.'],
  ['EAI_AGAIN', 'Its host name was not found.'],
  ['ECONNREFUSED', 'It refused the connection.'],
  ['CERT_HAS_EXPIRED', 'Its certificate is not trusted.'],
  ['ERR_TLS_CERT_ALTNAME_INVALID', 'Its certificate is not trusted.'],
  ['EPROTO', 'It did not make a secure connection.'],
  ['EHOSTUNREACH', 'It could not be reached.'],
])('%s is put in plain words, without the address', (code, words) => {
  expect(explainError(Object.assign(new Error(`${code} 10.1.2.3:443`), { code }))).toBe(words);
});
