import { openAdmin } from '../support/admin.ts';
import { storeAssessment, uniqueEmail } from '../support/assessment.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { newCompany } from '../support/company.ts';
import { accountsOn, button } from '../support/trainer.ts';

async function erase(page) {
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
}

test('an only director’s account is kept and said to be, until there is another', async ({
  page,
  local,
}) => {
  const company = await newCompany(accountsOn(local));
  const { email } = company.director;
  await storeAssessment(local.siteUrl, { restaurant: { email } });
  await openAdmin(page, local, `privacy?email=${email}`);

  await erase(page);
  await expect(page.getByRole('alert')).toContainText(
    /account was kept.*only director.*make someone else a director/,
  );
  await expect(page.getByText('Assessments: 0')).toBeVisible();
  await expect(page.getByText(/^Erased/)).toHaveCount(0);
  await expectAccessible(page);

  await company.hire('director');
  await erase(page);
  await expect(page.getByText(/^Erased\. Remember/)).toBeVisible();
  await expect(page.getByText('Nothing is held on this address.')).toBeVisible();
});

test('an admin’s account and a keyed hash are named, and Back keeps field and record together', async ({
  page,
  local,
}) => {
  await openAdmin(page, local, `privacy?email=${local.admin.email}`);
  await erase(page);
  await expect(page.getByRole('alert')).toContainText(`admin -- remove ${local.admin.email}`);

  const email = uniqueEmail();
  await storeAssessment(local.siteUrl, { restaurant: { email } });
  await page.getByLabel('Email address').fill(email);
  await button(page, 'Look up').click();
  await button(page, 'Stop marketing').click();
  await button(page, 'Unsubscribe').click();
  await erase(page);
  await expect(page.getByText('Erased, except for the keyed hash')).toBeVisible();

  await page.goBack();
  await expect(page.getByLabel('Email address')).toHaveValue(local.admin.email);
});
