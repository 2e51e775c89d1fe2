import { useMutation } from '@tanstack/react-query';
import { SaveFailure } from './save-failure.tsx';

interface Props<T> {
  /** For a screen reader: the row says it to everyone else. */
  label: string;
  value: T;
  options: (readonly [value: T, label: string])[];
  save: (value: T) => Promise<void>;
}

/** A choice that is saved as it is made. If that fails, it goes back and says so. */
export function SavedSelect<T>({ label, value, options, save }: Props<T>) {
  const saving = useMutation({
    scope: { id: label },
    mutationFn: ([chosen]: (typeof options)[number]) => save(chosen),
  });
  const shown = saving.isPending ? saving.variables[0] : value;
  return (
    <>
      <select
        className="input saved-select"
        aria-label={label}
        value={options.findIndex(([one]) => one === shown)}
        onChange={({ target }) => {
          const option = options[Number(target.value)];
          if (option) saving.mutate(option);
        }}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
      <SaveFailure error={saving.error} />
    </>
  );
}
