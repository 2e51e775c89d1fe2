import { useMutation } from '@tanstack/react-query';
import { MenuFileError } from '../../../menu-reader/reading.ts';
import {
  openMenuFile,
  refuseIfTooLarge,
  type MenuFile,
} from '../../../menu-reader/read-menu-file.ts';
import { controlProps, Field, TextField } from '../../../ui/field.tsx';

export interface Source extends MenuFile {
  name: string;
}

interface Props {
  pasted: string;
  onPaste: (text: string) => void;
  onOpened: (source: Source) => void;
}

async function open(file: File): Promise<Source> {
  refuseIfTooLarge(file.size);
  const opened = await openMenuFile(new Uint8Array(await file.arrayBuffer()));
  // With a table, the preview can mend what a first reading makes of it.
  if (!opened.table) opened.read();
  return { ...opened, name: file.name };
}

export function SourcePicker({ pasted, onPaste, onOpened }: Props) {
  const opening = useMutation({ mutationFn: open, onSuccess: onOpened });
  const text = {
    name: 'pasted',
    label: 'Or paste the text',
    hint: 'From a document, a PDF, a web page or a spreadsheet.',
  };

  return (
    <div className="panel stack form">
      {opening.error && (
        <p role="alert" className="notice error">
          {opening.error instanceof MenuFileError
            ? opening.error.message
            : 'We couldn’t read this file. Save it again as CSV or xlsx.'}
        </p>
      )}
      <TextField
        name="file"
        label="Choose a file"
        hint="CSV, TSV, xlsx or plain text, up to 5 MB and 5,000 items."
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
        <button
          type="button"
          className="button"
          onClick={() => opening.mutate(new File([pasted], 'The pasted text'))}
        >
          Read the text
        </button>
        <span role="status">{opening.isPending && 'Reading…'}</span>
      </div>
    </div>
  );
}
