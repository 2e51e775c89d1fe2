import type { Browser } from 'playwright';
import { saveWebp } from './recorder.ts';
import { openSampleLesson, playSampleLesson } from './sample-lesson.ts';

export async function captureLesson(browser: Browser, siteUrl: string): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 660 },
    deviceScaleFactor: 1.5,
  });
  await openSampleLesson(page, siteUrl);
  await playSampleLesson(page);
  saveWebp(await page.screenshot({ animations: 'disabled' }), 'public/screens/lesson.webp');
}
