import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Diet } from '../../../domain/menu/diets.ts';
import { verdictFor, type Verdict } from '../../../domain/menu/guest-check.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { TextField } from '../../../ui/field.tsx';
import { useLanguage } from '../../sync/language.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { sectionLabel } from '../../words/items.ts';
import { notesAmong } from '../../words/namesakes.ts';
import { ActiveFilter, AllergyFilter } from './allergy-filter.tsx';
import { ItemEntry } from './item-entry.tsx';
import { SearchCaution } from './search-caution.tsx';
import { useFloorSearch } from './use-floor-search.ts';
import { useGuestNeeds, type Keeping } from './use-guest-needs.ts';

interface Props<T> {
  items: T[];
  diets: Diet[];
  needsKept: Keeping;
  badges?: (item: T) => ReactNode;
  actions?: (item: T) => ReactNode;
}

const verdicts = (): [Verdict, title: string, note: string][] => [
  [
    'free',
    t`Confirmed free`,
    t`A manager confirmed these. Still tell the kitchen what the guest avoids.`,
  ],
  ['removable', t`Can be made without`, t`Only if the kitchen leaves it out. Say so on the order.`],
  ['ask', t`Ask the kitchen`, t`These have no confirmation to rely on. Do not guess.`],
  ['unsafe', t`Not for this guest`, t`These have what the guest avoids, or may.`],
];

/** The menu as a server uses it: by section, by search, or by what a guest can have. */
export function FloorMenu<T extends Listing>({
  items,
  diets,
  needsKept,
  badges,
  actions,
}: Props<T>) {
  const [typed, setTyped] = useState('');
  const [needs, setNeeds] = useGuestNeeds(needsKept);
  const query = useDeferredValue(typed.trim());
  const search = useFloorSearch(items, query);
  const language = useLanguage();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a price line has words in it
  const notes = useMemo(() => notesAmong(items), [items, language]);
  // Until the search has loaded, the whole menu would pass for its results.
  const isWaiting = query !== '' && !search.found && !search.hasFailed;
  const found = isWaiting ? [] : (search.found?.items ?? items);

  const count = found.length;

  const list = (group: T[]) => (
    <SomeOf all={group} step={100}>
      {(shown) => (
        <ul className="plain-list entries">
          {shown.map((item) => (
            <li key={item.id}>
              <ItemEntry
                item={item}
                note={notes.get(item.id)}
                needs={needs}
                diets={diets}
                found={search.found}
                badges={badges?.(item)}
              >
                {actions?.(item)}
              </ItemEntry>
            </li>
          ))}
        </ul>
      )}
    </SomeOf>
  );

  return (
    <>
      <search className="stack floor-tools">
        <TextField
          name="search"
          label={
            <span className="visually-hidden">
              <Trans>Search the menu</Trans>
            </span>
          }
          type="search"
          placeholder={t`Search dishes, wines, ingredients`}
          required={false}
          autoComplete="off"
          value={typed}
          onFocus={search.prepare}
          onChange={(event) => {
            search.prepare();
            setTyped(event.target.value);
          }}
        />
        <AllergyFilter needs={needs} diets={diets} onChange={setNeeds} />
      </search>
      {needs.length > 0 && <ActiveFilter needs={needs} onChange={setNeeds} />}
      <p role="status" className={count > 0 ? 'visually-hidden' : undefined}>
        {count > 0
          ? plural(count, { one: '# item', other: '# items' })
          : isWaiting
            ? t`Searching…`
            : t`Nothing on today’s menu matches “${query}”.`}
      </p>
      {query && search.hasFailed && (
        <p role="alert" className="notice error">
          <Trans>
            The search could not be loaded, so this is the whole menu. Check your connection, and
            reload the page.
          </Trans>
        </p>
      )}
      {query && (
        <SearchCaution
          query={query}
          offered={search.found?.needsAmong(diets).filter((one) => !needs.includes(one)) ?? []}
          onFilter={(more) => {
            setNeeds([...needs, ...more]);
            setTyped('');
          }}
        />
      )}

      {needs.length > 0
        ? count > 0 &&
          verdicts().map(([verdict, title, note]) => {
            const group = found.filter((item) => verdictFor(item, needs) === verdict);
            if (query && group.length === 0) return null;
            return (
              <section
                key={verdict}
                className={`menu-section verdict ${verdict}`}
                aria-label={title}
              >
                <h2>
                  {title} <span className="badge">{group.length}</span>
                </h2>
                <p className="small">{group.length > 0 ? note : t`None.`}</p>
                {group.length > 0 && list(group)}
              </section>
            );
          })
        : [...Map.groupBy(found, sectionLabel)].map(([section, group]) => (
            <section key={section} className="menu-section">
              <h2>{section}</h2>
              {list(group)}
            </section>
          ))}
    </>
  );
}
