import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type SyntheticEvent } from 'react';
import { Link } from 'wouter';
import * as z from 'zod/mini';
import { couponRequestSchema, NO_POSTAL_ADDRESS } from '../../../domain/admin/coupon.ts';
import { checkFields } from '../../../domain/form-fields.ts';
import { counted } from '../../../domain/wording.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { site } from '../../../site.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { TextField } from '../../../ui/field.tsx';
import { LoadFailure, Outcome } from '../../../ui/outcome.tsx';
import { callAdminApi } from '../queries.ts';

const people = (count: number) => counted(count, 'early adopter');

function useStep<Answer>(action: string, code: string, answer: z.ZodMiniType<Answer>) {
  return useMutation({
    mutationFn: async () => z.parse(answer, await callAdminApi('coupon', { action, code })),
  });
}

/** Each step opens the next, and changing the code starts over: nothing untested goes to everyone. */
export function CouponTab() {
  const [code, setCode] = useState('');
  const [error, setError] = useState<string>();
  const [confirming, setConfirming] = useState(false);
  const audience = useQuery({
    queryKey: ['coupon audience'],
    queryFn: () => resultOf(supabase.rpc('admin_coupon_progress').single()),
    refetchInterval: ({ state }) => (state.data?.sending ? 5000 : false),
  });
  const preview = useStep('preview', code, z.object({ subject: z.string(), html: z.string() }));
  const test = useStep('test', code, z.object({ sentTo: z.string() }));
  const send = useStep('send', code, z.object({ queued: z.number() }));
  const failed = audience.data?.failed ?? 0;
  const owed = (audience.data?.waiting ?? 0) + failed;
  const hasAddress = site.company.postalAddress.trim() !== '';

  function changeCode(typed: string) {
    setCode(typed);
    for (const step of [preview, test, send]) step.reset();
  }

  function showPreview(event: SyntheticEvent) {
    event.preventDefault();
    const checked = checkFields(couponRequestSchema, { action: 'preview', code });
    setError(checked.ok ? undefined : checked.fields.code);
    if (checked.ok) preview.mutate();
  }

  return (
    <section className="split">
      <form className="stack" noValidate onSubmit={showPreview}>
        <h2>Coupon</h2>
        <p>
          Preview the email, send yourself a test, then send it. Each early adopter gets it once,
          however often you send.
        </p>
        {audience.isError && <LoadFailure what="the early adopters" query={audience} />}
        {audience.data && (
          <p className="small">{`${audience.data.waiting} waiting, ${audience.data.sending} on the way, ${audience.data.sent} sent, ${failed} failed, ${audience.data.unsubscribed} unsubscribed.`}</p>
        )}
        {failed > 0 && (
          <p className="notice error">
            {`The coupon has not reached ${people(failed)}. `}
            <Link href="/mail">See why</Link>, then send again.
          </p>
        )}
        {!hasAddress && <p className="notice error">{NO_POSTAL_ADDRESS}</p>}

        <TextField
          name="code"
          label="Coupon code"
          autoComplete="off"
          value={code}
          onChange={(event) => changeCode(event.target.value)}
          error={error}
        />
        <button type="submit" className="button secondary">
          Preview
        </button>
        <Outcome error={preview.error} failure="We couldn’t make the preview." />

        <button
          type="button"
          className="button secondary"
          disabled={!hasAddress || !preview.data || test.isPending}
          onClick={() => test.mutate()}
        >
          Send me a test
        </button>
        <Outcome error={test.error} failure="The test was not sent.">
          {test.data &&
            `A test was sent to ${test.data.sentTo}. Its unsubscribe link is real, for that address.`}
        </Outcome>

        <button
          type="button"
          className="button"
          disabled={!test.data || owed === 0 || send.isPending}
          onClick={() => setConfirming(true)}
        >
          {`Send to ${people(owed)}`}
        </button>
        <Outcome error={send.error} failure="We couldn’t confirm the send. It is safe to repeat.">
          {send.data && `The coupon was queued for ${people(send.data.queued)}.`}
        </Outcome>
      </form>

      {preview.data && (
        <div className="stack">
          <p>
            <strong>Subject:</strong> {preview.data.subject}
          </p>
          <iframe
            className="mail-preview"
            title="The coupon email"
            sandbox="allow-same-origin"
            srcDoc={preview.data.html}
          />
        </div>
      )}
      <ConfirmDialog
        title="Send the coupon?"
        action="Send"
        open={confirming}
        onConfirm={() => send.mutate()}
        onClose={() => setConfirming(false)}
      >
        The code {code} goes to {people(owed)}. It cannot be taken back, and nobody who gets it can
        be sent another.
      </ConfirmDialog>
    </section>
  );
}
