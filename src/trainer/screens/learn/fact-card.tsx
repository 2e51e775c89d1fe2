import { formatDay } from '../../../domain/days.ts';
import {
  ALLERGEN_LABELS,
  allergenName,
  allergensThatAre,
  STATUS_LABELS,
  statusOf,
  type Allergen,
} from '../../../domain/menu/allergens.ts';
import { sectionOf, summaryLine } from '../../../domain/menu/item.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { NO_NOTE } from '../../../domain/training/questions/rewording-question.ts';
import { formerTexts, wordingOf } from '../../../domain/training/rewording.ts';
import { textOf, TOPIC_LABELS } from '../../../domain/training/topics.ts';
import { listed } from '../../../domain/wording.ts';
import { AllergenFacts } from '../../ui/item-facts.tsx';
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
  return facts.map(({ key, item, topic }) => {
    if (topic === 'allergens') return <AllergenFacts key={key} item={item} brief />;
    const [term, text] = taughtAs(item, topic);
    return (
      <dl key={key} className="taught">
        <dt>{term}</dt>
        <dd>{text}</dd>
      </dl>
    );
  });
}

function taughtAs(item: Fact['item'], topic: Exclude<Fact['topic'], 'allergens'>) {
  if (topic === 'name') return ['Was called', formerTexts(item, topic).join('; ')];
  if (topic === 'leaveOut') {
    const allergens = listed(allergensThatAre('removable', item).map(allergenName));
    return [`To make it without ${allergens}, leave out`, wordingOf(item, topic) || NO_NOTE];
  }
  const isTastingNote = topic === 'description' && item.kind === 'wine';
  return [isTastingNote ? 'Tasting notes' : TOPIC_LABELS[topic], textOf(item, topic)];
}
