import { expect } from '@playwright/test';
import { cellName, cellsOf, type Cell } from '../src/grid/board';
import { cagesOf } from '../src/puzzle/cages';
import { explain } from '../src/hints/explain';
import { LEVELS } from '../src/puzzle/puzzle';
import { finish } from '../src/util/job';
import { labelText } from '../src/kinds/cages/loop-labels';
import { casePuzzle } from '../src/testing/case-puzzle';
import { cell, expectAccessible, expectDigit, openCaseFile } from './support';
import {
  addPlaces,
  analysis,
  digits,
  editCopy,
  pad,
  pick,
  place,
  startBlank,
  startSmall,
  tap,
} from './support/editor';
import { button, drag, fromMenu, gridOn, press, status, typeGrid } from './support/play';
import { test } from './support/test';

test('a Pigeon puzzle is set from an empty grid, shared, and solved from the link', async ({
  page,
  browser,
}) => {
  await startBlank(page);
  await button(page, 'Loop').click();
  await place(page, 1).click();
  await expect(status(page)).toContainText('Unfinished loop');
  await expect(place(page, 1)).toHaveAccessibleName(/closing the loop/);
  await place(page, 1).click();
  const offered = await place(page, 2).getAttribute('aria-label');
  await cell(page, /r\dc\d/.exec(offered!)![0]).click();
  await button(page, 'Label the loop').click();
  await expect(page.getByRole('gridcell', { name: /label 3-\d\d/ })).toHaveCount(8);
  await button(page, 'Make it unique').click();
  await expect(status(page)).toContainText('One solution');
  await expect(analysis(page)).toContainText(/Level(Easy|Medium|Hard|Expert|Beyond expert)/);

  await page.getByRole('radio', { name: 'Solution' }).check();
  await expect(digits(page)).toHaveCount(81);
  const solution = await gridOn(page);
  await button(page, 'Share').click();
  const field = page.getByLabel('Link to this puzzle');
  await expect(field).toHaveValue(/#\/p\/./);

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(await field.inputValue());
  await expect(friend.getByRole('dialog')).toContainText('3 pigeon cages');
  await button(friend, 'Play').click();
  await expect(friend.getByRole('grid')).toBeVisible();
  await typeGrid(friend, solution);
  await expect(status(friend)).toContainText('Solved');
  await friend.close();
});

test('a published grid is copied in and played, and undo outlasts the visit', async ({ page }) => {
  await startBlank(page);
  const puzzle = casePuzzle('pigeon-01.rules.md');
  const at = (index: Cell) => cell(page, cellName(puzzle.board, index));
  for (const [index, digit] of puzzle.givens.entries()) {
    if (!digit) continue;
    await at(index).click();
    await press(page, `${digit}`);
  }
  for (const { known, label } of cagesOf(puzzle)) {
    await press(page, 'Escape x');
    await page.keyboard.down('Shift');
    for (const index of known) await at(index).click();
    await page.keyboard.up('Shift');
    await press(page, 'Enter v');
    if (label) await page.keyboard.type(labelText(label));
  }
  await expect(status(page)).toContainText('One solution');
  await expect(digits(page)).toHaveCount(puzzle.givens.filter(Boolean).length);

  await button(page, 'Test-play').click();
  await expect(button(page, 'Check')).toBeVisible();
  await page.goBack();
  await expect(status(page)).toContainText('One solution');
  await expect(button(page, 'Undo')).toBeEnabled();
});

test('the analysis follows the edits', async ({ page }) => {
  await startBlank(page);
  await startSmall(page);
  await cell(page, 'r1c1').click();
  await press(page, '1 ArrowRight 1');
  await expect(status(page)).toContainText('No solution');
  await expect(cell(page, 'r1c1')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);

  await press(page, '2');
  await page.getByRole('radio', { name: 'Possible' }).check();
  await expect(cell(page, 'r1c3')).toHaveAccessibleName(/centre marks 3 4$/);
  await cell(page, 'r1c3').click();
  await press(page, '3 ArrowRight 4');
  await expect(analysis(page)).toContainText('Ringed: the 1 in r1c1, the 2 in r1c2, the 3 in r1c3 and');
  await page.getByRole('radio', { name: 'Differences' }).check();
  await expect(page.getByRole('gridcell', { name: /centre marks \d \d$/ }).first()).toBeVisible();

  await button(page, 'Suggest a clue').click();
  await page
    .getByRole('button', { name: /^Add: \d in r\dc\d/ })
    .first()
    .click();
  await expect(page.getByRole('gridcell', { name: /given/ })).toHaveCount(5);
  await expectAccessible(page);
});

test('the level is that of the hints, and is lowered', async ({ page }) => {
  const puzzle = casePuzzle('two-drawings.rules.md');
  const rank = LEVELS.indexOf(finish(explain(puzzle)).level);
  await editCopy(page, puzzle);
  await expect(analysis(page)).toContainText(new RegExp(`Level${LEVELS[rank]}`, 'i'));
  await button(page, 'Make it easier').click();
  await expect(analysis(page)).toContainText(new RegExp(`Level${LEVELS[rank - 1]}`, 'i'));
  await expect(status(page)).toContainText('One solution');
});

test('a file that opens straight into play can be edited, test-played and come back to', async ({ page }) => {
  await openCaseFile(page, 'pigeon-01.rules.md');
  await fromMenu(page, 'Edit a copy');
  await expect(status(page)).toContainText('One solution');
  const draft = page.url();
  await button(page, 'Test-play').click();
  await page.getByRole('link', { name: 'Back to the editor' }).click();
  await expect(page).toHaveURL(draft);
  await expect(pad(page)).toBeVisible();
});

test('the keys stay the board’s after a list or a view is clicked', async ({ page }) => {
  await startBlank(page);
  await cell(page, 'r1c1').click();
  await page.getByRole('radio', { name: 'Possible' }).click();
  await press(page, 'ArrowRight 4');
  await expectDigit(page, 'r1c2', 4);
  await expect(page.getByRole('radio', { name: 'Possible' })).toBeChecked();
  await press(page, 'n');
  await pick(page, 'Cells in each cage', 'Size 3');
  await press(page, 'ArrowDown 1 2');
  await expect(cell(page, 'r2c2')).toHaveAccessibleName(/sum 12/);
  await expect(button(page, 'Cells in each cage: Size 3')).toBeVisible();
});

test('a click on the cell where a drag ended keeps it selected', async ({ page }) => {
  await startBlank(page);
  await button(page, 'Pigeon').click();
  await drag(page, 'r3c4 r3c5 r3c6 r3c7');
  await button(page, 'Label').click();
  await cell(page, 'r3c7').click();
  await press(page, '2 3 5');
  await expect(cell(page, 'r3c4')).toHaveAccessibleName(/label 2-35/);
});

test('that no place was found is said even just after a cage is added', async ({ page }) => {
  const puzzle = casePuzzle('edge-01.rules.md');
  const cages = cagesOf(puzzle).map(({ clue, known }) => ({ clue, known }));
  const free = cellsOf(puzzle.board).filter((each) => cages.every(({ known }) => !known.includes(each)));
  await editCopy(page, { ...puzzle, rules: [{ kind: 'pigeon', cages: cages.slice(1), free }] });
  await button(page, 'Loop').click();
  await addPlaces(page, 1);
  await expect(pad(page)).toContainText('No place was found');
});

test('loops that are mixed before they are labelled stay two loops', async ({ page }) => {
  await startBlank(page);
  await button(page, 'Loop').click();
  await addPlaces(page, 2);
  await pick(page, 'Add to', 'New loop');
  await addPlaces(page, 2);
  await fromMenu(page, 'Hide which cages share a loop');
  await expect(page.getByRole('gridcell', { name: /label 2-\d\d/ })).toHaveCount(16);
  await expect(button(page, 'Add to: Loop A B C D')).toBeVisible();
  await expect(status(page)).toContainText('Several solutions');
});

test('a cage that no loop can reach is an error, not a draft', async ({ page }) => {
  await startBlank(page);
  await button(page, 'Pigeon').click();
  await drag(page, 'r1c1 r1c2 r2c2 r2c1');
  await button(page, 'Loop').click();
  await expect(status(page)).toContainText(/No solution.*cage A/i);
  await expect(page.getByRole('region', { name: 'Pad' })).toContainText('No place was found');
});

test('a second drawing is warned of', async ({ page }) => {
  await startBlank(page);
  await startSmall(page);
  await cell(page, 'r1c1').click();
  for (const row of ['1234', '3412', '2143', '4321'])
    await press(page, `${row.split('').join(' ArrowRight ')} ArrowRight ArrowDown`);
  await press(page, 'n 1 0');
  await expect(status(page)).toContainText('Cage A can be drawn in more than one way');
});

test('a draft survives a reload straight after a change', async ({ page }) => {
  await startBlank(page);
  await button(page, 'Killer').click();
  await drag(page, 'r1c1 r1c2 r2c2');
  await press(page, '1 7');
  await expect(page).toHaveURL(/#\/edit\/./);
  await press(page, 'z 9');
  await page.reload();
  await expect(cell(page, 'r1c2')).toHaveAccessibleName(/given 9, in killer cage A, sum 17/);
});

test('two tabs on one draft keep each other’s edits', async ({ page, context }) => {
  await startBlank(page);
  await cell(page, 'r1c1').click();
  await press(page, '1');
  await expect(page).toHaveURL(/#\/edit\/./);
  const other = await context.newPage();
  await other.goto(page.url());
  await cell(other, 'r9c9').click();
  await press(other, '2');
  await expectDigit(page, 'r9c9', 2);
  await press(page, 'ArrowRight 3 ArrowRight 4 ArrowRight 5');
  await expect(digits(other)).toHaveCount(5);
  await other.reload();
  await expect(digits(other)).toHaveCount(5);
});

test('a new puzzle leaves the draft before it alone', async ({ page }) => {
  await startBlank(page);
  await press(page, 'ArrowDown 7');
  await expect(page).toHaveURL(/#\/edit\/./);
  await startSmall(page);
  await page.reload();
  await page.goBack();
  await expectDigit(page, 'r1c1', 7);
});

test('every tool works by keyboard alone', async ({ page }) => {
  await startBlank(page);
  await press(page, 'ArrowDown 5 x Shift+ArrowRight Shift+ArrowRight Shift+ArrowDown Enter v 2 3 5');
  await expect(cell(page, 'r1c1')).toHaveAccessibleName(/given 5, in pigeon cage A, label 2-35/);
  await press(page, 'Delete Delete Delete c');
  await expect(place(page, 1)).toBeVisible();
  await press(page, '1');
  await expect(page.getByRole('gridcell', { name: /in pigeon cage/ })).toHaveCount(8);
  await press(page, 'Control+z b ArrowDown Shift+ArrowRight 1 1');
  await expect(cell(page, 'r3c3')).toHaveAccessibleName(/killer cage B, sum 11/);
  await press(page, 'n ArrowDown 2 0 m Enter ArrowDown Enter g ArrowDown Enter');
  await expect(cell(page, 'r5c4')).toHaveAccessibleName(/known to be in cage B, sum 20/);
  await expect(cell(page, 'r6c4')).toHaveAccessibleName(/free cell/);
  await press(page, 'Shift+Slash');
  await expect(page.getByRole('dialog')).toContainText('Use the tool on the selected cells');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('every tool works by touch alone', async ({ page }) => {
    await startBlank(page);
    await tap(page, 'r1c1, 5, Pigeon, r1c2, r1c3, r2c3, r2c2, Label, 2, 3, 5');
    await expect(cell(page, 'r1c2')).toHaveAccessibleName(/in pigeon cage A, label 2-35/);
    await button(page, 'Remove label').tap();
    await tap(page, 'Loop');
    await place(page, 1).tap();
    await expect(page.getByRole('gridcell', { name: /in pigeon cage/ })).toHaveCount(8);
    await expectAccessible(page);
    await tap(page, 'Undo, Killer, r9c1, r9c2, 1, 0, Shapes, r4c4, 2, 0, Known, r4c4, r5c4, Free, r6c4');
    await expect(cell(page, 'r1c1')).toHaveAttribute('data-digit', '5');
    await expect(cell(page, 'r9c1')).toHaveAccessibleName(/killer cage C, sum 10/);
    await expect(cell(page, 'r5c4')).toHaveAccessibleName(/known to be in cage B, sum 20/);
    await expect(cell(page, 'r6c4')).toHaveAccessibleName(/free cell/);
    await tap(page, 'Analysis');
    await expect(analysis(page)).toContainText('A loop needs at least two cages.');
    await expectAccessible(page);
  });
});

const SCREENS = [
  [360, 640],
  [740, 360],
  [820, 1180],
  [1280, 720],
  [2560, 1300],
];

test("the board and every tool's pad fit each size of screen", async ({ page }) => {
  await startBlank(page);
  await press(page, 'ArrowDown n 2 0');
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const key of 'zxcvbnmgjprt') {
      await press(page, key);
      const outside = await page
        .locator('[role=grid], header button, [aria-label=Pad] button')
        .evaluateAll((all) =>
          all.flatMap((each) => {
            const { left, top, right, bottom, height: tall } = each.getBoundingClientRect();
            const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            return fits && tall >= 24 && each.scrollWidth <= each.clientWidth + 1 ? [] : each.textContent;
          }),
        );
      expect(outside, `${width}×${height}`).toEqual([]);
    }
  }
});
