import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { fieldGroup, requiredLine } from '../../domain/form-fields.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormActions } from '../../ui/form-actions.tsx';
import { useForm } from '../../ui/use-form.ts';
import { explainFailure } from '../words/failures.ts';

interface Props {
  action: string;
  /** What must be typed. The database checks it, and forgives case, accents, quotes and spaces. */
  words: string;
  onConfirm: (typed: string) => Promise<void>;
  children: ReactNode;
}

const schema = fieldGroup({ typed: requiredLine(() => t`Type it to go on`, 254) });

/** A button for what cannot be undone, and takes a great deal with it. */
export function TypedConfirmation({ action, words, onConfirm, children }: Props) {
  const [open, setOpen] = useState(false);
  const form = useForm({ schema, failure: explainFailure, send: ({ typed }) => onConfirm(typed) });
  return (
    <>
      <button type="button" className="button secondary" onClick={() => setOpen(true)}>
        {action}
      </button>
      <Dialog title={t`${action}?`} open={open} onClose={() => setOpen(false)}>
        <p>{children}</p>
        <form {...form.props} className="stack form">
          <TextField
            name="typed"
            label={t`Type “${words}” to confirm`}
            autoComplete="off"
            error={form.errors.typed}
          />
          <FormActions form={form} label={t`Delete for good`} busyLabel={t`Deleting…`} />
        </form>
      </Dialog>
    </>
  );
}
