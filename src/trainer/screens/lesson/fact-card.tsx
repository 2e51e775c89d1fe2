import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  ALLERGENS,
  statusOf,
  type Allergen,
  type AllergenStatus,
} from '../../../domain/menu/allergens.ts';
import { allergenWarnings } from '../../../domain/menu/ingredient-hints.ts';
import { descriptionFor, summaryFor } from '../../../domain/menu/spanish-description.ts';
import type { Track } from '../../../domain/team/job.ts';
import { isUnconfirmed, type Fact } from '../../../domain/training/course.ts';
import type { TaughtItem } from '../../../domain/training/taught-item.ts';
import { LINE_TOPICS } from '../../../domain/training/stage-defaults.ts';
import { DescriptionText } from '../../ui/description.tsx';
import { GeneralKnowledge } from '../../ui/general-knowledge.tsx';
import { allergenLabel, allergenName, statusLabel } from '../../words/allergens.ts';
import { currentLanguage, enumerated, formatDay, listed } from '../../words/format.ts';
import { sectionLabel } from '../../words/items.ts';
import { subjectOf } from '../../words/topics.ts';
import { FactList, type Change } from './fact-list.tsx';
import { ItemPicture } from '../../ui/item-picture.tsx';
import { StepHeading } from '../../ui/step-heading.tsx';

interface Props {
  /** Of one item. */
  facts: Fact[];
  track: Track;
  reason: 'new' | 'change' | 'miss';
  changes: Change[];
  onDone: () => void;
}

export function FactCard({ facts, track, reason, changes, onDone }: Props) {
  const [first] = facts;
  if (!first) return null;
  const { item, entry } = first;
  const changed = changes.flatMap(({ allergens }) => allergens);
  const firstDay = !entry && item.startsOn && formatDay(item.startsOn);
  const saysWhatItIs = !entry && facts.some(({ topic }) => LINE_TOPICS[item.kind].includes(topic));
  const language = currentLanguage();
  const isWine = item.kind === 'wine';
  const summary =
    (isWine ? saysWhatItIs : facts.every(({ isAllergen }) => isAllergen)) &&
    summaryFor(item, language);
  const isTastingNote = summary && isWine && summary.text === descriptionFor(item, language).text;

  return (
    <>
      <section className="step card">
        <ItemPicture item={item} />
        <div className="card-body">
          <p className="cluster">
            <span className={reason === 'change' ? 'badge alert' : 'badge gain'}>
              {{ new: t`New`, change: t`Changed`, miss: t`One to learn` }[reason]}
            </span>
            <span className="eyebrow">{placeOf(first)}</span>
            {firstDay && <span className="small">{t`From ${firstDay}`}</span>}
          </p>
          <StepHeading>{subjectOf(first)}</StepHeading>
          {summary && summary.text && !isTastingNote && (
            <p className="small">
              <DescriptionText {...summary} />
            </p>
          )}
          {[...Map.groupBy(changed, (allergen) => statusOf(item, allergen))].map(
            ([status, allergens]) => (
              <AllergenChange key={status} changed={allergens} to={status} />
            ),
          )}
          <FactList facts={facts} track={track} changes={changes} />
          {!entry && isUnconfirmed(item) && <Suspected item={item} />}
          {saysWhatItIs && <GeneralKnowledge item={item} />}
        </div>
      </section>
      <div className="lesson-actions">
        <button type="button" className="button" onClick={onDone}>
          {t`Got it`}
        </button>
      </div>
    </>
  );
}

function placeOf({ item, entry }: Fact): string {
  if (entry) return t`General knowledge`;
  if (!item.component) return sectionLabel(item);
  return item.component.kind === 'equipment' ? t`Shared equipment` : t`Made in the kitchen`;
}

/** An item with no marks has no allergen card, so its egg white would go unmentioned. */
function Suspected({ item }: { item: TaughtItem }) {
  const allergens = listed(
    allergenWarnings(item).map(({ allergen, word }) => `${allergenName(allergen)} (${word})`),
  );
  return (
    allergens && (
      <p className="notice">{t`It may well have ${allergens}. Ask the kitchen about any allergy.`}</p>
    )
  );
}

function AllergenChange({ changed, to }: { changed: Allergen[]; to: AllergenStatus }) {
  // New words withdraw every confirmation at once, and the list would bury what was added.
  const allergens =
    to === 'unknown' && changed.length > ALLERGENS.length / 2
      ? plural(changed.length, { other: '# allergens' })
      : enumerated(changed.map(allergenLabel));
  const status = statusLabel(to).toLowerCase();
  return (
    <p className="notice">
      <Trans>
        <strong>{allergens}:</strong> now “{status}”.
      </Trans>
    </p>
  );
}
