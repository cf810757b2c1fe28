import { expect, type Locator, type Page } from '@playwright/test';
import { answerTo } from '../../app/learn/goal';
import type { Exercise } from '../../app/learn/lessons/step';
import { DOUBLE_TAP_MS } from '../../app/ui/double-taps';
import { cellName, colOf, rowOf, type Cell } from '../../src/grid/board';
import { cagesOf } from '../../src/puzzle/cages';
import { digitsOf } from '../../src/grid/digits';
import { middleOf, press } from './play';

export const lessonPanel = (page: Page) => page.getByRole('region', { name: 'Lesson' });

export const padKey = (page: Page, typed: number | string) => page.locator(`[data-typed="${typed}"]`);

/** A way to use a lesson. */
export interface Hands {
  select(cell: Cell): Promise<void>;
  /** Gives a cell as the answer. */
  choose(cell: Cell): Promise<void>;
  wall(cells: Cell[]): Promise<void>;
  key(typed: number): Promise<void>;
}

/** Taps at a player's pace: two in one place are not so quick as to be a double tap. */
export function finger(page: Page) {
  let last = { x: -99, y: -99 };
  async function tapAt(point: { x: number; y: number }) {
    if (Math.hypot(point.x - last.x, point.y - last.y) < 25) await page.waitForTimeout(DOUBLE_TAP_MS + 50);
    await page.touchscreen.tap(point.x, point.y);
    last = point;
  }
  async function tap(target: Locator) {
    await expect(target).toBeInViewport({ ratio: 0.95 });
    const { x, y, width, height } = (await target.boundingBox())!;
    await tapAt({ x: x + width / 2, y: y + height / 2 });
  }
  function on({ puzzle: { board } }: Pick<Exercise, 'puzzle'>): Hands {
    const middle = (cell: Cell) => middleOf(page, cellName(board, cell));
    const select = async (cell: Cell) => tapAt(await middle(cell));
    return {
      select,
      choose: select,
      async wall(cells) {
        const [a, b] = await Promise.all(cells.map(middle));
        await tapAt({ x: 0.55 * a.x + 0.45 * b.x, y: 0.55 * a.y + 0.45 * b.y });
      },
      key: (typed) => tap(padKey(page, typed)),
    };
  }
  return { tap, on };
}

export function keyboard(page: Page, { puzzle: { board }, goal }: Exercise): Hands {
  let cursor = goal.selection?.at(-1);
  async function select(cell: Cell, adding = false) {
    if (cursor === undefined) await press(page, 'ArrowRight');
    const hold = adding ? 'Shift+' : '';
    const down = rowOf(board, cell) - rowOf(board, cursor ?? 0);
    const right = colOf(board, cell) - colOf(board, cursor ?? 0);
    for (let n = Math.abs(down); n; n--) await press(page, hold + (down > 0 ? 'ArrowDown' : 'ArrowUp'));
    for (let n = Math.abs(right); n; n--) await press(page, hold + (right > 0 ? 'ArrowRight' : 'ArrowLeft'));
    cursor = cell;
  }
  async function choose(cell: Cell) {
    await select(cell);
    await press(page, 'Enter');
  }
  const key = (typed: number) => page.keyboard.type(`${typed}`);
  return {
    select: goal.wanted.some((change) => 'note' in change && change.note.type === 'takes-one')
      ? choose
      : select,
    choose,
    async wall([first, second]) {
      await select(first);
      await select(second, true);
      await key(1);
    },
    key,
  };
}

export async function answer({ puzzle, goal }: Exercise, hands: Hands) {
  const clueOf = (cage: number) => cagesOf(puzzle)[cage].clue;
  async function enter(cells: Cell[], typed: number) {
    for (const cell of cells) await hands.select(cell);
    await hands.key(typed);
  }
  for (const change of answerTo(goal)) {
    if ('layer' in change) await enter([change.cell], change.value);
    if ('erase' in change && change.erase.type === 'sum') await hands.key(change.erase.sum);
    if (!('note' in change)) continue;
    const { note } = change;
    if (note.type === 'arrow' && goal.from === undefined) await hands.choose(clueOf(note.from));
    if (note.type === 'arrow') await hands.choose('cell' in note.to ? note.to.cell : clueOf(note.to.cage));
    if (note.type === 'member') await (note.inside ? hands.choose(note.cell) : enter([note.cell], 3));
    if (note.type === 'takes-one') await enter(note.cells, 8);
    if (note.type === 'edge') await hands.wall(note.cells);
    if (note.type === 'linked') for (const cage of note.cages) await hands.choose(clueOf(cage));
    if (note.type === 'set') for (const digit of digitsOf(note.digits)) await hands.key(digit);
    if (note.type === 'struck-digit') await enter([note.cell], note.digit);
    if (note.type === 'sum') await hands.key(note.sum);
    if (note.type === 'digit' || note.type === 'plays') await hands.key(note.digit);
  }
}

/** How far the lesson's words, its keys or the page run past their room, in pixels. */
export const overflow = (page: Page) =>
  lessonPanel(page).evaluate((panel) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const bottoms = [...document.querySelectorAll('main button')].map(
      (each) => each.getBoundingClientRect().bottom,
    );
    return Math.max(
      panel.scrollHeight - panel.clientHeight,
      scrollWidth - innerWidth,
      Math.max(scrollHeight, ...bottoms) - innerHeight,
    );
  });
