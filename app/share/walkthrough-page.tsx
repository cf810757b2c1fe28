// A page of its own, which needs no other file and runs no script.
import type { Position } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { groupedBy, total } from '../../src/util/lists';
import { allOf, counted } from '../../src/util/words';
import type { Focus, KeyStep, ProofLine, Step, Walkthrough } from '../../src/worker/api';
import { Board } from '../board/Board';
import { titleOf } from '../library/catalogue';
import { markup, type Markup } from './markup';
import { addressOf, svgOf } from './picture';
import { rulesAsMarkup } from './post-rules';
import style from './walkthrough-page.css?inline';

/** A longer proof would bury the idea. */
const MOST_LINES = 14;

function picture(puzzle: Puzzle, alt: string, position?: Position, lit?: Focus) {
  return markup`<img alt="${alt}" src="${addressOf(svgOf(<Board {...{ puzzle, position, lit }} />))}">`;
}

const MOST_NAMES = 3;

/** "4 steps: Hidden single and Postcode", or where there are more ideas, the commonest. */
function summary(names: string[]): string {
  const ideas = groupedBy(names, String)
    .sort((a, b) => b.length - a.length)
    .map(([name]) => name);
  const joint = ideas.length > MOST_NAMES ? ', among them' : ':';
  return `${counted(names.length, 'step')}${joint} ${allOf(ideas.slice(0, MOST_NAMES))}`;
}

const argued = (lines: ProofLine[] = []) =>
  lines.filter(({ claim }) => claim.kind !== 'board' && claim.kind !== 'standing');

/** A case says nothing without what ends it. Any other line stands by itself. */
const within = ({ claim, why }: ProofLine) =>
  claim.kind === 'suppose' || claim.kind === 'case' ? argued(why) : [];

const lengthOf = (lines: ProofLine[]): number => total(lines.map((line) => 1 + lengthOf(within(line))));

function listOf(lines: ProofLine[]): Markup | false {
  const items = lines.map((line) => markup`<li>${line.text}${listOf(within(line))}</li>`);
  return items.length > 0 && markup`<ul>${items}</ul>`;
}

/** A what-if's trail, or a short proof by cases. Otherwise the idea, which the gist applies. */
function reasoning({ trail, why, cases, idea }: Step): Markup {
  if (trail) return markup`<ul>${trail.map(({ text }) => markup`<li>${text}</li>`)}</ul>`;
  const lines = cases > 1 ? argued(why) : [];
  return (lengthOf(lines) <= MOST_LINES && listOf(lines)) || markup`<p class="aside">${idea}</p>`;
}

function keySection(puzzle: Puzzle, { passed, step, after }: KeyStep, n: number) {
  const { name, text, because, place, eliminate } = step;
  const lit = { ...because, cells: [...because.cells, ...[...place, ...eliminate].map(({ cell }) => cell)] };
  return markup`<section>
${picture(puzzle, `The board after key step ${n + 1}`, after, lit)}
<div><h2><span>${n + 1}</span> ${name}</h2>
${passed.length > 0 && markup`<p class="aside">After ${summary(passed)}.</p>`}
<p>${text}</p>
${reasoning(step)}</div>
</section>\n`;
}

function ending({ fog }: Puzzle, { keys, passed, finished }: Walkthrough): string {
  if (finished) return passed.length ? `The rest takes ${summary(passed)}.` : 'The grid is full.';
  const means = `the rules that it knows${fog ? ' and the clues that the fog shows' : ''}`;
  return `Pigeon Cage finds no ${keys.length ? 'further key step' : 'way here'} from ${means}, and cannot finish the grid.`;
}

export function walkthroughPage(puzzle: Puzzle, walk: Walkthrough): string {
  const title = titleOf(puzzle);
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: a walk-through</title>
<style>${{ source: style }}</style>
<header><h1>${title}</h1><p>${!!puzzle.setter && `by ${puzzle.setter} · `}A walk-through</p></header>
<section class="rules">${picture(puzzle, 'The puzzle')}<div><h2>Rules</h2>${rulesAsMarkup(puzzle)}</div></section>
${walk.keys.map((key, n) => keySection(puzzle, key, n))}
<section>${picture(puzzle, 'The solution', walk.solved)}<div><h2>The solution</h2><p>${ending(puzzle, walk)}</p></div></section>
</html>\n`.source;
}
