// The lines that back where a pigeon cage may point.
import { colOf, rowOf, type Cell } from '../../grid/board';
import { SET_SIZE, SET_SUM, setOf } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { ascending, unique } from '../../util/lists';
import { plural } from '../../util/words';
import { addressOf, boardCase, saidIn, supposing, type Case, type Target } from '../cases/case';
import type { Knowledge } from '../knowledge/knowledge';
import { shows } from '../knowledge/learn';
import { isNameable, loopSums, SPELLING, sumSetOf, sumsIn, type SumSet } from '../knowledge/loop-sums';
import { all, naming, not, pointing, type Statement } from '../knowledge/statement';
import { fromNotes, onBoard } from '../proof/lines';
import { anyCell, cagesText, cageText } from '../proof/phrases';
import { citeUnnamed, standingSums } from '../proof/standing-facts';
import type { ProofLine } from '../proof/step';
import { allSets } from '../tables/fillings';
import { targetCells } from '../tables/targets';
import { citeReach, notedSumsLine } from './cite';

export const cellsAmong = (targets: readonly Target[]): Cell[] => ascending(targets.map(({ cell }) => cell));

/** Where the cage could point if there were no notes and no standing facts, but only what the case has said. */
function unnotedTargets(c: Case): Target[] {
  const { k, cage } = c;
  const digits = setOf(k.board.digits);
  const spelt = allSets(k, cage)
    .map((set) => SET_SUM[set])
    .filter((sum) => SET_SIZE[SPELLING[sum]] === 2 && !(SPELLING[sum] & ~digits));
  const spellable = sumSetOf(spelt);
  const targets = k
    .rivalsOf(cage)
    .flatMap(({ id: next }) =>
      k.notes[next].reach
        .filter((cell) => rowOf(k.board, cell) !== colOf(k.board, cell))
        .map((cell) => ({ cell, address: addressOf(k, cell), next, sums: spellable })),
    );
  const said = saidIn(c).reduce(supposing, { ...boardCase(k, cage.id), targets, spellable });
  return said.targets.map((aim) => ({ ...aim, sums: said.spellable }));
}

/** Why the arrows keep these cages from coming next after this one, or with `pointed`, before it. */
export function citeArrows(
  k: Knowledge,
  type: 'points' | 'pointed',
  cage: CageId,
  cages: readonly CageId[],
): ProofLine[] {
  if (!cages.length) return [];
  const isOut = type === 'points';
  const ends = (other: CageId): [CageId, CageId] => (isOut ? [cage, other] : [other, cage]);
  const linked = k.notes[cage][isOut ? 'next' : 'previous'];
  if (linked !== undefined) return [onBoard(k, pointing(...ends(linked)))];
  const busy = cages.filter((id) => k.notes[id][isOut ? 'previous' : 'next'] !== undefined);
  const barred = cages.filter((id) => !busy.includes(id));
  const none = (among: CageId[]) => not({ type, cage, among });
  const already = isOut
    ? `${plural(busy.length, 'is', 'are')} already pointed at`
    : `already ${plural(busy.length, 'points', 'point')} elsewhere`;
  const isShown = (own: Knowledge) => barred.every((id) => shows(own, not(pointing(...ends(id)))));
  const unpointed = `${cagesText(k, barred)} ${plural(barred.length, 'does', 'do')} not point at ${cageText(k, cage)}`;
  return [
    ...(busy.length ? [onBoard(k, none(busy), `${cagesText(k, busy)} ${already}`)] : []),
    ...(barred.length ? [fromNotes(k, none(barred), isShown, isOut ? undefined : unpointed)] : []),
  ];
}

/** Why the arrows keep `from` from naming these cells. */
function citeMissed(k: Knowledge, from: CageId, targets: readonly Target[]): ProofLine[] {
  if (!targets.length) return [];
  const { target, missed } = k.notes[from];
  if (target !== undefined) return [onBoard(k, naming(from, target))];
  const struck = cellsAmong(targets).filter((cell) => missed.includes(cell));
  const isShown = (own: Knowledge) => struck.every((cell) => own.notes[from].missed.includes(cell));
  const unlisted = targets.filter(({ cell }) => !missed.includes(cell));
  const of = unlisted.map(({ cell, next }) => not(all([naming(from, cell), pointing(from, next)])));
  const text = `the possible arrows of ${cageText(k, from)} leave out ${anyCell(k, cellsAmong(unlisted))}`;
  return [
    ...(struck.length ? [fromNotes(k, not({ type: 'names', cage: from, among: struck }), isShown)] : []),
    ...(unlisted.length ? [onBoard(k, { type: 'all', of }, text)] : []),
  ];
}

/** Why the cage cannot name each cell with the sums that `straySums` gives for it. */
export function citeTargets(c: Case, straySums: (aim: Target) => SumSet): ProofLine[] {
  const { k, cage } = c;
  const { successors, target } = k.notes[cage.id];
  const loop = sumSetOf(loopSums(k.board));
  let strays = unnotedTargets(c)
    .map((aim) => ({ ...aim, sums: aim.sums & straySums(aim) }))
    .filter(({ sums }) => sums);
  /** Takes those that one reason accounts for off the list. */
  function accountedFor(test: (aim: Target) => boolean): Target[] {
    const found = strays.filter(test);
    strays = strays.filter((aim) => !found.includes(aim));
    return found;
  }
  const aimedElsewhere = accountedFor(({ cell }) => target !== undefined && cell !== target);
  const unlinked = accountedFor(({ next }) => !successors.includes(next));
  const missed = accountedFor(({ cell, next }) => !targetCells(k, cage.id, next).includes(cell));
  const unnamed = cellsAmong(accountedFor(({ cell }) => !isNameable(k.board, cell)));
  const noted = ({ next }: Target) => sumSetOf(k.notes[next].sums ?? sumsIn(~0 >>> 1));
  const summed = unique(strays.filter((own) => own.sums & loop & ~noted(own)).map(({ next }) => next));
  const offLoop = strays.some((own) => own.sums & ~loop & (summed.includes(own.next) ? noted(own) : -1));
  return [
    ...citeMissed(k, cage.id, [...aimedElsewhere, ...missed]),
    ...citeArrows(k, 'points', cage.id, unique(unlinked.map(({ next }) => next))),
    ...citeUnnamed(k, 'names', cage.id, unnamed),
    ...summed.map((next) => notedSumsLine(k, next)),
    ...(offLoop ? [standingSums(k, 'spells', cage.id)] : []),
  ];
}

/** Where the hidden cages that it may point at can be. */
export function citeNextsReach({ k, targets }: Case): ProofLine[] {
  const hidden = unique(targets.map(({ next }) => next)).filter(
    (id) => k.notes[id].known.length < k.cages[id].size,
  );
  if (hidden.length < 2) return hidden.flatMap((id) => citeReach(boardCase(k, id)));
  const within = hidden.map((cage): Statement => ({ type: 'within', cage, cells: k.notes[cage].reach }));
  return [onBoard(k, all(within), `${cagesText(k, hidden)} can only reach the cells that are lit`)];
}
