import { Trans } from '@lingui/react/macro';

/** What the marks on the original mean. The list says the same in words. */
export function LineKey() {
  return (
    <p className="line-key small" aria-hidden="true">
      <span className="chosen-key">
        <Trans>Chosen</Trans>
      </span>
      <span className="doubtful-key">
        <Trans>To check</Trans>
      </span>
      <span className="skipped-key">
        <Trans>Skipped</Trans>
      </span>
    </p>
  );
}
