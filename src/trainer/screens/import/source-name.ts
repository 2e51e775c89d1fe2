import { listedUpTo } from '../../words/format.ts';
import type { Source } from './draft.ts';

/** Blank for pasted text. */
export const sourceName = ({ fileNames }: Source) => listedUpTo(2, fileNames);
