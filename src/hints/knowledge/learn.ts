import type { Cell } from '../../grid/board';
import { bit, digitsOf } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import type { Role } from '../../puzzle/facts';
import { keepsDrawing, readNotes, type NotedCage, type Notes } from '../../puzzle/notes';
import type { Position } from '../../puzzle/position';
import type { Puzzle } from '../../puzzle/puzzle';
import { sameList } from '../../util/lists';
import type { Conclusion } from './conclusion';
import { Knowledge } from './knowledge';

function aim(k: Knowledge, from: CageId, target: Cell): void {
  const rivals = k.rivalsOf(k.cages[from]).map((rival) => rival.id);
  const owner = rivals.find((id) => k.notes[id].known.includes(target));
  k.amend(from, { target });
  if (owner === undefined) k.contain({ note: 'among', cells: [target], cages: rivals });
  else k.link(from, owner);
}

function takeDrawing(k: Knowledge, notes: Notes, noted: NotedCage): void {
  const { cage, inside, struckShapes } = noted;
  for (const cell of inside) k.include(cage.id, cell);
  k.keepShapes(
    cage.id,
    (shape) => keepsDrawing(notes, noted, shape) && !struckShapes.some((struck) => sameList(shape, struck)),
  );
}

function takeDigitNotes(k: Knowledge, { cage: { id }, sums, held, barred, struckSets }: NotedCage): void {
  if (held || struckSets.length) k.amend(id, { held, struckSets });
  for (const digit of digitsOf(barred)) k.bar(id, digit);
  if (sums.length) k.keepSums(id, sums);
}

function takeArrows(k: Knowledge, { unpointed }: Notes, { cage, arrows, struckReadings }: NotedCage): void {
  if (cage.kind !== 'pigeon') return;
  const { certain, possible, 'ruled-out': ruledOut } = arrows;
  k.amend(cage.id, {
    struckReadings,
    ends: possible.length ? possible : undefined,
    missed: [...unpointed, ...ruledOut.flatMap((end) => ('cell' in end ? end.cell : []))],
  });
  k.keepSuccessors(cage.id, (next) => !ruledOut.some((end) => 'cage' in end && end.cage === next));
  for (const end of certain)
    if ('cell' in end) aim(k, cage.id, end.cell);
    else k.link(cage.id, end.cage);
}

export function knowledgeOf(puzzle: Puzzle, { digits, centre, facts }: Position): Knowledge {
  const k = new Knowledge(puzzle);
  const notes = readNotes(puzzle, facts);
  digits.forEach((digit, cell) => {
    if (digit) k.place(cell, digit);
    else k.restrict(cell, (centre[cell] || -1) & ~notes.struckDigits[cell]);
  });
  k.joins = notes.joins;
  k.roles = notes.roles;
  for (const noted of notes.cages) takeDrawing(k, notes, noted);
  for (const containment of notes.containments) k.contain(containment);
  for (const noted of notes.cages) {
    takeDigitNotes(k, noted);
    takeArrows(k, notes, noted);
  }
  return k;
}

function giveRole(k: Knowledge, cell: Cell, role: Role): void {
  const pigeons = k.cages.filter(({ kind }) => kind === 'pigeon').map(({ id }) => id);
  k.roles = new Map(k.roles).set(cell, [role]);
  // Roles bear on readings, so the cages' fillings are stale.
  for (const id of pigeons) k.amend(id, {});
  k.contain({ note: 'role', cells: [cell], cages: pigeons });
}

function learnOne(k: Knowledge, learnt: Conclusion): void {
  switch (learnt.type) {
    case 'place':
      return k.place(learnt.cell, learnt.digit);
    case 'candidates':
      return k.restrict(learnt.cell, learnt.keep);
    case 'struck-digit':
      return k.restrict(learnt.cell, ~bit(learnt.digit));
    case 'takes-one':
      return k.keepShapes(learnt.cage, (shape) => learnt.cells.some((cell) => shape.includes(cell)));
    case 'sums':
      return k.keepSums(learnt.cage, learnt.keep);
    case 'no-link':
      return k.keepSuccessors(learnt.from, (next) => next !== learnt.to);
    case 'link':
      if (learnt.target === undefined) return k.link(learnt.from, learnt.to);
      k.include(learnt.to, learnt.target);
      return aim(k, learnt.from, learnt.target);
    case 'member':
      return learnt.inside ? k.include(learnt.cage, learnt.cell) : k.exclude(learnt.cage, learnt.cell);
    case 'digit':
      if (!learnt.held) return k.bar(learnt.cage, learnt.digit);
      return k.amend(learnt.cage, { held: k.notes[learnt.cage].held | bit(learnt.digit) });
    case 'role':
      return giveRole(k, learnt.cell, learnt.role);
    case 'struck-set':
      return k.amend(learnt.cage, { struckSets: [...k.notes[learnt.cage].struckSets, learnt.digits] });
    case 'struck-reading':
      return k.amend(learnt.cage, {
        struckReadings: [...k.notes[learnt.cage].struckReadings, learnt.reading],
      });
    case 'struck-shape':
      return k.keepShapes(learnt.cage, (shape) => !sameList(shape, learnt.cells));
  }
}

/** Has the effect of writing the conclusions on the board and reading it afresh. */
export function learn(k: Knowledge, conclusions: readonly Conclusion[]): void {
  for (const conclusion of conclusions) learnOne(k, conclusion);
}
