import { likenessText } from '../grid/classes';
import { cellName, type Cell } from '../grid/board';
import { digitIn, setText } from '../grid/digits';
import { cagesOf, type CageId } from '../puzzle/cages';
import type { ArrowEnd, Fact } from '../puzzle/facts';
import { ascending } from '../util/lists';
import type { Problem } from '../puzzle/problem';
import { allOf, oneOf } from '../util/words';
import type { PlayerClaim } from './claims';

function denyFacts(problem: Problem, facts: Fact[]): string {
  const cell = (at: Cell) => cellName(problem.board, at);
  const cage = (id: CageId) => `cage ${cagesOf(problem)[id].name}`;
  const end = (to: ArrowEnd) => ('cage' in to ? cage(to.cage) : cell(to.cell));
  const [fact] = facts;
  /** The entries of a list all have the first one's type. */
  const each = <T extends Fact, Word>(_first: T, word: (entry: T) => Word) => (facts as T[]).map(word);
  switch (fact.type) {
    case 'member':
      return `${cell(fact.cell)} ${fact.inside ? 'is not' : 'is'} in ${cage(fact.cage)}`;
    case 'caged':
      return `${cell(fact.cell)} is in ${fact.caged ? 'no' : 'a'} hidden cage`;
    case 'among':
      return `${cell(fact.cell)} is not in ${oneOf(each(fact, (entry) => cage(entry.cage)))}`;
    case 'takes-one':
      return `${cage(fact.cage)} does not take ${oneOf(fact.cells.map(cell))}`;
    case 'struck-digit':
      return `${cell(fact.cell)} needs the ${fact.digit}, which is struck out`;
    case 'alike':
      return `the colours are wrong to say that ${allOf(fact.cells.map(cell))} ${likenessText(fact.by, fact.same)}`;
    case 'edge':
      return `${allOf(fact.cells.map(cell))} ${fact.joined ? 'are not' : 'are'} in the same cage`;
    case 'digit':
      return `${cage(fact.cage)} ${fact.held ? 'does not hold' : 'holds'} the digit ${fact.digit}`;
    case 'sum':
      return `${cage(fact.cage)} does not add up to ${oneOf(ascending(each(fact, (entry) => entry.sum)))}`;
    case 'set':
      return `${cage(fact.cage)} is not ${oneOf(each(fact, (entry) => setText(entry.digits)))}`;
    case 'plays':
      return `the ${fact.role} digit of ${cage(fact.cage)} is not ${oneOf(ascending(each(fact, (entry) => entry.digit)))}`;
    case 'linked':
      return `neither of ${allOf(fact.cages.map(cage))} points at the other`;
    case 'role':
      return `${cell(fact.cell)} is not a ${oneOf(each(fact, (entry) => entry.role))} digit`;
    case 'arrow':
      return fact.state === 'ruled-out'
        ? `${cage(fact.from)} does point at ${end(fact.to)}`
        : `${cage(fact.from)} does not point at ${oneOf(each(fact, (entry) => end(entry.to)))}`;
    case 'unpointed':
      return `a cage does point at ${cell(fact.cell)}`;
    case 'struck-set':
      return `${cage(fact.cage)} needs the digit set ${setText(fact.digits)}, which is struck out`;
    case 'struck-reading':
      return `${cage(fact.cage)} needs the reading “${cell(fact.reading.target)}, sum ${fact.reading.sum}”, which is struck out`;
    case 'struck-shape':
      return `${cage(fact.cage)} needs a shape that is struck out`;
  }
}

/** The opposite of a claim, as a clause: "r3c4 is not 5". */
export function denial(problem: Problem, { move: [change], facts }: PlayerClaim): string {
  if (!('layer' in change)) return denyFacts(problem, facts);
  const where = cellName(problem.board, change.cell);
  return change.layer === 'digits'
    ? `${where} is not ${digitIn(change.value)}`
    : `the centre marks in ${where} leave out its digit`;
}
