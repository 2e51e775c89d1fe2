import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Track } from '../../../domain/team/job.ts';
import { STAGES } from '../../../domain/training/stage-defaults.ts';
import {
  movedTo,
  sectionName,
  type Movable,
  type StagedFact,
} from '../../../domain/training/stages.ts';
import { DETAIL_TOPICS } from '../../../domain/training/topics.ts';
import { TextField } from '../../../ui/field.tsx';
import { moveToStage } from '../../api/training-settings.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTraining } from '../../sync/use-training.ts';
import { SavedSelect } from '../../ui/manager/saved-select.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { enumerated } from '../../words/format.ts';
import { sectionLabel } from '../../words/items.ts';
import { itemLabel } from '../../words/labels.ts';
import { stageName } from '../../words/stages.ts';
import { topicLabel } from '../../words/topics.ts';
import { useMenuSearch } from '../../ui/use-menu-search.ts';

interface Row {
  movable: Movable;
  name: string;
  facts: StagedFact[];
}

export function StageMoves({ track, facts }: { track: Track; facts: StagedFact[] }) {
  const { stageMoves } = useRestaurant().restaurant;
  const { items } = useTraining();
  const [typed, setTyped] = useState('');
  const search = useMenuSearch(items);
  const movable = facts.filter(({ isAllergen }) => !isAllergen);
  const byItem = Map.groupBy(movable, ({ item }) => item.id);

  const sections = [...Map.groupBy(movable, ({ item }) => sectionName(item))].flatMap(
    ([key, own]): Row | [] =>
      own[0] ? { movable: ['section', key], name: sectionLabel(own[0].item), facts: own } : [],
  );
  const topics = DETAIL_TOPICS.map((topic): Row => ({
    movable: ['topic', topic],
    name: topicLabel(topic),
    facts: movable.filter((fact) => fact.topic === topic),
  })).filter((row) => row.facts.length > 0);
  const found = typed.trim()
    ? search(typed)
    : items.filter(({ id }) => movedTo(stageMoves, track, ['item', id]));

  return (
    <section className="stack">
      <h2>{t`Move something`}</h2>
      <p>
        {t`A section or an item begins in the stage that you choose, with what it is. Its other facts follow in their topic’s stage. Allergens always stay in the first. Whoever is ready stays so, unless over a quarter of the stage is then new to them.`}
      </p>
      <div className="progress-columns">
        <Rows track={track} title={t`Sections`} rows={sections} />
        <Rows track={track} title={t`Topics`} rows={topics} />
        <Rows
          track={track}
          title={t`Items`}
          rows={found.map((item) => ({
            movable: ['item', item.id],
            name: itemLabel(item),
            facts: byItem.get(item.id) ?? [],
          }))}
        >
          <TextField
            name="search"
            label={t`Find an item`}
            type="search"
            required={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          {typed.trim() && found.length === 0 && <p role="status">{t`No item matches.`}</p>}
        </Rows>
      </div>
    </section>
  );
}

function Rows(props: { track: Track; title: string; rows: Row[]; children?: ReactNode }) {
  const { track, title, rows, children } = props;
  const { restaurant } = useRestaurant();
  const options = [
    [undefined, t`Automatic`] as const,
    ...STAGES.map((stage) => [stage, stageName(track, stage)] as const),
  ];
  const spreadOf = (facts: StagedFact[]) =>
    STAGES.flatMap((stage) => {
      const [count, name] = [
        facts.filter((fact) => fact.stage === stage).length,
        stageName(track, stage),
      ];
      return count > 0 ? t`${count} in ${name}` : [];
    });

  return (
    <section className="stack moves" aria-label={title}>
      <h3>{title}</h3>
      {children}
      <SomeOf all={rows} step={25}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ movable, name, facts }) => (
              <li key={movable[1]}>
                <p className="row-text">
                  {name}
                  <span className="small">{enumerated(spreadOf(facts))}</span>
                </p>
                <SavedSelect
                  label={t`Stage of ${name}`}
                  value={movedTo(restaurant.stageMoves, track, movable)}
                  options={options}
                  save={(stage) => change(moveToStage(restaurant.id, track, movable, stage))}
                />
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}
