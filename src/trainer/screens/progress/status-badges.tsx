import { plural } from '@lingui/core/macro';
import type { Status } from '../../../domain/training/pace.ts';
import type { PathReport } from '../../../domain/training/team-report.ts';
import { readyWith } from '../../words/stages.ts';
import { statusName } from './figures.ts';

const TONES: Record<Status, string> = {
  ready: 'gain',
  'on-track': '',
  behind: 'alert',
  stopped: 'alert',
  'not-started': '',
};

/** Nothing new takes Ready away, so an allergen that they have yet to learn is said beside it. */
export function StatusBadges({
  path: { status, newThings, allergenChanges, allergens },
}: {
  path: PathReport;
}) {
  const toRefresh = allergens.total - allergens.known - allergenChanges.length;
  return (
    <p className="cluster status-badges">
      <span className={`badge ${TONES[status]}`}>
        {status === 'ready' ? readyWith(newThings) : statusName(status)}
      </span>
      {allergenChanges.length > 0 && (
        <span className="badge danger">
          {plural(allergenChanges.length, {
            one: '# allergen change not learned',
            other: '# allergen changes not learned',
          })}
        </span>
      )}
      {status === 'ready' && toRefresh > 0 && (
        <span className="badge alert">
          {plural(toRefresh, {
            one: '# allergen fact not yet sure',
            other: '# allergen facts not yet sure',
          })}
        </span>
      )}
    </p>
  );
}
