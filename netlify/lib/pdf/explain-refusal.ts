import { NO_REPORT, UNKNOWN_LINK } from '../../../src/domain/assessment/report.ts';
import type { Explain } from '../refusal-page.ts';

/** For whoever opened a PDF link, from their mail or a colleague's, and got no PDF. */
export const explainPdfRefusal: Explain = ({ status, message }, url) => {
  if (status === 404) {
    return {
      heading: NO_REPORT,
      text: UNKNOWN_LINK,
      links: [
        { label: 'Take assessment', href: '/assessment' },
        { label: 'Contact us', href: '/contact' },
      ],
    };
  }

  const token = encodeURIComponent(url.searchParams.get('token') ?? '');
  const retry = { label: 'Try again', href: `?token=${token}` };
  const report = { label: 'Open your report', href: `/assessment/report?r=${token}` };
  const heading = 'We couldn’t make the PDF.';
  return status === 429
    ? {
        heading,
        text: `${message} Meanwhile, you can open your report and print it from there.`,
        links: [report, retry],
      }
    : { heading, text: `${message} There is no need for a new link.`, links: [retry, report] };
};
