import { renderToBuffer } from '@react-pdf/renderer';
import type { PrintPayload } from '../../../src/domain/assessment/print-payload.ts';
import { pdfFileName, printSheet } from '../../../src/domain/assessment/print-sheet.ts';
import { attachment } from '../attachment.ts';
import { drawable, loadFonts } from '../pdf-fonts.ts';
import { settings } from '../settings.ts';
import { ReportDocument } from './report-document.tsx';

const LETTERS_DROPPED =
  'Some letters in the heading cannot be drawn in this PDF; the print version has them all.';

const letterCount = (texts: Record<string, string>) =>
  Object.values(texts).join('').match(/\p{L}/gu)?.length ?? 0;

export async function renderReportPdf(payload: PrintPayload, siteUrl: string): Promise<Buffer> {
  const covered = await loadFonts();
  const fit = (text: string) => drawable(text, covered);

  const { name, contactName, location } = payload.restaurant;
  const restaurant = { name: fit(name), contactName: fit(contactName), location: fit(location) };
  const sheet = printSheet({ ...payload, restaurant }, Date.now());
  if (letterCount(restaurant) < letterCount(payload.restaurant))
    sheet.disclaimer = `${LETTERS_DROPPED} ${sheet.disclaimer}`;
  return renderToBuffer(<ReportDocument sheet={sheet} disclaimerUrl={`${siteUrl}/disclaimer`} />);
}

export async function reportPdfResponse(payload: PrintPayload): Promise<Response> {
  return new Response(new Uint8Array(await renderReportPdf(payload, settings().SITE_URL)), {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': attachment(pdfFileName(payload.restaurant.name)),
    },
  });
}
