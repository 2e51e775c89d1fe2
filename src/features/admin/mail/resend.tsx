import { useMutation } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { Outcome } from '../../../ui/outcome.tsx';
import { callAdminApi } from '../queries.ts';

const answerSchema = z.object({ sent: z.boolean(), reason: z.nullable(z.string()) });

export function useResend() {
  return useMutation({
    mutationFn: async (id: string) => z.parse(answerSchema, await callAdminApi('resend', { id })),
  });
}

export function ResendOutcome({
  resend: { data, error },
}: {
  resend: ReturnType<typeof useResend>;
}) {
  if (data && !data.sent) {
    return (
      <p
        role="alert"
        className="notice error"
      >{`It has not gone out yet. ${data.reason ?? 'Another attempt is under way.'}`}</p>
    );
  }
  return (
    <Outcome error={error} failure="We couldn’t resend the email.">
      {data && 'The email was sent.'}
    </Outcome>
  );
}
