import { By, until } from 'selenium-webdriver';
import { expect, test } from 'vitest';
import { HAS_WEBKIT_BUILD } from '../../scripts/webkit.ts';
import { dish, newCompany } from '../support/company.ts';
import { migratedDataDir, spawnForTest } from '../support/instance.ts';
import { accountsOn, confirmationLink, newAddress, PASSWORD } from '../support/trainer.ts';
import { openWebKit } from '../support/webkit.ts';

const MENU = [
  dish({
    name: 'Scampi',
    section: 'Mains',
    ingredients: 'shrimp, garlic',
    price: 24,
    allergens: { crustaceans: 'contains' },
  }),
  dish({ name: 'Gazpacho', section: 'Soups', price: 7, allergens: { celery: 'contains' } }),
];

async function join(phone, local, code) {
  const email = newAddress();
  await phone.driver.get(`${local.siteUrl}/app/join/${code}`);
  await phone.fill('Email', email);
  await phone.click(By.name('terms'));
  await phone.press('Create account');
  await phone.shows('Check your inbox.');

  await phone.driver.get((await confirmationLink(local, email)).href);
  await phone.until('!document.querySelector("astro-island[ssr]")');
  await phone.fill('New password', PASSWORD);
  await phone.press('Set Password');
  await phone.fill('First name', 'First');
  await phone.fill('Last name', 'Server');
  await phone.press('Join the team');
}

/** Reads each card and is not sure of any question, to the end of a round. Answers how many it asked. */
async function takeRound(phone) {
  const step = By.css('#step-heading');
  let questions = 0;
  await phone.find(step);
  for (let shown; ([shown] = await phone.driver.findElements(step)) && shown;) {
    if (await phone.offers('Got it')) await phone.press('Got it');
    else {
      const steps = (await phone.offers('Compare'))
        ? ['Compare', 'I had it']
        : ['I’m not sure', 'Continue'];
      for (const name of steps) await phone.press(name);
      questions += 1;
    }
    await phone.driver.wait(until.stalenessOf(shown));
  }
  return questions;
}

test.runIf(HAS_WEBKIT_BUILD)(
  'in WebKit a server joins, takes a lesson, and looks up a dish with the site gone',
  async () => {
    const site = await spawnForTest({ DATA_DIR: await migratedDataDir() });
    const local = await site.ready();
    const company = await newCompany(accountsOn(local));
    await company.addMenu(MENU);
    const phone = await openWebKit();

    await join(phone, local, await company.joinCode());
    expect(await phone.driver.executeScript('return navigator.vendor')).toMatch(/^Apple/);
    await phone.press('Start the lesson');
    const questions = await takeRound(phone);
    expect(questions).toBeGreaterThan(0);
    const answered = async () =>
      (
        await company.director.client
          .from('answers')
          .select()
          .neq('outcome', 'shown')
          .throwOnError()
      ).data;
    await expect.poll(answered).toHaveLength(questions);

    // WebDriver has no switch for the network, so the site and its database really stop.
    await phone.until('navigator.serviceWorker.controller !== null');
    await site.stop();
    await phone.driver.get(`${local.siteUrl}/app/menu`);
    await phone.shows('Gazpacho');
    await phone.shows('No connection.');
    await (await phone.find(By.css('input[type=search]'))).sendKeys('camarones');
    await expect.poll(phone.text).not.toContain('Gazpacho');
    await phone.click(By.xpath('//summary[contains(., "Scampi")]'));
    await expect.poll(phone.text).toMatch(/Contains\s+Crustaceans/);
  },
);
