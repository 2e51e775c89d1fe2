import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { allergensThatAre } from '../../../domain/menu/allergens.ts';
import { marksOf } from '../../../domain/menu/diets.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { saveSpecial } from '../../api/compose-briefing.ts';
import type { MenuItem } from '../../api/items.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { DishesTouched } from '../../ui/manager/dishes-touched.tsx';
import { EditNotices } from '../../ui/manager/edit-notices.tsx';
import { MarkAll } from '../../ui/manager/mark-select.tsx';
import { Namesakes } from '../../ui/manager/namesakes.tsx';
import { OutdatedSpanish } from '../../ui/manager/outdated-spanish.tsx';
import { OwnMarks } from '../../ui/manager/own-marks.tsx';
import { PartsField } from '../../ui/manager/parts-field.tsx';
import { useItemEdit, type ItemEditing } from '../../ui/manager/use-item-edit.ts';
import { allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { LeaveOutField, SpecialFields } from './special-fields.tsx';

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
      className="stack form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) edit.submit(onSaved);
      }}
    >
      <ErrorSummary {...edit.summary} />
      <fieldset className="stack editor-fields" disabled={edit.isSaving}>
        {photo?.picker}
        <SpecialFields {...edit.details} />
        {edit.outdatedSpanish && <OutdatedSpanish {...edit.outdatedSpanish} />}
        {workspace.components.length > 0 && <PartsField {...edit.parts} isDish />}
        <OwnMarks {...edit.marks} />
        {(hasRemovable || edit.details.form.leaveOut) && <LeaveOutField {...edit.details} />}
        <Namesakes {...edit.namesakes} />
        <DishesTouched touched={edit.neighbours} />
      </fieldset>
      <div className="stack save-bar special-bar">
        {hasEnded && (
          <p role="alert" className="notice">
            {t`This special has ended. Saving brings it back, free of only what you confirm now.`}
          </p>
        )}
        <Suggested {...edit.marks} />
        <EditNotices {...edit} />
        <div className="cluster">
          <button type="submit" className="button" aria-disabled={isBusy || undefined}>
            {edit.isSaving ? t`Saving…` : photo ? t`Post the special` : t`Save`}
          </button>
          <p>{t`What you leave unmarked reads “ask the kitchen”.`}</p>
        </div>
      </div>
    </form>
  );
}

/** A special can be posted with no scrolling, so what its words suggest stands by the button. */
function Suggested({ item, toCheck, onMark }: ItemEditing['marks']) {
  const suggested = allergensThatAre('unknown', item).filter(
    (allergen) => toCheck.get(allergen)?.reason === 'word',
  );
  if (suggested.length === 0) return null;
  const allergens = listed(suggested.map(allergenName));
  return (
    <div className="cluster">
      <p>{t`Its words suggest ${allergens}.`}</p>
      <MarkAll all={suggested} as="contains" onMark={onMark}>
        {t`Mark as contained`}
      </MarkAll>
    </div>
  );
}
