import { expect, type Page } from '@playwright/test';
import { madeText } from '../src/testing/cases';
import { enter, expectAccessible, expectDigit, openText } from './support';
import { button, fromMenu } from './support/play';
import { test } from './support/test';

/** Weathervane, as version 0.1 shared it. It has since left the library. */
const RETIRED =
  'pc1N4IgLiBcDaIOoFMCGYAWCBOA3JA7BIANCAAoCWA5ggPa4AEAwklUSKyALrEBGUAnMQpQQABjF8RADjFiAzDIWKli6QCY5yzQDYZAFnkz1mpawxRooANbCADpRq5WAY3PRZhaLsIBWQgEZVDi5oAHYPP18_LUJVb2CvEJEg8JFwgXUYv2ToVXc3VNk_QllAjy8tXWzVSQ9ZMN1o7ziywkTs71TobyLvVR9ZdrCumu8BLRD4wgrsrQFQmpCBaSCuEAAzcw4AX22gA';

const region = (page: Page, name: string) => page.getByRole('region', { name });

test('a puzzle that has left the library opens by its link, and stays with whoever plays it', async ({
  page,
}) => {
  await page.goto(`./#/p/${RETIRED}`);
  await button(page, 'Play').click();
  await enter(page, 'r1c1', 1);
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect(region(page, 'Library').getByRole('button').first()).toBeVisible();
  await expect(region(page, 'Library').getByText('Weathervane')).toBeHidden();
  await region(page, 'Continue').getByText('Weathervane').click();
  await expectDigit(page, 'r1c1', 1);

  await button(page, 'Solve').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await expect(page.getByRole('status').first()).toContainText(/^Solved/);
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect(region(page, 'Finished').getByText('Weathervane')).toBeVisible();
});

test('the library has starters and mixed puzzles on shelves of their own', async ({ page }) => {
  await page.goto('./');
  const library = region(page, 'Library');
  await expect(library.getByRole('heading', { level: 3 })).toHaveText([
    '6×6 starters',
    'Full size',
    'Mixed with other rules',
  ]);
  await expect(library.getByRole('list').last()).toContainText('Thermometer · No givens');
  await library.getByRole('button').first().click();
  await expect(page.getByRole('gridcell')).toHaveCount(36);
});

test('the break-in is named on request and after solving, and leaves the game as it was', async ({
  page,
}) => {
  await openText(page, madeText('hatchling'));
  const status = page.getByRole('status').first();
  const digits = page.locator('[role=gridcell][data-digit]');
  const givens = await digits.count();
  await fromMenu(page, 'Show the break-in');
  await expect(status).toContainText(/^The break-in: .+ Look at/);
  await button(page, 'Show the step').click();
  await expect(status).toContainText(/must go in r\dc\d\.\s*$/);
  await button(page, 'Close message').click();
  await expect(digits).toHaveCount(givens);

  await button(page, 'Solve').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await expect(status).toContainText(/^Solved.*The idea that opens it: \w/);
  await button(page, 'The break-in').click();
  await expect(status).toContainText(/^The break-in: /);
  await page.keyboard.press('Escape');
  await expect(status).toContainText(/^Solved/);
});

test('a new puzzle has the size, loop and extra rule that were asked for', async ({ page }) => {
  await page.goto('./');
  await button(page, 'New puzzle').click();
  const dialog = page.getByRole('dialog');
  const radio = (name: string) => dialog.getByRole('radio', { name, exact: true });
  await radio('Expert').check();
  await dialog.getByText('Size, symmetry and extra rules').click();
  await radio('10').check();
  await radio('6×6').check();
  await expect(radio('Medium')).toBeChecked();
  await expect(radio('Any')).toBeChecked();
  await expect(dialog.getByRole('checkbox', { name: 'Anti-knight' })).toBeDisabled();
  await expect(dialog).toContainText('The anti-knight rule would leave too few grids');
  await radio('Easy').check();
  await radio('4').check();
  await dialog.getByRole('checkbox', { name: 'Thermometer' }).check();
  await dialog.getByRole('checkbox', { name: 'White dot' }).check();
  await expect(dialog.getByRole('checkbox', { name: 'Arrow' })).toBeDisabled();
  await dialog.getByRole('checkbox', { name: 'White dot' }).uncheck();
  await expectAccessible(page);
  await button(page, 'Make it').click();
  await expect(page.getByRole('gridcell')).toHaveCount(36, { timeout: 60_000 });
  await expect(page.getByRole('gridcell', { name: /label 4-\d+/ })).toHaveCount(8);
  await expect(page.getByText('Digits rise along a thermometer')).toBeVisible();
  await page.goBack();
  await button(page, 'New puzzle').click();
  await expect(dialog.getByRole('checkbox', { name: 'Thermometer' })).toBeChecked();
});

test('a new puzzle opens with the idea that was asked for, from whichever worker is first', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  let started = 0;
  page.on('worker', () => started++);
  await page.goto('./');
  await button(page, 'New puzzle').click();
  const dialog = page.getByRole('dialog');
  const radio = (name: string) => dialog.getByRole('radio', { name, exact: true });
  await radio('Medium').check();
  await dialog.getByText('Break-in, size').click();
  await radio('The edge').check();
  await radio('Easy').check();
  await expect(radio('Any idea')).toBeChecked();
  await radio('The postcode').check();
  await expectAccessible(page);
  await button(page, 'Make it').click();
  await expect(page.getByRole('grid')).toBeVisible({ timeout: 60_000 });
  await expect.poll(() => [started, page.workers().length]).toEqual([2, 1]);
  await fromMenu(page, 'Show the break-in');
  await expect(page.getByRole('status').first()).toContainText('The break-in: The postcode.');
  await button(page, 'Show the step').click();
  await expect(page.getByRole('status').first()).toContainText('leads to the digit in r');
});
