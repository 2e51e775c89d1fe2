import { useMutation } from '@tanstack/react-query';
import { useState, type SyntheticEvent } from 'react';
import { TextField } from '../../../ui/field.tsx';
import { AltTextField, checkAltText } from './alt-text-field.tsx';
import { explainFailedUpload, hold, uploadPicture } from './picture-store.ts';
import { explainUnusedFile, FILE_HINT, preparePicture } from './prepare-picture.ts';

interface Props {
  onAdded: (name: string, alt: string) => void;
  onCancel: () => void;
}

export function AddPictureForm({ onAdded, onCancel }: Props) {
  const [errors, setErrors] = useState<{ file?: string; alt?: string }>({});
  const chosen = useMutation({ mutationFn: (file: File) => preparePicture(file).then(hold) });
  const upload = useMutation({ mutationFn: uploadPicture });
  const isBusy = chosen.isPending || upload.isPending;

  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    setErrors({ alt: errors.alt });
    upload.reset();
    // Emptied, so that the same file can be chosen again once it is mended.
    if (file) chosen.mutate(file, { onError: () => (input.value = '') });
    else chosen.reset();
  }

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isBusy) return;
    const { alt, fault } = checkAltText(event.currentTarget);
    setErrors({ alt: fault, file: chosen.data ? undefined : 'Please choose a picture.' });
    if (!chosen.data) event.currentTarget.querySelector('input')?.focus();
    // Given here, it is not called once the form is closed.
    else if (alt) upload.mutate(chosen.data, { onSuccess: (name) => onAdded(name, alt) });
  }

  return (
    <form className="stack" noValidate onSubmit={submit}>
      <TextField
        name="picture"
        label="Picture"
        hint={FILE_HINT}
        error={chosen.error ? explainUnusedFile(chosen.error) : errors.file}
        type="file"
        // With no mention of HEIC, an iPhone hands over a JPEG.
        accept="image/*"
        onChange={({ target }) => choose(target)}
      />
      {chosen.data && <img className="chosen-picture" src={chosen.data.address} alt="" />}
      <AltTextField error={errors.alt} onChange={() => setErrors({ file: errors.file })} />
      {upload.error && (
        <p role="alert" className="notice error">
          {explainFailedUpload(upload.error)}
        </p>
      )}
      <div className="cluster form-actions">
        <button type="submit" className="button" aria-disabled={isBusy}>
          {upload.isPending ? 'Uploading…' : chosen.isPending ? 'Opening…' : 'Add to the post'}
        </button>
        <button type="button" className="button secondary" onClick={onCancel}>
          Cancel
        </button>
      </div>
      <p role="status" className="visually-hidden">
        {chosen.error ? explainUnusedFile(chosen.error) : chosen.data && 'The picture is ready.'}
      </p>
    </form>
  );
}
