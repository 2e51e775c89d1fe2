import { t } from '@lingui/core/macro';
import type { UseMutationResult } from '@tanstack/react-query';
import { BlobImage } from '../../ui/item-photo.tsx';
import { PhotoButton } from '../../ui/manager/photo-button.tsx';
import { explainUnusedFile } from '../../words/manager/photos.ts';

/** A photo for a special that is not saved yet. It waits on the device until the special is posted. */
export function PhotoPicker({ shrinking }: { shrinking: UseMutationResult<Blob, Error, File> }) {
  const chooser = {
    isBusy: shrinking.isPending,
    className: shrinking.data && 'text-button',
    onChosen: ([file]: [File, ...File[]]) => shrinking.mutate(file),
  };
  return (
    <div className="photo-field">
      {shrinking.data && (
        <span className="photo photo-thumb">
          <BlobImage blob={shrinking.data} alt={t`The chosen photo`} />
        </span>
      )}
      <div className="cluster">
        <PhotoButton {...chooser} label={t`Take a photo`} capture="environment" />
        <PhotoButton
          {...chooser}
          label={shrinking.data ? t`Replace the photo` : t`Choose a photo`}
        />
      </div>
      {shrinking.isError && (
        <p role="alert" className="notice error">
          {explainUnusedFile(shrinking.error)}
        </p>
      )}
    </div>
  );
}
