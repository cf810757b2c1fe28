import { expect } from '@playwright/test';
import { enter, expectDigit } from './support';
import { button, status } from './support/play';
import { test } from './support/static-host';

test.use({ serviceWorkers: 'allow' });

test('with the host gone, a library puzzle is played, kept and solved, and the editor opens', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  host.stop();
  await page.reload();
  await page.getByRole('region', { name: 'Library' }).getByRole('button').first().click();
  const empty = (await page.locator('[role=gridcell]:not([data-digit])').first().getAttribute('data-cell'))!;
  await enter(page, empty, 5);
  await button(page, 'Check').click();
  await expect(status(page)).toContainText(/rule/i);
  await page.reload();
  await expectDigit(page, empty, 5);
  await button(page, 'Solve').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
  await expect(page.locator('[role=gridcell]:not([data-digit])')).toHaveCount(0);
  await page.evaluate(() => (location.hash = '#/edit'));
  await expect(status(page)).toContainText('Several solutions');
});
