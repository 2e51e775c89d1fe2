import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { Checkbox } from '../../ui/manager/checkbox.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';

interface Props {
  subject: string;
  isKept: boolean;
  save: (isKept: boolean) => Promise<void>;
}

/** Whether a special or a shortage outlasts the day. It saves by itself. */
export function KeepBox({ subject, isKept, save }: Props) {
  const saving = useMutation({ mutationFn: save });
  return (
    <>
      <Checkbox
        checked={saving.isPending ? saving.variables : isKept}
        onChange={(wanted) => saving.isPending || saving.mutate(wanted)}
      >
        {t`Keep after tonight`}
        <span className="visually-hidden">: {subject}</span>
      </Checkbox>
      <SaveFailure error={saving.error} />
    </>
  );
}
