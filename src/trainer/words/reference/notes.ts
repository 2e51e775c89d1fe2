import type { Entry } from '../../../domain/reference/entry.ts';
import type { Grape } from '../../../domain/reference/grapes.ts';
import type { Region } from '../../../domain/reference/regions.ts';
import type { Term } from '../../../domain/reference/terms.ts';
import { GRAPE_NOTES } from './grapes.ts';
import { REGION_NOTES } from './regions.ts';
import { TERM_NOTES } from './terms.ts';
import type { Wording } from './wording.ts';

export interface Note {
  name: string;
  /** Respelt for the reader's language, with the stress in capitals. Empty where none is needed. */
  saying: string;
  /** Never holds the name, since it is also an option in a question about the name. */
  line: string;
}

function noteOf(wording: Wording): Note {
  const [name, saying, line] = wording();
  // A translation gives the name itself where its readers would say it rightly anyway.
  return { name, saying: saying === name ? '' : saying, line };
}

export const grapeNote = (grape: Grape) => noteOf(GRAPE_NOTES[grape]);

export const regionNote = (region: Region) => noteOf(REGION_NOTES[region]);

export const termNote = (term: Term) => noteOf(TERM_NOTES[term]);

export const entryNote = (entry: Entry) =>
  entry.is === 'grape' ? grapeNote(entry.id) : termNote(entry.id);
