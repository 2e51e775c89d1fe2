import { t } from '@lingui/core/macro';
import { requiredLine } from '../../domain/form-fields.ts';
import { TextField } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import type { Form } from '../../ui/use-form.ts';
import { timeZoneName } from '../words/time-zones.ts';

export const restaurantShape = {
  name: requiredLine(() => t`Restaurant name is required`),
  timeZone: requiredLine(() => t`Time zone is required`),
};

export function RestaurantFields({
  form,
  restaurant,
}: {
  form: Form;
  restaurant?: { name: string; timeZone?: string };
}) {
  const timeZone = restaurant?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), timeZone])]
    .map((zone): [string, string] => [zone, timeZoneName(zone)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <>
      <TextField
        name="name"
        label={t`Restaurant name`}
        autoComplete="organization"
        defaultValue={restaurant?.name}
        error={form.errors.name}
      />
      <SelectField
        name="timeZone"
        label={t`Time zone`}
        hint={t`It decides when the restaurant’s day begins.`}
        defaultValue={timeZone}
        options={zones}
        error={form.errors.timeZone}
      />
    </>
  );
}
