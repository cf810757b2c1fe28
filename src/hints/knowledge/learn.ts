import type { Cell } from '../../grid/board';
import type { Cage, CageId } from '../../puzzle/cages';
import { bit } from '../../grid/digits';
import { claimsOf, type Fact, type FactOf } from '../../puzzle/facts';
import { sameList, unique } from '../../util/lists';
import type { Position } from '../../puzzle/position';
import type { Puzzle } from '../../puzzle/puzzle';
import type { Conclusion } from '../proof/deduction';
import { Knowledge } from './knowledge';

const idsOf = (k: Knowledge, test: (cage: Cage) => boolean): CageId[] =>
  k.cages.filter(test).map((cage) => cage.id);

const hiddenCages = (k: Knowledge) => idsOf(k, (cage) => cage.hidden);

const pigeonCages = (k: Knowledge) => idsOf(k, (cage) => cage.kind === 'pigeon');

/** One of `cages` holds all of `cells`. If they are of one declaration, no other of its shapes can touch them. */
function contain(k: Knowledge, cells: Cell[], cages: CageId[]): void {
  k.containments = [...k.containments, { cells, cages }];
  const rules = unique(cages.map((id) => k.cages[id].rule));
  if (rules.length !== 1) return;
  for (const id of idsOf(k, (cage) => cage.rule === rules[0]))
    k.keepShapes(id, (shape) => {
      const held = cells.filter((cell) => shape.includes(cell)).length;
      return !held || (held === cells.length && cages.includes(id));
    });
}

function aim(k: Knowledge, from: CageId, target: Cell): void {
  const rivals = k.rivalsOf(k.cages[from]).map((rival) => rival.id);
  const owner = rivals.find((id) => k.notes[id].known.includes(target));
  k.amend(from, { target });
  if (owner === undefined) contain(k, [target], rivals);
  else k.link(from, owner);
}

const miss = (k: Knowledge, from: CageId, cell: Cell) =>
  k.amend(from, { missed: [...k.notes[from].missed, cell] });

function readArrow(k: Knowledge, { from, to, state }: FactOf<'arrow'>): void {
  if (state === 'possible') k.amend(from, { ends: [...(k.notes[from].ends ?? []), to] });
  else if ('cell' in to) (state === 'certain' ? aim : miss)(k, from, to.cell);
  else if (state === 'certain') k.link(from, to.cage);
  else k.keepSuccessors(from, (next) => next !== to.cage);
}

/** Takes in one fact, or all the entries of one list. */
function read(k: Knowledge, facts: Fact[]): void {
  const [fact] = facts;
  const entries = <T extends Fact>(_first: T) => facts as T[];
  switch (fact.type) {
    case 'member':
      return fact.inside ? k.include(fact.cage, fact.cell) : k.exclude(fact.cage, fact.cell);
    case 'caged':
      if (fact.caged) return contain(k, [fact.cell], hiddenCages(k));
      return hiddenCages(k).forEach((id) => k.exclude(id, fact.cell));
    case 'among':
      return contain(
        k,
        [fact.cell],
        entries(fact).map(({ cage }) => cage),
      );
    case 'edge':
      if (fact.joined) return contain(k, fact.cells, hiddenCages(k));
      for (const id of hiddenCages(k))
        k.keepShapes(id, (shape) => !fact.cells.every((cell) => shape.includes(cell)));
      return;
    case 'digit':
      if (!fact.held) return k.bar(fact.cage, fact.digit);
      return k.amend(fact.cage, { held: k.notes[fact.cage].held | bit(fact.digit) });
    case 'sum':
      return k.keepSums(
        fact.cage,
        entries(fact).map(({ sum }) => sum),
      );
    case 'role':
      k.roles = new Map(k.roles).set(
        fact.cell,
        entries(fact).map(({ role }) => role),
      );
      // Roles bear on readings, so the cages' fillings are stale.
      pigeonCages(k).forEach((id) => k.amend(id, {}));
      return contain(k, [fact.cell], pigeonCages(k));
    case 'arrow':
      return entries(fact).forEach((arrow) => readArrow(k, arrow));
    case 'unpointed':
      return pigeonCages(k).forEach((id) => miss(k, id, fact.cell));
    case 'struck-set':
      return k.amend(fact.cage, { struckSets: [...k.notes[fact.cage].struckSets, fact.digits] });
    case 'struck-reading':
      return k.amend(fact.cage, { struckReadings: [...k.notes[fact.cage].struckReadings, fact.reading] });
    case 'struck-shape':
      return k.keepShapes(fact.cage, (shape) => !sameList(shape, fact.cells));
  }
}

export function knowledgeOf(puzzle: Puzzle, { digits, centre, facts }: Position): Knowledge {
  const k = new Knowledge(puzzle);
  digits.forEach((digit, cell) => {
    if (digit) k.place(cell, digit);
    else if (centre[cell]) k.restrict(cell, centre[cell]);
  });
  for (const claimed of claimsOf(Object.values(facts))) read(k, claimed);
  return k;
}

/** Has the effect of writing the conclusions on the board and reading it afresh. */
export function learn(k: Knowledge, conclusions: readonly Conclusion[]): void {
  for (const conclusion of conclusions) {
    if (conclusion.type === 'place') k.place(conclusion.cell, conclusion.digit);
    else if (conclusion.type === 'candidates') k.restrict(conclusion.cell, conclusion.keep);
    else if (conclusion.type === 'sums') k.keepSums(conclusion.cage, conclusion.keep);
    else if (conclusion.type === 'no-link')
      k.keepSuccessors(conclusion.from, (next) => next !== conclusion.to);
    else if (conclusion.type === 'link') {
      const { from, to, target } = conclusion;
      if (target === undefined) k.link(from, to);
      else {
        k.include(to, target);
        aim(k, from, target);
      }
    } else read(k, [conclusion]);
  }
}
