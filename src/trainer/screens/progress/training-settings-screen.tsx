import { t } from '@lingui/core/macro';
import { useState } from 'react';
import * as z from 'zod/mini';
import { isDay } from '../../../domain/days.ts';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { DETAIL_TOPICS } from '../../../domain/training/topics.ts';
import { changeTraining, type TrainingSettings } from '../../api/training-settings.ts';
import { trainingAt } from '../../../domain/training/training.ts';
import { Checkbox, TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { Screen } from '../../ui/screen.tsx';
import { Toggles } from '../../ui/toggles.tsx';
import { explainFailure } from '../../words/failures.ts';
import { topicLabel } from '../../words/topics.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { change } from '../../sync/queries.ts';
import { Forecast } from './forecast.tsx';
import { PriorityItems } from './priority-items.tsx';

export function TrainingSettingsScreen() {
  const { workspace, restaurant, today } = useRestaurant();
  const [taught, setTaught] = useState(
    DETAIL_TOPICS.filter((topic) => !restaurant.skippedTopics.includes(topic)),
  );
  // What the form last showed as saved, whatever a colleague has saved since.
  const [shown, setShown] = useState<TrainingSettings>(() => ({
    readyBy: restaurant.readyBy,
    showsBoard: restaurant.showsBoard,
    skippedTopics: DETAIL_TOPICS.filter((topic) => restaurant.skippedTopics.includes(topic)),
  }));
  const [saved, setSaved] = useState(false);
  const skippedTopics = DETAIL_TOPICS.filter((topic) => !taught.includes(topic));
  const isAllowed = (day: string) =>
    day === '' || day === shown.readyBy || (isDay(day) && day >= today);

  const form = useForm({
    schema: fieldGroup({
      readyBy: z.string().check(z.refine(isAllowed, t`Choose today or a later day`)),
      showsBoard: z.optional(z.string()),
    }),
    failure: explainFailure,
    onEdit: () => setSaved(false),
    async send({ readyBy, showsBoard }) {
      const typed = {
        readyBy: readyBy || null,
        showsBoard: showsBoard !== undefined,
        skippedTopics,
      };
      await change(changeTraining(restaurant.id, shown, typed));
      setShown(typed);
      setSaved(true);
    },
  });
  const typedDate = form.data?.get('readyBy');
  const readyBy = typeof typedDate === 'string' && isDay(typedDate) ? typedDate : null;

  return (
    <Screen title={t`What is taught`}>
      <form {...form.props} className="stack form">
        <TextField
          name="readyBy"
          label={t`Ready by`}
          type="date"
          optional
          hint={t`A goal for the first stage. Whoever would miss it at their own pace shows as behind.`}
          defaultValue={shown.readyBy ?? ''}
          error={form.errors.readyBy}
        />
        <Toggles
          legend={t`Teach these, as well as allergens`}
          options={DETAIL_TOPICS.map((topic) => [topic, topicLabel(topic)] as const)}
          className="topics"
          chosen={taught}
          onChange={setTaught}
        />
        <Forecast
          training={trainingAt(workspace, { ...restaurant, skippedTopics, readyBy }, today)}
        />
        <Checkbox
          name="showsBoard"
          label={t`Show staff the team board: first names and the week’s points`}
          optional
          defaultChecked={shown.showsBoard}
        />
        <FormActions form={form} label={t`Save`} busyLabel={t`Saving…`}>
          <span role="status">{saved && t`Saved.`}</span>
        </FormActions>
      </form>
      <PriorityItems />
    </Screen>
  );
}
