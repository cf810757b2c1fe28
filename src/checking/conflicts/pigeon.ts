import { cellName } from '../../grid/board';
import { pigeon as pigeonKind } from '../../kinds/cages/pigeon';
import type { Cage } from '../../puzzle/cages';
import { announcedLoops } from '../../kinds/cages/loop-labels';
import { keepsRoles } from '../../puzzle/readings';
import { ascending, total } from '../../util/lists';
import { allOf } from '../../util/words';
import { chainsOf, linksOf, neighboursOn, pigeonDeclarations } from './chains';
import { blame, YOUR_NOTES, type Conflict } from './conflict';
import { arrowTest, roleTest, routesFrom, routesLeft, routesTo, type Route } from './routes';
import type { CageSnapshot, Snapshot } from './snapshot';

const namesOf = (cages: Cage[]) => allOf(cages.map((cage) => cage.name));

/** No one digit is at fault here, so the cages are lit but not their digits. */
const loopConflict = (text: string, cages: Cage[]): Conflict => ({
  rule: pigeonKind.name,
  text,
  cells: [],
  cages: cages.map((cage) => cage.id),
});

function forksAndMerges(pigeons: CageSnapshot[]): Conflict[] {
  const links = linksOf(pigeons);
  return pigeons.flatMap(({ cage }) => {
    const after = links.filter((link) => link.from === cage).map((link) => link.to);
    const before = links.filter((link) => link.to === cage).map((link) => link.from);
    if (after.length > 1)
      return loopConflict(`Cage ${cage.name} points at ${namesOf(after)}, but can point at only one cage.`, [
        cage,
        ...after,
      ]);
    if (before.length > 1)
      return loopConflict(`Cages ${namesOf(before)} point at cage ${cage.name}, but only one can.`, [
        ...before,
        cage,
      ]);
    return [];
  });
}

/** Cages with more neighbours than a loop allows, once links of unknown direction are counted. */
function crowdedLinks(pigeons: CageSnapshot[]): Conflict[] {
  const links = linksOf(pigeons);
  return pigeons.flatMap((own) => {
    const { cage, linked } = own;
    const neighbours = neighboursOn(pigeons, links, own).map((other) => other.cage);
    return linked.length && neighbours.length > 2
      ? loopConflict(
          `Cage ${cage.name} is linked to ${namesOf(neighbours)}, but has only two neighbours on its loop.`,
          [cage, ...neighbours],
        )
      : [];
  });
}

function brokenChains(snapshot: Snapshot, pigeons: CageSnapshot[]): Conflict[] {
  return chainsOf(pigeons).flatMap(({ cages: ids, directed, fault }) => {
    if (!fault) return [];
    const cages = ids.map((id) => snapshot.cages[id].cage);
    const names = cages.map(({ name }, n) => (n ? `${directed[n - 1] ? '→' : '–'} ${name}` : name));
    const subject = cages.length > 1 ? `The chain ${names.join(' ')}` : `Cage ${cages[0].name}`;
    return loopConflict(`${subject} cannot be right. ${fault}`, cages);
  });
}

const isFull = ({ cage, placed }: CageSnapshot) => placed.length === cage.size;

/** Cages whose digits can point at nothing or, failing that, at which nothing can point. */
function strandedCages(snapshot: Snapshot, pigeons: CageSnapshot[]): Conflict[] {
  const arrivals = pigeons.flatMap(({ cage, fillings }) => routesTo(snapshot, cage.id, fillings));
  const routes = pigeons.map(({ cage, fillings }) => routesFrom(cage.id, fillings, arrivals));
  const mute = pigeons.filter((_, i) => !routes[i].length);
  if (mute.length)
    return mute.map((from) => {
      const reason = isFull(from)
        ? `no order of ${allOf(ascending(from.placed))} gives a cell of another cage and its sum`
        : 'however it is filled, its digits cannot give a cell of another cage and its sum';
      return blame(from, `Cage ${from.cage.name} can point at nothing: ${reason}.`);
    });
  const reached = new Set(routes.flat().map((route) => route.to));
  return pigeons
    .filter(({ cage }) => !reached.has(cage.id))
    .map((to) => {
      const sum = isFull(to) ? `its sum of ${total(to.placed)}` : 'its sum';
      return blame(
        to,
        `Nothing can point at cage ${to.cage.name}: no other cage can give one of its cells and ${sum}.`,
      );
    });
}

function wrongTotal(pigeons: CageSnapshot[]): Conflict[] {
  const cages = pigeons.map(({ cage }) => cage);
  const announced = total(announcedLoops(cages).map((loop) => loop.total));
  const actual = total(pigeons.flatMap(({ placed }) => placed));
  if (!announced || announced === actual || !pigeons.every(isFull)) return [];
  return [
    loopConflict(`The pigeon cages' digits total ${actual}, but the labels call for ${announced}.`, cages),
  ];
}

function arrowFault(snapshot: Snapshot, { cage, arrows }: CageSnapshot, routes: Route[]): string {
  for (const end of arrows.certain) {
    if ('cage' in end && routes.every((route) => route.to !== end.cage))
      return `Cage ${cage.name} cannot point at cage ${snapshot.cages[end.cage].cage.name}.`;
    if ('cell' in end && routes.every((route) => route.target !== end.cell))
      return `Cage ${cage.name} cannot point at ${cellName(snapshot.problem.board, end.cell)}.`;
  }
  return `The arrows and other notes leave cage ${cage.name} nowhere to point.`;
}

/** Which of the notes leave a cage with no route, if they do. */
function noteFault(snapshot: Snapshot, from: CageSnapshot, arrivals: Route[]): string | undefined {
  const { cage } = from;
  const routes = routesFrom(cage.id, from.open, arrivals);
  if (!routes.length) return `The noted digits and sums leave cage ${cage.name} nowhere to point.`;
  const spelt = routes.filter((route) => keepsRoles(snapshot.problem.board, from.plays, route));
  if (!spelt.length)
    return `Cage ${cage.name} has no reading with the address, tens and ones that the ledger gives it.`;
  const aimed = spelt.filter(arrowTest(from));
  if (!aimed.length) return arrowFault(snapshot, from, routes);
  const cast = aimed.filter(roleTest(snapshot, from));
  if (!cast.length) return `With the roles noted in it, cage ${cage.name} has nowhere to point.`;
  return routesLeft(snapshot, from, cast).length
    ? undefined
    : `Every reading left for cage ${cage.name} is struck out.`;
}

function misleadingNotes(snapshot: Snapshot, pigeons: CageSnapshot[]): Conflict[] {
  const arrivals = pigeons.flatMap(({ cage, open }) => routesTo(snapshot, cage.id, open));
  const faults = pigeons.flatMap((from) => {
    const fault = noteFault(snapshot, from, arrivals);
    return fault ? blame(from, fault, { rule: YOUR_NOTES, cells: [] }) : [];
  });
  if (faults.length) return faults;
  const reaches = (from: CageSnapshot, to: CageSnapshot) =>
    routesLeft(snapshot, from, arrivals).some((route) => route.to === to.cage.id);
  return pigeons.flatMap((one) =>
    one.linked
      .map((id) => snapshot.cages[id])
      .filter((other) => one.cage.id < other.cage.id && !reaches(one, other) && !reaches(other, one))
      .map(({ cage }) => ({
        ...loopConflict(
          `Cages ${namesOf([one.cage, cage])} are linked, but neither can point at the other.`,
          [one.cage, cage],
        ),
        rule: YOUR_NOTES,
      })),
  );
}

/** One fault upsets a cage's neighbours on the loop too, so only the plainest kind that is found is reported. */
function declarationConflicts(snapshot: Snapshot, pigeons: CageSnapshot[]): Conflict[] {
  const arrows = [...forksAndMerges(pigeons), ...crowdedLinks(pigeons), ...brokenChains(snapshot, pigeons)];
  if (pigeons.some(({ fillings }) => !fillings.length)) return arrows;
  const stranded = [...strandedCages(snapshot, pigeons), ...wrongTotal(pigeons)];
  if (stranded.length || arrows.length || pigeons.some(({ open }) => !open.length))
    return [...stranded, ...arrows];
  return misleadingNotes(snapshot, pigeons);
}

export const pigeonConflicts = (snapshot: Snapshot): Conflict[] =>
  pigeonDeclarations(snapshot).flatMap((pigeons) => declarationConflicts(snapshot, pigeons));
