import type { Knowledge } from '../../../core/knowledge/knowledge';
import { cagesText, cageText, cellNames, setText } from '../../../core/phrases';
import { cellName } from '../../../puzzle/board';
import type { Cage } from '../../../puzzle/cages';
import type { Reading } from '../../../puzzle/facts';
import { ascending } from '../../../puzzle/lists';
import { oneOf } from '../../../puzzle/words';
import { fillingsOf } from '../../cage/deductions/fillings';

export function readingList(k: Knowledge, readings: readonly Reading[]): string {
  return oneOf(
    ascending(readings.map(({ target }) => target)).map(
      (target) =>
        `${cellName(k.board, target)} with sum ${oneOf(ascending(readings.filter((own) => own.target === target).map(({ sum }) => sum)))}`,
    ),
  );
}

export function readingsText(k: Knowledge, cage: Cage): string {
  const { readings, sets } = fillingsOf(k, cage);
  return `${cageText(k, cage.id)} (${sets.map(setText).join()}) can only read ${readingList(k, readings)}.`;
}

export function pointersText(k: Knowledge, cage: Cage, pointers: Cage[]): string {
  return `Only ${cagesText(
    k,
    pointers.map(({ id }) => id),
  )} can point at ${oneOf(cellNames(k, k.notes[cage.id].reach))}.`;
}
