import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { marksOf } from '../../../domain/menu/diets.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { saveSpecial } from '../../api/compose-briefing.ts';
import type { MenuItem } from '../../api/items.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { DishesTouched } from '../../ui/manager/dishes-touched.tsx';
import { EditNotices } from '../../ui/manager/edit-notices.tsx';
import { Namesakes } from '../../ui/manager/namesakes.tsx';
import { OutdatedSpanish } from '../../ui/manager/outdated-spanish.tsx';
import { OwnMarks } from '../../ui/manager/own-marks.tsx';
import { PartsField } from '../../ui/manager/parts-field.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { Withdrawal } from '../../ui/manager/withdrawal.tsx';
import { useItemEdit } from '../../ui/manager/use-item-edit.ts';
import { LeaveOutField, SpecialFields } from './special-fields.tsx';
import { Suggested, SuggestedCount } from './suggested.tsx';

interface Props {
  /** With its own marks and its components. */
  latest: MenuItem & Listing;
  hasEnded: boolean;
  /** Given for a new special. */
  photo?: { picker: ReactNode; isChosen: boolean; isReady: boolean };
  onSaved: () => void;
}

export function SpecialEditor({ latest, hasEnded, photo, onSaved }: Props) {
  const { workspace, restaurant } = useRestaurant();
  const edit = useItemEdit({
    latest,
    holdsMore: photo?.isChosen,
    store: (...save) => saveSpecial(restaurant.id, ...save),
  });
  const isBusy = edit.isSaving || photo?.isReady === false;
  const hasRemovable = Object.values(marksOf(edit.marks.item)).includes('removable');

  return (
    <form
      className="stack form special-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) edit.submit(onSaved);
      }}
    >
      <ErrorSummary {...edit.summary} />
      <fieldset className="stack editor-fields" disabled={edit.isSaving}>
        {photo?.picker}
        <SpecialFields id={latest.id} {...edit.details} />
        <Suggested {...edit.marks} />
        <Withdrawal {...edit.withdrawal} />
        {edit.outdatedSpanish && <OutdatedSpanish {...edit.outdatedSpanish} />}
        {workspace.components.length > 0 && <PartsField {...edit.parts} isDish />}
        <p className="small">{t`What you leave unmarked reads “ask the kitchen”.`}</p>
        <OwnMarks {...edit.marks} />
        {(hasRemovable || edit.details.form.leaveOut) && <LeaveOutField {...edit.details} />}
        <Namesakes {...edit.namesakes} />
        <DishesTouched touched={edit.neighbours} />
      </fieldset>
      <div className="stack save-bar editor-bar">
        {hasEnded && (
          <p role="alert" className="notice">
            {t`This special has ended. Saving brings it back, free of only what you confirm now.`}
          </p>
        )}
        <SaveFailure error={edit.failure} />
        <div className="cluster">
          <button type="submit" className="button" aria-disabled={isBusy || undefined}>
            {edit.isSaving ? t`Saving…` : photo ? t`Post the special` : t`Save`}
          </button>
          <EditNotices {...edit}>
            <SuggestedCount {...edit.marks} />
          </EditNotices>
        </div>
      </div>
    </form>
  );
}
