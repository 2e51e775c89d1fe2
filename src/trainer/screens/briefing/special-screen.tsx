import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { isInSeason } from '../../../domain/menu/season.ts';
import { blankItem } from '../../../domain/menu/item.ts';
import { ownListings } from '../../../domain/menu/own-listings.ts';
import { shrinkPhoto } from '../../../lib/shrink-photo.ts';
import { savePhoto } from '../../api/photos.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { PhotoField } from '../../ui/manager/photo-field.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Screen } from '../../ui/screen.tsx';
import { explainUnsavedPhoto } from '../../words/manager/photos.ts';
import { PhotoPicker } from './photo-picker.tsx';
import { SpecialEditor } from './special-editor.tsx';

const BACK = '/manage/tonight';

export function SpecialScreen({ itemId }: { itemId: string }) {
  const { workspace, restaurant, today } = useRestaurant();
  const [, navigate] = useLocation();
  const [fresh] = useState(() => blankItem(crypto.randomUUID(), 'dish'));
  const isNew = itemId === 'new';
  const saved = workspace.specials.find(
    ({ id, restaurantId }) => id === (isNew ? fresh.id : itemId) && restaurantId === restaurant.id,
  );
  // It may end, or be taken off, while it is open.
  const [lastSeen, setLastSeen] = useState(saved);
  if (saved && saved !== lastSeen) setLastSeen(saved);

  const goBack = () => navigate(BACK, { replace: true });
  const shrinking = useMutation<Blob, Error, File>({ mutationFn: shrinkPhoto });
  const sending = useMutation({ mutationFn: (photo: Blob) => change(savePhoto(fresh.id, photo)) });
  const finish = () =>
    shrinking.data ? sending.mutate(shrinking.data, { onSuccess: goBack }) : goBack();

  const shown = lastSeen ?? (isNew ? { ...fresh, menuId: '', version: 0 } : undefined);
  const [item] = ownListings(shown ? [{ ...shown, isSpecial: true }] : [], workspace.components);
  if (!item) return <NotFound />;

  const photo = {
    picker: <PhotoPicker shrinking={shrinking} />,
    isChosen: shrinking.isSuccess,
    isReady: !shrinking.isPending,
  };
  return (
    <Screen
      title={isNew ? t`New special` : item.name}
      above={
        <Link className="text-button" href={BACK}>
          ← {t`Tonight`}
        </Link>
      }
    >
      {saved && !isNew && <PhotoField item={saved} />}
      {sending.isIdle ? (
        <SpecialEditor
          latest={item}
          hasEnded={lastSeen !== undefined && !(saved && isInSeason(saved, today))}
          photo={isNew ? photo : undefined}
          onSaved={finish}
        />
      ) : sending.isError ? (
        <>
          <p role="alert" className="notice error">
            <strong>{t`The special is posted, but its photo is not.`}</strong>{' '}
            {explainUnsavedPhoto(sending.error)}
          </p>
          <div className="cluster">
            <button type="button" className="button" onClick={finish}>
              {t`Try again`}
            </button>
            <button type="button" className="button secondary" onClick={goBack}>
              {t`Go on without it`}
            </button>
          </div>
        </>
      ) : (
        <p role="status">{t`Saving the photo…`}</p>
      )}
    </Screen>
  );
}
