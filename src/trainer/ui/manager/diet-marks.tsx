import { t } from '@lingui/core/macro';
import { confirmableDiets, dietDoubts } from '../../../domain/menu/diet-doubts.ts';
import { dietsOf, statusFor, type Diet } from '../../../domain/menu/diets.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { dietLabel } from '../../words/diets.ts';
import { listed } from '../../words/format.ts';
import { whyDoubtDiet } from '../../words/manager/reasons-to-check.ts';
import { MarkAll, MarkSelect, type Marking } from './mark-select.tsx';

export function DietMarks({ item, ...marking }: Marking & { item: Listing }) {
  const tracked = dietsOf(useRestaurant().workspace.company);
  const doubts = dietDoubts(item, tracked);
  const open = confirmableDiets(item, tracked, doubts);
  const diets = listed(open.map((diet) => dietLabel(diet).toLowerCase()));

  function noteOn(diet: Diet) {
    const doubt = doubts.get(diet);
    if (doubt) return whyDoubtDiet(diet, doubt);
    if (!item.claimedDiets.includes(diet)) return false;
    return item.isSpecial
      ? t`Confirmed when it was last served.`
      : t`The imported menu claims this.`;
  }

  return (
    <section className="part stack">
      <h2>{t`Diets and other foods`}</h2>
      <p className="small">{t`Choosing Suits or Free is your confirmation, as for an allergen.`}</p>
      <div className="marks">
        {tracked.map((diet) => (
          <MarkSelect
            key={diet}
            avoidance={diet}
            status={statusFor(item, diet)}
            note={noteOn(diet)}
            isAlarming={doubts.has(diet) && statusFor(item, diet) === 'free'}
            {...marking}
          />
        ))}
      </div>
      <div className="cluster">
        <MarkAll all={open} as="free" onMark={marking.onMark}>
          {t`Confirm as ${diets}`}
        </MarkAll>
      </div>
    </section>
  );
}
