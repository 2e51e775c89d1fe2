import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { expect, gotoSignedIn, test } from '../support/browser.ts';
import { call, dish } from '../support/company.ts';
import { pageWeight } from '../support/page-weight.ts';
import { restaurantWith } from '../support/trainer.ts';

test.for([
  ['en', 'en-US', [/^Join /, /^Hello, /, 'Menu', 'Tonight']],
  ['es', 'es-MX', [/^Únete a /, /^Hola, /, 'Menú', 'Hoy']],
])(
  'in %s, a server’s first screens load at most 180 kB of script',
  async ([language, locale, [joining, learning, menu, tonight]], { openPage, local }) => {
    const company = await restaurantWith(local, sampleMenu);
    const signedIn = await openPage({ locale });
    await gotoSignedIn(signedIn, company.server.client, '/app/learn');
    await expect(signedIn.getByRole('heading', { level: 1 })).toHaveText(learning);
    const storageState = await signedIn.context().storageState();

    async function weigh(path, title, options) {
      const page = await openPage({ ...options, locale });
      const { script, urls } = await pageWeight(page, path);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      console.log(`${path}, ${language}: ${script.toFixed(1)} kB of script`);
      expect.soft(script).toBeLessThanOrEqual(180);
      const languages = urls.flatMap((url) => /\/words-(\w+)-/.exec(url)?.[1] ?? []);
      expect(new Set(languages)).toEqual(new Set([language]));
    }
    await weigh(`/app/join/${await company.joinCode()}`, joining);
    await weigh('/app', learning, { storageState });
    await weigh('/app/menu', menu, { storageState });

    const { director, restaurant } = company;
    const stated = itemRow(dish({ name: 'Ceviche', price: 14, allergens: { fish: 'contains' } }));
    await call(director, 'save_special', { restaurant, stated, version: 0, confirmed: {} });
    await call(director, 'save_briefing_note', { restaurant, note: 'Patio opens at 5.', was: '' });
    // The heaviest: Learn is preloaded too, since this phone has seen no briefing, and it is
    // the first reading, which has to be sent.
    await weigh('/app', tonight, { storageState });
    await signedIn.goto('/app/tonight');
    await expect(signedIn.getByRole('heading', { name: 'Ceviche' })).toBeVisible();
    await weigh('/app', tonight, { storageState: await signedIn.context().storageState() });
  },
);
