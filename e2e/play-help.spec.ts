import { expect } from '@playwright/test';
import { cell, expectAccessible, openCase, openText } from './support';
import {
  button,
  drag,
  expectSpoken,
  fromMenu,
  gridOn,
  keysForGrid,
  press,
  sendKeys,
  solutionOf,
  status,
  typeGrid,
} from './support/play';
import { SLOW_PUZZLE } from './support/slow-puzzle';
import { test } from './support/test';

const PIGEON = 'pigeon-01.rules.md';

test('a Pigeon puzzle is played to Solved, and a pigeon flies its loop', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openCase(page, PIGEON);
  await press(page, (await keysForGrid(page, solutionOf(PIGEON))).join(' '));
  await expect(status(page)).toHaveText(/^Solved! Time \d+:\d\d, with no hints/);
  await expect(page.locator('[data-flight]')).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page, 'Check').click();
  await expect(status(page)).toHaveText(/^Solved/);
  await expect(page.locator('[data-flight]')).toHaveCSS('display', 'none');
});

test('a Cage Shapes puzzle is Solved by its digits, and a wrong drawing is told as well', async ({
  page,
}) => {
  await openCase(page, 'shapes-01.rules.md');
  await press(page, 'b');
  await drag(page, 'r4c1 r5c1');
  await typeGrid(page, solutionOf('shapes-01.rules.md'));
  await expect(status(page)).toHaveText(/^Solved! Time \d+:\d\d, with no hints\.\s*$/);
  await press(page, 'b');
  await drag(page, 'r1c3 r1c2');
  await expect(status(page)).toHaveText(/^Solved.*a note is not/);
});

test('a full grid with a wrong digit is not Solved', async ({ page }) => {
  await openCase(page, PIGEON);
  const grid = solutionOf(PIGEON);
  await typeGrid(page, grid[1] + grid.slice(1));
  await expect(status(page)).toContainText('The grid is full, but a rule is broken');
});

test('Check goes in stages to a mistake, and rewinds to just before it', async ({ page }) => {
  await openCase(page, PIGEON);
  const grid = solutionOf(PIGEON);
  const wrong = ['2', '3', '7'].find((digit) => digit !== grid[0] && digit !== grid[1])!;
  await cell(page, 'r1c2').click();
  await press(page, grid[1]);
  await button(page, 'Check').click();
  await expect(status(page)).toHaveText('No rule is broken yet.');
  await button(page, 'Can it be completed?').click();
  await expect(status(page)).toContainText('This can still be completed');

  await press(page, `ArrowLeft ${wrong} ArrowUp ${grid[72]}`);
  await button(page, 'Check').click();
  await button(page, 'Can it be completed?').click();
  await expect(status(page)).toContainText('There is a mistake');
  await expect(status(page)).not.toContainText('r1c1');
  await button(page, 'Show where').click();
  await expect(status(page)).toContainText('r1c1');
  await button(page, 'Rewind to before it').click();
  await expect(status(page)).toContainText('Took back 2 moves');
  expect((await gridOn(page)).slice(0, 2)).toBe(`.${grid[1]}`);

  await button(page, 'Redo').click();
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('There is a mistake');
});

test('Solve asks first, draws the cages and the loop, and is one undo step', async ({ page }) => {
  await openCase(page, 'hidden-01.rules.md');
  const start = await gridOn(page);
  await button(page, 'Solve').click();
  await button(page, 'Cancel').click();
  await button(page, 'Solve').click();
  expect(await page.locator('[data-digit]').count()).toBe(start.replaceAll('.', '').length);
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await expect(status(page)).toHaveText(/^Solved/);
  expect(await gridOn(page)).toBe(solutionOf('hidden-01.rules.md'));
  await expect(page.getByRole('grid').locator('[data-finished="true"]')).toHaveCount(4);
  await expect(page.locator('[data-arrow="certain"]')).toHaveCount(4);
  await button(page, 'Undo').click();
  expect(await gridOn(page)).toBe(start);
  await expect(page.locator('[data-arrow]')).toHaveCount(0);
});

test('typing is answered during a long solve, which can be cancelled', async ({ page }) => {
  await openText(page, SLOW_PUZZLE);
  await button(page, 'Solve').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await expect(status(page)).toContainText(/Solving.*\d/);
  await cell(page, 'r9c1').click();
  await press(page, '4 ArrowRight 4');
  await expectSpoken(page, 'r9c2', '4, conflict: Sudoku');
  await expect(status(page)).toContainText('Solving');
  await button(page, 'Cancel').click();
  await expect(status(page)).toHaveText(/^Sudoku:/);
  await press(page, 'Delete h');
  await expect(status(page)).toContainText('Looking for a step');
  await press(page, 'Escape');
  await expect(status(page)).toHaveText('');
});

test('a hint comes in stages, can be skipped, and outlasts a colour but not a digit', async ({ page }) => {
  await openCase(page, PIGEON);
  const reasoning = async () => {
    await button(page, 'Show the idea').click();
    await button(page, 'Show the step').click();
    await expect(button(page, 'Apply')).toBeVisible();
    return status(page).textContent();
  };
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Where to look');
  await expect(page.locator('[data-highlight^="lit"]').first()).toBeVisible();
  const first = await reasoning();
  await button(page, 'Hint').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Skip').click();
  expect(await reasoning()).not.toBe(first);

  await cell(page, 'r1c1').click();
  await press(page, 'v 4');
  await expectSpoken(page, 'r1c1', 'shaded green');
  await expect(button(page, 'Apply')).toBeVisible();
  await press(page, 'z 3');
  await expect(button(page, 'Apply')).toBeHidden();
});

test('a Hidden Pigeon puzzle is finished by applying hints alone', async ({ page }) => {
  test.slow();
  await openCase(page, 'hidden-01.rules.md');
  // From within the page, since each stage of each hint would otherwise be painted and looked up by role.
  const hints = await page.evaluate(async () => {
    const said = document.querySelector('[role=status]')!;
    const apply = () =>
      [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Apply');
    const changed = () =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(said, { subtree: true, childList: true, characterData: true });
      });
    async function pressH() {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyH', key: 'h', bubbles: true }));
      await Promise.resolve();
    }
    let count = 0;
    for (; document.querySelector('[role=gridcell]:not([data-digit])'); count++) {
      await pressH();
      while (!said.textContent.includes('Where to look')) await changed();
      while (!apply()) await pressH();
      apply()!.click();
      await Promise.resolve();
    }
    return count;
  });
  await expect(status(page)).toHaveText(new RegExp(`^Solved.* with ${hints} hints`));
  expect(await gridOn(page)).toBe(solutionOf('hidden-01.rules.md'));
});

test('the walk-through goes forward and back, and leaves the game as it was', async ({ page }) => {
  await openCase(page, PIGEON);
  const start = await gridOn(page);
  await fromMenu(page, 'Watch it solved');
  await button(page, 'Watch').click();
  await button(page, 'Forward').click();
  await press(page, 'ArrowRight');
  await expect(status(page)).toContainText('Step 2 of');
  await button(page, 'Back').click();
  await expect(status(page)).toContainText('Step 1 of');
  const steps = Number(/of (\d+)/.exec(await status(page).innerText())![1]);
  await sendKeys(page, Array(steps - 1).fill('ArrowRight'));
  while (await button(page, 'Forward').isVisible()) await press(page, 'ArrowRight');
  expect(await gridOn(page)).toBe(solutionOf(PIGEON));
  await press(page, '1 Escape');
  expect(await gridOn(page)).toBe(start);
});

test('the walk-through can pass over a run of singles', async ({ page }) => {
  await openCase(page, 'pigeon-01.rules.md');
  await fromMenu(page, 'Watch it solved');
  await button(page, 'Watch').click();
  await button(page, 'Skip singles').click();
  await expect(status(page)).toContainText(/^Step (?!1 )\d+ of \d+: (?!.*single|Last empty)/);
  await button(page, 'Back').click();
  await expect(status(page)).toContainText(/single|Last empty/);
});

test('the cage helper turns to the cage that a hint speaks of', async ({ page }) => {
  await openCase(page, 'hidden-01.rules.md');
  await page.getByRole('tab', { name: 'Cage helper' }).click();
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Look at cage');
  const [, name] = /cage (\w)/.exec(await status(page).innerText())!;
  await expect(button(page, `Cage ${name}`)).toHaveAttribute('aria-pressed', 'true');
});

test('a solved puzzle of the library leads on to the next', async ({ page }) => {
  await page.goto('./');
  const cards = page.getByRole('region', { name: 'Library' }).getByRole('listitem');
  const second = await cards.nth(1).locator('strong').innerText();
  await cards.first().click();
  await button(page, 'Solve').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await expect(status(page)).toContainText(/^Solved/);
  await expectAccessible(page);
  await button(page, 'Another puzzle').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(second);
});

test('a game that the editor started leads back to it, and any other offers a copy to edit', async ({
  page,
}) => {
  await openCase(page, PIGEON);
  await fromMenu(page, 'Edit a copy');
  await expect(page).toHaveURL(/edit\/.+/);
  const draft = page.url();
  await page.goBack();
  await page.evaluate((editor) => history.replaceState({ editor }, ''), new URL(draft).hash.slice(1));
  await page.reload();
  await page.getByRole('link', { name: 'Back to the editor' }).click();
  await expect(page).toHaveURL(draft);
});
