import { readdirSync, readFileSync } from 'node:fs';
import { devices, expect, type Page } from '@playwright/test';
import { cellName, sudokuBoard } from '../src/grid/board';
import { enter, expectAccessible, expectDigit, openCaseFile } from './support';
import { test } from './support/test';

const listed = (file: string) => JSON.parse(readFileSync(`public/puzzles/${file}`, 'utf8'));
const nameOf = (cell: number) => cellName(sudokuBoard(), cell);
const region = (page: Page, name: string) => page.getByRole('region', { name });

const digitsShown = (page: Page) =>
  page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => Number(cell.getAttribute('data-digit'))));

test('a library puzzle shows its progress, and can be continued', async ({ page }) => {
  const { puzzle } = listed('index.json').find(
    (entry) => entry.kind === 'shapes' && entry.puzzle.givens.length === 81,
  );
  const empty = nameOf(puzzle.givens.indexOf(0));
  await page.goto('./');
  await page.getByRole('radio', { name: 'Cage Shapes' }).check();
  const card = region(page, 'Library')
    .getByRole('button')
    .filter({ has: page.getByText(puzzle.title, { exact: true }) });
  await card.click();
  await enter(page, empty, 7);
  await page.goBack();
  await expect(card).toContainText('1%');
  await expect(page.getByRole('note')).toBeHidden();
  await expectAccessible(page);
  await region(page, 'Continue').getByText(puzzle.title).click();
  await expectDigit(page, empty, 7);
});

const daily = Object.assign(
  {},
  ...readdirSync('public/puzzles/daily').map((file) => listed(`daily/${file}`)),
);
const dates = Object.keys(daily).sort();

test('the daily puzzle on the last stored date is that date’s', async ({ page }) => {
  await page.clock.setFixedTime(`${dates.at(-1)}T12:00`);
  await page.goto('./');
  await page.getByRole('button', { name: 'Play today’s' }).click();
  await expect.poll(() => digitsShown(page)).toEqual(daily[dates.at(-1)!].puzzle.givens);
});

test('a tab that is resumed after midnight offers the new day’s puzzle', async ({ page }) => {
  await page.clock.install({ time: `${dates[0]}T23:00` });
  await page.goto('./');
  await expect(page.getByRole('button', { name: 'Play today’s' })).toBeVisible();
  // No timer fires while a device sleeps.
  await page.clock.pauseAt(`${dates[0]}T23:30`);
  await page.clock.setSystemTime(`${dates[1]}T08:00`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(region(page, 'Daily puzzle')).toContainText(` ${Number(dates[1].slice(8))} `);
  await page.clock.resume();
  await page.getByRole('button', { name: 'Play today’s' }).click();
  await expect.poll(() => digitsShown(page)).toEqual(daily[dates[1]].puzzle.givens);
});

test('the gallery keeps its place, by the back arrow, the browser’s Back or a reload', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./');
  const kind = region(page, 'Library').getByRole('radio', { name: 'Cage Shapes' });
  await kind.check();
  const card = region(page, 'Library').getByRole('button').nth(12);
  await card.scrollIntoViewIfNeeded();
  const top = async () => Math.round((await card.boundingBox())!.y);
  const before = await top();
  for (const goBack of [() => page.getByRole('link', { name: 'All puzzles' }).click(), () => page.goBack()]) {
    await card.click();
    await page.locator('[role=gridcell]:not([data-digit])').first().click();
    await page.keyboard.press('Digit1');
    await goBack();
    await expect(region(page, 'Continue')).toBeAttached();
    await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThanOrEqual(1);
  }
  await page.evaluate(() => scrollBy(0, 40));
  await page.reload();
  await expect(kind).toBeChecked();
  await expect.poll(async () => Math.abs((await top()) + 40 - before)).toBeLessThanOrEqual(1);
});

test('a visitor who scrolls before the library has come is left there', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/puzzles/index.json', (route) => released.then(() => route.continue()));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./');
  await expect(region(page, 'Library')).toBeAttached();
  await page.evaluate(() => scrollTo(0, 100));
  release();
  await expect(region(page, 'Library').getByRole('button').nth(12)).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.describe('in Safari', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('a player with work to lose is told once that it can be cleared', async ({ page }) => {
    await openCaseFile(page, 'pigeon-01.rules.md');
    await enter(page, 'r1c1', 3);
    await page.goBack();
    await expect(page.getByRole('note')).toContainText('Add to Home Screen');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Got it' }).click();
    await page.reload();
    await expect(region(page, 'Continue')).toBeVisible();
    await expect(page.getByRole('note')).toBeHidden();
  });
});

test('making a new puzzle can be cancelled, and the one that is made can be continued', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'New puzzle' }).click();
  const dialog = page.getByRole('dialog');
  await expectAccessible(page);
  // The worker is held back, or a lucky seed could finish before Cancel is pressed.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/main-*.js', (route) => released.then(() => route.continue()));
  await page.setViewportSize({ width: 1366, height: 650 });
  await dialog.getByText('Size, symmetry and extra rules').click();
  await dialog.getByRole('button', { name: 'Make it' }).click();
  await expect(dialog.getByRole('progressbar')).toBeInViewport();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  release();

  await dialog.getByRole('radio', { name: 'Cage Shapes' }).check();
  await dialog.getByRole('button', { name: 'Make it' }).click();
  await expect(page.getByRole('grid')).toBeVisible({ timeout: 60_000 });
  await page.goBack();
  await expect(region(page, 'Continue').getByRole('listitem')).toHaveCount(1);
  await page.setViewportSize({ width: 360, height: 640 });
  const title = region(page, 'Continue').getByText('easy');
  expect(
    await title.evaluate(
      (text) => text.scrollWidth <= text.clientWidth && text.scrollHeight <= text.clientHeight + 2,
    ),
  ).toBe(true);
});

test('the tutorial is offered until it is turned down', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'I know it' }).click();
  await expect(region(page, 'Tutorial')).toBeHidden();
  await page.reload();
  await expect(region(page, 'Library')).toBeVisible();
  await expect(region(page, 'Tutorial')).toBeHidden();
});

test('the first screen fits a phone’s width', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./');
  await expect(region(page, 'Library').getByRole('listitem').first()).toBeAttached();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the address of a game from another browser says why it does not open', async ({ page }) => {
  await page.goto('./#/play/elsewhere');
  await expect(page.getByRole('heading', { name: 'This game is not here' })).toBeVisible();
  await expectAccessible(page);
});
