import type { Page } from '@playwright/test';
import { cell, openText } from '../e2e/support';
import { button, middleOf, openGame, status } from '../e2e/support/play';
import { SLOW_PUZZLE } from '../e2e/support/slow-puzzle';
import { range, total } from '../src/util/lists';
import { THROTTLE, withApp, type Tab } from './browser';
import type { Options } from './cases';
import { FULL_BOARDS } from './full-boards';
import { percentile, report, rounded, spread } from './measure';

const KEYS = 'Digit4 ArrowRight Shift+Digit2 Control+Digit7 ArrowDown Digit9 Backspace';
/** A quick typist. */
const MS_BETWEEN_KEYS = 150;
const MS_BETWEEN_CELLS = 80;

const SOLVING = 'hidden pigeons, solving';

async function startLongSolve(page: Page): Promise<void> {
  await openText(page, SLOW_PUZZLE);
  await button(page, 'Solve').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Solve' }).click();
}

/** A modifier goes down before its digit, as under a real hand, and counts as a key press of its own. */
async function type(page: Page, chord: string): Promise<void> {
  const keys = chord.split('+');
  for (const key of keys) {
    await page.keyboard.down(key);
    await page.waitForTimeout(MS_BETWEEN_KEYS);
  }
  for (const key of keys.toReversed()) await page.keyboard.up(key);
  if (keys.length > 1) await page.waitForTimeout(MS_BETWEEN_KEYS);
}

async function typeAll(page: Page, chords: string): Promise<void> {
  for (const chord of chords.split(' ')) await type(page, chord);
}

async function dragAlong(page: Page, row: number): Promise<void> {
  const [from, to] = [await middleOf(page, `r${row + 1}c1`), await middleOf(page, `r${row + 1}c2`)];
  for (const n of range(7)) {
    await page.mouse.move(from.x + n * (to.x - from.x), from.y);
    if (!n) await page.mouse.down();
    await page.waitForTimeout(MS_BETWEEN_CELLS);
  }
  await page.mouse.up();
}

/** What a player does, a round at a time, with the key that chooses the tool for it. */
const INPUTS: Record<
  string,
  { tool: string; rounds: number; play: (page: Page, round: number) => Promise<void> }
> = {
  keys: { tool: 'KeyZ', rounds: 12, play: (page) => typeAll(page, KEYS) },
  'notes on a cage': { tool: 'KeyK', rounds: 7, play: (page) => typeAll(page, 'Digit5 Digit6 ArrowRight') },
  drag: { tool: 'KeyZ', rounds: 3, play: dragAlong },
};

/**
 * Runs in the page. An urgent task that is posted from a frame callback runs as soon as the frame is handed to the
 * compositor. An ordinary one would wait behind the answers of storage and the worker.
 */
function watch(): number[] {
  const paints: number[] = [];
  const timeToPaint = (event: Event) => {
    if (event instanceof PointerEvent && !event.buttons) return;
    performance.mark('input');
    const painted = () => paints.push(performance.mark('painted').startTime - event.timeStamp);
    requestAnimationFrame(() => void scheduler.postTask(painted, { priority: 'user-blocking' }));
  };
  for (const name of ['keydown', 'pointerdown', 'pointermove']) addEventListener(name, timeToPaint, true);
  return paints;
}

interface TraceEvent {
  name: string;
  tid: number;
  /** Its start, its length and its thread's processor time, in microseconds. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** The processor time of the page's thread between each pair of marks, in ms. Other programs hardly affect it. */
function workBetweenMarks(trace: Buffer): number[] {
  const events = (JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] }).traceEvents;
  const named = (wanted: string) => events.filter(({ name }) => name === wanted).sort((a, b) => a.ts - b.ts);
  const [paints, tasks] = [named('painted'), named('ThreadControllerImpl::RunTask')];
  return named('input').map((input, n) => {
    const between = tasks.filter(
      ({ tid, ts, dur = 0 }) => tid === input.tid && ts + dur > input.ts && ts + dur < paints[n].ts,
    );
    return total(between.map(({ tdur = 0 }) => tdur)) / 1000;
  });
}

async function timeInputs(
  { page, throttle }: Tab,
  board: string,
  inputs = INPUTS,
): Promise<[string, object][]> {
  const browser = page.context().browser()!;
  const seen = await page.evaluateHandle(watch);
  const rows: [string, object][] = [];
  for (const [name, { tool, rounds, play }] of Object.entries(inputs)) {
    const playAll = async (from: string) => {
      await cell(page, from).click();
      await page.keyboard.press(tool);
      await page.waitForTimeout(MS_BETWEEN_KEYS);
      await seen.evaluate((all) => all.splice(0));
      for (const round of range(rounds)) await play(page, round);
      return seen.evaluate((all) => all.splice(0));
    };
    await throttle(THROTTLE);
    const paints = await playAll('r1c1');
    await throttle(1);
    await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
    await playAll('r2c1');
    const work = workBetweenMarks(await browser.stopTracing()).slice(-paints.length);
    const processor = rounded(THROTTLE * percentile(work, 0.95));
    rows.push([
      `${board}: ${name}`,
      { inputs: paints.length, ...spread(paints), '95% processor ms': processor },
    ]);
  }
  return rows;
}

export const run = ({ earlier }: Options): Promise<boolean> =>
  withApp(earlier, async (inTab) => {
    let stillSolving = false;
    const rows = await inTab(async (tab) => {
      await startLongSolve(tab.page);
      const timed = await timeInputs(tab, SOLVING);
      stillSolving = /Solving/.test(await status(tab.page).innerText());
      return timed;
    });
    await inTab(async (tab) => {
      await tab.page.setContent('<p role="gridcell" data-cell="r1c1">1<p role="gridcell" data-cell="r2c1">2');
      rows.push(...(await timeInputs(tab, 'a page that does nothing', { keys: INPUTS.keys })));
    });
    for (const [board, game] of Object.entries(FULL_BOARDS))
      await inTab(async (tab) => {
        await openGame(tab.page, game());
        rows.push(...(await timeInputs(tab, board)));
      });
    report(
      `An input to its paint, with the processor throttled ${THROTTLE}×. The last column is the page's own work, unthrottled, times ${THROTTLE}.`,
      Object.fromEntries(rows),
    );
    return stillSolving;
  });
