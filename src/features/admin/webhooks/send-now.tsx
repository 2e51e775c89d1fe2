import { useMutation } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { Outcome } from '../../../ui/outcome.tsx';
import { callAdminApi } from '../queries.ts';

const answerSchema = z.object({ sent: z.boolean(), reason: z.nullable(z.string()) });

/** A test takes an endpoint's id, and a resend a delivery's. */
export function useSendNow(action: 'test' | 'resend') {
  return useMutation({
    mutationFn: async (id: string) =>
      z.parse(answerSchema, await callAdminApi('webhook-send', { action, id })),
  });
}

interface Props {
  send: ReturnType<typeof useSendNow>;
  /** What was sent, as in "The test was delivered". */
  what: string;
}

export function SendOutcome({ send: { data, error }, what }: Props) {
  if (data && !data.sent) {
    return (
      <p role="alert" className="notice error">
        {`The ${what} was not delivered. ${data.reason ?? 'Another attempt is under way.'}`}
      </p>
    );
  }
  return (
    <Outcome error={error} failure={`We couldn’t confirm that the ${what} was sent.`}>
      {data && `The ${what} was delivered.`}
    </Outcome>
  );
}
