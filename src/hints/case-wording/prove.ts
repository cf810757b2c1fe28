// Proves things about one cage: forwards, unless supposing the opposite is far less to read.
import type { CageId } from '../../puzzle/cages';
import { leastBy, total } from '../../util/lists';
import { supposing, type Case } from '../cases/case';
import { CASE_LIMITS, caseFor, cheapestListing, cheapestRefutation, type Question } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { all, type Statement } from '../knowledge/statement';
import { follows, withoutRepeats, wordsIn } from '../proof/lines';
import type { ProofLine } from '../proof/step';
import { argumentOf, caseLines, casesTexts, refutedTexts, type Argument, type RefutedCase } from './argument';
import { forwards, groundOf, type CageProof } from './forwards';
import { listingArgument } from './listing';

const lengthOf = (lines: readonly ProofLine[]): number => wordsIn(withoutRepeats(lines));

function refuting(c: Case, most: number): Argument | undefined {
  const listing = cheapestListing(c, most);
  const refutation = cheapestRefutation(c, Math.min(most, listing?.cases ?? most));
  const ways = [listing && listingArgument(listing), refutation && argumentOf(refutation)];
  return leastBy(ways, ({ cited, lines }) => lengthOf([...cited, ...lines]));
}

/** What the first limit on cases that allows anything, from `least` up, gives. */
function withFewestCases<T>(least: number, question: Question, find: (most: number) => T | undefined): T {
  for (const most of CASE_LIMITS) {
    const found = most >= Math.min(least, CASE_LIMITS.at(-1)!) && find(most);
    if (found) return found;
  }
  throw new Error(`No proof was found for ${JSON.stringify(question)}.`);
}

/** The shortest argument against a question that `canRefute` has vouched for. */
export const argumentAgainst = (k: Knowledge, question: Question): Argument =>
  withFewestCases(0, question, (most) => refuting(caseFor(k, question), most));

export interface Goals extends Partial<Question> {
  cage: CageId;
  goals: readonly Statement[];
  /** Ways to deny the goals. Refuting all the statements of any one way proves them. */
  denials: readonly (readonly Statement[])[];
  /** The cases that the proof is free to take, if that makes it shorter. */
  mostCases?: number;
}

/** In words: what a reader pays to hold a supposition in mind, and what a note of a cage's one set saves in later steps. */
const SUPPOSING = 35;
const NOTING = 45;

export function prove(
  k: Knowledge,
  { goals, denials, supposed = [], mostCases = 0, ...rest }: Goals,
): CageProof {
  const question = { ...rest, supposed };
  const c = caseFor(k, question);
  const goal = all(goals);
  function byDenial(statements: readonly Statement[], most: number): CageProof | undefined {
    const cases: RefutedCase[] = [];
    for (const says of statements) {
      const argument = refuting(supposing(c, says), most);
      if (!argument) return undefined;
      cases.push({ says, argument });
    }
    const lines = [...caseLines(k, cases), follows(k, goal, groundOf(c, goal))];
    return {
      lines,
      reasons: () => casesTexts(k, cases),
      texts: (result) => refutedTexts(k, cases, result),
      also: [],
      supposes: cases.length,
    };
  }
  const costOf = ({ lines, also }: CageProof) =>
    lengthOf(lines) - total(also.map(({ among }) => NOTING / among.length));
  return withFewestCases(mostCases, question, (most) => {
    const forward = leastBy(forwards(c, goal, most), costOf);
    if (forward && costOf(forward) <= SUPPOSING) return forward;
    const denied = leastBy(
      denials.map((statements) => byDenial(statements, most)),
      costOf,
    );
    return forward && (!denied || costOf(forward) <= costOf(denied) + SUPPOSING) ? forward : denied;
  });
}
