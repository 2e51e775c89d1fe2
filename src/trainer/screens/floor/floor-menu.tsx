import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { allergenName } from '../../../domain/menu/allergens.ts';
import { allergensNamedIn, foldAllergenText } from '../../../domain/menu/allergen-words.ts';
import { verdictFor, type Verdict } from '../../../domain/menu/guest-check.ts';
import { sectionOf } from '../../../domain/menu/item.ts';
import { menuSearch } from '../../../domain/menu/menu-search.ts';
import { namesakeNotes } from '../../../domain/menu/namesakes.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { counted, listed } from '../../../domain/wording.ts';
import { TextField } from '../../../ui/field.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { ActiveFilter, AllergyFilter } from './allergy-filter.tsx';
import { ItemEntry } from './item-entry.tsx';
import { useGuestAllergies, type Keeping } from './use-guest-allergies.ts';

interface Props<T> {
  items: T[];
  allergiesKept: Keeping;
  soldOut?: Set<string>;
  actions?: (item: T) => ReactNode;
}

const VERDICTS: [Verdict, title: string, note: string][] = [
  [
    'free',
    'Confirmed free',
    'A manager confirmed these. Still tell the kitchen about the allergy.',
  ],
  ['removable', 'Can be made without', 'Only if the kitchen leaves it out. Say so on the order.'],
  ['ask', 'Ask the kitchen', 'These have no confirmation to rely on. Do not guess.'],
  ['unsafe', 'Not for this guest', 'These contain it, or may.'],
];

/** The menu as a server uses it: by section, by search, or by what a guest can have. */
export function FloorMenu<T extends Listing>({ items, allergiesKept, soldOut, actions }: Props<T>) {
  const [typed, setTyped] = useState('');
  const [allergies, setAllergies] = useGuestAllergies(allergiesKept);
  const query = useDeferredValue(typed.trim());
  const search = useMemo(() => menuSearch(items), [items]);
  const notes = useMemo(() => namesakeNotes(items), [items]);
  const found = useMemo(() => search(query), [search, query]);

  const searchedFor = allergensNamedIn(foldAllergenText(query)).filter(
    (allergen) => !allergies.includes(allergen),
  );

  function filterInstead() {
    setAllergies([...allergies, ...searchedFor]);
    setTyped('');
  }

  const list = (group: T[]) => (
    <SomeOf all={group} step={100}>
      {(shown) => (
        <ul className="plain-list entries">
          {shown.map((item) => (
            <li key={item.id}>
              <ItemEntry
                item={item}
                note={notes.get(item.id)}
                allergies={allergies}
                isSoldOut={soldOut?.has(item.id)}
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
          label={<span className="visually-hidden">Search the menu</span>}
          type="search"
          placeholder="Search dishes, wines, ingredients"
          required={false}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <AllergyFilter allergies={allergies} onChange={setAllergies} />
      </search>
      {allergies.length > 0 && <ActiveFilter allergies={allergies} onChange={setAllergies} />}
      {searchedFor.length > 0 && (
        <p className="notice">
          A search does not check allergens.{' '}
          <button type="button" className="text-button" onClick={filterInstead}>
            Filter for an allergy to {listed(searchedFor.map(allergenName))}
          </button>
        </p>
      )}
      <p role="status" className={found.length > 0 ? 'visually-hidden' : undefined}>
        {found.length > 0
          ? counted(found.length, 'item')
          : `Nothing on today’s menu matches “${query}”.`}
      </p>

      {allergies.length > 0
        ? found.length > 0 &&
          VERDICTS.map(([verdict, title, note]) => {
            const group = found.filter((item) => verdictFor(item, allergies) === verdict);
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
                <p className="small">{group.length > 0 ? note : 'None.'}</p>
                {group.length > 0 && list(group)}
              </section>
            );
          })
        : [...Map.groupBy(found, sectionOf)].map(([section, group]) => (
            <section key={section} className="menu-section">
              <h2>{section}</h2>
              {list(group)}
            </section>
          ))}
    </>
  );
}
