import { randomInt } from 'node:crypto';
import { Document, Page, renderToBuffer, Text } from '@react-pdf/renderer';
import { fonts } from '../../netlify/lib/pdf-fonts.ts';
import { renderReportPdf } from '../../netlify/lib/pdf/report-pdf.tsx';
import { byCategory } from '../../src/domain/assessment/categories.ts';
import { withOverall } from '../../src/domain/assessment/scoring.ts';
import { medians, ratio, timed, type Bench } from './measure.ts';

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
  const oneLine = () =>
    renderToBuffer(
      <Document>
        <Page size="LETTER">
          <Text style={{ fontFamily: fonts.sans }}>{`A report for Bistro ${randomInt(1e6)}`}</Text>
        </Page>
      </Document>,
    );

  const times = await medians(
    100,
    () => timed(report),
    () => timed(oneLine),
  );
  const kilobytes = (await report()).length / 1000;
  return [
    ratio('A warm PDF, against a one-line PDF', times, 5),
    {
      measure: 'The PDF’s size',
      figure: `${kilobytes.toFixed(1)} kB (goal 100 kB)`,
      met: kilobytes < 100,
    },
  ];
};
