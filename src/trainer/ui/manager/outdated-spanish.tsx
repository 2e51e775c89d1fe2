import { t } from '@lingui/core/macro';
import { Checkbox } from './checkbox.tsx';

interface Props {
  /** The description that the Spanish one was written for. */
  earlier: string;
  isKept: boolean;
  onKeep: (isKept: boolean) => void;
}

export function OutdatedSpanish({ earlier, isKept, onKeep }: Props) {
  return (
    <div className="notice editor-note">
      <p role="status">
        {t`The Spanish was written for “${earlier}”. Staff do not see it until you change it, or say that it is still right.`}
      </p>
      <Checkbox checked={isKept} onChange={onKeep}>
        {t`The Spanish is still right`}
      </Checkbox>
    </div>
  );
}
