// The lines that back where a pigeon cage may point.
import { colOf, rowOf, type Cell } from '../../grid/board';
import { SET_SIZE, SET_SUM, setOf } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { ascending, unique } from '../../util/lists';
import { plural } from '../../util/words';
import { addressOf, boardCase, saidIn, supposing, type Case, type Target } from '../cases/case';
import type { Knowledge } from '../knowledge/knowledge';
import { isNameable, loopSums, SPELLING, sumSetOf, sumsIn, type SumSet } from '../knowledge/loop-sums';
import { not, type Statement } from '../knowledge/statement';
import { onBoard } from '../proof/lines';
import { anyCell, cagesText, cageText, notedText } from '../proof/phrases';
import { standing } from '../proof/standing-facts';
import { stated } from '../proof/statements';
import type { ProofLine } from '../proof/step';
import { allSets } from '../tables/fillings';
import { targetCells } from '../tables/targets';
import { citeReach, notedSumsLine, standingSums } from './cite';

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

/** Why the arrows keep `from` from pointing at these cages. */
export function citeArrows(k: Knowledge, from: CageId, cages: readonly CageId[]): ProofLine[] {
  if (!cages.length) return [];
  const { next } = k.notes[from];
  if (next !== undefined) return [onBoard(k, { type: 'points', cage: from, among: [next] })];
  const taken = cages.filter((id) => k.notes[id].previous !== undefined);
  const barred = cages.filter((id) => !taken.includes(id));
  const avoiding = (among: CageId[]) => not({ type: 'points', cage: from, among });
  const text = `${cagesText(k, taken)} ${plural(taken.length, 'is', 'are')} already pointed at`;
  return [
    ...(taken.length ? [onBoard(k, avoiding(taken), { text })] : []),
    ...(barred.length
      ? [
          onBoard(k, avoiding(barred), {
            text: notedText(
              k,
              stated(k, avoiding(barred)),
              (own) => !barred.some((id) => own.notes[from].successors.includes(id)),
            ),
          }),
        ]
      : []),
  ];
}

/** Why the arrows keep `from` from naming these cells. */
function citeMissed(k: Knowledge, from: CageId, targets: readonly Target[]): ProofLine[] {
  if (!targets.length) return [];
  const { target, missed } = k.notes[from];
  if (target !== undefined) return [onBoard(k, { type: 'names', cage: from, among: [target] })];
  const names = (among: Cell[]): Statement => ({ type: 'names', cage: from, among });
  const struck = ascending(targets.map(({ cell }) => cell).filter((cell) => missed.includes(cell)));
  const unlisted = targets
    .filter(({ cell }) => !missed.includes(cell))
    .map(({ cell, next }) =>
      not({ type: 'all', of: [names([cell]), { type: 'points', cage: from, among: [next] }] }),
    );
  const others = anyCell(
    k,
    targets.map(({ cell }) => cell).filter((cell) => !missed.includes(cell)),
  );
  return [
    ...(struck.length
      ? [
          onBoard(k, not(names(struck)), {
            text: notedText(k, stated(k, not(names(struck))), (own) =>
              struck.every((cell) => own.notes[from].missed.includes(cell)),
            ),
          }),
        ]
      : []),
    ...(unlisted.length
      ? [
          onBoard(
            k,
            { type: 'all', of: unlisted },
            { text: `the possible arrows of ${cageText(k, from)} leave out ${others}` },
          ),
        ]
      : []),
  ];
}

/** Why the cage cannot land on each cell with the sums that `straySums` gives for it. */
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
  const unnamed = ascending(accountedFor(({ cell }) => !isNameable(k.board, cell)).map(({ cell }) => cell));
  const noted = ({ next }: Target) => sumSetOf(k.notes[next].sums ?? sumsIn(~0 >>> 1));
  const summed = unique(strays.filter((own) => own.sums & loop & ~noted(own)).map(({ next }) => next));
  const offLoop = strays.some((own) => own.sums & ~loop & (summed.includes(own.next) ? noted(own) : -1));
  return [
    ...citeMissed(k, cage.id, [...aimedElsewhere, ...missed]),
    ...citeArrows(k, cage.id, unique(unlinked.map(({ next }) => next))),
    ...(unnamed.length
      ? [
          standing(
            k,
            'unnamed',
            not({ type: 'names', cage: cage.id, among: unnamed }),
            `no cage can name ${anyCell(k, unnamed)}`,
          ),
        ]
      : []),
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
  return [
    onBoard(
      k,
      { type: 'all', of: within },
      { text: `${cagesText(k, hidden)} can only reach the cells that are lit` },
    ),
  ];
}
