import { useState } from 'react';
import { recipeOf } from '../../../../domain/menu/allergen-rules.ts';
import {
  ALLERGEN_LABELS,
  allergenName,
  ALLERGENS,
  allergensThatAre,
  allergenSummary,
  isMarked,
  type Allergen,
} from '../../../../domain/menu/allergens.ts';
import { TWINS } from '../../../../domain/menu/doubt.ts';
import { counted } from '../../../../domain/wording.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { SelectField } from '../../../../ui/select-field.tsx';
import { SomeOf } from '../../parts/some-of.tsx';
import { ActionButton } from '../action-button.tsx';
import { change } from '../queries.ts';
import type { CheckedItem } from './warnings.tsx';

/** Which unknown allergens to offer: those that a file called free, all of them, or one. */
type Scope = 'claimed' | 'all' | Allergen;

/** An allergen under a warning is never offered in bulk. The item's own page can confirm it. */
function offered({ item, hints }: CheckedItem, scope: Scope): Allergen[] {
  const isTwinMarked = (allergen: Allergen) => isMarked(item, TWINS[allergen] ?? allergen);
  return allergensThatAre('unknown', item)
    .filter((allergen) => !hints.some((hint) => hint.allergen === allergen))
    .filter((allergen) => (item.kind === 'wine' ? allergen !== 'sulphites' : true))
    .filter(
      (allergen) =>
        (scope === 'all' && !isTwinMarked(allergen)) ||
        scope === allergen ||
        (scope === 'claimed' && item.claimedFree.includes(allergen)),
    );
}

export function ConfirmFree({ menuId, checked }: { menuId: string; checked: CheckedItem[] }) {
  const [scope, setScope] = useState<Scope>(() =>
    checked.some((entry) => offered(entry, 'claimed').length > 0) ? 'claimed' : 'all',
  );
  const [ticked, setTicked] = useState(new Set<string>());
  const [confirmedCount, setConfirmedCount] = useState(0);

  // A tick belongs to one version of an item, so it is gone when a colleague changes the recipe.
  const rows = checked
    .map((entry) => ({
      ...entry,
      key: `${entry.item.id}@${entry.item.version}`,
      allergens: offered(entry, scope),
    }))
    .filter(({ allergens }) => allergens.length > 0);
  const chosen = rows.filter(({ key }) => ticked.has(key));
  const isAllTicked = chosen.length === rows.length;

  function tick(keys: Iterable<string>) {
    setTicked(new Set(keys));
    setConfirmedCount(0);
  }

  async function confirm() {
    const confirmations = chosen.map(({ item: { id, version }, allergens }) => ({
      id,
      version,
      allergens,
    }));
    await change(supabase.rpc('confirm_free', { menu: menuId, confirmations }));
    setConfirmedCount(confirmations.length);
  }

  return (
    <section className="menu-section stack">
      <h2>Confirm what is free</h2>
      <div className="field-grid controls">
        <SelectField
          name="scope"
          label="Free of"
          value={scope}
          options={[
            ['claimed', 'What the imported file called free'],
            ['all', 'Every allergen that is not marked'],
            ...ALLERGENS.map((allergen): [string, string] => [allergen, ALLERGEN_LABELS[allergen]]),
          ]}
          onChange={({ target }) => {
            setScope(target.value as Scope);
            tick([]);
          }}
        />
      </div>
      {confirmedCount > 0 && (
        <p role="status" className="notice success">
          {counted(confirmedCount, 'item')} confirmed.
        </p>
      )}
      {rows.length === 0 ? (
        <p>Nothing here is waiting to be confirmed.</p>
      ) : (
        <label className="checkbox">
          <input
            type="checkbox"
            checked={isAllTicked}
            onChange={() => tick(isAllTicked ? [] : rows.map(({ key }) => key))}
          />
          <strong>Select all {counted(rows.length, 'item')}</strong>
        </label>
      )}
      <SomeOf all={rows}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ key, item, allergens }) => (
              <li key={key}>
                <label className="checkbox">
                  <input
                    type="checkbox"
                    checked={ticked.has(key)}
                    onChange={() =>
                      tick(
                        ticked.has(key)
                          ? [...ticked].filter((other) => other !== key)
                          : [...ticked, key],
                      )
                    }
                  />
                  <span className="row-text">
                    <span className="entry-name">{item.name}</span>
                    <span className="small">{recipeOf(item) || 'No ingredients are listed.'}</span>
                    {item.leaveOut && <span className="small">Leave out: {item.leaveOut}</span>}
                    <span className="small">{allergenSummary(item.allergens)}</span>
                    <span className="row-note">
                      To confirm free of {allergens.map(allergenName).join(', ')}
                    </span>
                  </span>
                </label>
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
      {chosen.length > 0 && (
        <div className="cluster save-bar">
          <ActionButton
            className="button"
            label={`Confirm ${counted(chosen.length, 'item')}`}
            question="Have you checked with the kitchen?"
            run={confirm}
          >
            Staff will tell guests that these are free of the allergens listed, cross-contact
            included. The log records that you confirmed it.
          </ActionButton>
        </div>
      )}
    </section>
  );
}
