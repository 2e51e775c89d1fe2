import { t } from '@lingui/core/macro';
import { withNote } from '../../domain/menu/namesakes.ts';
import type { Note } from '../../domain/training/labels.ts';
import type { TaughtItem } from '../../domain/training/taught-item.ts';
import { priceLine } from './items.ts';
import { enumerated } from './format.ts';
import { specialNote } from './special.ts';

function noteText(note: Note): string {
  switch (note.is) {
    case 'text':
      return note.text;
    case 'special':
      return specialNote();
    case 'prices':
      return priceLine(note.of);
    case 'menus':
      // Commas are for between notes.
      return note.names.reduce((menu, otherMenu) => t`${menu} and ${otherMenu}`);
  }
}

/** Its name, with whatever tells it from another of that name: "Cheeseburger (Kids, 8)". */
export const itemLabel = ({ name, notes }: TaughtItem) =>
  withNote(name, enumerated(notes.map(noteText)));
