import { finish } from '../util/job';
import { cellName, type Cell } from '../grid/board';
import { cagesOf, type Cage } from '../puzzle/cages';
import { total } from '../util/lists';
import type { Puzzle } from '../puzzle/puzzle';
import { gridText, type Flight, type Solution } from '../puzzle/solution';
import { search } from '../solver/search';
import { gridPicture } from './grid-picture';
import { heading, type Report } from './report';

const VERDICTS = ['No solution.', 'One solution.', 'Several solutions. This is one of them.'];

const namesOf = (puzzle: Puzzle, cells: Cell[]): string[] =>
  cells.map((cell) => cellName(puzzle.board, cell));

const cagesOfKind = (puzzle: Puzzle, kind: Cage['kind']): Cage[] =>
  cagesOf(puzzle).filter((cage) => cage.kind === kind);

function solutionText(puzzle: Puzzle, { digits, shapes, loops }: Solution): string[] {
  const cages = cagesOf(puzzle);
  const held = (cage: Cage) => shapes[cage.id].map((cell) => digits[cell]);
  const cageLine = (cage: Cage) =>
    `  ${cage.name.padEnd(2)} ${namesOf(puzzle, shapes[cage.id]).join(' ')}  ${held(cage).join('+')} = ${total(held(cage))}`;
  const flightLine = ({ from, to, target, sum }: Flight) =>
    `${cageLine(cages[from])}  → ${cellName(puzzle.board, target)}, sum ${sum}: cage ${cages[to].name}`;
  const loopText = (loop: Flight[]) =>
    [
      `Loop of ${loop.length} cages, total ${total(loop.map(({ sum }) => sum))}`,
      ...loop.map(flightLine),
    ].join('\n');
  const listed = (title: string, kind: Cage['kind']) => {
    const lines = cagesOfKind(puzzle, kind).map(cageLine);
    return lines.length ? [[title, ...lines].join('\n')] : [];
  };
  return [
    gridPicture(puzzle.board, digits),
    ...listed('Killer cages', 'killer'),
    ...listed('Cage Shapes', 'shapes'),
    ...loops.map(loopText),
  ];
}

function solutionFields(puzzle: Puzzle, solution?: Solution): object {
  if (!solution) return { grid: null, shapes: [], loops: [] };
  const cells = (cage: number) => namesOf(puzzle, solution.shapes[cage]);
  return {
    grid: gridText(solution.digits),
    shapes: cagesOfKind(puzzle, 'shapes').map(({ id }) => cells(id)),
    loops: solution.loops.map((loop) => loop.map(({ from }) => cells(from))),
  };
}

/** Searches with no budget, unlike the page: whoever runs a command can interrupt it. */
export function solveReport(puzzle: Puzzle): Report {
  const start = performance.now();
  const { solutions } = finish(search(puzzle));
  const ms = Math.round((performance.now() - start) * 100) / 100;
  const solution = solutions.at(0);
  return {
    fields: { solutions: solutions.length, ...solutionFields(puzzle, solution), ms },
    text: [
      `${heading(puzzle)}\n${VERDICTS[solutions.length]}`,
      ...(solution ? solutionText(puzzle, solution) : []),
      // A rule that exists only in words is the usual reason.
      ...(solutions.length !== 1 && puzzle.prose
        ? [`The setter's rules, which may say more than was read:\n${puzzle.prose}`]
        : []),
    ].join('\n\n'),
  };
}
