import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { CopyField } from '../../../ui/copy-field.tsx';
import { LoadFailure, Outcome } from '../../../ui/outcome.tsx';
import { SharedWordsContext, useSharedWords } from '../../../ui/shared-words.ts';
import { When } from '../parts/when.tsx';

const COPY_WORDS = {
  copyLink: 'Copy',
  linkCopied: 'Secret copied.',
  linkNotCopied: 'Your browser would not copy it. It is selected, so you can copy it yourself.',
};

export function SigningSecret({ endpointId: endpoint_id }: { endpointId: string }) {
  const words = useSharedWords();
  const [isSure, setIsSure] = useState(false);
  const query = useQuery({
    queryKey: ['webhook secret', endpoint_id],
    queryFn: () => resultOf(supabase.rpc('admin_webhook_secret', { endpoint_id }).single()),
    gcTime: 0,
  });
  const rotate = useMutation({
    mutationFn: (current_secret: string) =>
      resultOf(supabase.rpc('admin_rotate_webhook_secret', { endpoint_id, current_secret })),
  });

  if (query.isError) return <LoadFailure what="the secret" query={query} />;
  if (!query.data) return <p role="status">Loading...</p>;
  const { secret, former_until } = query.data;

  function press() {
    if (isSure) rotate.mutate(secret);
    setIsSure(!isSure);
  }

  return (
    <>
      <p>
        With this secret and any Standard Webhooks library, your receiver can check that a request
        came from here. Slack does not need it.
      </p>
      <SharedWordsContext value={{ ...words, ...COPY_WORDS }}>
        <CopyField key={secret} name="secret" label="Secret" value={secret} />
      </SharedWordsContext>
      {former_until && (
        <p role="status" className="small">
          The secret before this one also works until <When at={former_until} />.
        </p>
      )}
      {isSure && (
        <p role="alert" className="notice">
          This secret will stop working in 24 hours. Give your receiver the new one before then.
        </p>
      )}
      <Outcome error={rotate.error} failure="We couldn’t replace the secret." />
      <div className="cluster form-actions">
        <button type="button" className={`button ${isSure ? '' : 'secondary'}`} onClick={press}>
          {isSure ? 'Yes, replace it' : 'Replace the secret'}
        </button>
      </div>
    </>
  );
}
