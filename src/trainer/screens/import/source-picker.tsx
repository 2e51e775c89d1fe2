import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { MAX_MEGABYTES, refuseIfTooLarge } from '../../../menu-reader/formats/limits.ts';
import type { MenuFile } from '../../../menu-reader/layout/menu-file.ts';
import { openMenuFile, openPastedText } from '../../../menu-reader/read-menu-file.ts';
import { MAX_ITEMS } from '../../../menu-reader/reading.ts';
import { MenuFileError } from '../../../menu-reader/refusal.ts';
import { controlProps, Field, TextField } from '../../../ui/field.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { formatNumber } from '../../words/format.ts';
import { explainFileRefusal } from '../../words/manager/file-refusals.ts';

export interface Source extends MenuFile {
  /** None for pasted text. */
  fileName?: string;
}

interface Props {
  pasted: string;
  onPaste: (text: string) => void;
  onOpened: (source: Source) => void;
}

async function openFile(file: File, foods: string[]): Promise<Source> {
  refuseIfTooLarge(file.size);
  const opened = await openMenuFile(new Uint8Array(await file.arrayBuffer()), foods);
  return { ...opened, fileName: file.name };
}

async function open(chosen: File | string, foods: string[]): Promise<Source> {
  const source =
    typeof chosen === 'string' ? openPastedText(chosen, foods) : await openFile(chosen, foods);
  // With a table, the preview can mend what a first reading makes of it.
  if (!source.table) source.read();
  return source;
}

export function SourcePicker({ pasted, onPaste, onOpened }: Props) {
  const { avoidedFoods } = useRestaurant().workspace.company;
  const opening = useMutation({
    mutationFn: (chosen: File | string) => open(chosen, avoidedFoods),
    onSuccess: onOpened,
  });
  const megabytes = formatNumber(MAX_MEGABYTES);
  const maxItems = formatNumber(MAX_ITEMS);
  const text = {
    name: 'pasted',
    label: t`Or paste the text`,
    hint: t`From a document, a PDF, a web page or a spreadsheet.`,
  };

  return (
    <div className="panel stack form">
      {opening.error && (
        <p role="alert" className="notice error">
          {opening.error instanceof MenuFileError
            ? explainFileRefusal(opening.error.refusal)
            : t`We couldn’t read this file. Save it again as CSV or xlsx.`}
        </p>
      )}
      <TextField
        name="file"
        label={t`Choose a file`}
        hint={t`CSV, TSV, xlsx or plain text, up to ${megabytes} MB and ${maxItems} items.`}
        type="file"
        required={false}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // So that the same file can be chosen again once it is mended.
          if (file) opening.mutate(file, { onError: () => void (target.value = '') });
        }}
      />
      <Field {...text}>
        <textarea
          className="input"
          rows={7}
          {...controlProps(text)}
          required={false}
          value={pasted}
          onChange={({ target }) => onPaste(target.value)}
        />
      </Field>
      <div className="cluster form-actions">
        <button type="button" className="button" onClick={() => opening.mutate(pasted)}>
          <Trans>Read the text</Trans>
        </button>
        <span role="status">{opening.isPending && t`Reading…`}</span>
      </div>
    </div>
  );
}
