import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link } from 'wouter';
import { ConfirmDialog } from '../../../../ui/confirm-dialog.tsx';
import type { Draft } from '../draft.ts';
import { sourceName } from '../source-name.ts';

interface Props {
  draft: Draft;
  href: string;
  onDiscard: () => void;
}

/** Offers the way back into a review that was left. */
export function BegunImport({ draft: { source, work }, href, onDiscard }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  const name = sourceName(source);

  return (
    <div className="notice stack begun-import">
      <p>
        <strong>
          {name ? t`You were checking ${name}.` : t`You were checking some pasted text.`}
        </strong>{' '}
        <Trans>It is not imported yet. Reading another file takes its place.</Trans>
      </p>
      <div className="cluster">
        <Link className="button compact" href={href}>
          <Trans>Continue checking</Trans>
        </Link>
        <button
          type="button"
          className="button secondary compact"
          onClick={() => (work.corrections.length > 0 ? setIsAsking(true) : onDiscard())}
        >
          <Trans>Start again</Trans>
        </button>
      </div>
      <ConfirmDialog
        title={t`Start again?`}
        action={t`Discard my corrections`}
        open={isAsking}
        onConfirm={onDiscard}
        onClose={() => setIsAsking(false)}
      >
        <Trans>What you corrected in this file will be lost. Your menus stay as they are.</Trans>
      </ConfirmDialog>
    </div>
  );
}
