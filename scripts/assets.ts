// Remakes the pictures and the video that are kept in the repository, from the product itself.
import { saveSamplePictures } from './assets/dish-pictures.ts';
import { saveScreens } from './assets/screens.ts';
import { drawShareImages } from './assets/share-images.ts';
import { filmStory } from './assets/story.ts';
import { drawTrainer } from './assets/trainer-picture.ts';
import { launchChromium } from './chromium.ts';
import { runCommand } from './command.ts';
import { spawnInstance } from './local/instance.ts';

await runCommand(async () => {
  await saveSamplePictures();
  const instance = await spawnInstance();
  try {
    const local = await instance.ready();
    await using browser = await launchChromium();
    const stills = await filmStory(browser, local);
    await saveScreens(stills);
    await drawTrainer(browser, local.siteUrl, stills);
    await drawShareImages(browser, local.siteUrl, stills);
  } finally {
    await instance.dispose();
  }
});
