// Clues and drawn cages, each as one demand on a few cells, for the techniques that combine several of them.
import type { Constraint } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { kindOf } from '../../kinds/registry';
import type { CageId } from '../../puzzle/cages';
import { clueName, constraintsOf, kindNoun } from '../../puzzle/clues';
import type { Problem } from '../../puzzle/problem';
import { unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { notedSumsLine } from '../case-wording/cite';
import { totalConstraint } from '../constraints/totals';
import type { Knowledge } from '../knowledge/knowledge';
import { cageText } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';

export interface Clue {
  cells: readonly Cell[];
  ground: Ground;
  cage?: CageId;
  /** Its rule has other cells too. */
  isPart?: boolean;
  /** Of a rule that is no cage: "arrow". */
  noun?: string;
  /** "the arrow at r1c1", "cage A". */
  name: (k: Knowledge) => string;
  /** Nothing on a board that does not yet show it, as when a cage is still being drawn. */
  demands: (k: Knowledge) => readonly Constraint[] | undefined;
  /** The notes that it rests on. */
  cite: (k: Knowledge) => ProofLine[];
}

/** A rule taken whole, and its constraints one by one for when that is too much to take in. */
export interface RuleClues {
  whole?: Clue;
  parts: Clue[];
}

const ruleCluesOn = remembered((problem: Problem): RuleClues[] => {
  const all = constraintsOf(problem);
  return problem.rules.flatMap((_, index) => {
    const own = all.filter(({ rule, constraint }) => rule === index && constraint.type !== 'different');
    const size = unique(own.flatMap(({ constraint }) => constraint.cells)).length;
    const clueOf = (constraints: Constraint[]): Clue => {
      const cells = unique(constraints.flatMap((constraint) => constraint.cells));
      return {
        cells,
        ground: { rule: 'declared', index, cells },
        isPart: cells.length < size,
        noun: kindNoun(kindOf(own[0].clue)),
        name: () => clueName(problem, own[0].clue, cells),
        demands: () => constraints,
        cite: () => [],
      };
    };
    const constraints = own.map(({ constraint }) => constraint);
    const parts = constraints.filter(({ type }) => type !== 'allowed').map((one) => clueOf([one]));
    return parts.length ? { whole: parts.length > 1 ? clueOf(constraints) : undefined, parts } : [];
  });
});

function cageClue({ cages, notes }: Knowledge, id: CageId): Clue {
  const cells = notes[id].known;
  const demandsOf = remembered((among: readonly number[]) => [
    totalConstraint({ type: 'total', cells, among }, () => ''),
  ]);
  return {
    cells,
    ground: cages[id].repeats ? { rule: 'addition', cages: [id] } : { rule: 'cage', cage: id },
    cage: id,
    name: (k) => cageText(k, id),
    demands: (k) => (isSummed(k, id) ? demandsOf(k.notes[id].sums!) : undefined),
    cite: (k) => [notedSumsLine(k, id)],
  };
}

const isSummed = ({ notes, cages }: Knowledge, id: CageId): boolean =>
  !!notes[id].sums?.length && notes[id].known.length === cages[id].size;

/** By a cage's cells, so that the same clue comes back while they stay as they are. */
const cageCluesOn = remembered<readonly Cell[], Clue[]>(() => []);

/** One for each cage, which has no parts until it is drawn and its sums are listed; and then the other rules. */
export const ruleClues = (k: Knowledge): RuleClues[] => [
  ...k.notes.map(({ known }, id) => ({
    parts: isSummed(k, id) ? [(cageCluesOn(known)[id] ??= cageClue(k, id))] : [],
  })),
  ...ruleCluesOn(k.problem),
];
