import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import { shapesOf } from '../grid/shapes';
import { cellsOf, type Cell } from '../grid/board';
import { ascending, sameList } from '../util/lists';
import { afterMoves, startPosition } from '../puzzle/position';
import { PIGEON_SIZE, type CageClue, type PigeonRule, type Puzzle } from '../puzzle/puzzle';
import { search } from '../solver/search';
import type { Proposal, ProposalRequest } from './answers';
import { isUnsealed, loosened, withoutLabels } from './drafts';
import { lastingFaults } from './faults';
import { plannedNotes, plannedSearch, rememberPlans } from './plans';
import { PROBE_NODES } from './probe';

const MOST_PROPOSALS = 6;

/**
 * A place that works at all tends to show it quickly, so many short searches beat a few long ones. `mostOpen` is how
 * many flights of the present loop may change to let the new cage in.
 */
const ROUNDS = [
  { closes: true, tries: 120, maxNodes: 200, mostOpen: 5 },
  { closes: false, tries: 120, maxNodes: 200, mostOpen: 5 },
  { closes: true, tries: 40, maxNodes: 1000, mostOpen: 20 },
  { closes: false, tries: 40, maxNodes: 1000, mostOpen: 20 },
];

type Round = (typeof ROUNDS)[number];

const knownCells = (rule: PigeonRule) => rule.cages.flatMap((cage) => cage.known);

/** Every clue from which a new cage could be drawn clear of the blocked cells, and over `through`. */
function cluesClearOf({ board }: Puzzle, blocked: Cell[], through: Cell[]): CageClue[] {
  return cellsOf(board)
    .map((clue) => ({ clue, known: ascending([clue, ...through]) }))
    .filter((cage) => shapesOf(board, { ...cage, size: PIGEON_SIZE, free: blocked }).length > 0);
}

/**
 * Places for the next cage of a loop. Each is found by adding one cage of hidden shape, or two where one will not
 * close the loop, and letting the solver draw them.
 */
export function* proposeCages(puzzle: Puzzle, request: ProposalRequest = {}): Job<Proposal[]> {
  const { rule: index = puzzle.rules.length, through, seed = 0 } = request;
  if (lastingFaults(puzzle).length) return [];
  const random = seededRandom(seed);
  const declared = puzzle.rules.at(index);
  const loop: PigeonRule =
    declared?.kind === 'pigeon' ? withoutLabels(declared) : { kind: 'pigeon', cages: [], free: [] };
  const others = puzzle.rules.filter((rule) => rule !== declared);
  const background = others.flatMap((rule) => (isUnsealed(rule) ? loosened(rule) : rule));
  const otherLoops = others.flatMap((rule) => (rule.kind === 'pigeon' ? knownCells(rule) : []));
  const proposals: Proposal[] = [];

  function* attempt(clue: CageClue, free: Cell[], { closes, maxNodes, mostOpen }: Round): Job<void> {
    const closers = closes ? [] : cluesClearOf(puzzle, [...free, ...knownCells(loop), ...clue.known], []);
    if (!closes && !closers.length) return;
    const cages = [clue, ...(closes ? [] : [random.pick(closers)]), ...loop.cages];
    const trial = { ...puzzle, rules: [{ ...loop, cages, free }, ...background] };
    const position = afterMoves(
      startPosition(trial),
      plannedNotes(trial, 2 + random.below(mostOpen - 1), random),
    );
    const [solution] = (yield* search(trial, { position, limit: 1, maxNodes, seed: random.below(2 ** 30) }))
      .solutions;
    if (!solution || proposals.some(({ cells }) => sameList(cells, solution.shapes[0]))) return;
    rememberPlans(trial, solution);
    const [cells, second] = solution.shapes;
    const grown = { ...loop, cages: [...loop.cages, { clue: cells[0], known: cells }] };
    proposals.push({
      cells,
      closes,
      closer: closes ? undefined : second,
      rules: puzzle.rules.toSpliced(index, 1, grown),
    });
  }

  // For its plan, which the attempts start from.
  yield* plannedSearch({ ...puzzle, rules: [loop, ...background] }, { limit: 1, maxNodes: PROBE_NODES });
  for (const round of ROUNDS) {
    if (round.closes && !loop.cages.length) continue;
    let untried: Cell[] = [];
    for (let done = 0; done < round.tries && proposals.length < MOST_PROPOSALS; done++) {
      yield { doing: 'Looking for places', done: proposals.length, of: MOST_PROPOSALS };
      const shown = through === undefined ? proposals.flatMap(({ cells }) => cells) : [];
      const free = ascending([...loop.free, ...otherLoops, ...shown]).filter(
        (cell) => !knownCells(loop).includes(cell),
      );
      const clues = cluesClearOf(
        puzzle,
        [...free, ...knownCells(loop)],
        through === undefined ? [] : [through],
      );
      if (!clues.length) return proposals;
      if (!clues.some(({ clue }) => untried.includes(clue))) untried = clues.map(({ clue }) => clue);
      const clue = random.pick(clues.filter((each) => untried.includes(each.clue)));
      untried = untried.filter((cell) => cell !== clue.clue);
      yield* attempt(clue, free, round);
    }
    if (proposals.length) break;
  }
  return proposals;
}
