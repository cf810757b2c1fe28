import { expect, test } from '@playwright/test';
import { FINALE } from '../app/learn/puzzles';
import { finish } from '../src/util/job';
import { solve } from '../src/engine';
import { cellName } from '../src/grid/board';
import { cell, enter, expectAccessible } from './support';
import { button, drag, expectSpoken, status } from './support/play';

test('the tutorial is played through by doing each thing', async ({ page }) => {
  const lesson = page.getByRole('region', { name: 'Lesson' });
  const next = button(page, 'Next');
  async function expectNudge() {
    await expect(lesson).toContainText('Not yet.');
    await expect(next).toBeHidden();
  }

  await page.goto('./');
  await page.getByRole('link', { name: 'Start the tutorial' }).click();
  await expectSpoken(page, 'r3c3', 'row role');
  await cell(page, 'r6c5').click();
  await expectNudge();
  await expectAccessible(page);
  await cell(page, 'r5c6').click();
  await next.click();

  await enter(page, 'r4c6', 2);
  await expectNudge();
  await page.keyboard.press('3');
  await expect(next).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  await expect(lesson).toContainText('Follow the pigeon');
  await drag(page, 'r4c5 r6c4');
  await next.click();

  await cell(page, 'r4c2').click();
  await next.click();

  await enter(page, 'r6c2', 4);
  await next.click();

  await drag(page, 'r1c2 r1c3 r1c4');
  await expectNudge();
  await button(page, 'Undo').click();
  await drag(page, 'r1c2 r2c2 r2c1');
  await next.click();

  // On a phone, the news of the finish must leave the lesson's last words in view.
  await page.setViewportSize({ width: 360, height: 640 });
  const { digits } = finish(solve(FINALE)).solution!;
  for (const [at, digit] of digits.entries())
    if (!FINALE.givens[at]) await enter(page, cellName(FINALE.board, at), digit);
  await expect(status(page)).toContainText(/^Solved/);
  await button(page, 'Choose a puzzle').click();
  await expect(page.getByRole('region', { name: 'Library' })).toBeVisible();
  await expect(page.getByRole('region', { name: /Tutorial|Continue|Finished/ })).toHaveCount(0);
});

test('on a phone every step’s text fits, and the tutorial can be skipped', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/learn');
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await expect(lesson).toBeVisible();
  for (const step of await page.getByRole('button', { name: /^Step \d/ }).all()) {
    await step.click();
    expect(await lesson.evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
  }
  await button(page, 'Skip').click();
  await expect(page.getByRole('region', { name: 'Library' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Tutorial' })).toBeHidden();
});
