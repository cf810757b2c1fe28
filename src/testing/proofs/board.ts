// What a position shows at a glance, read straight from its digits, marks and notes.
import type { Cell } from '../../grid/board';
import type { Statement } from '../../hints/knowledge/statement';
import { cagesOf, type Cage } from '../../puzzle/cages';
import { claimsOf, type ArrowEnd, type Fact, type FactOf } from '../../puzzle/facts';
import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { remembered } from '../../util/remember';
import { keptApart } from './clues';
import {
  blankState,
  inMask,
  knowing,
  maskOf,
  rivalsOf,
  sameMembers,
  spellingsOn,
  sum,
  writtenAs,
  type Spelling,
  type State,
} from './state';

export interface Seen {
  /** All that a `board` line may cite. */
  shown: State;
  /** Where a proof starts from. */
  blank: State;
  /** The two cells cannot hold one digit. */
  sees: (a: Cell, b: Cell) => boolean;
}

const not = (of: Statement): Statement => ({ type: 'not', of });

function neighbours({ board }: Problem, cell: Cell): Cell[] {
  const column = cell % board.cols;
  return [
    cell - board.cols,
    column ? cell - 1 : -1,
    column < board.cols - 1 ? cell + 1 : -1,
    cell + board.cols,
  ].filter((near) => near >= 0 && near < board.rows * board.cols);
}

const grown = new WeakMap<Cage, Cell[][]>();

/** Every connected shape that starts at the clue, has the printed cells and avoids the free ones. */
function printedShapes(problem: Problem, cage: Cage): Cell[][] {
  if (cage.known.length >= cage.size) return [cage.known];
  if (grown.has(cage)) return grown.get(cage)!;
  let shapes = [[cage.clue]];
  while (shapes.length && shapes[0].length < cage.size) {
    const larger = shapes.flatMap((shape) =>
      shape
        .flatMap((cell) => neighbours(problem, cell))
        .filter((near) => near > cage.clue && !shape.includes(near) && !cage.free.includes(near))
        .map((near) => [...shape, near].sort((a, b) => a - b)),
    );
    shapes = [...new Map(larger.map((shape) => [shape.join(), shape])).values()];
  }
  grown.set(
    cage,
    shapes.filter((shape) => cage.known.every((cell) => shape.includes(cell))),
  );
  return grown.get(cage)!;
}

/** The notes of a position. A list that is still open says nothing. */
class Notes {
  private readonly facts: Fact[];
  readonly cages: readonly Cage[];
  /** A join binds only where all the hidden cages are of one declaration. */
  readonly joins: Cell[][];
  /** By cage: the cells drawn into it. */
  readonly inside: Cell[][];

  constructor(
    readonly problem: Problem,
    position: Position,
  ) {
    this.facts = claimsOf(Object.values(position.facts)).flat();
    this.cages = cagesOf(problem);
    const oneDeclaration =
      new Set(this.cages.filter(({ hidden }) => hidden).map(({ rule }) => rule)).size === 1;
    this.joins = this.of('edge').flatMap(({ cells, joined }) => (joined && oneDeclaration ? [cells] : []));
    this.inside = this.cages.map((cage) => this.cellsInside(cage));
  }

  of<T extends Fact['type']>(type: T): FactOf<T>[] {
    return this.facts.filter((fact): fact is FactOf<T> => fact.type === type);
  }

  ownersOf(cell: Cell): Cage[] {
    return this.of('among').flatMap((fact) => (fact.cell === cell ? this.cages[fact.cage] : []));
  }

  private cellsInside(cage: Cage): Cell[] {
    const cells = new Set([
      ...cage.known,
      ...this.of('member').flatMap((fact) => (fact.inside && fact.cage === cage.id ? fact.cell : [])),
      ...this.of('among').flatMap((fact) =>
        fact.cage === cage.id && this.ownersOf(fact.cell).length === 1 ? fact.cell : [],
      ),
    ]);
    for (const cell of cells)
      for (const join of cage.hidden ? this.joins : [])
        if (join.includes(cell)) join.forEach((end) => cells.add(end));
    return [...cells];
  }
}

function drawnShapes(notes: Notes, cage: Cage): Cell[][] {
  const own = <T extends { cage: number }>(facts: T[]) => facts.filter((fact) => fact.cage === cage.id);
  const elsewhere = (cell: Cell) => {
    const owners = notes.ownersOf(cell);
    return owners.length > 0 && !owners.includes(cage) && owners.every(({ rule }) => rule === cage.rule);
  };
  const outside = [
    ...rivalsOf(notes.problem, cage).flatMap(({ id }) => notes.inside[id]),
    ...own(notes.of('member')).flatMap(({ cell, inside }) => (inside ? [] : cell)),
    ...notes.of('caged').flatMap(({ cell, caged }) => (caged || !cage.hidden ? [] : cell)),
    ...notes.of('among').flatMap(({ cell }) => (elsewhere(cell) ? cell : [])),
    ...notes
      .of('arrow')
      .flatMap(({ from, to, state }) =>
        from === cage.id && state === 'certain' && 'cell' in to ? to.cell : [],
      ),
  ];
  const walls = notes.of('edge').filter(({ joined }) => !joined && cage.hidden);
  return printedShapes(notes.problem, cage).filter((shape) => {
    const has = (cell: Cell) => shape.includes(cell);
    return (
      notes.inside[cage.id].every(has) &&
      !outside.some(has) &&
      !walls.some(({ cells }) => cells.every(has)) &&
      (!cage.hidden || notes.joins.every(([a, b]) => has(a) === has(b))) &&
      own(notes.of('takes-one')).every(({ cells }) => cells.some(has)) &&
      !own(notes.of('struck-shape')).some(({ cells }) => sameMembers(cells, shape))
    );
  });
}

const arrowStatement = (cage: number, end: ArrowEnd): Statement =>
  'cage' in end ? { type: 'points', cage, among: [end.cage] } : { type: 'names', cage, among: [end.cell] };

/** What one note says by itself, unless it is only an entry of a list or only narrows shapes. */
export function noteStatement(fact: Fact): Statement | undefined {
  if (fact.type === 'alike') return fact;
  if (fact.type === 'struck-digit')
    return { type: 'nowhere', cells: [fact.cell], digits: maskOf(fact.digit) };
  if (fact.type === 'digit')
    return { type: fact.held ? 'holds' : 'lacks', cage: fact.cage, digits: maskOf(fact.digit) };
  if (fact.type === 'member')
    return { type: fact.inside ? 'takes' : 'avoids', cage: fact.cage, cells: [fact.cell] };
  if (fact.type === 'takes-one') return not({ type: 'avoids', cage: fact.cage, cells: fact.cells });
  if (fact.type === 'struck-set') return not({ type: 'set', cage: fact.cage, among: [fact.digits] });
  if (fact.type === 'struck-reading') return not({ type: 'reads', cage: fact.cage, among: [fact.reading] });
  if (fact.type === 'linked')
    return anyOf([fact.cages, fact.cages.toReversed()].map(([from, cage]) => arrowStatement(from, { cage })));
  if (fact.type !== 'arrow' || fact.state === 'possible') return undefined;
  const arrow = arrowStatement(fact.from, fact.to);
  return fact.state === 'certain' ? arrow : not(arrow);
}

const anyOf = (statements: Statement[]): Statement => not({ type: 'all', of: statements.map(not) });

/** A list of sets shows the cage's sums, and the digits that its cells lack. */
const setStatements = (cage: number, among: number[], inside: Cell[]): Statement[] => [
  { type: 'set', cage, among },
  { type: 'sum', cage, among: among.map((set) => sum(inMask(set))) },
  { type: 'nowhere', cells: inside, digits: among.reduce((unused, set) => unused & ~set, -1) },
];

function cageStatements(notes: Notes, { digits }: Position, cage: Cage): Statement[] {
  const { id } = cage;
  const inside = notes.inside[id];
  const sums = notes.of('sum').flatMap((fact) => (fact.cage === id ? fact.sum : []));
  const made =
    inside.length === cage.size && inside.every((cell) => digits[cell])
      ? [sum(inside.map((cell) => writtenAs(digits[cell])))]
      : [];
  const said = cage.sum === undefined ? sums : [cage.sum];
  const arrows = notes.of('arrow').filter(({ from }) => from === id);
  const possible = arrows.filter(({ state }) => state === 'possible').map(({ to }) => arrowStatement(id, to));
  const next = arrows.flatMap(({ to, state }) => {
    if (state !== 'certain') return [];
    return 'cage' in to
      ? to.cage
      : rivalsOf(notes.problem, cage).flatMap((rival) =>
          notes.inside[rival.id].includes(to.cell) ? rival.id : [],
        );
  });
  const barred = notes.of('digit').filter((fact) => fact.cage === id && !fact.held);
  // A what-if may fill a cage to the wrong sum, and then its proof cites the right one.
  const totals = [said, sums, said.length && !said.includes(made[0]) ? [] : made].filter(
    (among) => among.length,
  );
  const sets = notes.of('set').flatMap((fact) => (fact.cage === id ? fact.digits : []));
  const linked = notes
    .of('linked')
    .flatMap(({ cages }) => (cages.includes(id) ? cages.filter((end) => end !== id) : []));
  const plays = notes.of('plays').filter((fact) => fact.cage === id);
  const keepsPlays = ({ roles }: Spelling) =>
    plays.every(({ role }) => plays.some((fact) => fact.role === role && fact.digit === roles[role]));
  return [
    ...(sets.length && !cage.repeats ? setStatements(id, sets, inside) : []),
    ...(linked.length > 1
      ? (['points', 'pointed'] as const).map((type) => ({ type, cage: id, among: linked }))
      : []),
    ...(plays.length
      ? [{ type: 'reads', cage: id, among: spellingsOn(notes.problem.board).filter(keepsPlays) } as const]
      : []),
    ...totals.map((among): Statement => ({ type: 'sum', cage: id, among })),
    ...barred.map(({ digit }): Statement => ({
      type: 'nowhere',
      cells: inside.filter((cell) => !digits[cell]),
      digits: maskOf(digit),
    })),
    ...(possible.length ? [anyOf(possible)] : []),
    ...next.flatMap((to): Statement[] => [
      { type: 'points', cage: id, among: [to] },
      { type: 'pointed', cage: to, among: [id] },
    ]),
    ...(cage.kind === 'pigeon'
      ? [not({ type: 'names', cage: id, among: notes.of('unpointed').map(({ cell }) => cell) })]
      : []),
  ];
}

/** The notes that put cells in one of several cages. */
function containments(notes: Notes): Statement[] {
  const inOne = (cells: Cell[], cages: readonly Cage[]) =>
    anyOf(cages.map(({ id }) => ({ type: 'takes', cage: id, cells })));
  const hidden = notes.cages.filter((cage) => cage.hidden);
  const roles = notes.of('role');
  return [
    ...notes.of('among').map(({ cell }) => inOne([cell], notes.ownersOf(cell))),
    ...notes.of('caged').flatMap(({ cell, caged }) => (caged ? inOne([cell], hidden) : [])),
    ...notes.of('edge').flatMap(({ cells, joined }) => (joined ? inOne(cells, hidden) : [])),
    ...notes
      .of('arrow')
      .flatMap(({ from, to, state }) =>
        state === 'certain' && 'cell' in to
          ? inOne([to.cell], rivalsOf(notes.problem, notes.cages[from]))
          : [],
      ),
    ...roles.flatMap(({ cell }): Statement[] => [
      inOne(
        [cell],
        notes.cages.filter(({ kind }) => kind === 'pigeon'),
      ),
      { type: 'role', cell, among: roles.flatMap((fact) => (fact.cell === cell ? fact.role : [])) },
    ]),
  ];
}

/** A test often reads one position many times, and never changes it. */
export const readBoard = remembered((problem: Problem) =>
  remembered((position: Position) => seenOn(problem, position)),
);

function seenOn(problem: Problem, position: Position): Seen {
  const notes = new Notes(problem, position);
  const groups = [
    ...problem.board.houses,
    ...keptApart(problem),
    ...notes.cages.flatMap(({ id, repeats }) => (repeats ? [] : [notes.inside[id]])),
  ];
  const seen = position.digits.map(() => new Set<Cell>());
  for (const group of groups) for (const a of group) for (const b of group) seen[a].add(b);
  const sees = (a: Cell, b: Cell) => a !== b && seen[a].has(b);
  const blank = blankState(
    problem,
    notes.cages.map((cage) => drawnShapes(notes, cage)),
  );
  const digits = position.digits.map((written, cell) => {
    const marks = written
      ? [writtenAs(written)]
      : position.centre[cell]
        ? inMask(position.centre[cell])
        : problem.board.digits;
    const inSight = [...seen[cell]]
      .filter((at) => at !== cell && position.digits[at])
      .map((at) => writtenAs(position.digits[at]));
    return marks.filter((digit) => !inSight.includes(digit));
  });
  const statements = [
    ...claimsOf(Object.values(position.facts)).flatMap(([fact]) => noteStatement(fact) ?? []),
    ...notes.cages.flatMap((cage) => cageStatements(notes, position, cage)),
    ...containments(notes),
  ];
  return {
    blank,
    sees,
    shown: statements.reduce((state, statement) => knowing(state, statement), { ...blank, digits }),
  };
}
