import { expect, test } from '@playwright/test';
import { cell, expectDigit, openCase } from './support';
import { button, expectSpoken } from './support/play';

test.use({ viewport: { width: 500, height: 800 }, hasTouch: true });

test('digits and a list of maybes are entered by touch', async ({ page }) => {
  await openCase(page, 'hidden-01.rules.md');
  await page.evaluate(() =>
    addEventListener('pointerdown', ({ pointerType }) => (document.body.dataset.pointer = pointerType)),
  );
  await cell(page, 'r9c9').tap();
  await expect(page.locator('body')).toHaveAttribute('data-pointer', 'touch');
  await button(page, '7').tap();
  await expectDigit(page, 'r9c9', 7);

  await button(page, 'Cage').tap();
  await cell(page, 'r1c8').tap();
  await cell(page, 'r2c9').tap();
  await button(page, 'Maybe A').tap();
  await expectSpoken(page, 'r2c9', 'maybe in cage A');
  await button(page, 'Close the list').tap();
  await expectSpoken(page, 'r2c9', 'drawn into pigeon cage A');
  await button(page, 'Reopen the list').tap();
  await expectSpoken(page, 'r2c9', 'maybe in cage A');
});
