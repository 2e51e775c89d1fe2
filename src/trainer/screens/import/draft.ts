// An import that has been begun: the file as it was opened, and all that the manager has done since.
import type { Choices } from '../../../menu-reader/plan/choices.ts';
import type { ColumnCorrections } from '../../../menu-reader/review/columns.ts';
import type { Correction } from '../../../menu-reader/review/corrections.ts';
import type { EarlierCorrections } from '../../../menu-reader/review/earlier-corrections.ts';
import type { Typed } from '../../../menu-reader/review/typed-item.ts';
import type { Opened } from './reader.ts';

export interface Source extends Opened {
  /** Also the id of the menu that it makes, so that a second try cannot make another. */
  id: string;
  /** None for pasted text. */
  fileNames: string[];
}

export interface Work {
  corrections: Correction[];
  /** For a printed file. They come before its own corrections. */
  earlier?: EarlierCorrections;
  typing?: Typed & { key: string };
  columns?: ColumnCorrections;
  /** The columns were first set as they were for an earlier file. */
  areColumnsRecalled?: boolean;
  /** Blank for a new menu. Until these two are chosen, they are guessed. */
  menuId?: string;
  menuName?: string;
  choices: Partial<Choices>;
  addsNew: boolean;
  removing: Set<string>;
  /** The namesakes that are other dishes. */
  spared: Set<string>;
}

export interface Draft {
  source: Source;
  work: Work;
  /** Where a page can find each of the pictures. */
  pictureUrls: string[];
  /** The device refused it, so it lasts only as long as this tab. */
  isUnkept?: boolean;
}

export interface Imported {
  menuId: string;
  summary: string;
}

export type Revise = (change: Partial<Work> | ((work: Work) => Partial<Work>)) => void;

export const freshWork = (): Work => ({
  corrections: [],
  choices: {},
  addsNew: true,
  removing: new Set(),
  spared: new Set(),
});
