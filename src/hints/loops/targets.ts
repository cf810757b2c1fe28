// A reading asks the next cage for a cell and a sum together, which bears on hidden shapes both ways.
import { SET_SUM } from '../../grid/digits';
import type { Cage } from '../../puzzle/cages';
import type { Reading } from '../../puzzle/facts';
import { unique } from '../../util/lists';
import { eachCage, firstOfLists, isPigeon, provable, tellRefuted, unfinished } from '../cages/survey';
import { reachIn } from '../cases/case';
import { caseFor } from '../cases/questions';
import type { Fillings, Knowledge } from '../knowledge/knowledge';
import { all, merged, naming, not, opposite, pointing, type Conclusion } from '../knowledge/statement';
import type { Deduction, Difficulty, Wording } from '../proof/deduction';
import { conclusionsText, follows } from '../proof/lines';
import { LOGIC } from '../proof/step';
import { narrowedTo } from '../shapes/outline';
import { fillingsOf } from '../tables/fillings';
import { pointsInto } from '../tables/targets';
import {
  ableNexts,
  ablePointers,
  canRefutePointers,
  pointersArgument,
  type PointerQuestion,
} from './pointers';

const answers = ({ shape, sets }: Fillings['fits'][number], { target, sum }: Reading): boolean =>
  shape.includes(target) && sets.some((set) => SET_SUM[set] === sum);

const readingsInto = (k: Knowledge, from: Cage, to: Cage): Reading[] =>
  fillingsOf(k, from).readings.filter((reading) => pointsInto(k, from.id, to.id, reading));

function pointerQuestion(k: Knowledge, cage: Cage, conclusion: Conclusion): PointerQuestion {
  const supposed = [opposite(conclusion)];
  const among = reachIn(caseFor(k, { cage: cage.id, supposed })).sort((a, b) => a - b);
  const narrowed = among.length < k.notes[cage.id].reach.length;
  return {
    cage,
    supposed,
    returns: true,
    asks: narrowed ? (from) => ({ type: 'names', cage: from, among }) : undefined,
  };
}

function tellPointed(k: Knowledge, cage: Cage, conclusions: readonly Conclusion[]): Wording {
  const cases = conclusions.map((own) => {
    const question = pointerQuestion(k, cage, own);
    return { says: question.supposed[0], argument: pointersArgument(k, question) };
  });
  const last = follows(k, all(merged(conclusions)), LOGIC);
  return tellRefuted(k, cage.id, cases, conclusionsText(k, conclusions), last);
}

export const mustBePointedAt = (difficulty: Difficulty): Deduction => ({
  technique: 'pointed-cell',
  name: 'Cells that nothing can point at',
  idea: 'Many cells can never be pointed at, such as those on the main diagonal. A pigeon cage must reach one that can.',
  ...difficulty,
  ...eachCage(
    (k, cage, { fits }, wanted) => {
      const readings = ablePointers(k, cage).flatMap((from) => readingsInto(k, k.cages[from], cage));
      const reached = fits.filter((fit) => readings.some((reading) => answers(fit, reading)));
      if (reached.length === fits.length || !reached.length) return undefined;
      const shapes = reached.map(({ shape }) => shape);
      const holds = (own: Conclusion) =>
        wanted(own) && canRefutePointers(k, pointerQuestion(k, cage, own), difficulty);
      return firstOfLists(narrowedTo(k, cage, shapes), holds, (kept) => tellPointed(k, cage, kept));
    },
    (k, cage) => isPigeon(k, cage) && unfinished(k, cage),
  ),
});

/** More readings than this are never all gone through. */
const MOST_READINGS = 24;

export const unansweredReading = (difficulty: Difficulty): Deduction => ({
  technique: 'unanswered-reading',
  name: 'Reading that no shape answers',
  idea: 'A reading needs the next cage to reach the cell that it names and make the sum that it spells, with one shape.',
  ...difficulty,
  ...eachCage((k, cage, { readings }, wanted) => {
    if (readings.length > MOST_READINGS) return undefined;
    const nexts = ableNexts(k, cage).map((id) => k.cages[id]);
    for (const next of nexts.filter((own) => unfinished(k, own))) {
      const { fits } = fillingsOf(k, next);
      const into = readingsInto(k, cage, next);
      const answered = into.filter((reading) => fits.some((fit) => answers(fit, reading)));
      const shared = (cell: number) =>
        k.rivalsOf(cage).some((other) => other !== next && k.notes[other.id].reach.includes(cell));
      const misses = unique(into.map(({ target }) => target))
        .filter((target) => !answered.some((own) => own.target === target) && !shared(target))
        .map((target) => not(naming(cage.id, target)));
      const unlinked: Conclusion[] = answered.length ? [] : [not(pointing(cage.id, next.id))];
      const second = { link: 'points', cage: next.id, supposed: [] } as const;
      const finding =
        k.notes[cage.id].target === undefined &&
        provable(k, cage, difficulty, wanted, [unlinked, misses], { second });
      if (finding) return finding;
    }
    return undefined;
  }, isPigeon),
});
