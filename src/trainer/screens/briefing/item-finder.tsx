import { t } from '@lingui/core/macro';
import { useDeferredValue, useRef, useState } from 'react';
import type { Served } from '../../../domain/tonight/served-today.ts';
import { TextField } from '../../../ui/field.tsx';
import { change } from '../../sync/queries.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { explainFailure } from '../../words/failures.ts';

/** As many as show above a phone's keyboard. */
const AT_FIRST = 4;

export interface Finding {
  search: (query: string) => Served[];
  nameOf: (item: Served) => string;
}

interface Props extends Finding {
  name: string;
  label: string;
  /** Shown until something is typed. */
  suggested?: Served[];
  actions: [label: string, run: (item: Served) => Promise<void>][];
}

/** Finds an item and acts on it in one tap. The field is then ready for the next. */
export function ItemFinder({ name, label, search, nameOf, suggested = [], actions }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  // Kept here, since the row of an item is gone by the time that its save fails.
  const [failures, setFailures] = useState<Record<string, string>>({});
  const [savingCount, setSavingCount] = useState(0);
  const query = useDeferredValue(typed.trim());
  const found = query ? search(query) : suggested;

  async function act(item: Served, run: Props['actions'][number][1]) {
    const tell = (text: string) => setFailures((all) => ({ ...all, [item.id]: text }));
    tell('');
    if (typed) field.current?.focus();
    setTyped('');
    setSavingCount((count) => count + 1);
    await change(run(item)).catch((error) => tell(`${nameOf(item)}: ${explainFailure(error)}`));
    setSavingCount((count) => count - 1);
  }

  return (
    <div className="item-finder">
      <TextField
        ref={field}
        name={name}
        label={<span className="visually-hidden">{label}</span>}
        placeholder={savingCount > 0 ? t`Saving…` : label}
        type="search"
        required={false}
        autoComplete="off"
        value={typed}
        // What it finds has to show between the field and the keyboard.
        onInput={({ currentTarget }) => typed || currentTarget.scrollIntoView()}
        onChange={({ target }) => setTyped(target.value)}
      />
      <p role="status" className="small">
        {query && found.length === 0 && t`Nothing on today’s menu matches “${query}”.`}
      </p>
      {Object.entries(failures).map(
        ([id, text]) =>
          text && (
            <p key={id} role="alert" className="notice error">
              {text}
            </p>
          ),
      )}
      <SomeOf key={query} all={found} step={AT_FIRST}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map((item) => (
              <li key={item.id}>
                <span className="row-text">{nameOf(item)}</span>
                <span className="cluster">
                  {actions.map(([action, run]) => (
                    <button
                      key={action}
                      type="button"
                      className="button secondary compact"
                      onClick={() => void act(item, run)}
                    >
                      {action}
                      <span className="visually-hidden">: {nameOf(item)}</span>
                    </button>
                  ))}
                </span>
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </div>
  );
}
