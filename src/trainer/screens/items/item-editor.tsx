import { t } from '@lingui/core/macro';
import type { Item } from '../../../domain/menu/item.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { saveItem, type MenuItem } from '../../api/items.ts';
import { DishesTouched } from '../../ui/manager/dishes-touched.tsx';
import { EditNotices } from '../../ui/manager/edit-notices.tsx';
import { Namesakes } from '../../ui/manager/namesakes.tsx';
import { OutdatedSpanish } from '../../ui/manager/outdated-spanish.tsx';
import { OwnMarks } from '../../ui/manager/own-marks.tsx';
import { PartsField } from '../../ui/manager/parts-field.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { Withdrawal } from '../../ui/manager/withdrawal.tsx';
import { useItemEdit } from '../../ui/manager/use-item-edit.ts';
import { DetailFields } from './detail-fields.tsx';

interface Props {
  /** With its own marks and its components. */
  latest: MenuItem & Listing;
  isDeleted: boolean;
  onSaved: () => void;
  onAddAnother?: (added: Item) => void;
}

export function ItemEditor({ latest, isDeleted, onSaved, onAddAnother }: Props) {
  const edit = useItemEdit({ latest, isDeleted, store: saveItem });

  return (
    <form
      className="stack form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        edit.submit(onSaved);
      }}
    >
      <ErrorSummary {...edit.summary} />
      <fieldset className="stack editor-fields" disabled={edit.isSaving}>
        <DetailFields
          {...edit.details}
          aboutSpanish={edit.outdatedSpanish && <OutdatedSpanish {...edit.outdatedSpanish} />}
        />
        <PartsField {...edit.parts} isDish />
        <Withdrawal {...edit.withdrawal} />
        <OwnMarks {...edit.marks} />
        <Namesakes {...edit.namesakes} />
        <DishesTouched touched={edit.neighbours} />
      </fieldset>
      <div className="stack save-bar editor-bar">
        {isDeleted && (
          <p role="alert" className="notice">
            {t`This item was deleted while you had it open. Saving adds it back.`}
          </p>
        )}
        <SaveFailure error={edit.failure} />
        <div className="cluster">
          <button type="submit" className="button" aria-disabled={edit.isSaving || undefined}>
            {edit.isSaving ? t`Saving…` : t`Save`}
          </button>
          {onAddAnother && (
            <button
              type="button"
              className="button secondary"
              onClick={() => edit.submit(onAddAnother)}
            >
              {t`Save and add another`}
            </button>
          )}
          <EditNotices {...edit} />
        </div>
      </div>
    </form>
  );
}
