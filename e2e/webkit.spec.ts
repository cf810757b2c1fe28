import { expect } from '@playwright/test';
import { By, Key } from 'selenium-webdriver';
import { writePuzzle } from '../src/formats/write';
import { puzzleOf } from '../src/testing/shorthand';
import { solutionOf } from './support/play';
import { test } from './support/webkit';

const GRID = solutionOf('pigeon-01.rules.md');

/** It lacks its first three digits. */
const PUZZLE = { ...puzzleOf(), givens: Array.from(GRID, (digit, cell) => (cell < 3 ? 0 : Number(digit))) };

test('a puzzle is opened, kept across a reload and solved with the host gone', async ({ webkit, host }) => {
  const find = (css: string) => webkit.findElement(By.css(css));
  const press = (name: string) =>
    webkit.findElement(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`)).click();
  const status = () => find('[role=status]').getText();
  const valueOf = (expression: string) => () => webkit.executeScript(`return ${expression}`);
  const type = async (cell: string, ...keys: string[]) =>
    webkit
      .actions()
      .click(await find(`[data-cell=${cell}] > rect`))
      .sendKeys(...keys)
      .perform();

  await webkit.get(`${host.url}#/p/${writePuzzle(PUZZLE, 'share')}`);
  await press('Play');
  await type('r1c1', GRID[0]);
  await expect.poll(valueOf('navigator.serviceWorker.controller?.state')).toBe('activated');

  host.stop();
  await webkit.navigate().refresh();
  expect(await find('[data-cell=r1c1]').getAttribute('data-digit')).toBe(GRID[0]);
  await press('Hint');
  await expect.poll(status).toContain('Where to look');

  await press('Share');
  await find('[role=dialog]');
  await webkit.navigate().back();
  await expect.poll(valueOf('document.querySelector("[role=dialog]")')).toBeNull();

  await type('r1c2', GRID[1], Key.ARROW_RIGHT, GRID[2]);
  await expect.poll(status).toMatch(/^Solved/);
});
