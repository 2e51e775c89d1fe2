import type { Box } from '../../formats/pages.ts';
import type { Remark, WarningReason } from '../../remark.ts';
import type { Column } from '../column.ts';
import type { OriginalLine, Place, Table } from '../menu-file.ts';
import { around } from './boxes.ts';
import type { Chart, ChartPage } from './chart.ts';
import type { ChartTable } from './entries.ts';
import { isAllergenWarning } from './notes.ts';

type Aside = 'legend' | 'outside_chart' | 'repeated_headings' | 'section_heading';

const OWN_HEADINGS = { section: 'Section', name: 'Name', description: 'Description' };

const joined = (cells: string[]) => cells.filter(Boolean).join(', ');

/** A chart as one table, with every line of its pages numbered. */
export class Transcript {
  readonly table: Table;
  readonly original: OriginalLine[] = [];
  readonly warnings: Remark<WarningReason>[] = [];
  /** The lines whose marks were not read surely. */
  readonly unsure = new Set<number>();
  /** What the chart says of all its dishes' allergens, with the line that first says it. */
  readonly notes = new Map<string, number>();
  readonly #fields: (keyof typeof OWN_HEADINGS)[];
  readonly #headings: string[];
  #section = '';

  constructor({ columns, pages, isUnread }: Chart) {
    const entries = pages.flatMap(({ rows }) => rows.map(({ entry }) => entry));
    this.#fields = [
      ...(entries.some(({ isSection }) => isSection) ? (['section'] as const) : []),
      'name',
      ...(entries.some(({ description }) => description) ? (['description'] as const) : []),
    ];
    this.#headings = [
      ...this.#fields.map((field) => OWN_HEADINGS[field]),
      ...columns.map(({ heading }) => heading),
    ];
    const guessed = [
      ...this.#fields.map((field): Column => ({ holds: 'field', field })),
      ...columns.map(({ column }) => column),
    ];
    this.table = {
      rows: [],
      strays: [],
      layout: { headerIndex: 0, columns: guessed, score: columns.length },
    };

    for (const [index, page] of pages.entries()) this.#addPage(page, index + 1);
    const line = this.table.rows[0]?.line ?? 1;
    if (isUnread)
      this.warnings.push({
        line,
        text: joined(this.#headings),
        reason: { code: 'marks_not_read' },
      });
  }

  #addPage({ sheet, rows, outside }: ChartPage, page: number): void {
    if (sheet.spans.length === 0)
      this.warnings.push({
        line: this.original.length + 1,
        text: '',
        reason: { code: 'page_not_read', page },
      });
    const start = around(rows.map(({ entry }) => entry.box)).top;
    const list = (isThere: (line: Box) => boolean) => {
      for (const line of outside.filter(isThere)) {
        this.#skip([line.text], sheet.placeOf(line), line.isKey ? 'legend' : 'outside_chart');
        if (isAllergenWarning(line.text) && !this.notes.has(line.text))
          this.notes.set(line.text, this.original.length);
      }
    };
    list(({ top }) => top < start);
    for (const [printed, itsRows] of Map.groupBy(rows, ({ table }) => table)) {
      this.#addHeadings(printed);
      for (const row of itsRows) this.#addRow(row);
    }
    list(({ top }) => top >= start);
  }

  #addHeadings({ sheet, row, headings, lanes }: ChartTable): void {
    const place = sheet.placeOf(around([row, ...headings]));
    const cells = this.#headings;
    if (this.table.rows.length === 0)
      this.table.rows.push({ line: this.#number(cells, place), cells });
    else if (headings.length > 0)
      this.#skip(
        lanes.map(({ heading }) => heading),
        place,
        'repeated_headings',
      );
  }

  #addRow({ table, entry, cells, marked, isUnsure }: ChartPage['rows'][number]): void {
    const place = table.sheet.placeOf(entry.box);
    if (entry.isSection) {
      this.#section = entry.name;
      return this.#skip([entry.name], place, 'section_heading');
    }
    const lead = this.#fields.map((field) => (field === 'section' ? this.#section : entry[field]));
    // A drawing, or a symbol font's glyph, cannot be quoted.
    const printed = marked.map(({ mark, words }, index) =>
      mark && /^\p{C}*$/u.test(mark.sign)
        ? (cells[index] ?? '')
        : `${mark?.sign ?? ''} ${words}`.trim(),
    );
    const line = this.#number([...lead, ...printed], place);
    this.table.rows.push({ line, cells: [...lead, ...cells] });
    if (isUnsure) this.unsure.add(line);
  }

  #skip(cells: string[], place: Place, code: Aside): void {
    this.table.strays.push({
      line: this.#number(cells, place),
      text: joined(cells),
      reason: { code },
    });
  }

  #number(cells: string[], place: Place): number {
    return this.original.push({ line: this.original.length + 1, cells, place });
  }
}
