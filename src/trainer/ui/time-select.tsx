import { TIMES } from '../../domain/reminders/hours.ts';
import type { FieldProps } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { formatTime } from '../words/clock.ts';

type Props = FieldProps & { value: string; onChange: (time: string) => void };

/** A list, since an iPhone's own time picker cannot be held to quarter hours. */
export function TimeSelect({ onChange, ...field }: Props) {
  return (
    <SelectField
      {...field}
      options={TIMES.map((time) => [time, formatTime(time)])}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
