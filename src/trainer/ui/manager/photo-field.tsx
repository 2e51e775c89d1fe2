import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { SavedItem } from '../../../domain/team/workspace.ts';
import { shrinkPhoto } from '../../../lib/shrink-photo.ts';
import { removePhoto, savePhoto } from '../../api/photos.ts';
import { change } from '../../sync/queries.ts';
import { explainUnsavedPhoto, explainUnusedFile } from '../../words/manager/photos.ts';
import { ItemPhoto } from '../item-photo.tsx';
import { ActionButton } from './action-button.tsx';
import { PhotoButton } from './photo-button.tsx';

/** Saves by itself, apart from the item's form. */
export function PhotoField({ item }: { item: Pick<SavedItem, 'id' | 'name' | 'kind' | 'photo'> }) {
  const { id, name, photo } = item;
  const saving = useMutation({ mutationFn: (small: Blob) => change(savePhoto(id, small)) });
  const shrinking = useMutation({
    mutationFn: shrinkPhoto,
    onMutate: () => saving.reset(),
    onSuccess: (small) => saving.mutate(small),
  });
  const isBusy = shrinking.isPending || saving.isPending;
  // Three buttons would take as many rows beside the picture.
  const className = photo ? 'text-button' : undefined;
  const chooser = {
    isBusy,
    className,
    onChosen: ([file]: [File, ...File[]]) => shrinking.mutate(file),
  };

  function remove() {
    shrinking.reset();
    saving.reset();
    return change(removePhoto(id));
  }

  return (
    <section className="photo-field" aria-label={t`Photo`}>
      <ItemPhoto item={item} size="lead" />
      <div className="cluster">
        {saving.isError && (
          // A phone's camera keeps no copy of what it took for a page.
          <button
            type="button"
            className="button compact"
            onClick={() => saving.mutate(saving.variables)}
          >
            {t`Try again`}
          </button>
        )}
        <PhotoButton {...chooser} label={t`Take a photo`} capture="environment" />
        <PhotoButton {...chooser} label={photo ? t`Replace the photo` : t`Choose a photo`} />
        {photo && (
          <ActionButton
            label={t`Remove the photo`}
            className={className}
            question={t`Remove the photo of ${name}?`}
            run={remove}
          >
            {t`It goes from every phone, and the file is deleted.`}
          </ActionButton>
        )}
        <span role="status">
          {isBusy ? t`Saving the photo…` : saving.isSuccess && t`Photo saved.`}
        </span>
      </div>
      {(shrinking.isError || saving.isError) && (
        <p role="alert" className="notice error">
          {saving.error ? explainUnsavedPhoto(saving.error) : explainUnusedFile(shrinking.error)}
        </p>
      )}
    </section>
  );
}
