import type { Browser } from 'playwright';

export async function captureReport(browser: Browser, siteUrl: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 860 } });
  await page.goto(`${siteUrl}/assessment/dev/autofill`);
  await page.getByText('Overall score').waitFor();
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: 'docs/report.png' });
}
