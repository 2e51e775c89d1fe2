import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ALLERGENS, allergensThatAre, type Allergen } from '../../../domain/menu/allergens.ts';
import { confirmable } from '../../../domain/menu/reasons-to-check.ts';
import { SelectField } from '../../../ui/select-field.tsx';
import { confirmFree } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { Checkbox, withTicks } from '../../ui/manager/checkbox.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { allergenLabel, allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { whyCheck } from '../../words/manager/reasons-to-check.ts';
import type { CheckedItem } from './checked-item.ts';
import { Offer } from './offer.tsx';

/** Which unknown allergens to offer: those that a file called free, all of them, or one. */
type Scope = 'claimed' | 'all' | Allergen;

function offerOf({ item, toCheck }: CheckedItem, scope: Scope, isWithoutColumnToo = false) {
  const isInScope = (allergen: Allergen) =>
    scope === 'claimed' ? item.claimedFree.includes(allergen) : [allergen, 'all'].includes(scope);
  const unknown = allergensThatAre('unknown', item).filter(isInScope);
  const withoutColumn = unknown.filter((one) => toCheck.get(one)?.reason === 'no_column');
  const allergens = confirmable(item, toCheck, isWithoutColumnToo ? 'no_column' : undefined).filter(
    isInScope,
  );
  const heldBack = [...toCheck]
    .filter(([allergen]) => unknown.includes(allergen) && !withoutColumn.includes(allergen))
    .map(([allergen, why]): [Allergen, string] => [allergen, whyCheck(allergen, why)]);
  // A tick belongs to one version of an item, so it is gone when a colleague changes the item.
  return { key: `${item.id}@${item.version}`, item, allergens, heldBack, withoutColumn };
}

export function ConfirmFree({ menuId, checked }: { menuId: string; checked: CheckedItem[] }) {
  const [scope, setScope] = useState<Scope>(() =>
    checked.some((entry) => offerOf(entry, 'claimed').allergens.length > 0) ? 'claimed' : 'all',
  );
  const [isWithoutColumnToo, setWithoutColumnToo] = useState(false);
  const [ticked, setTicked] = useState(new Set<string>());
  const [confirmedCount, setConfirmedCount] = useState(0);

  const offers = checked.map((entry) => offerOf(entry, scope, isWithoutColumnToo));
  const rows = offers.filter(({ allergens }) => allergens.length > 0);
  const chosen = rows.filter(({ key }) => ticked.has(key));
  const lacking = ALLERGENS.filter((one) =>
    offers.some((offer) => offer.withoutColumn.includes(one)),
  );
  const lackingAllergens = listed(lacking.map(allergenName), 'disjunction');
  const inDoubtCount = offers.filter(
    (offer) => offer.allergens.length === 0 && offer.heldBack.length > 0,
  ).length;
  const [rowCount, chosenCount, lackingCount] = [rows.length, chosen.length, lacking.length];

  const confirming = useMutation({ mutationFn: confirm });

  function tick(keys: Set<string>) {
    setTicked(keys);
    setConfirmedCount(0);
    confirming.reset();
  }
  const tickFor = (keys: string[]) => ({
    checked: keys.every((key) => ticked.has(key)),
    onChange: (isTicked: boolean) => tick(withTicks(ticked, keys, isTicked)),
  });

  async function confirm() {
    const confirmations = chosen.map(({ item: { id, version }, allergens, withoutColumn }) => ({
      id,
      version,
      allergens,
      despite: isWithoutColumnToo ? withoutColumn : [],
    }));
    await change(confirmFree(menuId, confirmations));
    setConfirmedCount(confirmations.length);
  }

  return (
    <section className="menu-section stack">
      <h2>{t`Confirm what is free`}</h2>
      <div className="field-grid controls">
        <SelectField
          name="scope"
          label={t`Free of`}
          value={scope}
          options={[
            ['claimed', t`What the imported file called free`],
            ['all', t`Every allergen that is not marked`],
            ...ALLERGENS.map((allergen): [string, string] => [allergen, allergenLabel(allergen)]),
          ]}
          onChange={({ target }) => {
            setScope(target.value as Scope);
            setWithoutColumnToo(false);
            tick(new Set());
          }}
        />
      </div>
      {confirmedCount > 0 && (
        <p role="status" className="notice success">
          {plural(confirmedCount, { one: '# item confirmed.', other: '# items confirmed.' })}
        </p>
      )}
      {lackingCount > 0 && (
        <div className="notice editor-note">
          <p>{t`The imported sheet had no column for ${lackingAllergens}.`}</p>
          <Checkbox
            checked={isWithoutColumnToo}
            onChange={(isTicked) => {
              setWithoutColumnToo(isTicked);
              tick(new Set());
            }}
          >
            {plural(lackingCount, {
              one: 'I have asked the kitchen about it too',
              other: 'I have asked the kitchen about these too',
            })}
          </Checkbox>
        </div>
      )}
      {rowCount === 0 ? (
        <p>{t`Nothing here can be confirmed in bulk.`}</p>
      ) : (
        <Checkbox {...tickFor(rows.map(({ key }) => key))}>
          <strong>
            {plural(rowCount, { one: 'Select all # item', other: 'Select all # items' })}
          </strong>
        </Checkbox>
      )}
      <SomeOf all={rows}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ key, item, allergens, heldBack }) => (
              <li key={key}>
                <Checkbox {...tickFor([key])}>
                  <Offer item={item} allergens={allergens} heldBack={heldBack} />
                </Checkbox>
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
      {inDoubtCount > 0 && (
        <p className="small">
          <Trans>
            Not offered here: <Plural value={inDoubtCount} one="# item" other="# items" /> in doubt.
            An item’s own page says why, and can confirm it.
          </Trans>
        </p>
      )}
      {/* A refusal may take away the last tick, and with it the button that would report it. */}
      {chosenCount === 0 && confirming.error && (
        <div className="save-bar">
          <SaveFailure error={confirming.error} />
        </div>
      )}
      {chosenCount > 0 && (
        <div className="cluster save-bar">
          <ActionButton
            className="button"
            label={plural(chosenCount, { one: 'Confirm # item', other: 'Confirm # items' })}
            question={t`Have you checked with the kitchen?`}
            run={confirming.mutateAsync}
          >
            <Trans>
              Staff will tell guests that these are free of the allergens listed, cross-contact
              included. The log records that you confirmed it.
            </Trans>
          </ActionButton>
        </div>
      )}
    </section>
  );
}
