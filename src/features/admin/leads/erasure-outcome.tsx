import type { HeldData } from './held-data.ts';

const COPIES = 'Remember any copies in the team’s mailbox and in earlier exports.';

/** Why an erasure keeps the account, and how to free it. Empty when it would go. */
export function reasonsToKeep({ email, accounts }: HeldData): string[] {
  return accounts.flatMap((account) =>
    [
      account.admin &&
        `It is an admin’s account. Run “npm run admin -- remove ${email}”, then erase again.`,
      account.only_director &&
        'It is a company’s only director, without whom nobody could run or delete the company. ' +
          'Ask them to make someone else a director or to delete the company, then erase again.',
    ].filter((reason) => reason !== false),
  );
}

/** Worded from what the database still holds after the erasure. */
export function ErasureOutcome({ left }: { left: HeldData }) {
  if (left.accounts.length === 0) {
    const isHashKept = left.unsubscribed || left.hadCoupon;
    return (
      <p role="status" className="notice success">
        {`${isHashKept ? 'Erased, except for the keyed hash described below.' : 'Erased.'} ${COPIES}`}
      </p>
    );
  }
  return (
    <div role="alert" className="notice error stack">
      <p>
        <strong>The account was kept</strong>, with its sign-in and any trainer record.
      </p>
      {reasonsToKeep(left).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      <p>{`The lead, its notes, assessments, sign-ups and email records were erased. ${COPIES}`}</p>
    </div>
  );
}
