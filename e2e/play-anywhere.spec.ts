import { expect, type Page } from '@playwright/test';
import { cell, expectAccessible, openCase } from './support';
import { button, drag, expectSpoken, middleOf, press, selected, status, touchScreen } from './support/play';
import { test } from './support/test';

/** The puzzle that has every tool. */
const HIDDEN = 'hidden-01.rules.md';

/** The names of the controls that are cut off, or lie over the board. */
const misplaced = (page: Page) =>
  page.evaluate(() => {
    const grid = document.querySelector('[role=grid]')!;
    const board = grid.getBoundingClientRect();
    return [grid, ...document.querySelectorAll('button, [role=status]')]
      .filter((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const over = left < board.right && right > board.left && top < board.bottom && bottom > board.top;
        return width * height > 0 && (outside || (over && element !== grid));
      })
      .map((element) => element.textContent);
  });

const SCREENS = [
  [360, 640, 340],
  [390, 844, 370],
  [640, 360, 340],
  [844, 390, 370],
  [768, 1024, 600],
  [1024, 768, 600],
  [1920, 1080, 900],
];

test('the board, every pad and a hint fit each size of screen', async ({ page }) => {
  await openCase(page, HIDDEN);
  for (const [width, height, least] of SCREENS)
    await test.step(`${width}×${height}`, async () => {
      await page.setViewportSize({ width, height });
      const board = await page.getByRole('grid').boundingBox();
      expect(board!.width).toBeGreaterThan(least);
      for (const tool of await page.getByRole('group', { name: 'Tools' }).getByRole('button').all()) {
        await tool.click();
        expect(await misplaced(page)).toEqual([]);
      }
      await button(page, 'Hint').click();
      const corner = async (name: string) => {
        const { x, y, width } = (await button(page, name).boundingBox())!;
        return [Math.round(x + width), Math.round(y)];
      };
      const onward = await corner('Show the idea');
      await button(page, 'Show the idea').click();
      expect(await corner('Show the step'), 'the button stays under the finger').toEqual(onward);
      expect(await misplaced(page)).toEqual([]);
      expect(await page.getByRole('grid').boundingBox()).toEqual(board);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      await page.keyboard.press('Escape');
      await expect(button(page, 'Show the step')).toBeHidden();
    });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => openCase(page, HIDDEN));

  test('every tool works by touch alone', async ({ page }) => {
    const finger = await touchScreen(page);
    const tap = async (...names: string[]) => {
      for (const name of names) await (/^r\dc\d$/.test(name) ? cell(page, name) : button(page, name)).tap();
    };
    await tap(
      'r9c9',
      '7',
      'r8c2',
      'Multi-select',
      'r9c3',
      'Multi-select',
      'Corner',
      '2',
      'Centre',
      '8',
      'Colour',
      '9, blue',
    );
    await expectSpoken(page, 'r9c9', /, 7$/);
    for (const name of ['r8c2', 'r9c3'])
      await expectSpoken(page, name, 'centre marks 8, corner marks 2, shaded blue');
    await tap('Delete');
    await expectSpoken(page, 'r8c2', /corner marks 2$/);

    await tap('Cage');
    await finger.drag('r2c4 r3c4 r3c5');
    await tap('Sum', '14', 'Holds', '1', 'Link', 'Possible');
    await finger.drag('r3c5 r4c7 r6c9');
    await expectSpoken(page, 'r2c4', '3 of 4 cells, sums to 14, must hold 1, may point at cage D');

    await tap('Wall');
    const { x, y } = await middleOf(page, 'r7c3');
    await page.touchscreen.tap(x + 15, y);
    await expectSpoken(page, 'r7c3', 'wall to r7c4');
    await tap('Undo');
    await expectSpoken(page, 'r7c3', /empty$/);
  });

  test('the panels open over a hint, which is still there when they close', async ({ page }) => {
    await button(page, 'Hint').tap();
    await button(page, 'Show the idea').tap();
    await button(page, 'Rules').tap();
    await expect(page.getByRole('tabpanel')).toContainText('pigeon cage');
    await button(page, 'Rules').tap();
    await expect(button(page, 'Show the step')).toBeVisible();
  });

  test('a touch on the board folds a hint, so that the pad can be used beside it', async ({ page }) => {
    await button(page, 'Hint').tap();
    await button(page, 'Show the idea').tap();
    await expect(button(page, '7')).toBeHidden();
    await cell(page, 'r9c9').tap();
    await expect(page.locator('[data-highlight^="lit"]')).not.toHaveCount(0);
    await button(page, 'Corner').tap();
    await button(page, '7').tap();
    await expectSpoken(page, 'r9c9', 'corner marks 7');
    expect(await misplaced(page)).toEqual([]);
    await button(page, 'Read on').tap();
    await expect(button(page, 'Show the step')).toBeVisible();
  });

  test('a tapped reading stays lit until the next touch', async ({ page }) => {
    const lit = page.locator('[role=grid] [data-target]');
    await cell(page, 'r2c4').tap();
    await button(page, 'Rules').tap();
    await page.getByRole('tab', { name: 'Cage helper' }).tap();
    await page.getByText('Readings').tap();
    await page
      .getByRole('button', { name: /^Show r/ })
      .first()
      .tap();
    await expect(lit).toHaveCount(1);
    await button(page, 'Rules').tap();
    await expect(lit).toHaveCount(0);
  });

  test('a long press selects similar cells', async ({ page }) => {
    const finger = await touchScreen(page);
    await finger.down('r1c1');
    await expect.poll(() => selected(page)).toEqual(['r1c1', 'r6c5']);
    await finger.up();
    expect(await selected(page)).toEqual(['r1c1', 'r6c5']);
  });

  test('a second finger cancels the stroke', async ({ page }) => {
    const finger = await touchScreen(page);
    await button(page, 'Cage').tap();
    await finger.down('r2c4');
    await finger.move('r3c4');
    await expectSpoken(page, 'r3c4', 'drawn into');
    await finger.down('r3c4', 'r8c8');
    await finger.up();
    await expectSpoken(page, 'r3c4', /empty$/);
    await expect(button(page, 'Undo')).toBeDisabled();
  });

  test('axe finds nothing', async ({ page }) => {
    await button(page, 'Sum').tap();
    await expectAccessible(page);
    await button(page, 'Hint').tap();
    await expect(button(page, 'Skip')).toBeVisible();
    await expectAccessible(page);
  });
});

test('the focused grid names its cursor to a screen reader', async ({ page }) => {
  await openCase(page, HIDDEN);
  const grid = page.getByRole('grid');
  await expect(grid).toBeFocused();
  await press(page, 'ArrowRight ArrowLeft ArrowLeft');
  await expect(grid).toHaveAttribute('aria-activedescendant', (await cell(page, 'r1c8').getAttribute('id'))!);
  await expectSpoken(
    page,
    'r1c8',
    /^Row 1 column 8, given 2, clue of pigeon cage A, label 4-79, 1 of 4 cells$/,
  );
});

test('axe finds nothing on the play screen, whatever it shows', async ({ page }) => {
  test.slow();
  await openCase(page, HIDDEN);
  await button(page, 'Hint').click();
  await expect(button(page, 'Skip')).toBeVisible();
  await expectAccessible(page);

  await press(page, 'm');
  await drag(page, 'r1c8 r5c5');
  await press(page, 'ArrowLeft z 2 v');
  await page.getByRole('tab', { name: 'Ledger' }).click();
  await expect(status(page)).toContainText('Sudoku');
  await expectAccessible(page);

  await press(page, 'b');
  await page.getByRole('tab', { name: 'Cage helper' }).click();
  await button(page, 'Cage B').click();
  await page.getByText('Shapes', { exact: true }).click();
  await page
    .getByRole('button', { name: /^Strike out/ })
    .first()
    .click();
  await expectAccessible(page);

  await press(page, '?');
  await expectAccessible(page);
  await press(page, 'Escape p');
  await expect(button(page, 'Resume')).toBeVisible();
  await expectAccessible(page);
});
