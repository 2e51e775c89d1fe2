import { t } from '@lingui/core/macro';
import type { Allergen } from '../../../domain/menu/allergens.ts';
import { asOwn } from '../../../domain/menu/component.ts';
import { isCommonDiet, type Diet } from '../../../domain/menu/diets.ts';
import { ingredientsIn } from '../../../domain/menu/ingredient-list.ts';
import { descriptionFor } from '../../../domain/menu/spanish-description.ts';
import type { Entry } from '../../../domain/reference/entry.ts';
import type { Track } from '../../../domain/team/job.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { withoutMeasures } from '../../../domain/training/pours.ts';
import { dietsRuledOut, dietsSuited } from '../../../domain/training/taught-diets.ts';
import type { ComponentUse, TaughtItem } from '../../../domain/training/taught-item.ts';
import { DescriptionText } from '../../ui/description.tsx';
import { DietFacts } from '../../ui/diet-facts.tsx';
import { Saying, TermCaution } from '../../ui/general-knowledge.tsx';
import { AllergenFacts } from '../../ui/allergen-facts.tsx';
import { currentLanguage } from '../../words/format.ts';
import { sectionLabel } from '../../words/items.ts';
import { itemLabel } from '../../words/labels.ts';
import { entryNote } from '../../words/reference/notes.ts';
import { taughtAs } from '../../words/topics.ts';
import { ComponentUses } from './component-uses.tsx';

/** A description as short as this is set large. */
const LONGEST_HEADLINE = 90;

/** How a fact differs from what this person learned. */
export interface Change {
  fact: Fact;
  allergens: Allergen[];
  /** The item with the prices that it had. */
  formerly?: TaughtItem;
}

interface Props {
  facts: Fact[];
  track: Track;
  changes: Change[];
}

/** Facts as a card teaches them, and as feedback repeats them. What the item is comes before its allergens. */
export function FactList({ facts, track, changes }: Props) {
  return facts
    .toSorted((a, b) => Number(a.isAllergen) - Number(b.isAllergen))
    .map(({ key, item, topic, entry, isShared }) => {
      if (item.component) return <ComponentFacts key={key} item={item} use={item.component} />;
      if (topic === 'allergens') return <Allergens key={key} item={item} isShared={isShared} />;
      if (topic === 'diets') return <KnownDiets key={key} item={item} />;
      if (topic === 'reference') return entry && <EntryFacts key={key} entry={entry} item={item} />;

      const [term, text] = taughtAs(item, topic);
      const description = topic === 'description' && descriptionFor(item, currentLanguage());
      const isSpec = item.kind === 'drink' && topic === 'ingredients';
      const formerly = changes.find(({ fact }) => fact.key === key)?.formerly;
      const was = formerly && taughtAs(formerly, topic)[1];
      return (
        <dl
          key={key}
          className={
            description && description.text.length <= LONGEST_HEADLINE
              ? 'taught headline'
              : 'taught'
          }
        >
          <dt>{term}</dt>
          <dd>
            {description ? (
              <DescriptionText {...description} />
            ) : isSpec ? (
              specFor(track, text)
            ) : (
              text
            )}{' '}
            {was && <span className="small">{t`(was ${was})`}</span>}
          </dd>
        </dl>
      );
    });
}

const specFor = (track: Track, ingredients: string) =>
  track === 'bartender' ? ingredientsIn(ingredients).join('\n') : withoutMeasures(ingredients);

function Allergens({ item, isShared }: { item: TaughtItem; isShared?: boolean }) {
  const section = sectionLabel(item);
  return (
    <>
      <AllergenFacts item={item} brief />
      {isShared && (
        <p className="small">{t`That goes for everything in “${section}” that has no marks.`}</p>
      )}
    </>
  );
}

function EntryFacts({ entry, item }: { entry: Entry; item: TaughtItem }) {
  const note = entryNote(entry);
  const example = itemLabel(item);
  return (
    <>
      <p className="table-line">{note.line}</p>
      <p>
        <Saying {...note} /> {t`You will meet it in ${example}.`}
      </p>
      {entry.is === 'term' && <TermCaution />}
    </>
  );
}

function ComponentFacts({ item, use }: { item: TaughtItem; use: ComponentUse }) {
  // Where a dish would suit a diet but for this, its own fact has nothing to say.
  const atStake = use.dishes.flatMap((dish) => dietsSuited(asOwn(dish))).filter(isCommonDiet);
  return (
    <>
      <AllergenFacts item={item} brief />
      <ComponentUses item={item} use={use} />
      <KnownDiets item={item} also={atStake} />
    </>
  );
}

function KnownDiets({ item, also = [] }: { item: TaughtItem; also?: Diet[] }) {
  const diets = [...new Set([...dietsSuited(item), ...dietsRuledOut(item), ...also])];
  return diets.length > 0 && <DietFacts item={item} diets={diets} />;
}
