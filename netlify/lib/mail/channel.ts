import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import type { Channel } from '../outbox/channel.ts';
import { isBadRecipient } from './bad-recipient.ts';
import { letterFor } from './letters.ts';
import { failureReason, sendLetter } from './smtp.ts';

export const mail: Channel = {
  name: 'mail',
  batchSize: 5,
  send: ({ id, kind, recipient, payload }) => sendLetter(id, recipient, letterFor(kind, payload)),
  isFinal: isBadRecipient,
  explain: failureReason,
  queue: {
    // A claim also releases mail that an address's daily limit held.
    claim: (max_count, only_id) => resultOf(database().rpc('claim_mail', { max_count, only_id })),
    // A failure also takes back the record of a coupon that was erased on its way.
    markFailed: (mail_id, reason, retry_seconds) =>
      resultOf(database().rpc('mark_mail_failed', { mail_id, reason, retry_seconds })),
  },
};
