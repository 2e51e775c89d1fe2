import { Trans } from '@lingui/react/macro';
import type { Change } from '../../../domain/menu/changes.ts';
import { listed } from '../../words/format.ts';
import { changeWords } from '../../words/manager/changes.ts';

/** Fields that changed in the same way share a line. */
export function ChangeList({ changes }: { changes: Change[] }) {
  const alike = Map.groupBy(changes.map(changeWords), ({ from, to }) => JSON.stringify([from, to]));
  return (
    <ul className="plain-list changes small">
      {[...alike].map(([key, group]) => {
        const fields = listed(group.map(({ label }) => label));
        const { from: before, to: after } = group[0] ?? {};
        return (
          <li key={key}>
            <Trans>
              {fields}: from <del>{before}</del> to <ins>{after}</ins>
            </Trans>
          </li>
        );
      })}
    </ul>
  );
}
