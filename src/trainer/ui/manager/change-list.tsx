import type { Change } from '../../../domain/menu/changes.ts';
import { listed } from '../../../domain/wording.ts';

/** Fields that changed in the same way share a line. */
export function ChangeList({ changes }: { changes: Change[] }) {
  const alike = Map.groupBy(changes, ({ from, to }) => JSON.stringify([from, to]));
  return (
    <ul className="plain-list changes small">
      {[...alike].map(([key, group]) => (
        <li key={key}>
          {listed(group.map(({ label }) => label))}: from <del>{group[0]?.from || 'blank'}</del> to{' '}
          <ins>{group[0]?.to || 'blank'}</ins>
        </li>
      ))}
    </ul>
  );
}
