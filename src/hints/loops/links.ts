// Which cage points at which, from what their digits can say.
import { cellName, type Cell } from '../../grid/board';
import type { Cage, CageId } from '../../puzzle/cages';
import { sameList } from '../../util/lists';
import { oneOf } from '../../util/words';
import {
  eachCage,
  eachCageAlone,
  fromTables,
  isPigeon,
  isProvable,
  tellAbout,
  tellImpossible,
  type CageTest,
} from '../cages/survey';
import { caseLines, casesTexts } from '../case-wording/argument';
import { arrowLine, citeArrows } from '../case-wording/premises';
import { prove } from '../case-wording/prove';
import { canRefuteAll } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { all, naming, not, pointing, type Conclusion, type Statement } from '../knowledge/statement';
import { MOST_CASES, type Deduction, type Difficulty, type Finder, type Wording } from '../proof/deduction';
import { aboutCage, conclusionsText, follows } from '../proof/lines';
import { cagesText, cageText, concluded, fitting } from '../proof/phrases';
import { fillingsOf } from '../tables/fillings';
import { ableNexts, ablePointers, allowedPointers, byLoop, linkCase, linkQuestion } from './pointers';
import { canRefuteSenders, sendersArgument } from './senders';

const lacksNext: CageTest = (k, cage) => isPigeon(k, cage) && k.notes[cage.id].next === undefined;

const lacksPrevious: CageTest = (k, cage) => isPigeon(k, cage) && k.notes[cage.id].previous === undefined;

/** The cell that all of a cage's readings name, if they agree. */
function soleTarget(k: Knowledge, cage: Cage): number | undefined {
  const { readings } = fillingsOf(k, cage);
  return readings.every(({ target }) => target === readings[0].target) ? readings[0].target : undefined;
}

function tellTarget(
  k: Knowledge,
  from: CageId,
  to: CageId,
  target: Cell,
  { mostCases }: Difficulty,
): Wording {
  const names = naming(from, target);
  const { lines, texts, also } = prove(k, {
    cage: from,
    goals: [names],
    denials: [[not(names)]],
    mostCases,
  });
  const [name, cell, next] = [cageText(k, from), cellName(k.board, target), cageText(k, to)];
  const linked = k.notes[from].next === to;
  const joins = !k.notes[to].known.includes(target);
  const result = joins
    ? `${next} takes ${cell}`
    : linked
      ? `${name} points at ${cell}`
      : `${name} points at ${next}`;
  const says = all([pointing(from, to), { type: 'takes', cage: to, cells: [target] }]);
  const why = linked && joins ? [arrowLine(k, from, to)] : [];
  const text = joins ? `so ${next} takes ${cell}` : `${cell} is in ${next}`;
  const last = follows(k, says, { rule: 'reading', cage: from }, { text, why });
  return { ...aboutCage(k, from, fitting(texts(result)), [...lines, last]), also };
}

function tellLastCage(k: Knowledge, cage: Cage, to: CageId): Wording {
  const text = `${cageText(k, to)} is the only cage left for ${cageText(k, cage.id)} to point at`;
  const others = k.rivalsOf(cage).flatMap(({ id }) => (id === to ? [] : id));
  return aboutCage(k, cage.id, `${text}.`, [
    ...citeArrows(k, 'points', cage.id, others),
    follows(k, pointing(cage.id, to), byLoop(cage.id)),
  ]);
}

export const onlySuccessor = (difficulty: Difficulty): Deduction => ({
  technique: 'only-successor',
  name: 'Only possible successor',
  idea: 'Two of a cage’s digits name a cell of the next cage, and the other two spell its sum. If only one cage fits, it comes next.',
  ...difficulty,
  ...eachCageAlone((k, cage, _, wanted) => {
    const [to, other] = ableNexts(k, cage);
    if (other !== undefined) return undefined;
    const link = pointing(cage.id, to);
    if (k.notes[cage.id].successors.length === 1)
      return { conclusions: [link], tell: () => tellLastCage(k, cage, to) };
    const target = soleTarget(k, cage);
    const exact = target !== undefined && k.notes[to].known.includes(target) && naming(cage.id, target);
    // A long proof is not worth making longer for the cell.
    const short = { ...difficulty, mostCases: Math.min(difficulty.mostCases, MOST_CASES.hard) };
    if (exact && wanted(exact) && isProvable(k, cage, exact, short))
      return { conclusions: [exact], tell: () => tellTarget(k, cage.id, to, target, difficulty) };
    return isProvable(k, cage, link, difficulty)
      ? { conclusions: [link], tell: (kept) => tellAbout(k, cage, kept, difficulty) }
      : undefined;
  }, lacksNext),
});

export const targetCell = (difficulty: Difficulty): Deduction => ({
  technique: 'target-cell',
  name: 'The cell pointed at',
  idea: 'The cell that a cage points at is part of the next cage.',
  ...difficulty,
  ...eachCageAlone(
    (k, cage) => {
      const target = soleTarget(k, cage);
      if (target === undefined || !isProvable(k, cage, naming(cage.id, target), difficulty)) return undefined;
      const tell = () => tellTarget(k, cage.id, k.notes[cage.id].next!, target, difficulty);
      return { conclusions: [naming(cage.id, target)], tell };
    },
    (k, { id }) => {
      const { next, target } = k.notes[id];
      return next !== undefined && (target === undefined || !k.notes[next].known.includes(target));
    },
  ),
});

export const cannotPoint = fromTables(
  {
    technique: 'cannot-point',
    name: 'Cage out of reach',
    idea: 'A cage cannot point at another if its digits cannot both name a cell of that cage and spell its sum.',
  },
  lacksNext,
  (k, { id: from }, { spelt }) => [
    k.notes[from].successors.filter((to) => !spelt[to]).map((to) => not(pointing(from, to))),
  ],
);

export const onlyPredecessor = (difficulty: Difficulty): Deduction => ({
  technique: 'only-predecessor',
  name: 'Only possible predecessor',
  idea: 'Every pigeon cage is pointed at by exactly one other. If only one cage can do it, that one does.',
  ...difficulty,
  ...eachCage((k, cage) => {
    const able = ablePointers(k, cage);
    if (able.length !== 1) return undefined;
    const [from] = able;
    const others = allowedPointers(k, cage).filter((id) => id !== from);
    const questions = others.map((id) => linkQuestion(id, cage.id));
    if (!canRefuteAll(k, questions, difficulty.mostCases)) return undefined;
    function tell(): Wording {
      const name = cageText(k, cage.id);
      const cases = others.map((id) => linkCase(k, id, cage.id));
      const only = `only ${cageText(k, from)} can point at ${name}`;
      const text = !others.length
        ? `The arrows leave only ${cageText(k, from)} to point at ${name}.`
        : others.length === 1
          ? concluded(casesTexts(k, cases), only)
          : `${cagesText(k, others)} cannot name a cell of ${name} and spell its sum. So ${only}.`;
      const unlinked = k.rivalsOf(cage).flatMap(({ id }) => (id === from || others.includes(id) ? [] : id));
      return aboutCage(k, cage.id, text, [
        ...citeArrows(k, 'pointed', cage.id, unlinked),
        ...caseLines(k, cases),
        follows(k, pointing(from, cage.id), byLoop(cage.id), {
          text: `some cage points at ${name}, so it is ${cageText(k, from)}`,
        }),
      ]);
    }
    return { conclusions: [pointing(from, cage.id)], tell };
  }, lacksPrevious),
});

export const unreachable: Finder = eachCage((k, cage) => {
  if (ablePointers(k, cage).length || !canRefuteSenders(k, { cage }, { mostCases: Infinity }))
    return undefined;
  return { conclusions: [], tell: () => tellImpossible(k, cage.id, sendersArgument(k, { cage })) };
}, lacksPrevious);

export const successorPair = (difficulty: Difficulty): Deduction => ({
  technique: 'successor-pair',
  name: 'Pair of successors',
  idea: 'When two cages can point only at the same two cages, they take one each, and no other cage can point at either.',
  ...difficulty,
  ...eachCage((k, cage) => {
    const nexts = ableNexts(k, cage);
    const twin = nexts.length === 2 && k.rivalsOf(cage).find((other) => sameList(ableNexts(k, other), nexts));
    if (!twin) return undefined;
    const pair = [cage.id, twin.id];
    const goal = (id: CageId): Statement => ({ type: 'points', cage: id, among: nexts });
    const conclusions = nexts.flatMap((to) =>
      allowedPointers(k, k.cages[to]).flatMap((from): Conclusion[] =>
        pair.includes(from) ? [] : [not(pointing(from, to))],
      ),
    );
    const questions = pair.map((id) => ({ cage: id, supposed: [not(goal(id))] }));
    if (!conclusions.length || !canRefuteAll(k, questions, difficulty.mostCases)) return undefined;
    function tell(kept: readonly Conclusion[]): Wording {
      const result = `they take one each, so ${conclusionsText(k, kept)}`;
      const text = `${cagesText(k, pair)} can each point only at ${cagesText(k, nexts, oneOf)}: ${result}.`;
      return aboutCage(k, cage.id, text, [
        ...pair.map((id) => {
          const { lines } = prove(k, { cage: id, goals: [goal(id)], denials: [[not(goal(id))]] });
          return follows(
            k,
            goal(id),
            { rule: 'logic' },
            { text: `${cageText(k, id)} can point only at ${cagesText(k, nexts, oneOf)}`, why: lines },
          );
        }),
        follows(k, all(kept), byLoop(cage.id), { text: result }),
      ]);
    }
    return { conclusions, tell };
  }, lacksNext),
});
