// Checks a hint's proof from its claims alone: each leaf against the board, each inference by trying everything
// under the one rule that it names, and each split against its cases.
import type { Statement } from '../../hints/knowledge/statement';
import type { Ground, Proof, ProofLine, Step } from '../../hints/proof/step';
import { afterMoves, type Move, type Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { noteStatement, readBoard, type Seen } from './board';
import { withColoursOf } from './colours';
import { canKeep } from './rules';
import { inMask, knowing, maskOf, sum, sureCells, type CageState, type State } from './state';

class Fault extends Error {}

const LOGIC_ONLY: Ground = { rule: 'logic' };

function entails(state: State, says: Statement, ground: Ground, seen: Seen): boolean {
  if (says.type === 'all') return says.of.every((part) => entails(state, part, ground, seen));
  if (says.type === 'nowhere' && says.cells.length > 1)
    return says.cells.every((cell) => entails(state, { ...says, cells: [cell] }, ground, seen));
  return !canKeep(knowing(state, says, false), ground, seen);
}

/** The values that a split leaves, or that a case supposes. */
function valuesOf(says: Statement): string[] {
  const each = (values: readonly unknown[], what: string) =>
    values.map((value) => `${what} ${JSON.stringify(value)}`);
  if (says.type === 'not' && says.of.type === 'all')
    return says.of.of.flatMap((part) => valuesOf(part.type === 'not' ? part.of : { type: 'not', of: part }));
  if (says.type === 'not' && says.of.type === 'avoids') return each(says.of.cells, `takes ${says.of.cage}`);
  if (says.type === 'takes' && says.cells.length === 1) return each(says.cells, `takes ${says.cage}`);
  if (says.type === 'somewhere') return each(says.cells, `somewhere ${says.cage} ${says.digits}`);
  if (says.type === 'digit') return each(inMask(says.among), `digit ${says.cell}`);
  if (says.type === 'pointed') return says.among.map((from) => `points ${from} ${says.cage}`);
  if ('among' in says && 'cage' in says) return each(says.among, `${says.type} ${says.cage}`);
  return [JSON.stringify(says)];
}

/** Reads the lines of one proof against one position. */
class Reader {
  readonly seen: Seen;

  constructor(
    readonly problem: Problem,
    readonly position: Position,
  ) {
    this.seen = readBoard(problem)(position);
  }

  /** The state after the lines, or `undefined` if they end the case. */
  read(start: State, lines: readonly ProofLine[]): State | undefined {
    let state = start;
    for (const [index, line] of lines.entries()) {
      if (line.claim.kind === 'whichever') this.readCases(state, lines.slice(0, index), line.claim.says);
      const after = this.readLine(state, line);
      const rest = lines.slice(index + 1);
      if (!after && rest.length) throw new Fault(`There is more after the case has ended: ${line.text}`);
      if (!after) return undefined;
      state = after;
      if (line.claim.kind !== 'split') continue;
      const supposed = rest.flatMap(({ claim }) => (claim.kind === 'suppose' ? valuesOf(claim.says) : []));
      if (!valuesOf(line.claim.says).every((value) => supposed.includes(value)))
        throw new Fault(`A case is missing: ${line.text}`);
      this.read(state, rest);
      return undefined;
    }
    return state;
  }

  /** The statement follows in each of the cases that the lines end with, and one of those must hold. */
  private readCases(state: State, lines: readonly ProofLine[], says: Statement): void {
    let rest = state;
    for (const { claim, text, why = [] } of lines.slice(
      lines.findLastIndex((own) => own.claim.kind !== 'case') + 1,
    )) {
      if (claim.kind !== 'case') continue;
      const after = this.read(knowing(state, claim.says), why);
      if (after && !entails(after, says, LOGIC_ONLY, this.seen))
        throw new Fault(`It does not follow in this case: ${text}`);
      rest = knowing(rest, claim.says, false);
    }
    if (canKeep(rest, LOGIC_ONLY, this.seen)) throw new Fault('A case is missing.');
  }

  private readLine(state: State, { claim, text, why = [] }: ProofLine): State | undefined {
    const insist = (holds: boolean, fault: string) => {
      if (!holds) throw new Fault(`${fault}: ${text}`);
    };
    const cited = (from: State): State => {
      const after = this.read(from, why);
      if (!after) throw new Fault(`Its reasons end the case: ${text}`);
      return after;
    };
    switch (claim.kind) {
      case 'board':
        insist(this.isShown(claim.says), 'Not on the board');
        return knowing(state, claim.says);
      case 'standing':
        insist(this.isStanding(claim.says), 'Not a standing fact');
        return knowing(state, claim.says);
      case 'follows':
      case 'split': {
        const known = cited(state);
        insist(entails(known, claim.says, claim.by, this.seen), 'Does not follow');
        return knowing(known, claim.says);
      }
      case 'impossible':
        insist(!canKeep(cited(state), claim.by, this.seen), 'Not impossible');
        return undefined;
      case 'suppose': {
        const supposed = knowing(state, claim.says);
        if (claim.move) this.readWhatIf(claim.says, claim.move, why);
        else
          insist(
            claim.endsBy ? !canKeep(cited(supposed), claim.endsBy, this.seen) : !this.read(supposed, why),
            'The case does not end',
          );
        return knowing(state, claim.says, false);
      }
      case 'case':
        return state;
      case 'whichever':
        return knowing(state, claim.says);
      case 'step':
        throw new Fault(`A whole step outside a what-if: ${text}`);
      case 'search':
        throw new Fault(`No proof: ${text}`);
    }
  }

  /** The board may contradict itself inside a what-if, so only the lists that the statement speaks of are compared. */
  private isShown(says: Statement): boolean {
    const { shown, blank } = this.seen;
    if (says.type === 'all') return says.of.every((part) => this.isShown(part));
    if (says.type === 'alike') return entails(withColoursOf(blank, shown, says), says, LOGIC_ONLY, this.seen);
    if (says.type === 'role')
      return shown.others.some(
        (own) =>
          own.type === 'role' &&
          own.cell === says.cell &&
          own.among.every((role) => says.among.includes(role)),
      );
    if (says.type === 'digit')
      return shown.digits[says.cell].every((digit) => inMask(says.among).includes(digit));
    if (says.type === 'nowhere')
      return says.cells.every(
        (cell) => !shown.digits[cell].some((digit) => inMask(says.digits).includes(digit)),
      );
    const inner = says.type === 'not' ? says.of : says;
    if (inner.type === 'all') return entails({ ...shown, digits: blank.digits }, says, LOGIC_ONLY, this.seen);
    return JSON.stringify(sizes(knowing(shown, says))) === JSON.stringify(sizes(shown));
  }

  private isStanding(says: Statement): boolean {
    const { blank } = this.seen;
    return JSON.stringify(sizes(knowing(blank, says))) === JSON.stringify(sizes(blank));
  }

  private readWhatIf(says: Statement, move: Move, steps: readonly ProofLine[]): void {
    this.checkMove(knowing(this.seen.blank, says), move, 'the supposition');
    let position = afterMoves(this.position, [move]);
    for (const [index, { claim, why = [], text }] of steps.entries()) {
      if (claim.kind !== 'step') throw new Fault(`Not a step of a what-if: ${text}`);
      const reader = new Reader(this.problem, position);
      const proved = reader.read(reader.seen.blank, why);
      if (!proved !== (index === steps.length - 1))
        throw new Fault(`A what-if must end at its last step: ${text}`);
      if (proved) reader.checkMove(proved, claim.move, text);
      position = afterMoves(position, [claim.move]);
    }
    if (!steps.length) throw new Fault('A what-if has no steps.');
  }

  /** All that the move writes has been proved, or was on the board already. */
  checkMove(proved: State, move: Move, text: string): void {
    const known = both(proved, this.seen.shown);
    const after = afterMoves(this.position, [move]);
    const placed = move.flatMap((change) => ('layer' in change && change.layer === 'digits' ? change : []));
    const sees = (a: number, b: number) => readBoard(this.problem)(after).sees(a, b);
    const statements = move.flatMap((change): Statement | Statement[] => {
      if ('layer' in change) {
        const { cell, layer, value } = change;
        const seenNow = sum([
          ...new Set(placed.filter((own) => sees(cell, own.cell)).map((own) => maskOf(own.value))),
        ]);
        return { type: 'digit', cell, among: layer === 'digits' ? maskOf(value) : value | seenNow };
      }
      const fact = 'note' in change ? change.note : change.erase;
      if (fact.type !== 'sum' && fact.type !== 'set')
        return 'note' in change ? (noteStatement(fact) ?? { type: 'not', of: { type: 'all', of: [] } }) : [];
      const among = Object.values(after.facts).flatMap((own) =>
        own.type === fact.type && own.cage === fact.cage ? ('sum' in own ? own.sum : own.digits) : [],
      );
      // A list that is rubbed out says nothing.
      return among.length ? { type: fact.type, cage: fact.cage, among } : [];
    });
    if (JSON.stringify(after) === JSON.stringify(this.position))
      throw new Fault(`It changes nothing: ${text}`);
    const unproved = statements.find(
      (says) => JSON.stringify(sizes(knowing(known, says))) !== JSON.stringify(sizes(known)),
    );
    if (unproved) throw new Fault(`It writes ${JSON.stringify(unproved)}, which it has not proved: ${text}`);
  }
}

/** How much each list has left. A statement that changes none of them was true already. */
const sizes = ({ digits, cages, others }: State) => [
  others.length,
  digits.map((own) => own.length),
  cages.map((cage) => Object.values(cage).map((list: unknown[]) => list.length)),
];

/** A cell of a cage has a digit of one of its sets. */
const canHold = (cage: CageState, cell: number, digit: number): boolean =>
  !cage.sets.length || !sureCells(cage).includes(cell) || cage.sets.some((set) => set.includes(digit));

/** What two states of one position know between them. */
function both(a: State, b: State): State {
  const shared = <T>(x: T[], y: T[]) => {
    const others = new Set(y);
    return x.filter((value) => others.has(value));
  };
  return {
    ...a,
    digits: a.digits.map((digits, cell) =>
      shared(digits, b.digits[cell]).filter((digit) => a.cages.every((cage) => canHold(cage, cell, digit))),
    ),
    cages: a.cages.map((cage, id) => {
      const other = b.cages[id];
      return {
        ...cage,
        shapes: shared(cage.shapes, other.shapes),
        sets: shared(cage.sets, other.sets),
        sums: shared(cage.sums, other.sums).filter(
          (total) => !cage.sets.length || shared(cage.sets, other.sets).some((set) => sum(set) === total),
        ),
        nexts: shared(cage.nexts, other.nexts),
      };
    }),
  };
}

const casesOf = (lines: readonly ProofLine[] = []): number =>
  sum(
    lines.map(
      ({ claim, why }) => casesOf(why) || (claim.kind === 'suppose' || claim.kind === 'case' ? 1 : 0),
    ),
  );

/** What is wrong with a proof on a position, if anything. It must prove `goal`: a step's move, or a statement. */
export function faultIn(
  problem: Problem,
  position: Position,
  proof: Proof,
  goal: Step['move'] | Statement,
): string | undefined {
  try {
    const reader = new Reader(problem, position);
    const proved = reader.read(reader.seen.blank, proof.why);
    if (!proved) return `It proves that the board is impossible: ${proof.text}`;
    if (Array.isArray(goal)) reader.checkMove(proved, goal, proof.text);
    else if (!entails(proved, goal, LOGIC_ONLY, reader.seen))
      return `It does not reach its goal: ${proof.text}`;
    return proof.cases === Math.max(1, casesOf(proof.why))
      ? undefined
      : `It miscounts its cases: ${proof.text}`;
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
}
