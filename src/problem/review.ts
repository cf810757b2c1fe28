// Holds a puzzle's rules against its stored answer and its setter's words.
import { isPossible } from '../constraints/possible';
import { motifsOf } from '../drawings/motifs';
import { motifsWithoutMeaning } from '../drawings/unread';
import type { Board } from '../grid/board';
import { bit, setOf, type Digit } from '../grid/digits';
import { isClue, kindOf } from '../kinds/registry';
import { contradictedHouses, contradictedRules } from '../prose/contradictions';
import { doubtedSentences } from '../prose/doubts';
import type { Sentence } from '../prose/sentences';
import { ruleSentences, setterSentences, stancesOn, subjectOf, sudokuSubject } from '../prose/subjects';
import { boardKeptBy, holds } from '../puzzle/kept-by-answer';
import { meaningsOn, meantClues, rulesOff } from '../puzzle/meanings';
import type { KillerRule, Meaning, Puzzle, Rule } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import type { Problem } from '../puzzle/problem';
import { remembered } from '../util/remember';

/** Why a rule is drawn and otherwise ignored. */
export interface Objection {
  /** The sentence that contradicts it. Without one, the answer does. */
  sentence?: string;
  /** What is left of a cage whose digits are only said to repeat. */
  remains?: KillerRule;
}

export interface Review {
  /** Without the houses that are contradicted. */
  board: Board;
  /** The stored answer, unless it has a slip in it. */
  answer?: Digit[];
  ignored: ReadonlyMap<Rule, Objection>;
  /** The sentences that may be rules, and were not understood or not borne out. */
  doubted: string[];
  /** The meanings that no sentence gives. */
  unsaid: Meaning[];
  standing: Problem['standing'];
}

/** Whether the answer breaks the rule, whatever stands in the cells that it leaves open. */
function breaks(answer: Digit[], board: Board, rule: Rule): boolean {
  // The search finds out whether other cages can be drawn.
  if (!isClue(rule) && rule.kind !== 'killer') return false;
  if (isClue(rule) && answer.includes(0))
    return kindOf(rule)
      .constraints(rule, board)
      .some(
        (each) =>
          !isPossible(
            each,
            each.cells.map((cell) => (answer[cell] ? bit(answer[cell]) : setOf(board.digits))),
          ),
      );
  if (isClue(rule)) return !holds(rule, answer, board);
  const cells = rule.cells.filter((cell) => answer[cell]);
  return !holds(cells.length < rule.cells.length ? { ...rule, cells, sum: undefined } : rule, answer, board);
}

/** Where it breaks most of a kind, the setter has borrowed its picture, and the rest hold only by chance. */
function brokenBy(answer: Digit[], board: Board, rules: Rule[]): Rule[] {
  const broken = rules.filter((rule) => breaks(answer, board, rule));
  const alike = (rule: Rule, among: Rule[]) => among.filter(({ kind }) => kind === rule.kind).length;
  return rules.filter((rule) => broken.includes(rule) || alike(rule, broken) * 2 > alike(rule, rules));
}

function objectionsInWords(puzzle: Puzzle, sentences: Sentence[], rules: Rule[]): Map<Rule, Objection> {
  const against = contradictedRules(puzzle, sentences, rules);
  const repeating = new Map(
    [...against.keys()].flatMap((rule) =>
      rule.kind === 'killer' && !rule.repeats ? [[rule, { ...rule, repeats: true }] as const] : [],
    ),
  );
  const eased = rules.map((rule) => repeating.get(rule as KillerRule) ?? rule);
  const still = repeating.size ? contradictedRules(puzzle, sentences, eased) : against;
  // The player may know better than our reading of the words.
  const chosen = meaningsOn(puzzle).flatMap((meaning): Rule[] => (meaning.byPlayer ? meaning.rules : []));
  return new Map(
    [...against].flatMap(([rule, sentence]) => {
      const remains = repeating.get(rule as KillerRule);
      return chosen.includes(rule)
        ? []
        : [[rule, { sentence, ...(remains && !still.has(remains) && { remains }) }] as const];
    }),
  );
}

/** One wrong digit breaks three houses, and two that are swapped break four. */
const MOST_BROKEN_BY_A_SLIP = 4;

export const reviewOf = remembered((puzzle: Puzzle): Review => {
  const sentences = ruleSentences(puzzle);
  const off = rulesOff(puzzle);
  const rules = [...puzzle.rules.filter((_, index) => !off.includes(index)), ...meantClues(puzzle)];
  const ignored = objectionsInWords(puzzle, sentences, rules);
  const left = () => rules.flatMap((rule) => (ignored.has(rule) ? (ignored.get(rule)!.remains ?? []) : rule));
  const switchedOff = off.length > 0 || !!puzzle.meanings?.some((meaning) => meaning.off);
  const drawn = motifsWithoutMeaning(puzzle).length > 0;
  const unread = switchedOff || !!puzzle.unread?.length;
  const doubts = () => doubtedSentences(puzzle, sentences, left(), !unread && !drawn && !ignored.size);
  const mayHaveMore = (doubted: string[]) => doubted.length > 0 || unread;

  const freed = contradictedHouses(puzzle, sentences);
  let board = freed.length
    ? { ...puzzle.board, houses: puzzle.board.houses.filter((house) => !freed.includes(house)) }
    : puzzle.board;
  let { answer } = puzzle;
  if (answer) {
    const kept = boardKeptBy(answer, board);
    const broken = board.houses.length - kept.houses.length;
    const isSlip =
      broken > 0 &&
      ((!mayHaveMore(doubts()) && (sentences.length > 0 || !drawn)) ||
        (broken <= MOST_BROKEN_BY_A_SLIP && !!stancesOn(sentences, sudokuSubject(puzzle)).states));
    if (isSlip) answer = undefined;
    else if (broken || kept.digits.length > board.digits.length) board = kept;
  }
  if (answer) {
    const broken = brokenBy(answer, board, left());
    for (const rule of rules) if (broken.includes(ignored.get(rule)?.remains ?? rule)) ignored.set(rule, {});
  }

  const doubted = unique(doubts());
  const unsaid = meaningsOn(puzzle).filter(({ motif, rules: [rule] }) => {
    const { states, says } = stancesOn(
      sentences,
      subjectOf(
        puzzle,
        rule,
        motifsOf(puzzle).find(({ key }) => key === motif),
      ),
    );
    return !ignored.has(rule) && !states && !says;
  });
  const hasWords = !puzzle.setHere && setterSentences(puzzle).length > 0;
  const doubtful = mayHaveMore(doubted) || unsaid.length > 0 || (!!answer && ignored.size > 0);
  const standing = doubtful ? 'doubtful' : puzzle.answer || hasWords || drawn ? 'borne-out' : undefined;
  return { board, answer, ignored, doubted, unsaid, standing };
});
