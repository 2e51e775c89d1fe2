// Every screen that reads a lesson's words comes by here, and so gets their catalogue.
import '../../locales/lesson.ts';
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
  /** A respelling with the stress in capitals. Empty where nobody would need one. */
  saying: string;
  /** Never holds the name, since it is also an option in a question about the name. */
  line: string;
}

const noteOf = ([name, saying, line]: Wording): Note => ({ name, saying, line: line() });

export const grapeNote = (grape: Grape) => noteOf(GRAPE_NOTES[grape]);

export const regionNote = (region: Region) => noteOf(REGION_NOTES[region]);

export const termNote = (term: Term) => noteOf(TERM_NOTES[term]);

export const entryNote = (entry: Entry) =>
  entry.is === 'grape' ? grapeNote(entry.id) : termNote(entry.id);
