import { nameKey } from '../../domain/menu/fold.ts';
import type { Page } from '../formats/pages.ts';
import { withChartRow } from '../merged-rows.ts';
import type { Reading } from '../reading.ts';
import { layOutChart } from './chart/lay-out-chart.ts';
import type { MenuFile } from './menu-file.ts';
import { layOutPrint } from './print/lay-out-print.ts';

/** An allergen chart, a menu, or a menu with its chart on some of the pages. */
export function layOutPages(pages: Page[], foods: string[]): MenuFile {
  const whole = layOutChart(pages, foods);
  if (whole) return whole;

  const isChart = pages.map((page) => pages.length > 1 && layOutChart([page], foods) !== undefined);
  // The others stay, empty, so that each page keeps its number.
  const only = (wanted: boolean) =>
    pages.map((page, index) =>
      isChart[index] === wanted ? page : { ...page, spans: [], drawings: undefined },
    );
  const chart = isChart.includes(true) ? layOutChart(only(true), foods) : undefined;
  if (!chart) return layOutPrint({ holds: 'pages', pages }, foods);

  const menu = layOutPrint({ holds: 'pages', pages: only(false) }, foods);
  const offset = menu.original().length;
  const after = <T extends { line: number }>(one: T) => ({ ...one, line: one.line + offset });
  return {
    original: () => [...menu.original(), ...chart.original().map(after)],
    read() {
      const [reading, rows] = [menu.read(), chart.read()];
      const warnings = [...reading.warnings.splice(0), ...rows.warnings.map(after)];
      for (const remark of warnings) {
        const { reason } = remark;
        const isBlank =
          reason.code === 'page_not_read' && pages[reason.page - 1]?.spans.length === 0;
        if (reason.code !== 'page_not_read' || isBlank) reading.warnings.push(remark);
      }
      reading.skipAll(rows.skipped.map(after));
      addChart(reading, rows, offset);
      return reading;
    },
  };
}

/** A row's marks go to each dish of its name. A row that names none is an item, to be checked. */
function addChart(reading: Reading, rows: Reading, offset: number): void {
  const dishes = Map.groupBy(reading.items.entries(), ([, { name }]) => nameKey(name));
  for (const [at, row] of rows.items.entries()) {
    const { lines = [], needsCheck = [] } = rows.origins[at] ?? {};
    const moved = lines.map((line) => line + offset);
    const [line = offset] = moved;
    for (const field of needsCheck) reading.flag(line, field);
    const namesakes = dishes.get(nameKey(row.name)) ?? [];
    for (const [index] of namesakes)
      reading.extend(index, line, withChartRow(reading.items[index] ?? row, row));
    if (namesakes.length > 0) continue;
    reading.flag(line, 'name');
    reading.add(line, row, undefined, moved);
  }
}
