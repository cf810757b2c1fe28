import type { FileCage } from '../../drawings/cages';
import { cellNames, cellsKey, stepFrom, type Board, type Cell } from '../../grid/board';
import { middleOf, type Glyph } from '../../grid/glyph';
import { isClue } from '../../kinds/registry';
import { cagesOf, hasClueCell, isDrawn, type Cage } from '../../puzzle/cages';
import { labelText } from '../../kinds/cages/loop-labels';
import type { Puzzle } from '../../puzzle/puzzle';
import { fogText, rulesText, type RuleText } from '../../puzzle/rules-text';
import { INK } from '../common/ink';
import type { Rules } from '../common/validate';

const FREE = '×';

const clueText = (cage: Cage): string => (cage.label ? labelText(cage.label) : String(cage.sum ?? ''));

function outline(cage: Cage): FileCage {
  const style = hasClueCell(cage) ? 'outline' : cage.repeats ? 'repeats' : 'no-repeats';
  return { style, cells: cage.known, text: clueText(cage) };
}

function marks({ rules }: Rules, hidden: Cage[]): FileCage[] {
  const texts = new Map<Cell, Set<string>>();
  const mark = (cell: Cell, text: string) =>
    texts.set(cell, (texts.get(cell) ?? new Set<string>()).add(text));
  for (const cage of hidden)
    for (const cell of cage.known)
      mark(cell, cell === cage.clue ? `${cage.name} ${clueText(cage)}`.trim() : cage.name.toLowerCase());
  for (const rule of rules) if ('free' in rule) for (const cell of rule.free) mark(cell, FREE);
  return [...texts].map(([cell, parts]) => ({ style: 'mark', cells: [cell], text: [...parts].join(', ') }));
}

/**
 * Neither format has pigeon or hidden cages, so those become cosmetics. A published link is trusted only while
 * it matches this drawing: changing it would orphan every link exported so far.
 */
export function drawCages(puzzle: Rules): FileCage[] {
  const cages = cagesOf(puzzle);
  return [
    ...cages.filter(isDrawn).map(outline),
    ...marks(
      puzzle,
      cages.filter((cage) => !isDrawn(cage)),
    ),
  ];
}

/** The other sites forbid repeats in every region that a file lists. */
export function regionsWithoutRepeats({ regions, houses }: Board): Cell[][] {
  const keys = new Set(houses.map(cellsKey));
  return regions.filter((region) => keys.has(cellsKey(region)));
}

const HOLE = '#888888';

const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The borders of the other regions, and a cover for each hole. */
export function regionBorders(board: Board): Glyph[] {
  const listed = regionsWithoutRepeats(board);
  const bordersOf = (region: Cell[], cell: Cell) =>
    SIDES.filter(([down, right]) => !region.includes(stepFrom(board, cell, down, right) ?? -1)).map(
      ([down, right]): Glyph => {
        const { x, y } = middleOf(board, cell);
        const points = [-1, 1].map((end) => ({
          x: x + (right + end * down) / 2,
          y: y + (down + end * right) / 2,
        }));
        return { type: 'line', points, colour: INK, width: 0.05, over: true };
      },
    );
  return [
    ...(board.holes ?? []).map((cell): Glyph => ({
      type: 'shape',
      at: middleOf(board, cell),
      width: 1,
      height: 1,
      fill: HOLE,
    })),
    ...board.regions
      .filter((region) => !listed.includes(region))
      .flatMap((region) => region.flatMap((cell) => bordersOf(region, cell))),
  ];
}

/** Says what the cosmetics mean, since the other site's players have only the rules text to go by. */
function legend(puzzle: Rules): string[] {
  const { board, rules } = puzzle;
  const cages = cagesOf(puzzle);
  const names = (cells: Cell[]) => cellNames(board, cells).join(', ');
  const lines: string[] = [];
  if (!cages.every(isDrawn)) lines.push("A capital letter marks a hidden cage's clue cell.");
  if (cages.some((cage) => !isDrawn(cage) && cage.known.length > 1))
    lines.push('The same letter in lower case marks another cell of that cage.');
  if (cages.some((cage) => cage.free.length)) lines.push(`${FREE} marks a free cell.`);
  if (rules.filter((rule) => !isClue(rule)).length > 1)
    for (const rule of rules) {
      if (!('cages' in rule) || !rule.cages.length) continue;
      const kind = rule.kind === 'pigeon' ? 'pigeon cages' : `Cage Shapes cages of ${rule.size} cells`;
      const free = rule.free.length ? `, and keep off ${names(rule.free)}` : '';
      lines.push(`The ${kind} start at ${names(rule.cages.map((cage) => cage.clue))}${free}.`);
    }
  return lines;
}

/** Our wording of the rules, as it follows the setter's in an export. Where theirs replaces it, only the key to our marks. */
export function wording(puzzle: Puzzle): string {
  const drawing = legend(puzzle).join(' ');
  const rules = puzzle.ownWording ? [] : [...rulesText(puzzle), ...fogText(puzzle)];
  return [...rules, ...(drawing ? [{ heading: 'The drawing', text: drawing }] : [])]
    .map(({ heading, look, text }: RuleText) => `${heading}${look ? ` (${look})` : ''}: ${text}`)
    .join('\n\n');
}
