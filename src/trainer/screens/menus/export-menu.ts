import type { Item } from '../../../domain/menu/item.ts';
import { download } from '../../../lib/download.ts';
import { menuCsv } from '../../../lib/menu-csv.ts';

export function exportMenu(name: string, items: Item[]): void {
  download(new Blob([menuCsv(items)], { type: 'text/csv;charset=utf-8' }), `${name}.csv`);
}
