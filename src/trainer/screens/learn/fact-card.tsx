import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { statusOf, type Allergen, type AllergenStatus } from '../../../domain/menu/allergens.ts';
import { summaryLine } from '../../../domain/menu/item.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { AllergenFacts } from '../../ui/item-facts.tsx';
import { allergenLabel, statusLabel } from '../../words/allergens.ts';
import { enumerated, formatDay } from '../../words/format.ts';
import { sectionLabel } from '../../words/items.ts';
import { itemLabel } from '../../words/labels.ts';
import { taughtAs } from '../../words/topics.ts';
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
  const firstDay = item.startsOn && formatDay(item.startsOn);

  return (
    <>
      <section className="panel stack">
        <p className="cluster">
          <span className={changed ? 'badge alert' : 'badge gain'}>
            {changed ? t`Changed` : t`New`}
          </span>
          <span className="eyebrow">{sectionLabel(item)}</span>
          {firstDay && <span className="small">{t`From ${firstDay}`}</span>}
        </p>
        <StepHeading>{itemLabel(item)}</StepHeading>
        {facts.every(({ isAllergen }) => isAllergen) && summaryLine(item) && (
          <p className="small">{summaryLine(item)}</p>
        )}
        {[...changes].map(([status, allergens]) => (
          <AllergenChange key={status} changed={allergens} to={status} />
        ))}
        <FactList facts={facts} />
      </section>
      <div className="lesson-actions">
        <button type="button" className="button" onClick={onDone}>
          {t`Got it`}
        </button>
      </div>
    </>
  );
}

function AllergenChange({ changed, to }: { changed: Allergen[]; to: AllergenStatus }) {
  const allergens = enumerated(changed.map(allergenLabel));
  const status = statusLabel(to).toLowerCase();
  return (
    <p className="notice">
      <Trans>
        <strong>{allergens}:</strong> now “{status}”.
      </Trans>
    </p>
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
