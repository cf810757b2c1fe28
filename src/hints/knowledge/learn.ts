import type { Cell } from '../../grid/board';
import { bit, digitsOf } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { keepsDrawing, readNotes, type NotedCage, type Notes } from '../../puzzle/notes';
import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { sameList } from '../../util/lists';
import type { Conclusion } from './conclusion';
import { Knowledge } from './knowledge';
import { notedSums } from './loop-sums';

function aim(k: Knowledge, from: CageId, target: Cell): void {
  const rivals = k.rivalsOf(k.cages[from]).map((rival) => rival.id);
  const owner = rivals.find((id) => k.notes[id].known.includes(target));
  k.amend(from, { target });
  if (owner === undefined) k.contain({ note: 'among', cells: [target], cages: rivals });
  else k.link(from, owner);
}

function takeDrawing(k: Knowledge, notes: Notes, noted: NotedCage): void {
  const { cage, inside, struckShapes, takesOne } = noted;
  if (struckShapes.length || takesOne.length) k.amend(cage.id, { struckShapes, takesOne });
  for (const cell of inside) k.include(cage.id, cell);
  const isUntouched =
    ![struckShapes, takesOne, notes.walls, notes.joins].some(({ length }) => length) &&
    !k.notes[cage.id].reach.some((cell) => noted.bars[cell]);
  // A cage of nine cells has thousands of shapes.
  if (isUntouched) return;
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

export function knowledgeOf(problem: Problem, { digits, centre, facts }: Position): Knowledge {
  const k = new Knowledge(problem);
  const notes = readNotes(problem, facts);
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

function learnOne(k: Knowledge, learnt: Conclusion): void {
  switch (learnt.type) {
    case 'place':
      return k.place(learnt.cell, learnt.digit);
    case 'struck-digit':
      return k.restrict(learnt.cell, ~bit(learnt.digit));
    case 'sum':
      return k.keepSums(learnt.cage, [learnt.sum]);
    case 'no-sum':
      return k.keepSums(
        learnt.cage,
        notedSums(k, learnt.cage).filter((sum) => sum !== learnt.sum),
      );
    case 'holds':
      return k.amend(learnt.cage, { held: k.notes[learnt.cage].held | learnt.digits });
    case 'lacks':
      return digitsOf(learnt.digits).forEach((digit) => k.bar(learnt.cage, digit));
    case 'link':
      if (learnt.target === undefined) return k.link(learnt.from, learnt.to);
      k.include(learnt.to, learnt.target);
      return aim(k, learnt.from, learnt.target);
    case 'no-link':
      return k.keepSuccessors(learnt.from, (next) => next !== learnt.to);
    case 'miss':
      return k.amend(learnt.from, { missed: [...k.notes[learnt.from].missed, learnt.target] });
    case 'member':
      return learnt.inside ? k.include(learnt.cage, learnt.cell) : k.exclude(learnt.cage, learnt.cell);
  }
}

/** Has the effect of writing the conclusions on the board and reading it afresh. */
export function learn(k: Knowledge, conclusions: readonly Conclusion[]): void {
  for (const conclusion of conclusions) learnOne(k, conclusion);
}
