// The loop ledger. It copies and adds what is on the board, and never rules anything out: that is the puzzle.
import { chainsOf, linksOf, pigeonDeclarations, type Chain } from '../checking/conflicts/chains';
import { snapshotOf, type CageSnapshot } from '../checking/conflicts/snapshot';
import type { Board } from '../grid/board';
import { digitsOf, SET_SIZE, SET_SUM, setOf } from '../grid/digits';
import { ROLES, type Role } from '../puzzle/facts';
import { announcedLoops, labelText, sameLabel } from '../kinds/cages/loop-labels';
import type { Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { notedRoles, sumsOnLoops } from '../puzzle/readings';
import { ascending, total, unique } from '../util/lists';
import type { Balance, Ledger, LedgerBox, LedgerRow, Tally } from './answers';

/** From this many sums up, a list is a range such as "teens", which says nothing of the ones digit. */
const RANGE = 4;

const typed = (values: readonly number[]): LedgerBox => ({ values, typed: values.length > 0 });

/** What is copied in takes a box's place only if it says more, so a note that disagrees stays in view. */
function filled(box: LedgerBox, copied: readonly number[]): LedgerBox {
  const values = ascending(copied);
  const narrows = values.length < box.values.length && values.every((value) => box.values.includes(value));
  return values.length && (narrows || !box.values.length) ? { values, typed: false } : box;
}

const settled = ({ values }: LedgerBox): number[] => (values.length === 1 ? [values[0]] : []);

function rowAsNoted(board: Board, own: CageSnapshot, next?: number): LedgerRow {
  const roles = notedRoles(board, own);
  const box = (role: Role) => typed(digitsOf(roles[role]));
  return {
    cage: own.cage.id,
    held: own.held | setOf(own.placed),
    sets: typed(own.sets),
    row: box('row'),
    column: box('column'),
    tens: box('tens'),
    ones: box('ones'),
    next,
    sum: typed(own.sums),
  };
}

/** The sums that a row's tens and ones spell. */
const speltBy = (board: Board, { tens, ones }: LedgerRow): number[] =>
  tens.values.flatMap((ten) =>
    ones.values.length
      ? ones.values.map((one) => 10 * ten + one)
      : sumsOnLoops(board).filter((sum) => Math.floor(sum / 10) === ten),
  );

/** Carries a row's digits into its sum, and a sum along its arrow in either direction. */
function carry(board: Board, own: LedgerRow, size: number, next?: LedgerRow): void {
  own.held |= setOf(ROLES.flatMap((role) => settled(own[role])).filter(Boolean));
  if (SET_SIZE[own.held] === size) own.sets = filled(own.sets, [own.held]);
  own.sum = filled(
    own.sum,
    own.sets.values.map((set) => SET_SUM[set]),
  );
  if (!next) return;
  const sums = next.sum.values;
  const ones = sums.map((sum) => sum % 10);
  own.tens = filled(
    own.tens,
    sums.map((sum) => Math.floor(sum / 10)),
  );
  if (sums.length < RANGE) own.ones = filled(own.ones, ones);
  next.sum = filled(next.sum, speltBy(board, own));
}

function rowsOf({ board }: Problem, pigeons: CageSnapshot[]): LedgerRow[] {
  const links = linksOf(pigeons);
  const rows = pigeons.map((own) =>
    rowAsNoted(board, own, links.find(({ from }) => from === own.cage)?.to.id),
  );
  // Each round carries a sum at least one cage further.
  for (let rounds = rows.length + 1; rounds; rounds--)
    for (const [n, row] of rows.entries())
      carry(
        board,
        row,
        pigeons[n].cage.size,
        rows.find(({ cage }) => cage === row.next),
      );
  return rows;
}

/** `count` boxes belong in it, though the cages of some may not be known to lie on this loop. */
function tally(boxes: LedgerBox[], count: number): Tally {
  const known = boxes.flatMap(settled);
  return { sum: total(known), blanks: count - known.length };
}

function balanceOf(rows: LedgerRow[], count: number, loops: Balance['loops']): Balance {
  const column = (...names: (Role | 'sum')[]) =>
    tally(
      names.flatMap((name) => rows.map((row) => row[name])),
      count * names.length,
    );
  return {
    loops,
    cages: rows.map(({ cage }) => cage),
    count,
    sums: column('sum'),
    addresses: column('row', 'column'),
    tens: column('tens'),
  };
}

/** One for each label, since loops that share theirs cannot be told apart, and one for them all. */
function balancesOf(pigeons: CageSnapshot[], rows: LedgerRow[], chains: Chain[]): Balance[] {
  const loops = announcedLoops(pigeons.map(({ cage }) => cage));
  const whole = balanceOf(rows, rows.length, loops);
  const labels = unique(loops.map(labelText));
  if (labels.length < 2) return [whole];
  const each = labels.map((text) => {
    const own = loops.filter((loop) => labelText(loop) === text);
    const members = chains.filter(({ label }) => sameLabel(label, own[0])).flatMap(({ cages }) => cages);
    const count = total(own.map(({ cages }) => cages));
    return balanceOf(
      rows.filter(({ cage }) => members.includes(cage)),
      count,
      own,
    );
  });
  return [...each, whole];
}

/** One for each pigeon declaration that is in view. */
export function ledgers(problem: Problem, position: Position): Ledger[] {
  const snapshot = snapshotOf(problem, position);
  return pigeonDeclarations(snapshot).map((pigeons) => {
    const rows = rowsOf(problem, pigeons);
    const chains = chainsOf(pigeons);
    return { rule: pigeons[0].cage.rule, rows, chains, balances: balancesOf(pigeons, rows, chains) };
  });
}
