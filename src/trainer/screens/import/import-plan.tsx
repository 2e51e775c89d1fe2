import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Choices } from '../../../menu-reader/plan/choices.ts';
import type { CorrectedReading } from '../../../menu-reader/plan/plan-reading.ts';
import { Checkbox } from '../../ui/manager/checkbox.tsx';
import { SharedMenuNotice } from '../../ui/manager/shared-menu-notice.tsx';
import { Namesakes } from '../../ui/manager/namesakes.tsx';
import { ChangedItems } from './changed-items.tsx';
import type { Imported, Revise, Work } from './draft.ts';
import { DuplicateNames } from './duplicate-names.tsx';
import { ImportBar } from './import-bar.tsx';
import { Destination, ImportSettings } from './import-settings.tsx';
import { KeptMarks } from './kept-marks.tsx';
import { explainNesting, KitchenLists } from './kitchen-lists.tsx';
import { PlanLists } from './plan-lists.tsx';
import { UnmatchedRows } from './unmatched-rows.tsx';
import { useImport } from './use-import.ts';

interface Props {
  reading: CorrectedReading;
  newMenuId: string;
  work: Work;
  revise: Revise;
  warningCount: number;
  /** These three are the review's part of the bar. */
  hold: ReactNode;
  isBehind: boolean;
  tools: ReactNode;
  onImported: (imported: Imported) => Promise<void>;
  /** The review, which stands between where the rows go and what they would do there. */
  children: ReactNode;
}

/** Where the rows go, what they would do there, and the button that does it. */
export function ImportPlan({ reading, newMenuId, work, revise, onImported, ...review }: Props) {
  const planned = useImport(reading, newMenuId, work, revise);
  const { menu, menuId, items, choices, plan, kitchen } = planned;
  const { rowMatches = new Map(), wordingOnly = new Set() } = choices;
  const choose = (choice: Partial<Choices>) => revise({ choices: { ...work.choices, ...choice } });
  const wording = {
    wordingOnly,
    onWordingOnly: (rewordings: ReadonlySet<string>) => choose({ wordingOnly: rewordings }),
  };

  return (
    <>
      <Destination menu={menu} name={planned.savedName} />
      {review.children}
      <h2 id="import-plan" className="part">
        <Trans>What importing will do</Trans>
      </h2>
      <ImportSettings
        menu={menu}
        name={planned.name}
        choices={choices}
        onMenu={(id) => revise({ menuId: id })}
        onName={(menuName) => revise({ menuName })}
        onChoose={choose}
      />
      <SharedMenuNotice menuId={menuId} />
      <UnmatchedRows
        rows={plan.unmatched}
        items={items}
        rowMatches={rowMatches}
        onMatch={(matched) => choose({ rowMatches: new Map([...rowMatches, ...matched]) })}
      />
      <Namesakes {...planned.namesakes} />
      <DuplicateNames
        duplicates={plan.duplicates}
        onSettle={(key, settlement) =>
          choose({ settlements: { ...choices.settlements, [key]: settlement } })
        }
      />
      <KeptMarks plan={plan} choices={choices} onChoose={choose} />
      <PlanLists
        plan={plan}
        kitchen={kitchen}
        isAllergenSheet={choices.isAllergenSheet}
        removing={work.removing}
        isFirstImport={items.length === 0}
        onRemoving={(ids) => revise({ removing: ids })}
        onRename={(rowName, id) => choose({ renamed: { ...choices.renamed, [rowName]: id } })}
        aboveNew={
          planned.mayAddAll && (
            <Checkbox checked={work.addsNew} onChange={(isTicked) => revise({ addsNew: isTicked })}>
              <Trans>Add these to the menu</Trans>
            </Checkbox>
          )
        }
      >
        <KitchenLists kitchen={kitchen} {...wording} />
        <ChangedItems
          title={t`Changed`}
          changed={plan.changed.map(({ item, ...rest }) => ({
            name: item.name,
            note: item.section,
            ...rest,
          }))}
          {...wording}
        />
      </PlanLists>
      <ImportBar
        summary={planned.summary}
        fault={kitchen.fault && explainNesting(kitchen.fault)}
        unchanged={plan.unchanged}
        toCheck={planned.toCheck + review.warningCount}
        toCheckAt={planned.toCheck > 0 ? '#import-plan' : '#not-understood'}
        hold={review.hold}
        isBehind={review.isBehind}
        tools={review.tools}
        toMatch={plan.undecided}
        sharedRemoval={planned.sharedRemoval}
        onImport={() => planned.save().then(onImported)}
      />
    </>
  );
}
