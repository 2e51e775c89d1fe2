import { formatDay } from '../../../domain/days.ts';
import {
  ALLERGEN_LABELS,
  STATUS_LABELS,
  statusOf,
  type Allergen,
} from '../../../domain/menu/allergens.ts';
import { sectionOf, summaryLine } from '../../../domain/menu/item.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { textOf, TOPIC_LABELS } from '../../../domain/training/topics.ts';
import { AllergenFacts } from '../parts/item-facts.tsx';
import { StepHeading } from './step-heading.tsx';

interface Props {
  /** Of one item. */
  facts: Fact[];
  /** Given when the card is a change: the allergens that differ. */
  changed?: Allergen[];
  onDone: () => void;
}

export function FactCard({ facts, changed, onDone }: Props) {
  const item = facts[0]?.item;
  if (!item) return null;
  const changes = Map.groupBy(changed ?? [], (allergen) => statusOf(item, allergen));

  return (
    <>
      <section className="panel stack">
        <p className="cluster">
          <span className={changed ? 'badge alert' : 'badge gain'}>
            {changed ? 'Changed' : 'New'}
          </span>
          <span className="eyebrow">{sectionOf(item)}</span>
          {item.startsOn && <span className="small">From {formatDay(item.startsOn)}</span>}
        </p>
        <StepHeading>{item.label}</StepHeading>
        {facts.every(({ isAllergen }) => isAllergen) && summaryLine(item) && (
          <p className="small">{summaryLine(item)}</p>
        )}
        {[...changes].map(([status, allergens]) => (
          <p key={status} className="notice">
            <strong>{allergens.map((allergen) => ALLERGEN_LABELS[allergen]).join(', ')}:</strong>{' '}
            now “{STATUS_LABELS[status].toLowerCase()}”.
          </p>
        ))}
        <FactList facts={facts} />
      </section>
      <div className="lesson-actions">
        <button type="button" className="button" onClick={onDone}>
          Got it
        </button>
      </div>
    </>
  );
}

export function FactList({ facts }: { facts: Fact[] }) {
  return facts.map(({ key, item, topic }) =>
    topic === 'allergens' ? (
      <AllergenFacts key={key} item={item} brief />
    ) : (
      <dl key={key} className="taught">
        <dt>
          {topic === 'description' && item.kind === 'wine' ? 'Tasting notes' : TOPIC_LABELS[topic]}
        </dt>
        <dd>{textOf(item, topic)}</dd>
      </dl>
    ),
  );
}
