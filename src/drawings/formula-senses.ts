// A formula as the meaning of a motif: a rule for each of its figures, with the number or the digits that it shows.
import type { ReadyMade } from '../formula/ready-made';
import { activeCells, pairsApart, piecesOf, rayFrom, type Board, type Cell } from '../grid/board';
import { middleOf } from '../grid/glyph';
import { formulaKind, isOwnCells, type Definition, type Formula } from '../kinds/parts/formula';
import { clueOf, kindOf, type Clue } from '../kinds/registry';
import type { Puzzle } from '../puzzle/puzzle';
import { pausedEvery, pausedMap, type Job } from '../util/job';
import { adjacentPairs, ascending, groupedBy, range, uniqueBy } from '../util/lists';
import { motifsOf, type Motif } from './motifs';
import { cellsAt } from './places';
import { joined, MOST_FIGURES, type Stroke } from './senses';
import { offeredFormulas } from '../formula/compose';
import type { Unrolled } from '../formula/compile';
import { unrolled } from '../formula/language';

export const READING = 'Reading the rules';

/** What one rule covers: a figure, which for shading is a patch; a single cell; or all the motif's cells. */
export type Reach = 'figure' | 'cell' | 'all';

const IN_ONE_CELL = ['shade', 'circle', 'square', 'note'];

export const marksCells = ({ outline }: Motif): boolean => IN_ONE_CELL.includes(outline);

/** Cages or patches of shading that have one shape, two at a time, each in reading order. */
function twinsIn(board: Board, motif: Motif): Cell[][] {
  const shapes = groupedBy(strokesOf(board, motif, 'figure')[0], ({ cells }) =>
    cells.map((cell) => cell - cells[0]).join(),
  );
  return shapes.every(({ length }) => length > 1)
    ? shapes.flatMap((alike) => adjacentPairs(alike).map(([a, b]) => [...a.cells, ...b.cells]))
    : [];
}

/** Outlines that stand for a way to cut a motif into rules, with the real ones that each suits. */
const CUTS: Record<string, string[] | undefined> = {
  cell: IN_ONE_CELL,
  twins: ['cage', 'shade'],
  marked: ['outside'],
};

/** Whether what is `on` these outlines is for the motif or, without one, the whole grid. */
export const isOn = (motif: Motif | undefined, { on }: { on: string }): boolean =>
  !motif || motif.outline === 'other' ? on === 'grid' : (CUTS[on] ?? on.split(' ')).includes(motif.outline);

export const suits = (motif: Motif | undefined, ready: ReadyMade): boolean =>
  isOn(motif, ready) &&
  (ready.sign ?? '') === (motif?.sign ?? '') &&
  (!ready.length || !!motif?.figures.every(({ cells }) => cells.length === ready.length));

export const readyMadeFor = (motif?: Motif): ReadyMade[] =>
  offeredFormulas().filter((ready) => ready.on !== 'twins' && suits(motif, ready));

function strokesOf(board: Board, motif: Motif, reach: string): Stroke[][] {
  const { outline, figures } = motif;
  const bare = (cells: Cell[]) => ({ cells, text: '' });
  const all = ascending(figures.flatMap(({ cells }) => cells));
  if (reach === 'all') return [[bare(all)]];
  if (reach === 'twins') return [twinsIn(board, motif).map(bare)];
  if (outline === 'shade')
    return [(reach === 'cell' ? all.map((cell) => [cell]) : piecesOf(board, all)).map(bare)];
  // An arrow's text is the size of its circle.
  if (outline === 'arrow') return [figures.map(({ cells }) => bare(cells))];
  if (outline === 'line') return [joined(figures), figures];
  const isOrdered = ['bulb-line', 'ended-line', 'outside', 'diagonal', 'sign', 'pointer'].includes(outline);
  return [figures.map(({ cells, text }) => ({ cells: isOrdered ? cells : ascending(cells), text }))];
}

/** The ways to cut the motif into rules, whether or not those can be used. A formula without `cells` is one rule. */
export function formulaRules(
  board: Board,
  motif: Motif | undefined,
  definition: Definition,
  reach = 'figure',
): Clue[][] {
  const kind = formulaKind(definition);
  const cuts =
    motif && definition.inputs.some(isOwnCells)
      ? strokesOf(board, motif, reach)
      : [[{ cells: [], text: '' }]];
  // A number may stand in brackets, or with a sign.
  const ruleFor = ({ cells, text }: Stroke) =>
    clueOf(
      kind,
      kind.form.make(
        cells,
        /^[[(]?(\d+)[\])]?$/.exec(motif?.sign ? text.slice(0, -1) : text)?.[1] ?? '',
        board,
      ),
    );
  return uniqueBy(
    cuts.map((strokes) => strokes.map(ruleFor)),
    (rules) => JSON.stringify(rules),
  );
}

/** True or false, where the digits make no difference to it. */
const truthOf = (rule: Clue, board: Board) => (unrolled(rule as Formula, board) as Unrolled).truth;

/** An outside clue for only those cells of its line that another drawing marks. */
function amongMarked(puzzle: Puzzle, motif: Motif): Motif {
  const marked = motifsOf(puzzle)
    .filter(marksCells)
    .flatMap(({ figures }) => figures.flatMap(({ cells }) => cells));
  const figures = motif.figures.map((each) => ({
    ...each,
    cells: each.cells.filter((cell) => marked.includes(cell)),
  }));
  return { ...motif, figures };
}

/** Those ways that can be kept and can be broken, and that leave nothing unread which tells the figures apart. */
export function* formulaSenses(
  puzzle: Puzzle,
  drawn: Motif | undefined,
  definition: Definition,
  on: string,
): Job<Clue[][]> {
  const { board } = puzzle;
  const motif = drawn && on === 'marked' ? amongMarked(puzzle, drawn) : drawn;
  const texts = new Set(
    motif?.outline === 'arrow'
      ? [...motif.figures.map(({ text }) => text), '1']
      : motif?.figures.map(({ text }) => text),
  );
  const ignoresText = texts.size > 1 && (motif?.outline === 'arrow' || !formulaKind(definition).form.typing);
  if (ignoresText || (motif?.figures.length ?? 0) > MOST_FIGURES) return [];
  const mayHold = (rule: Clue) => !kindOf(rule).form.fault(rule, board) && truthOf(rule, board) !== false;
  const senses: Clue[][] = [];
  for (const rules of formulaRules(board, motif, definition, on in CUTS ? on : undefined))
    if ((yield* pausedEvery(READING, rules, mayHold)) && rules.some((rule) => truthOf(rule, board) !== true))
      senses.push(rules);
  return senses;
}

/** Every place where a figure of this outline could stand. */
function placesFor(board: Board, motif: Motif): Cell[][] {
  const cells = activeCells(board);
  const steps = [
    [0, 1],
    [1, 0],
  ] as const;
  if (marksCells(motif)) return cells.map((cell) => [cell]);
  if (motif.outline === 'dot' || motif.outline === 'letter') return pairsApart(board, steps);
  if (motif.outline === 'corner')
    return cells.flatMap((cell) => {
      const { x, y } = middleOf(board, cell);
      const around = cellsAt(board, { x: x + 0.5, y: y + 0.5 });
      return around?.every((each) => cells.includes(each)) ? [around] : [];
    });
  const rows = range(board.rows).map((row) => rayFrom(board, row * board.cols, 0, 1));
  const lines = [...rows, ...range(board.cols).map((col) => rayFrom(board, col, 1, 0))];
  return motif.outline === 'outside' ? lines.flatMap((line) => [line, line.toReversed()]) : [];
}

/** Where all such marks are given: the opposite rule for each place that has no mark of their outline. */
export function* unmarkedBy(puzzle: Puzzle, motif: Motif, rules: Clue[]): Job<Clue[]> {
  const [first] = rules;
  const isOfPatches = marksCells(motif) && rules.some((rule) => 'cells' in rule && rule.cells.length > 1);
  if (first.kind !== 'formula' || first.inputs.length > 1 || isOfPatches) return [];
  const marked = motifsOf(puzzle)
    .filter(({ outline }) => outline === motif.outline)
    .flatMap((each) => strokesOf(puzzle.board, each, 'cell')[0].map(({ cells }) => cells.join()));
  const others = placesFor(puzzle.board, motif).filter((cells) => !marked.includes(cells.join()));
  const opposite = {
    ...first,
    name: 'All are marked',
    words: `Without a mark, this is not so: ${first.words}`,
    maths: `not (${first.maths})`,
  };
  const unmarked = others.map((cells) => ({ ...opposite, cells }));
  const faults = yield* pausedMap(READING, unmarked, (rule) => kindOf(rule).form.fault(rule, puzzle.board));
  return unmarked.filter((_, n) => !faults[n]);
}
