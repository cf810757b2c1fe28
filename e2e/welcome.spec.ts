// A newcomer's first ten minutes, on a phone.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { solve } from '../src/engine';
import { cellName } from '../src/grid/board';
import { unlisted } from '../src/puzzle/catalogue';
import { sudokuPadText } from '../src/testing/published';
import { finish } from '../src/util/job';
import { cell, chooseFile, enter, expectAccessible, openCase, openCaseFile } from './support';
import { button, goHome, press, status } from './support/play';
import { test } from './support/test';

test.use({ viewport: { width: 390, height: 740 } });

const region = (page: Page, name: string) => page.getByRole('region', { name });
const tools = (page: Page) => page.getByRole('group', { name: 'Tools' }).getByRole('button');
const FEW = ['Digit', 'Centre', 'Link', 'All tools'];

const [first, second] = JSON.parse(readFileSync('public/puzzles/index.json', 'utf8'))
  .filter(({ kind, level }) => kind === 'pigeon' && level === 'easy')
  .map(unlisted)
  .filter(({ board }) => board.rows < 9);

async function openFirst(page: Page) {
  await page.goto('./');
  await button(page, 'Play this one').click();
  await button(page, 'Got it').click();
}

test('the first screen leads to the rule, and after a solve to the next puzzle', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Learn the rule' })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Play today’s')).not.toBeInViewport();
  await expectAccessible(page);

  await button(page, 'Play this one').click();
  await expect(page.getByRole('figure')).toContainText('row 3, column 5');
  await expect(button(page, 'Got it')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  for (const [at, digit] of finish(solve(first)).solution!.digits.entries())
    if (!first.givens[at]) await enter(page, cellName(first.board, at), digit);
  await expect(status(page)).toContainText(/^Solved/);

  await page.goBack();
  await expect(region(page, 'Next for you')).toContainText(second.title);
  await expect(region(page, 'Tutorial')).toBeHidden();
  await expect(button(page, 'Play this one')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'Play this one').click();
  await expect(tools(page)).toHaveText(FEW);
});

test('a tool comes with its key, stays once it is used, and all come on request', async ({ page }) => {
  await openFirst(page);
  await expect(tools(page)).toHaveText(FEW);
  await press(page, 'ArrowRight v');
  await expect(button(page, 'Colour')).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'z');
  await expect(tools(page)).toHaveText(FEW);
  // The reload comes before the next frame does.
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await press(page, 'v 1 z Control+z');
  await page.reload();
  await expect(tools(page)).toHaveText(FEW.toSpliced(2, 0, 'Colour'));
  await button(page, 'All tools').click();
  await expect(button(page, 'Holds')).toBeVisible();
  await expect(button(page, 'All tools')).toBeHidden();
});

test('a lesson brings its tool, and a file has them all', async ({ page }) => {
  await page.goto('./#/learn/walls');
  await cell(page, 'r3c3').click();
  await press(page, 'Shift+ArrowRight 1');
  await goHome(page);
  await page.getByRole('radio', { name: 'Cage Shapes' }).check();
  await region(page, 'Library').getByRole('button').first().click();
  await cell(page, 'r1c1').click();
  await expect(tools(page)).toHaveText(['Digit', 'Centre', 'Cage', 'Wall', 'All tools']);
  await openCaseFile(page, 'shapes-01.rules.md');
  await expect(button(page, 'Holds')).toBeVisible();
});

test('a player with games from an earlier release has every tool', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Backup').click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles('app/storage/fixtures/backup-2.json');
  await expect(page.locator('[aria-label=Continue]')).toBeAttached();
  await press(page, 'Escape');
  await region(page, 'Library').getByRole('button').first().click();
  await cell(page, 'r1c1').click();
  await expect(button(page, 'Holds')).toBeVisible();
});

test('only the cage in hand shows its counters, and the margins name rows and columns', async ({ page }) => {
  await openCase(page, 'shapes-01.rules.md');
  const counts = page.locator('[data-part=count]');
  await expect(page.getByRole('grid')).toContainText('r1r2r3');
  await expect(counts).toHaveCount(0);
  await cell(page, 'r4c1').click();
  await expect(counts).toHaveText(['1/4']);
  await press(page, 'b');
  await cell(page, 'r5c1').click();
  await expect(counts).toHaveText(['1/4']);
});

test('notices leave the rules in view, and so does the card that confirms them', async ({ page }) => {
  await page.goto('./');
  await chooseFile(
    page,
    sudokuPadText({ metadata: { rules: 'Normal sudoku rules apply. The corners are prime.' } }, [0]),
  );
  await button(page, 'Play').click();
  await enter(page, 'r1c1', 3);
  await expect(button(page, 'Confirm these rules')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Put a digit from 1 to 9')).toBeInViewport();
  await page.getByText('1 notice').click();
  await expect(page.getByText('at the finish you will be asked')).toBeVisible();
});
