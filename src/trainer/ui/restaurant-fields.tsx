import { requiredLine } from '../../domain/form-fields.ts';
import { TextField } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import type { Form } from '../../ui/use-form.ts';

export const restaurantShape = {
  name: requiredLine('Restaurant name is required'),
  time_zone: requiredLine('Time zone is required'),
};

export function RestaurantFields({
  form,
  restaurant,
}: {
  form: Form;
  restaurant?: { name: string; timeZone: string };
}) {
  const timeZone = restaurant?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), timeZone])];
  return (
    <>
      <TextField
        name="name"
        label="Restaurant name"
        autoComplete="organization"
        defaultValue={restaurant?.name}
        error={form.errors.name}
      />
      <SelectField
        name="time_zone"
        label="Time zone"
        hint="It decides when the restaurant’s day begins."
        defaultValue={timeZone}
        options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
        error={form.errors.time_zone}
      />
    </>
  );
}
