import { Link } from 'wouter';
import type { Item } from '../../../domain/menu/item.ts';
import { isUnconfirmed } from '../../../domain/training/course.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { counted } from '../../../domain/wording.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { isComplete } from './standings.ts';

export function AllergenReadiness({ people, items }: { people: PersonReport[]; items: Item[] }) {
  const lacking = people
    .filter(({ allergens }) => !isComplete(allergens))
    .sort((a, b) => a.allergens.known - b.allergens.known);
  const unconfirmed = items.filter(isUnconfirmed).length;

  return (
    <section className="menu-section">
      <h2>Allergen readiness</h2>
      <p>
        <strong>
          {people.length - lacking.length} of {people.length}
        </strong>{' '}
        know every allergen fact.
      </p>
      {unconfirmed > 0 && (
        <p className="small">
          For {counted(unconfirmed, 'item')}, all that can be taught is “ask the kitchen”.{' '}
          <Link href="/manage/allergens">Confirm allergens</Link>
        </p>
      )}
      <SomeOf all={lacking} step={10}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ id, name, allergens }) => (
              <li key={id}>
                <span className="row-text">{name}</span>
                <span className="small">
                  {allergens.known} of {allergens.total}
                </span>
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}
