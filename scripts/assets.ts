// Remakes the pictures and the video that are kept in the repository, from the product itself.
import { recordIntroVideo } from './assets/intro-video.ts';
import { captureLesson } from './assets/lesson-picture.ts';
import { drawShareImages } from './assets/share-images.ts';
import { captureTrainer } from './assets/trainer-picture.ts';
import { launchChromium } from './chromium.ts';
import { runCommand } from './command.ts';
import { spawnInstance } from './local/instance.ts';

await runCommand(async () => {
  const instance = await spawnInstance();
  try {
    const local = await instance.ready();
    await using browser = await launchChromium();
    await captureTrainer(browser, local);
    for (const make of [captureLesson, drawShareImages, recordIntroVideo])
      await make(browser, local.siteUrl);
  } finally {
    await instance.dispose();
  }
});
