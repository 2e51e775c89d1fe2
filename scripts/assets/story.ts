// One walk through the running product, from a PDF to who is ready. It is filmed, and gives the stills.
import type { Browser, Locator, Page } from 'playwright';
import sharp from 'sharp';
import type { LocalInfo } from '../local/stack.ts';
import type { Account } from './accounts.ts';
import { dishPictures } from './dish-pictures.ts';
import { skipTo } from './lesson-player.ts';
import { printMenu } from './printed-menu.ts';
import { FRAME, Recorder, SCREEN } from './recorder.ts';
import { addKitchenDetails, foundSampleRestaurant } from './sample-restaurant.ts';
import { hire, letGo } from './sample-team.ts';
import { DENSITY, screenAt, screenshot, type Stills } from './screens.ts';
import { openPage } from './studio.ts';
import { titleCards } from './title-cards.ts';

const PHONE = { width: 360, height: 700 };
const TALL_PHONE = { width: 375, height: 770 };
const DESK = { width: 980, height: 640 };

interface Stage {
  film: Recorder;
  chapter: (title: string) => Promise<void>;
  /** Someone's own phone, open at a path. */
  phoneOf: (account: Account, path: string) => Promise<Page>;
}

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name }).first();

export async function filmStory(browser: Browser, local: LocalInfo): Promise<Stills> {
  const open = (viewport: typeof SCREEN) =>
    openPage(browser, { viewport, baseURL: local.siteUrl, deviceScaleFactor: DENSITY });
  const menu = await printMenu(browser);
  const dishes = await dishPictures('Burrata', 'Tuna Crudo');
  const easel = await open(FRAME);
  await easel.goto('/', { waitUntil: 'networkidle' });
  const cards = await titleCards(easel, dishes[0]?.buffer ?? Buffer.alloc(0));
  const film = new Recorder();
  const stage: Stage = {
    film,
    chapter: async (title) => film.setBackdrop(await cards.chapter(title)),
    async phoneOf(account, path) {
      const page = await open(SCREEN);
      await account.signIn(page, path);
      return page;
    },
  };

  const director = await foundSampleRestaurant(local);
  const manager = await stage.phoneOf(director, '/app/manage/menus/import');
  const review = await importMenu(stage, manager, menu);
  await addKitchenDetails(director);
  await confirmAllergens(stage, manager);
  await manager.goto(`/app/manage/menus/${(await director.workspace()).menus[0]?.id}/photos`);
  await manager.getByLabel('Choose photos', { exact: true }).setInputFiles(dishes);
  await button(manager, `Save ${dishes.length} photos`).click();
  await manager.getByText('photos saved.').waitFor();

  const server = { job: 'server', stage: 1 } as const;
  await hire(local, director, { ...server, letter: 'A', ability: 2.5, lessons: 10, stage: 3 });
  await hire(local, director, { letter: 'B', job: 'host', ability: 0.5, lessons: 2, stage: 1 });
  const beginner = await hire(local, director, { ...server, letter: 'C', ability: 1, lessons: 0 });
  const ready = await hire(local, director, { ...server, letter: 'D', ability: 2.5, lessons: 5 });
  const lessons = await takeLessons(stage, beginner, ready);
  const allergy = await lookUpAllergy(stage, ready);
  // The ready are listed first and a phone holds two people, of whom one should have a date.
  await letGo(director, ready);
  const team = await seeWhoIsReady(stage, manager);

  film.caption('It is free today, with no card.');
  await film.setBackdrop(await cards.title('Start with the menu you already have.'));
  await film.show(3);
  film.save('public/video/intro');
  await sharp(await cards.title('From a PDF to a team that is ready.'))
    .resize(FRAME.width)
    .avif({ quality: 30 })
    .toFile('public/video/intro.avif');
  return { menu: menu.picture, ...review, ...lessons, allergy, ...team };
}

async function importMenu(
  { film, chapter }: Stage,
  page: Page,
  menu: Awaited<ReturnType<typeof printMenu>>,
) {
  await chapter('Bring the menu you have');
  film.caption('This is an imaginary restaurant’s menu, as a PDF.');
  await film.show(3.5, menu.picture);
  film.caption('Choose the file. A photo or a spreadsheet works too.');
  await heading(page, 'Import a menu').waitFor();
  await film.show(2.5, page);
  await film.point(page.getByText('Choose a file'));
  await page.getByLabel('Choose a file').setInputFiles(menu.file);
  await page.locator('.review-name').first().waitFor();

  await chapter('Check what was read');
  film.caption('Dishes, descriptions and prices are read for you.');
  await film.show(2, page);
  await film.scrollTo(heading(page, 'Starters'), 1.5);
  const phone = await screenAt(page, PHONE);
  const review = await pictureSideBySide(page);

  film.caption('Check each against the page, then import.');
  await page.locator('.side-by-side').evaluate((node) => node.scrollIntoView());
  await film.tap(page.locator('.review-name').first());
  await page.getByRole('img', { name: /Burrata/ }).waitFor();
  await film.show(3, page);
  await film.tap(button(page, 'Import'));
  await heading(page, 'Imported').waitFor();
  return { review, 'review-phone': phone };
}

async function pictureSideBySide(page: Page): Promise<Buffer> {
  await page.setViewportSize(DESK);
  await page.locator('.original-pane image').evaluate(async (image: SVGImageElement) => {
    await Object.assign(new Image(), { src: image.href.baseVal }).decode();
  });
  await page
    .locator('.side-by-side')
    .evaluate((node) => scrollBy(0, node.getBoundingClientRect().top - 20));
  const picture = await screenshot(page);
  await page.setViewportSize(SCREEN);
  return picture;
}

async function confirmAllergens({ film, chapter }: Stage, page: Page): Promise<void> {
  const confirm = page.getByRole('dialog').getByRole('button', { name: /^Confirm/ });
  const dish = page.getByRole('checkbox', { name: /^Tuna Crudo/ });
  await page.goto('/app/manage/allergens');
  await dish.evaluate((node) => scrollBy(0, node.closest('li')?.getBoundingClientRect().top ?? 0));
  await chapter('Confirm the allergens');
  film.caption('Go through each dish’s allergens with the kitchen.');
  await film.show(3.5, page);
  await film.tap(dish);
  film.caption('Confirm a dish once you have checked it.');
  await film.show(1.5, page);
  await film.tap(button(page, 'Confirm 1 item'));
  film.caption('Until then, staff are told to ask the kitchen.');
  await film.show(3, page);
  await film.tap(confirm);
  await page.getByText('1 item confirmed.').waitFor();

  // Not filmed: it stands for the same check of every other item.
  await page.getByLabel(/^Select all/).check();
  await button(page, /^Confirm \d/).click();
  await confirm.click();
  await page.getByText('items confirmed.').waitFor();
}

async function answer(film: Recorder, page: Page, choice: string): Promise<void> {
  await film.show(2.2, page);
  await film.tap(button(page, choice));
  await page.getByText('That’s right.').waitFor();
  await film.show(1.6, page);
}

async function takeLessons({ film, chapter, phoneOf }: Stage, beginner: Account, ready: Account) {
  const first = await phoneOf(beginner, '/app/learn');
  await first.goto('/app/learn/lesson');
  await skipTo(heading(first, /^Tuna Crudo$/));
  await chapter('Staff learn on their phones');
  film.caption('Each day has a ten-minute lesson, with your photos.');
  await film.show(3.5, first);
  const card = await screenAt(first, TALL_PHONE);

  await skipTo(first.getByText('Describe it to me'));
  const clue = await first.locator('.table-line').textContent();
  const question = await screenAt(first, TALL_PHONE);
  film.caption('The questions come from your menu. Nobody writes one.');
  await answer(film, first, clue?.includes('tomatoes') ? 'Burrata' : 'Tuna Crudo');

  const later = await phoneOf(ready, '/app/learn');
  await later.goto('/app/learn/practice?section=Starters');
  await skipTo(heading(later, /with Burrata/));
  film.caption('Later come the pairings that you want suggested.');
  await answer(film, later, 'Sancerre');
  return { card, question, lesson: await screenAt(later, PHONE) };
}

async function lookUpAllergy({ film, chapter, phoneOf }: Stage, server: Account): Promise<Buffer> {
  const page = await phoneOf(server, '/app/menu');
  await page.getByText('A guest has an allergy').click();
  await page.getByLabel('Milk').check();
  await button(page, 'Show results').click();
  const banner = page.getByText('Guest avoids milk');
  await banner.evaluate((node) => scrollBy(0, node.getBoundingClientRect().top - 36));
  await chapter('Answer at the table');
  film.caption('On the floor, the app sorts the menu by a guest’s allergy.');
  await film.show(4, page);
  return screenAt(page, { ...PHONE, height: 452 }, banner.locator('..'));
}

/** The whole table would have to be shrunk to fit the home page, so this stops after "Ready by". */
async function pictureUpToDates(page: Page, top: Locator): Promise<Buffer> {
  const height = 545;
  await page.setViewportSize(DESK);
  const next = await page
    .getByRole('columnheader', { name: 'Last lesson' })
    .evaluate((node) => Math.floor(node.getBoundingClientRect().left) - 2);
  return sharp(await screenAt(page, { ...DESK, height }, top))
    .extract({ left: 0, top: 0, width: next * DENSITY, height: height * DENSITY })
    .toBuffer();
}

async function seeWhoIsReady({ film, chapter }: Stage, page: Page) {
  await page.goto('/app/progress/team');
  await page.getByText('Not yet').first().waitFor();
  await chapter('See who is ready');
  film.caption('You see who is ready for the floor,');
  await film.show(3, page);
  film.caption('and a date for everyone who is not yet.');
  await film.scrollTo(page.getByRole('link', { name: 'Trainee B' }), 3);
  const top = heading(page, 'Who is ready');
  return {
    ready: await pictureUpToDates(page, top),
    'ready-phone': await screenAt(page, { ...PHONE, height: 765 }, top),
  };
}
