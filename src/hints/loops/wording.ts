import type { Knowledge } from '../knowledge/knowledge';
import { cagesText, cageText, cellNames, cellsText, setText } from '../proof/phrases';
import { cellName } from '../../grid/board';
import type { Cage, CageId } from '../../puzzle/cages';
import type { Reading } from '../../puzzle/facts';
import { ascending, unique } from '../../util/lists';
import { loopReadings } from '../../puzzle/readings';
import { allOf, capital, counted, oneOf, oneOfSums, plural } from '../../util/words';
import { agrees, fillingsOf } from '../cages/fillings';
import { fittingSets, LISTED } from '../cages/wording';
import { notedSums } from '../cages/landing';

const targetsOf = (readings: readonly Reading[]) => ascending(readings.map(({ target }) => target));

/** "r5c7 or r7c5 with sum 14, or r3c2 with sum 15 or 17". */
export function readingList(k: Knowledge, readings: readonly Reading[]): string {
  const bySums = new Map<string, string[]>();
  for (const target of targetsOf(readings)) {
    const sums = oneOfSums(readings.filter((own) => own.target === target).map(({ sum }) => sum));
    bySums.set(sums, [...(bySums.get(sums) ?? []), cellName(k.board, target)]);
  }
  return [...bySums].map(([sums, names]) => `${oneOf(names)} with sum ${sums}`).join(', or ');
}

/** Why the readings are no good, given the cages that each could land in. */
function objectionsTo(
  k: Knowledge,
  cage: Cage,
  readings: Reading[],
  ownersOf: (reading: Reading) => Cage[],
): string[] {
  const owners = unique(readings.flatMap(ownersOf)).map(({ id }) => id);
  const open = owners.filter((id) => k.notes[cage.id].successors.includes(id));
  const taken = owners.filter((id) => !open.includes(id) && k.notes[id].previous !== undefined);
  const barred = owners.filter((id) => !open.includes(id) && !taken.includes(id));
  const are = (ids: CageId[], state: string) =>
    ids.length ? [`${cagesText(k, ids)} ${plural(ids.length, 'is', 'are')} ${state}`] : [];
  const sumsInto = (id: CageId) =>
    readings.filter((reading) => ownersOf(reading).includes(k.cages[id])).map(({ sum }) => sum);
  const missummed = open.filter((id) => !sumsInto(id).some((sum) => notedSums(k, id).includes(sum)));
  const struck = readings.filter((reading) =>
    ownersOf(reading).some(({ id }) => open.includes(id) && !missummed.includes(id)),
  );
  return [
    ...are(taken, 'already pointed at'),
    ...are(barred, 'ruled out'),
    ...missummed.map((id) => `${cageText(k, id)} cannot sum to ${oneOfSums(sumsInto(id))}`),
    ...(struck.length ? [`the notes rule out ${readingList(k, struck)}`] : []),
  ];
}

/** For a cage whose digits are settled: the cells that they name, and what is wrong with those that fail. */
function settledReadingsText(k: Knowledge, cage: Cage, all: readonly Reading[]): string | undefined {
  const { readings, sets } = fillingsOf(k, cage);
  const rivals = k.rivalsOf(cage);
  const ownersOf = ({ target }: Reading) => rivals.filter(({ id }) => k.notes[id].reach.includes(target));
  const caged = all.filter((reading) => ownersOf(reading).length);
  const failed = caged.filter((reading) => !readings.some((own) => own === reading));
  const objections = objectionsTo(k, cage, failed, ownersOf);
  if (objections.length > 3) return undefined;
  const cells = targetsOf(caged);
  const sure = caged.every((reading) =>
    ownersOf(reading).some(({ id }) => k.notes[id].known.includes(reading.target)),
  );
  const lie = sure ? plural(cells.length, 'is', 'are') : 'can be';
  const start = `${cageText(k, cage.id)} holds ${setText(sets[0])}. Of the cells that those digits can name, only ${cellsText(k, cells)} ${lie} in another cage`;
  if (failed.length)
    return `${start}. ${capital(allOf(objections))}, which leaves ${readingList(k, readings)}.`;
  const sums = ascending(readings.map(({ sum }) => sum));
  return sums.length === 1 ? `${start}, and the other two digits spell ${sums[0]}.` : `${start}.`;
}

/** Which readings a cage has left. */
export function readingsText(k: Knowledge, cage: Cage): string {
  const notes = k.notes[cage.id];
  const { readings } = fillingsOf(k, cage);
  const table = loopReadings(k.board);
  const ownSets = fittingSets(k, cage).filter((set) => agrees(notes, set));
  const settled =
    ownSets.length === 1 && notes.successors.length > 1
      ? settledReadingsText(
          k,
          cage,
          table.filter(({ digits }) => digits === ownSets[0]),
        )
      : undefined;
  if (settled) return settled;
  const name = cageText(k, cage.id);
  const able = `${ownSets.length <= 3 ? `${name} holds ${oneOf(ownSets.map(setText).sort())}, so it` : `With the digits that fit it, ${name}`}`;
  const goal = notes.successors.length === 1 ? cageText(k, notes.successors[0]) : 'another cage';
  return readings.length <= LISTED
    ? `${able} can point at ${goal} only by reading ${readingList(k, readings)}.`
    : `${able} has ${counted(readings.length, 'way')} to point at ${goal}, and they only name ${oneOf(cellNames(k, targetsOf(readings)))}.`;
}

/** "name r5c4 or r6c5, and spell 19". */
function demandText(k: Knowledge, cage: Cage): string {
  const { reach } = k.notes[cage.id];
  const nameable = reach.filter((cell) => loopReadings(k.board).some(({ target }) => target === cell));
  const cells =
    nameable.length > LISTED
      ? `a cell that ${cageText(k, cage.id)} can reach`
      : oneOf(cellNames(k, nameable));
  return `name ${cells}, and spell ${oneOfSums(notedSums(k, cage.id))}`;
}

export function cannotPointText(k: Knowledge, from: CageId, to: Cage): string {
  const [name, other] = [cageText(k, from), cageText(k, to.id)];
  return k.notes[from].successors.includes(to.id)
    ? `To point at ${other}, ${name} would have to ${demandText(k, to)}, which its digits cannot do`
    : `The arrows show that ${name} does not point at ${other}`;
}

/** Why one cage alone can point at `cage`, given its readings that do. */
export function onlyPointerText(k: Knowledge, cage: Cage, from: Cage, readings: readonly Reading[]): string {
  const free = k.rivalsOf(cage).every(({ id }) => k.notes[id].successors.includes(cage.id));
  const how = readings.length <= 3 ? `: ${readingList(k, readings)}` : '';
  return `Whatever points at ${cageText(k, cage.id)} must ${demandText(k, cage)}. ${free ? 'Only' : 'Of the cages that the arrows allow, only'} ${cageText(k, from.id)} can${how}.`;
}
