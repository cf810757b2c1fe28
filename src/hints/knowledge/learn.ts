// From a position to what it shows, and on from there as conclusions are learnt.
import type { Cell } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { keepsDrawing, readNotes, type NotedCage, type Notes } from '../../puzzle/notes';
import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { highest } from '../../util/bits';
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

/** Whether the board already says this. */
export function shows(k: Knowledge, conclusion: Conclusion): boolean {
  switch (conclusion.type) {
    case 'place':
      return k.digits[conclusion.cell] === conclusion.digit;
    case 'struck-digit':
      return !has(k.candidates[conclusion.cell], conclusion.digit);
    case 'sum':
      return notedSums(k, conclusion.cage).every((sum) => sum === conclusion.sum);
    case 'no-sum':
      return !notedSums(k, conclusion.cage).includes(conclusion.sum);
    case 'holds':
      return !(conclusion.digits & ~k.shownDigits(conclusion.cage));
    case 'lacks':
      return !(conclusion.digits & ~k.notes[conclusion.cage].barred);
    case 'link': {
      const { next, target } = k.notes[conclusion.from];
      return next === conclusion.to && (conclusion.target ?? target) === target;
    }
    case 'no-link':
      return !k.notes[conclusion.from].successors.includes(conclusion.to);
    case 'miss': {
      const { missed, target } = k.notes[conclusion.from];
      return target !== undefined || missed.includes(conclusion.target);
    }
    case 'member': {
      const { known, reach } = k.notes[conclusion.cage];
      return conclusion.inside ? known.includes(conclusion.cell) : !reach.includes(conclusion.cell);
    }
  }
}

/** Every digit is written, every cage drawn and every arrow noted. */
export const isComplete = (k: Knowledge): boolean =>
  k.digits.every(Boolean) &&
  k.notes.every(
    ({ known, successors, next }, id) =>
      known.length === k.cages[id].size && (next !== undefined || !successors.length),
  );

/** Close to `Math.log2`, but exact, so that it ranks positions alike on every machine. */
function bits(options: number): number {
  const whole = highest(options);
  return options > 1 ? whole + options / (1 << whole) - 1 : 0;
}

/** Roughly how many yes-or-no answers are still needed. */
export function openness(k: Knowledge): number {
  let open = 0;
  for (const candidates of k.candidates) open += bits(SET_SIZE[candidates]);
  for (const { shapes, successors, sums } of k.notes)
    open += bits(shapes.length) + (successors.length && bits(successors.length) + bits(sums?.length ?? 16));
  return open;
}
