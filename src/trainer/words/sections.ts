import { blankItem, KINDS, sectionOf } from '../../domain/menu/item.ts';
import { sectionLabel } from './items.ts';

/** A report names a section as `sectionOf` does, which is in English for items that have none. */
export function sectionName(name: string): string {
  const unsectioned = KINDS.map((kind) => blankItem('', kind)).find(
    (item) => sectionOf(item) === name,
  );
  return unsectioned ? sectionLabel(unsectioned) : name;
}
