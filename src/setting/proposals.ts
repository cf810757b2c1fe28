import { regionFault, type Draft } from '../draft/draft';
import { asStated } from '../puzzle/problem';
import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import { shapesOf } from '../grid/shapes';
import { cellsOf, type Cell } from '../grid/board';
import { ascending, sameList } from '../util/lists';
import { copiesOf, overlap } from '../draft/symmetry';
import { PIGEON_SIZE, type CageClue, type PigeonRule } from '../puzzle/puzzle';
import { search } from '../solver/search';
import type { Proposal, ProposalRequest } from './answers';
import { loosened, withoutLabels } from './unfinished';
import { lastingFaults } from './faults';
import { following, nearPlan, PROBE_NODES, searchDraft } from './searches';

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

const drawn = (cells: Cell[]): CageClue => ({ clue: cells[0], known: cells });

/**
 * Every way to add a cage over `through` and clear of the blocked cells. The solver chooses a lone cage's shape, but
 * cannot keep two shapes alike, so under a symmetry each is tried in turn, with its copies.
 */
function additions(draft: Draft, blocked: Cell[], through: Cell[] = []): CageClue[][] {
  return cellsOf(draft.board).flatMap((clue) => {
    const cage = { clue, known: ascending([clue, ...through]) };
    const shapes = shapesOf(draft.board, { ...cage, size: PIGEON_SIZE, free: blocked });
    if (!draft.symmetry) return shapes.length ? [[cage]] : [];
    return shapes
      .map((shape) => copiesOf(draft, shape))
      .filter((copies) => !overlap([blocked, ...copies]))
      .map((copies) => copies.map(drawn));
  });
}

/** Places for the next cage of a loop. Each is found by adding one cage, or two where one will not close the loop. */
export function* proposeCages(
  draft: Draft,
  request: ProposalRequest = {},
  most = MOST_PROPOSALS,
): Job<Proposal[]> {
  const { rule: index = draft.rules.length, through, seed = 0 } = request;
  if (regionFault(draft) || lastingFaults(asStated(draft)).length) return [];
  const random = seededRandom(seed);
  const declared = draft.rules.at(index);
  const loop: PigeonRule =
    declared?.kind === 'pigeon' ? withoutLabels(declared) : { kind: 'pigeon', cages: [], free: [] };
  const others = draft.rules.filter((rule) => rule !== declared);
  const background = others.flatMap(loosened);
  const otherLoops = others.flatMap((rule) => (rule.kind === 'pigeon' ? knownCells(rule) : []));
  const query = { limit: 1, maxNodes: PROBE_NODES };
  const [present] = (yield* searchDraft({ ...draft, rules: [loop, ...background] }, query)).solutions;
  const planned = present ? following(draft, present) : draft;
  const proposals: Proposal[] = [];

  function* attempt(added: CageClue[], free: Cell[], { closes, maxNodes, mostOpen }: Round): Job<void> {
    const taken = ascending([...free, ...[...loop.cages, ...added].flatMap(({ known }) => known)]);
    const ways = closes ? [[]] : additions(draft, taken);
    if (!ways.length) return;
    const fresh = [...added, ...random.pick(ways)];
    const variant = {
      ...planned,
      rules: [{ ...loop, cages: [...fresh, ...loop.cages], free }, ...background],
    };
    const position = nearPlan(variant, 2 + random.below(mostOpen - 1), random);
    const [solution] = (yield* search(asStated(variant), {
      position,
      limit: 1,
      maxNodes,
      seed: random.below(2 ** 30),
    })).solutions;
    if (!solution || proposals.some(({ cages }) => sameList(cages[0], solution.shapes[0]))) return;
    const cages = solution.shapes.slice(0, added.length);
    proposals.push({
      cages,
      closers: solution.shapes.slice(added.length, fresh.length),
      rules: draft.rules.toSpliced(index, 1, { ...loop, cages: [...loop.cages, ...cages.map(drawn)] }),
      plan: following(variant, solution).plan,
    });
  }

  for (const round of ROUNDS) {
    if (round.closes && !loop.cages.length && !draft.symmetry) continue;
    let untried: Cell[] = [];
    for (let done = 0; done < round.tries && proposals.length < most; done++) {
      yield { doing: 'Looking for places', done: proposals.length, of: most };
      const shown = through === undefined ? proposals.flatMap(({ cages }) => cages.flat()) : [];
      const free = ascending([...loop.free, ...otherLoops, ...shown]).filter(
        (cell) => !knownCells(loop).includes(cell),
      );
      const ways = additions(draft, [...free, ...knownCells(loop)], through === undefined ? [] : [through]);
      if (!ways.length) return proposals;
      if (!ways.some(([{ clue }]) => untried.includes(clue))) untried = ways.map(([{ clue }]) => clue);
      const added = random.pick(ways.filter(([{ clue }]) => untried.includes(clue)));
      untried = untried.filter((cell) => cell !== added[0].clue);
      yield* attempt(added, free, round);
    }
    if (proposals.length) break;
  }
  return proposals;
}
