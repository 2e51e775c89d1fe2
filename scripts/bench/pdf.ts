import { randomInt } from 'node:crypto';
import { renderReportPdf } from '../../netlify/lib/pdf/report-pdf.tsx';
import { byCategory } from '../../src/domain/assessment/categories.ts';
import { withOverall } from '../../src/domain/assessment/scoring.ts';
import { medians, timed, type Bench } from './measure.ts';

const GOAL_MS = 58;

export const benchPdf: Bench = async () => {
  // Each has its own name and scores, as real reports do.
  const report = () => {
    const restaurant = {
      name: `Bistro ${randomInt(1e6)}`,
      contactName: 'Owner',
      location: 'Austin, TX',
    };
    const scores = withOverall(byCategory(() => randomInt(20, 85)));
    return renderReportPdf({ v: 1, restaurant, scores }, 'https://example.test');
  };

  const [ms = Number.NaN] = await medians(100, () => timed(report));
  const kilobytes = (await report()).length / 1000;
  return [
    {
      measure: 'A warm PDF',
      figure: `${ms.toFixed(1)} ms (goal ${GOAL_MS} ms)`,
      met: ms <= GOAL_MS,
    },
    {
      measure: 'The PDF’s size',
      figure: `${kilobytes.toFixed(1)} kB (goal 100 kB)`,
      met: kilobytes < 100,
    },
  ];
};
