import { t } from '@lingui/core/macro';
import type { Fault, Faults } from '../../../domain/menu/faults.ts';
import { detailLabel } from './details.ts';

/** As it stands under its field. */
export function explainFault(fault: Fault): string {
  const most = 'most' in fault ? fault.most : 0;
  switch (fault.code) {
    case 'no_name':
      return t`Name is required`;
    case 'too_long':
      return t`Must be at most ${most} characters`;
    case 'too_many':
      return t`List at most ${most}`;
    case 'not_an_amount':
      return t`Must be an amount, such as 12 or 8.50`;
    case 'not_sizes':
      return t`Each needs a name and an amount, such as Cup and 7`;
    case 'has_semicolon':
      return t`A size or an extra cannot have a semicolon. Use a comma, or another row`;
    case 'not_a_day':
      return t`Must be a date from the year 2000 on`;
    case 'before_first_day':
      return t`Must not be before the first day`;
  }
}

/** Each field with what is wrong with it. */
export const explainFaults = (faults: Faults) =>
  Object.entries(faults).map(
    ([field, fault]) => [field as keyof Faults, explainFault(fault)] as const,
  );

/** "Region: Must be at most 300 characters." */
export function faultSummary(faults: Faults): string {
  const sentences = explainFaults(faults).map(([key, fault]) => {
    const field = key === 'parts' ? t`Components` : detailLabel(key);
    return t`${field}: ${fault}.`;
  });
  return sentences.join(' ');
}
