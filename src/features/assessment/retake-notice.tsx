import { useEffect, useEffectEvent, useState } from 'react';
import type { Report } from '../../domain/assessment/report.ts';
import { formatDate } from '../../domain/dates.ts';
import { isRecord } from '../../domain/is-record.ts';
import { tabStore } from '../../lib/browser-storage.ts';
import { deviceTimeZone } from '../../lib/device-time-zone.ts';
import { fetchReport } from '../../lib/fetch-report.ts';
import type { Form } from '../../ui/use-form.ts';
import { fillBlanks, isEmpty, RETAKE_PREFIX, retakeToken } from './draft.ts';

/** The token of a retake that has answers in this tab and was not submitted. */
function unfinishedRetake(): string | undefined {
  const key = tabStore.keys(RETAKE_PREFIX).find((each) => {
    const draft = tabStore.read(each);
    return isRecord(draft) && isRecord(draft.answers) && Object.keys(draft.answers).length > 0;
  });
  return key?.slice(RETAKE_PREFIX.length);
}

/** Says when the form is a retake, or that one is waiting. */
export default function RetakeNotice({ form }: { form: Form }) {
  const token = retakeToken();
  if (token) return <Retake token={token} form={form} />;

  const unfinished = unfinishedRetake();
  if (!unfinished) return null;
  return (
    <p className="notice">
      You have an unfinished retake.{' '}
      <a href={`/assessment?retake=${encodeURIComponent(unfinished)}`}>Continue your retake</a>
    </p>
  );
}

function Retake({ token, form }: { token: string; form: Form }) {
  const [earlier, setEarlier] = useState<Report | 'loading' | 'gone' | 'failed'>('loading');
  // A draft is left as it was saved, so that a retry after a reload is still the same submission.
  const [hadDraft] = useState(() => form.data && !isEmpty(form.data));

  const fillIn = useEffectEvent((report?: Report) => {
    setEarlier(report ?? 'gone');
    const element = form.props.ref.current;
    if (!element || !report || hadDraft) return;
    fillBlanks(element, { restaurant: report.restaurant });
    form.edited();
  });

  useEffect(() => {
    fetchReport(token).then(
      (report) => fillIn(report),
      () => setEarlier('failed'),
    );
  }, [token]);

  return (
    <p role="status" className="notice">
      {earlier === 'gone' ? (
        <>
          <strong>We couldn’t find your earlier report.</strong> Its link may be incomplete, or it
          has been deleted. You can still take the assessment, with nothing to compare it to.
        </>
      ) : (
        <>
          <strong>This is a retake{typeof earlier === 'object' && ofWhat(earlier)}.</strong>{' '}
          {earlier === 'failed' && 'We couldn’t load your details, so please type them in. '}
          Answer as things stand today, and your report will show then and now.{' '}
          <a href="/assessment">Start a separate assessment instead</a>
        </>
      )}
    </p>
  );
}

function ofWhat({ createdAt, timeZone = deviceTimeZone() }: Report): string {
  return createdAt === undefined ? '' : ` of your assessment of ${formatDate(createdAt, timeZone)}`;
}
