// A reading asks the next cage for a cell and a sum together, which bears on hidden shapes both ways.
import type { Cell } from '../../grid/board';
import { SET_SUM } from '../../grid/digits';
import type { Cage } from '../../puzzle/cages';
import type { Reading } from '../../puzzle/facts';
import { ascending } from '../../util/lists';
import { oneOfSums } from '../../util/words';
import { eachCage, firstOfLists, isPigeon, tellRefuted, unfinished } from '../cages/survey';
import type { RefutedCase } from '../case-wording/argument';
import { argumentAgainst, prove } from '../case-wording/prove';
import { drawn } from '../case-wording/remarks';
import { canRefuteAll } from '../cases/questions';
import type { Fillings, Knowledge } from '../knowledge/knowledge';
import { all, deniedIn, merged, naming, not, opposite, type Conclusion } from '../knowledge/statement';
import type { Deduction, Difficulty, Wording } from '../proof/deduction';
import { conclusionsText, follows } from '../proof/lines';
import { anyCell, cageText, stated } from '../proof/phrases';
import { LOGIC } from '../proof/step';
import { narrowedTo } from '../shapes/outline';
import { fillingsOf } from '../tables/fillings';
import { pointsInto } from '../tables/targets';
import { ablePointers } from './pointers';
import { canRefuteSenders, sendersArgument } from './senders';

const answers = ({ shape, sets }: Fillings['fits'][number], { target, sum }: Reading): boolean =>
  shape.includes(target) && sets.some((set) => SET_SUM[set] === sum);

const readingsInto = (k: Knowledge, from: Cage, to: Cage): Reading[] =>
  fillingsOf(k, from).readings.filter((reading) => pointsInto(k, from.id, to.id, reading));

function tellCases(
  k: Knowledge,
  cage: Cage,
  conclusions: readonly Conclusion[],
  cases: RefutedCase[],
): Wording {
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
      const reached = fits.filter(({ shape }) => readings.some(({ target }) => shape.includes(target)));
      if (reached.length === fits.length || !reached.length) return undefined;
      const shapes = reached.map(({ shape }) => shape);
      const holds = (own: Conclusion) =>
        wanted(own) && canRefuteSenders(k, { cage, supposed: opposite(own) }, difficulty);
      const caseOf = (own: Conclusion) => ({
        says: opposite(own),
        argument: sendersArgument(k, { cage, supposed: opposite(own) }),
      });
      return firstOfLists(narrowedTo(k, cage, shapes), holds, (kept) =>
        tellCases(k, cage, kept, kept.map(caseOf)),
      );
    },
    (k, cage) => isPigeon(k, cage) && unfinished(k, cage),
  ),
});

/** More readings than this are never all gone through. */
const MOST_READINGS = 24;

/** What naming a cell asks of the one hidden cage that can reach it, if no shape of that cage answers. */
function unansweredAt(k: Knowledge, cage: Cage, target: Cell) {
  const [next, another] = k.rivalsOf(cage).filter(({ id }) => k.notes[id].reach.includes(target));
  if (!next || another || !unfinished(k, next)) return undefined;
  const readings = readingsInto(k, cage, next).filter((reading) => reading.target === target);
  if (!readings.length || readings.some((own) => fillingsOf(k, next).fits.some((fit) => answers(fit, own))))
    return undefined;
  const among = ascending(readings.map(({ sum }) => sum));
  const spells = { type: 'spells', cage: cage.id, among } as const;
  const asked = [
    { type: 'takes', cage: next.id, cells: [target] } as const,
    { type: 'sum', cage: next.id, among } as const,
  ];
  const questions = [
    { cage: cage.id, supposed: [naming(cage.id, target), not(spells)] },
    { cage: next.id, supposed: asked },
  ];
  return { next, readings, spells, asked, questions };
}

function unansweredCase(k: Knowledge, cage: Cage, target: Cell): RefutedCase {
  const { next, readings, spells, asked, questions } = unansweredAt(k, cage, target)!;
  const says = naming(cage.id, target);
  const spelling = prove(k, { cage: cage.id, supposed: [says], goals: [spells], denials: [[not(spells)]] });
  const { cited, lines } = argumentAgainst(k, questions[1]);
  const picture = drawn(
    cage.id,
    readings.map((own) => ({ ...own, next: next.id })),
  );
  const ask = follows(
    k,
    all(asked),
    { rule: 'reading', cage: cage.id },
    { text: `so ${stated(k, all(asked))}`, ...picture },
  );
  const gist = `naming ${anyCell(k, [target])}, ${cageText(k, cage.id)} spells ${oneOfSums(spells.among)}, and no shape of ${cageText(k, next.id)} through that cell makes it`;
  return { says, argument: { cited, lines: [...spelling.lines, ask, ...lines], gists: () => [gist] } };
}

export const unansweredReading = (difficulty: Difficulty): Deduction => ({
  technique: 'unanswered-reading',
  name: 'Reading that no shape answers',
  idea: 'A reading needs the next cage to reach the cell that it names and make the sum that it spells, with one shape.',
  ...difficulty,
  ...eachCage((k, cage, { readings }, wanted) => {
    if (readings.length > MOST_READINGS) return undefined;
    const { target: aimed } = k.notes[cage.id];
    const targets = aimed === undefined ? ascending(readings.map(({ target }) => target)) : [];
    function holds(own: Conclusion): boolean {
      const unanswered = wanted(own) && unansweredAt(k, cage, deniedIn([own], 'names')[0].value);
      return !!unanswered && canRefuteAll(k, unanswered.questions, difficulty.mostCases);
    }
    return firstOfLists([targets.map((target) => not(naming(cage.id, target)))], holds, (kept) =>
      tellCases(
        k,
        cage,
        kept,
        deniedIn(kept, 'names').map(({ value }) => unansweredCase(k, cage, value)),
      ),
    );
  }, isPigeon),
});
