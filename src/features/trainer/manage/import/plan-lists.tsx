import { useMemo, type ReactNode } from 'react';
import { allergenName, allergenSummary } from '../../../../domain/menu/allergens.ts';
import { nearNames } from '../../../../domain/menu/import/near-names.ts';
import type { Plan } from '../../../../domain/menu/import/plan.ts';
import { KIND_LABELS, priceLine, summaryLine, type Item } from '../../../../domain/menu/item.ts';
import { ChangeList } from '../change-list.tsx';
import { PreviewList, Remarks } from './preview-list.tsx';

interface Props {
  plan: Plan;
  isAllergenSheet: boolean;
  aboveNew: ReactNode;
  removing: Set<string>;
  onRemoving: (ids: Set<string>) => void;
  onRename: (rowName: string, itemId: string) => void;
}

/** What is new, what changed, and what is gone. */
export function PlanLists({
  plan,
  isAllergenSheet,
  aboveNew,
  removing,
  onRemoving,
  onRename,
}: Props) {
  const { added, changed, missing, refused } = plan;
  const near = useMemo(
    () =>
      nearNames(
        added.map(({ name }) => name),
        missing,
      ),
    [added, missing],
  );
  const removesAll = missing.every(({ id }) => removing.has(id));

  function toggle(id: string) {
    const next = new Set(removing);
    if (!next.delete(id)) next.add(id);
    onRemoving(next);
  }

  return (
    <>
      <Remarks title="Rows that cannot be saved" remarks={refused} open />
      <PreviewList title="Perhaps the same item" all={[...near]} open>
        {([name, item]) => (
          <>
            <p className="row-text">
              The file’s “{name}” is close to your “{item.name}”.
            </p>
            <button
              type="button"
              className="button secondary compact"
              onClick={() => onRename(name, item.id)}
            >
              It is the same<span className="visually-hidden">: {name}</span>
            </button>
          </>
        )}
      </PreviewList>
      <PreviewList title="Changed" all={changed} open>
        {({ item, changes }) => (
          <div className="row-text">
            <span className="entry-name">{item.name}</span>
            <span className="small">{item.section}</span>
            <ChangeList changes={changes} />
          </div>
        )}
      </PreviewList>
      <PreviewList title="New" all={added} open above={aboveNew}>
        {(item) => <ItemLine item={item} />}
      </PreviewList>
      {isAllergenSheet ? (
        <PreviewList title="Not in this sheet, and left as they are" all={missing}>
          {(item) => <ItemLine item={item} />}
        </PreviewList>
      ) : (
        <PreviewList
          title="Gone from the file"
          all={missing}
          open
          above={
            <label className="checkbox">
              <input
                type="checkbox"
                checked={removesAll}
                onChange={() => onRemoving(new Set(removesAll ? [] : missing.map(({ id }) => id)))}
              />
              Remove them all. Those that you do not select stay on the menu.
            </label>
          }
        >
          {(item) => (
            <label className="checkbox">
              <input
                type="checkbox"
                checked={removing.has(item.id)}
                onChange={() => toggle(item.id)}
              />
              <ItemLine item={item} />
            </label>
          )}
        </PreviewList>
      )}
    </>
  );
}

function ItemLine({ item }: { item: Item }) {
  const details = [KIND_LABELS[item.kind], item.section, summaryLine(item), priceLine(item)];
  return (
    <span className="row-text">
      <span className="entry-name">{item.name}</span>
      <span className="small">{details.filter(Boolean).join(' · ')}</span>
      <span className="row-note">{allergenSummary(item.allergens)}</span>
      {item.claimedFree.length > 0 && (
        <span className="small">
          Called free of {item.claimedFree.map(allergenName).join(', ')}, for you to confirm later.
        </span>
      )}
    </span>
  );
}
