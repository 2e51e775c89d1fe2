import { NO_REPORT, UNKNOWN_LINK } from '../../domain/assessment/report.ts';

export function NoReport() {
  const followedLink = /[?&](r|payload)=/.test(location.search);
  return (
    <div className="wrap narrow page stack">
      <h1>{NO_REPORT}</h1>
      <p className="lede">
        {followedLink
          ? UNKNOWN_LINK
          : 'If you have already taken the assessment, open the link in the email we sent you.'}
      </p>
      <div className="cluster">
        <a className="button" href="/assessment">
          Take assessment
        </a>
        <a className="button secondary" href="/assessment/dev/autofill">
          See a sample report
        </a>
      </div>
    </div>
  );
}

export function LoadFailed({ onRetry }: { onRetry: () => void }) {
  return (
    <div className="wrap narrow page stack">
      <h1>We couldn’t load your report.</h1>
      <p role="alert" className="lede">
        The server did not answer. Check your connection, then try again.
      </p>
      <p>
        <button type="button" className="button" onClick={onRetry}>
          Try again
        </button>
      </p>
    </div>
  );
}
