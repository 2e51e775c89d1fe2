import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useRef } from 'react';
import type { Progress } from '../../../../menu-reader/formats/format.ts';
import { controlProps, Field } from '../../../../ui/field.tsx';
import type { Source, Work } from '../draft.ts';
import { DropZone } from './drop-zone.tsx';
import type { Pasted } from './pasted.ts';
import { ReadFailure } from '../read-failure.tsx';
import { useOpening } from './use-opening.ts';

interface Props {
  owner: string;
  pasted: Pasted;
  onPaste: (pasted: Pasted) => void;
  onOpened: (source: Source, work: Work) => void;
}

export function SourcePicker({ owner, pasted, onPaste, onOpened }: Props) {
  const { error, isPending, progress, open, cancel } = useOpening(owner, onOpened);
  const picker = useRef<HTMLDivElement>(null);
  const text = {
    name: 'pasted',
    label: t`Or paste the text`,
    hint: t`From a document, a PDF, a web page or a spreadsheet.`,
  };

  useEffect(() => {
    if (error) picker.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }, [error]);

  function stop() {
    picker.current?.querySelector('input')?.focus();
    cancel();
  }

  return (
    <div ref={picker} className="stack form">
      <ReadFailure error={error} />
      {isPending && <Reading progress={progress} onCancel={stop} />}
      <DropZone onChosen={open} />
      <Field {...text}>
        <textarea
          className="input"
          rows={5}
          {...controlProps(text)}
          required={false}
          value={pasted.text}
          onChange={({ target }) => onPaste({ ...pasted, text: target.value })}
          onPaste={({ clipboardData }) => {
            const [plain, html] = ['text/plain', 'text/html'].map((type) =>
              clipboardData.getData(type),
            );
            onPaste({ ...pasted, clipboard: { text: plain ?? '', html: html ?? '' } });
          }}
        />
      </Field>
      <div className="cluster form-actions">
        <button type="button" className="button secondary" onClick={() => open(pasted)}>
          <Trans>Read the text</Trans>
        </button>
      </div>
    </div>
  );
}

function Reading({ progress, onCancel }: { progress?: Progress; onCancel: () => void }) {
  const cancel = useRef<HTMLButtonElement>(null);
  useEffect(() => cancel.current?.focus(), []);
  const { page = 1, pages = 1, done = 0 } = progress ?? {};

  return (
    <div className="reading-progress">
      <p id="reading-status" role="status">
        {progress ? t`Reading page ${page} of ${pages}…` : t`Reading…`}
      </p>
      <button ref={cancel} type="button" className="button secondary compact" onClick={onCancel}>
        <Trans>Cancel</Trans>
      </button>
      <progress aria-labelledby="reading-status" max={pages} value={progress && page - 1 + done} />
    </div>
  );
}
