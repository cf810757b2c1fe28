import { expect, test } from '@playwright/test';
import { cellsOf, sudokuBoard } from '../src/grid/board';
import { puzzleOf } from '../src/testing/shorthand';
import { expectAccessible } from './support';
import { analysis, digits, editCopy } from './support/editor';
import { button, press, status } from './support/play';

const board = sudokuBoard(6);
const SMALL = { ...puzzleOf(), board, givens: cellsOf(board).map(() => 0) };

test('clues of the puzzle’s own kinds are suggested, shown, and finish it', async ({ page }) => {
  await editCopy(page, { ...SMALL, rules: [{ kind: 'thermometer', cells: [0, 1, 2, 3] }] });
  const onLines = page.getByRole('gridcell', { name: /thermometer/ });
  await button(page, 'Suggest a clue').click();
  await analysis(page).getByRole('button', { name: 'Given' }).click();
  await page.getByRole('radio', { name: 'Easy' }).check();
  const offer = page.getByRole('list', { name: 'Suggested clues' }).getByRole('listitem').first();
  await expect(offer).toContainText(/Thermometer on r.*Easy steps find/);
  await offer.hover();
  await expect(onLines).not.toHaveCount(4);
  await expectAccessible(page);
  await page.mouse.move(0, 0);
  await expect(onLines).toHaveCount(4);
  await offer.getByRole('button').click();
  await expect(onLines).not.toHaveCount(4);
  await press(page, 'Control+z');
  await expect(onLines).toHaveCount(4);

  await analysis(page).getByRole('button', { name: 'Given' }).click();
  await button(page, 'Add all that it needs').click();
  await expect(status(page)).toContainText('One solution');
  await expect(analysis(page)).toContainText('Easy steps already find every digit');
  expect(await onLines.count()).toBeGreaterThan(await digits(page).count());
});

test('a needless line is named and removed', async ({ page }) => {
  const givens = Array.from('123456456123231564564231312645......', (digit) => Number(digit) || 0);
  await editCopy(page, { ...SMALL, givens, rules: [{ kind: 'renban', cells: [0, 1, 2] }] });
  await button(page, 'Remove the renban line at r1c1').click();
  await expect(page.getByRole('gridcell', { name: /renban/ })).toHaveCount(0);
  await expect(status(page)).toContainText('One solution');
});
