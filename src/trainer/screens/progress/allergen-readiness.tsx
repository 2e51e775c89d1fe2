import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import type { Item } from '../../../domain/menu/item.ts';
import { isUnconfirmed } from '../../../domain/training/course.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { isComplete } from './figures.ts';

export function AllergenReadiness({ people, items }: { people: PersonReport[]; items: Item[] }) {
  const lacking = people
    .map(({ id, name, path }) => ({ id, name, allergens: path.allergens }))
    .filter(({ allergens }) => !isComplete(allergens))
    .sort((a, b) => a.allergens.known - b.allergens.known);
  const unconfirmed = items.filter(isUnconfirmed).length;
  const total = people.length;
  const complete = total - lacking.length;

  return (
    <section className="menu-section">
      <h2>{t`Allergen readiness`}</h2>
      <p>
        <Trans>
          <strong>
            {complete} of {total}
          </strong>{' '}
          know every allergen fact.
        </Trans>
      </p>
      {unconfirmed > 0 && (
        <p className="small">
          <Trans>
            For {plural(unconfirmed, { one: '# item', other: '# items' })}, all that can be taught
            is “ask the kitchen”. <Link href="/manage/allergens">Confirm allergens</Link>
          </Trans>
        </p>
      )}
      <SomeOf all={lacking} step={10}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ id, name, allergens: { known, total } }) => (
              <li key={id}>
                <span className="row-text">{name}</span>
                <span className="small">{t`${known} of ${total}`}</span>
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}
