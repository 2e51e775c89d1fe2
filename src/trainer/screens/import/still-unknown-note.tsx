import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { StillUnknown } from '../../../menu-reader/plan/still-unknown.ts';
import { allergenLabel } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';

export function StillUnknownNote({ lines }: { lines: StillUnknown[] }) {
  if (lines.length === 0) return null;
  return (
    <div className="notice">
      <p>
        <Trans>These stay at “Ask the kitchen”.</Trans>
      </p>
      <ul className="plain-list small">
        {lines.map(sentenceOf).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}

function sentenceOf({ reason, allergens, count }: StillUnknown): string {
  const names = listed(allergens.map(allergenLabel));
  const items = plural(count, { one: '# item', other: '# items' });
  switch (reason) {
    case 'no_column':
      return t`${names}, in ${items}: no column in the sheet.`;
    case 'in_doubt':
      return t`${names}, in ${items}: the file leaves it in doubt.`;
    case 'unknown':
      return t`${names}, in ${items}: not marked in the file.`;
  }
}
