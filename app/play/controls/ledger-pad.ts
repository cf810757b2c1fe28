// What the keys write in a box of the ledger. Every box is a note, so it is undone, saved and checked like any other.
import { cellAt } from '../../../src/grid/board';
import { bit, digitsOf, has, type DigitSet } from '../../../src/grid/digits';
import { inNameOrder } from '../../../src/puzzle/cages';
import type { Fact, Role } from '../../../src/puzzle/facts';
import { factsOf, type Move } from '../../../src/puzzle/position';
import { notedRoles } from '../../../src/puzzle/readings';
import { isSingle } from '../../../src/util/bits';
import type { DrawnCage } from '../../board/cages/drawn-cages';
import type { Column, Situation, Update } from './controls';
import { toggleArrow } from './notes';
import type { ToolPad } from './pad';
import { setPad, sumPad } from './value-pads';

const erasing = (facts: readonly Fact[]): Move => facts.map((erase) => ({ erase }));

const certainArrows = ({ position }: Situation, { id }: DrawnCage) =>
  factsOf(position, 'arrow').filter(({ from, state }) => from === id && state === 'certain');

/** Draws or removes each arrow as the Link tool would. */
const togglingArrows = ({ position, played }: Situation, arrows: Fact[]): Move =>
  arrows.flatMap((arrow) => toggleArrow(position.facts, played, [arrow]));

/** Leaves these digits in a role's box. A whole address is an arrow to that cell, so the board shows it too. */
function writing(now: Situation, cage: DrawnCage, role: Role, digits: DigitSet): Move {
  const { board } = now.puzzle;
  const wanted = { ...notedRoles(board, cage.noted), [role]: digits };
  const isAddress = role === 'row' || role === 'column';
  const roles: Role[] = isAddress ? ['row', 'column'] : [role];
  const [row, column] = [wanted.row, wanted.column].map((own) =>
    own && isSingle(own) ? digitsOf(own)[0] : 0,
  );
  const cell = isAddress ? cellAt(board, row, column) : undefined;
  const exact = isAddress ? certainArrows(now, cage).filter(({ to }) => 'cell' in to) : [];
  const old = factsOf(now.position, 'plays').filter(
    (fact) => fact.cage === cage.id && roles.includes(fact.role),
  );
  const written: Move =
    cell === undefined
      ? roles.flatMap((own) =>
          digitsOf(wanted[own] & ~cage.noted.plays[own]).map((digit) => ({
            note: { type: 'plays', cage: cage.id, role: own, digit },
          })),
        )
      : togglingArrows(now, [{ type: 'arrow', from: cage.id, to: { cell }, state: 'certain' }]);
  return [
    ...togglingArrows(now, exact),
    ...erasing(old.filter((fact) => cell !== undefined || !has(wanted[fact.role], fact.digit))),
    ...written,
  ];
}

const ROLE_HELP: Record<Role, string> = {
  row: 'the row that it points at',
  column: 'the column that it points at',
  tens: 'the tens digit of the next sum',
  ones: 'the ones digit of the next sum',
};

function rolePad(now: Situation, cage: DrawnCage, role: Role): ToolPad {
  const noted = notedRoles(now.puzzle.board, cage.noted)[role];
  const keys = now.puzzle.board.digits.map((digit) => ({
    typed: `${digit}`,
    pressed: has(noted, digit),
    press: () => ({ move: writing(now, cage, role, noted ^ bit(digit)) }),
  }));
  return { help: `Cage ${cage.name}: mark each digit that can be ${ROLE_HELP[role]}.`, look: 'sums', keys };
}

function nextPad(now: Situation, cage: DrawnCage): ToolPad {
  const others = inNameOrder(now.cages.filter(({ id, rule }) => rule === cage.rule && id !== cage.id));
  const drawn = certainArrows(now, cage);
  const keys = others.map(({ id, name }, n) => {
    const kept = drawn.filter(({ to }) =>
      'cage' in to ? to.cage === id : now.cages[id].cells.includes(to.cell),
    );
    const arrow: Fact = { type: 'arrow', from: cage.id, to: { cage: id }, state: 'certain' };
    // An arrow to a cell that no cage has yet may well end in this one.
    const stray = drawn.filter(
      ({ to }) => 'cage' in to || others.some((own) => now.cages[own.id].cells.includes(to.cell)),
    );
    return {
      typed: `${n + 1}`.padStart(`${others.length}`.length, '0'),
      face: name,
      shortcut: true,
      pressed: kept.length > 0,
      press: () => ({ move: togglingArrows(now, kept.length ? kept : [...stray, arrow]) }),
    };
  });
  return { help: `Choose the cage that ${cage.name} points at.`, look: 'sums', keys };
}

export function ledgerPad(now: Situation, cage: DrawnCage, column: Column): ToolPad {
  if (column === 'sets') return setPad(now);
  if (column === 'sum') return sumPad(now);
  return column === 'next' ? nextPad(now, cage) : rolePad(now, cage, column);
}

/** Empties a box of what was typed in it. */
export function clearBox(now: Situation, cage: DrawnCage, column: Column): Update {
  const own = <T extends 'set' | 'sum' | 'digit'>(type: T) =>
    factsOf(now.position, type).filter((fact) => 'cage' in fact && fact.cage === cage.id);
  if (column === 'next') return { move: togglingArrows(now, certainArrows(now, cage)) };
  if (column === 'sum') return { move: erasing(own('sum')) };
  if (column !== 'sets') return { move: writing(now, cage, column, 0) };
  return { move: erasing(cage.noted.sets.length ? own('set') : own('digit').filter(({ held }) => held)) };
}
