// The premises of a listing: the lines that cite them, and how a gist says them.
import type { Cell } from '../../grid/board';
import { digitsOf, SET_SIZE } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { ascending, unique } from '../../util/lists';
import { allOf, plural, rangesOf } from '../../util/words';
import { rootOf, type Case } from '../cases/case';
import { notedSpelt, Outlook, type Link, type Premises } from '../cases/outlook';
import type { Knowledge } from '../knowledge/knowledge';
import { loopSums } from '../knowledge/loop-sums';
import { shows } from '../knowledge/learn';
import { all, being, naming, not, pointing } from '../knowledge/statement';
import { fromNotes, onBoard } from '../proof/lines';
import {
  anyCell,
  anyDigit,
  cagesText,
  cageText,
  everyDigit,
  readingText,
  setsText,
  stated,
} from '../proof/phrases';
import type { ProofLine } from '../proof/step';
import { LISTED } from '../prover/argument';
import { cellsWithRoles, targetCells } from '../tables/targets';
import { citeCell, citeHeld, citeUnusable, notedSetsLine, notedSumsLine } from './cite';

type Target = Pick<Link, 'target' | 'next'>;

const cellsAmong = (targets: readonly Target[]): Cell[] => ascending(targets.map(({ target }) => target));

/** A certain arrow, which also keeps all others from the cage that it points at. */
export const arrowLine = (k: Knowledge, from: CageId, to: CageId): ProofLine =>
  onBoard(
    k,
    all([pointing(from, to), { type: 'pointed', cage: to, among: [from] }]),
    stated(k, pointing(from, to)),
  );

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
  if (linked !== undefined) return [arrowLine(k, ...ends(linked))];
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
  const unlisted = targets.filter((own) => !missed.includes(own.target));
  const of = unlisted.map(({ target: cell, next }) => not(all([naming(from, cell), pointing(from, next)])));
  const text = `the possible arrows of ${cageText(k, from)} leave out ${anyCell(k, cellsAmong(unlisted))}`;
  return [
    ...(struck.length ? [fromNotes(k, not({ type: 'names', cage: from, among: struck }), isShown)] : []),
    ...(unlisted.length ? [onBoard(k, { type: 'all', of }, text)] : []),
  ];
}

/** The arrows that keep the cage from any other cell: of all, or of those that it has the digits for. */
function citeAims(outlook: Outlook, ofAll: boolean): ProofLine[] {
  const { c, premises } = outlook;
  const { k, cage } = c;
  if (!premises.arrows) return [];
  const { successors, target: aimed } = k.notes[cage.id];
  const strays = new Outlook(c, { ...premises, arrows: false }).aims
    .filter(({ address }) => ofAll || outlook.spellable(outlook.speakable, address))
    .flatMap(({ cell: target, nexts }) => nexts.map((next) => ({ target, next })));
  const isUnlinked = ({ target, next }: Target) => (aimed ?? target) === target && !successors.includes(next);
  const missed = strays.filter(
    (own) => !isUnlinked(own) && !targetCells(k, cage.id, own.next).includes(own.target),
  );
  return [
    ...citeMissed(k, cage.id, missed),
    ...citeArrows(k, 'points', cage.id, unique(strays.filter(isUnlinked).map(({ next }) => next))),
  ];
}

function citeSetNotes(c: Case, premises: Premises): ProofLine[] {
  const { k, cage } = c;
  const { sets, struckSets } = k.notes[cage.id];
  const unstruck = premises.struckSets ? new Outlook(c, { ...premises, struckSets: false }).sets() : [];
  const struck = unstruck.filter((set) => struckSets.includes(set));
  return [
    ...(sets ? [notedSetsLine(k, cage.id)] : []),
    ...(struck.length
      ? [onBoard(k, not(being(cage.id, struck)), `your notes rule out ${setsText(struck)}`)]
      : []),
  ];
}

function citeSpelt({ k, cage }: Case): ProofLine[] {
  const among = notedSpelt(k, cage.id);
  const says = { type: 'spells', cage: cage.id, among } as const;
  return among.length < loopSums(k.board).length ? [fromNotes(k, says, () => true)] : [];
}

/** The sums of a cage that it may point at; or, where that is less to read, only those of the links that it lacks. */
function citeNextSums(k: Knowledge, next: CageId, links?: readonly Link[]): ProofLine {
  const { sums = [] } = k.notes[next];
  const among = ascending(
    (links ?? []).flatMap((link) => (link.next === next && !sums.includes(link.sum) ? link.sum : [])),
  );
  if (!among.length || rangesOf(sums).length < LISTED) return notedSumsLine(k, next);
  return fromNotes(k, not({ type: 'sum', cage: next, among }), (own) => own.notes[next].sums === sums);
}

/** The notes on single readings and roles that rule out any of the links. */
export function citeLinkNotes(outlook: Outlook, links: readonly Link[]): ProofLine[] {
  const { k, cage } = outlook.c;
  const noted = links.filter((link) => outlook.faultOf(link) === 'noted');
  const { struckReadings } = k.notes[cage.id];
  const among = struckReadings.filter(({ target, sum }) =>
    noted.some((link) => link.target === target && link.sum === sum),
  );
  const text = `your notes rule out ${allOf(among.map((reading) => readingText(k, reading)))}`;
  return [
    ...(among.length ? [onBoard(k, not({ type: 'reads', cage: cage.id, among }), text)] : []),
    ...(noted.length ? cellsWithRoles(k, cage) : []).flatMap((cell) => [
      onBoard(k, { type: 'role', cell, among: k.roles.get(cell)! }),
      ...citeCell(outlook.c, cell),
    ]),
  ];
}

/** The digits of the premises that the board shows before anything is supposed. */
function ofBoard({ c, premises }: Outlook): Pick<Premises, 'held' | 'absent'> {
  const root = rootOf(c);
  return { held: premises.held & root.held, absent: premises.absent & ~root.layout.usable };
}

/**
 * `cited` hold on the board, and `supposed` only once the suppositions are made. With `links`, the argument goes through
 * those, and has no need of the facts that bear only on others.
 */
export function citePremises(
  outlook: Outlook,
  links?: readonly Link[],
): Record<'cited' | 'supposed', ProofLine[]> {
  const { c, premises } = outlook;
  const { k, cage } = c;
  const root = rootOf(c);
  const { held, absent } = ofBoard(outlook);
  return {
    cited: [
      ...citeSetNotes(c, premises),
      ...citeSpelt(c),
      ...(premises.ownSums && cage.sum === undefined ? [notedSumsLine(k, cage.id)] : []),
      ...citeHeld(root, held),
      ...citeUnusable(root, absent),
      ...citeAims(outlook, !links),
      ...premises.nextSums.map((next) => citeNextSums(k, next, links)),
    ],
    supposed: [...citeHeld(c, premises.held & ~held), ...citeUnusable(c, premises.absent & ~absent)],
  };
}

/** "has a 5 and no place for 2 or 3", or nothing. */
export function digitsText(outlook: Outlook): string {
  const { k, cage } = outlook.c;
  const { held, absent } = ofBoard(outlook);
  const parts = [
    ...(held ? [SET_SIZE[held] > 1 && absent ? `${allOf(digitsOf(held))},` : everyDigit(held)] : []),
    ...(absent ? [`no ${absent & ~k.notes[cage.id].barred ? 'place for ' : ''}${anyDigit(absent)}`] : []),
  ];
  return parts.length ? `has ${parts.join(' and ')}` : '';
}

/** "has no place for 1", of the digits that a supposition about its cells takes from the cage; or nothing. */
export function lossText(outlook: Outlook): string {
  const lost = outlook.premises.absent & ~ofBoard(outlook).absent & ~outlook.c.barred;
  return lost ? `has no place for ${anyDigit(lost)}` : '';
}
