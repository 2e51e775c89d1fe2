import { createContext, use, useMemo, useState } from 'react';
import type { Faults } from '../../../../domain/menu/faults.ts';
import type { Column } from '../../../../menu-reader/layout/column.ts';
import type { OriginalLine } from '../../../../menu-reader/layout/menu-file.ts';
import type { Read } from '../../../../menu-reader/read-content.ts';
import { corrected, type Correction } from '../../../../menu-reader/review/corrections.ts';
import { withEarlier } from '../../../../menu-reader/review/earlier-corrections.ts';
import { isItem, type Row } from '../../../../menu-reader/review/row.ts';
import { reviewOf } from '../../../../menu-reader/review/rows-of.ts';
import {
  changesIn,
  checkTyped,
  isBlank,
  type Typed,
} from '../../../../menu-reader/review/typed-item.ts';
import type { Revise, Work } from '../draft.ts';

/** What is being looked at. Each choice is a new object, so choosing it again goes to it again. */
export interface Chosen {
  /** None for a warning, which has lines and is no row. */
  key?: string;
  at?: number[];
  isOpen?: boolean;
}

const NOTHING_TYPED: Typed = { form: {}, marks: {} };

/** A heading is edited as an item that has only a name. */
const subjectOf = (row: Row) => (isItem(row) ? row.item : { name: row.text });

export function useReviewState(
  { reading, original }: { reading: Read; original: OriginalLine[] },
  columns: Column[] | undefined,
  work: Work,
  revise: Revise,
) {
  const asRead = useMemo(() => reviewOf(reading, original), [reading, original]);
  const begun = useMemo(() => withEarlier(asRead.rows, work.earlier), [asRead, work.earlier]);
  const rows = useMemo(() => corrected(begun, work.corrections), [begun, work.corrections]);
  const { typing } = work;
  const { kind } = work.choices;
  const [chosen, setChosen] = useState<Chosen>({ key: typing?.key, isOpen: true });
  const [faults, setFaults] = useState<Faults>({});
  const row = rows.find(({ key }) => key === chosen.key);
  const unsaved = row && row.is !== 'skipped' && typing?.key === row.key ? row : undefined;

  function correct(correction: Correction) {
    revise(({ corrections }) => ({ corrections: [...corrections, correction] }));
  }

  function discard() {
    revise({ typing: undefined });
    setFaults({});
  }

  /** Says whether nothing is left unsaved. */
  function save(): boolean {
    if (!unsaved || !typing) return true;
    const checked = checkTyped(typing, subjectOf(unsaved), kind);
    if (!checked.ok) {
      setFaults(checked.faults);
      return false;
    }
    const [{ key }, edit] = [unsaved, checked.value];
    if (isItem(unsaved)) correct({ does: 'edit', key, ...edit });
    else correct({ does: 'heading', key, text: edit.details.name ?? unsaved.text });
    discard();
    return true;
  }

  /** Moving on saves what was typed. If that cannot be saved, the manager is taken back to it. */
  function choose(next: Chosen): boolean {
    const isSaved = save();
    setChosen(isSaved ? next : { ...chosen });
    return isSaved;
  }

  return {
    rows,
    rowsAsRead: asRead.rows,
    original,
    columns,
    kind,
    warnings: asRead.warnings,
    chosen,
    chosenAt: row?.at ?? chosen.at,
    choose,
    correct,
    /** The row with changes that are typed and not saved. */
    unsaved,
    typed: (unsaved && typing) ?? NOTHING_TYPED,
    faults: unsaved ? faults : NO_FAULTS,
    discard,
    type: (typed: Typed) => {
      if (!row) return;
      const changes = changesIn(typed, subjectOf(row), kind);
      if (isBlank(changes)) discard();
      else revise({ typing: { ...changes, key: row.key } });
    },
    lastCorrection: work.corrections.at(-1),
    undo: () => {
      revise(({ corrections }) => ({ corrections: corrections.slice(0, -1) }));
      if (!unsaved) setChosen({ key: work.corrections.at(-1)?.key });
    },
  };
}

const NO_FAULTS: Faults = {};

export const ReviewContext = createContext<ReturnType<typeof useReviewState> | undefined>(
  undefined,
);

export function useReview() {
  const review = use(ReviewContext);
  if (!review) throw new Error('This needs a review.');
  return review;
}
