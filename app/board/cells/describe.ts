import { COLOUR_NAMES } from '../../../src/puzzle/jottings';
import { likenessText } from '../../../src/grid/classes';
import { cellName, cellNames, type Cell, type Size } from '../../../src/grid/board';
import type { Cage } from '../../../src/puzzle/cages';
import { digitIn, digitsOf, type Digit, type DigitSet, type Entry } from '../../../src/grid/digits';
import { isOpen, ROLES, type ArrowEnd, type ArrowState, type Fact } from '../../../src/puzzle/facts';
import { range } from '../../../src/util/lists';
import { allOf } from '../../../src/util/words';
import { notesOnCage, notesOnCell, printedOn, sumLeft } from './captions';
import { factsByCell, freedomOf, struckBy, wantedBy, type DrawnCage } from '../cages/drawn-cages';

/** Their numbers, from 1, in a set whose lowest bit is colour 1. */
export const coloursIn = (set: number): number[] =>
  set ? range(COLOUR_NAMES.length).flatMap((n) => (set & (1 << n) ? n + 1 : [])) : [];

const listed = (lead: string, items: readonly (string | number)[], joint = ' ') =>
  items.length ? `${lead} ${items.join(joint)}` : '';

const phrases = (parts: (string | false)[]) => parts.filter(Boolean).join(', ');

const endName = (size: Size, cages: readonly Cage[], end: ArrowEnd) =>
  'cage' in end ? `cage ${cages[end.cage].name}` : cellName(size, end.cell);

const takesOne = (size: Size, cells: readonly Cell[]) =>
  `takes at least one of ${allOf(cellNames(size, cells))}`;

/** A cage's clue, progress, notes and arrows, in words. */
function describeCage(
  size: Size,
  cages: readonly DrawnCage[],
  cage: DrawnCage,
  digits: readonly Digit[],
  facts: readonly Fact[],
): string {
  const { sums, sets, must, cannot } = notesOnCage(cage);
  const left = sumLeft(cage, digits);
  const arrows = facts.filter((fact) => fact.type === 'arrow').filter((arrow) => arrow.from === cage.id);
  const ends = (state: ArrowState) =>
    arrows.filter((arrow) => arrow.state === state).map(({ to }) => endName(size, cages, to));
  return phrases([
    `${cage.kind === 'shapes' ? '' : `${cage.kind} `}cage ${cage.name}`,
    !!printedOn(cage) && `${cage.label ? 'label' : 'sum'} ${printedOn(cage)}`,
    cage.cells.length !== cage.size && `${cage.cells.length} of ${cage.size} cells`,
    left !== undefined && left !== cage.sum && `${left} left`,
    listed('sums to', sums, ' or '),
    listed('is', sets, ' or '),
    listed('must hold', must, ' and '),
    listed('cannot hold', cannot, ' or '),
    ...wantedBy(cage).map((group) => takesOne(size, group)),
    ...ROLES.map((role) => listed(`${role} digit`, digitsOf(cage.noted.plays[role]), ' or ')),
    listed(
      'linked to',
      cage.noted.linked.map((id) => endName(size, cages, { cage: id })),
      ' and ',
    ),
    listed('points at', ends('certain'), ' and '),
    listed(arrows.some(isOpen) ? 'may point at' : 'can only point at', ends('possible'), ' or '),
    listed('does not point at', ends('ruled-out'), ' or '),
  ]);
}

function describeFact(size: Size, cell: Cell, fact: Fact): string | false {
  if (fact.type === 'edge') {
    const other = fact.cells[1 - fact.cells.indexOf(cell)];
    return `${fact.joined ? 'joined to' : 'wall to'} ${cellName(size, other)}`;
  }
  if (fact.type === 'alike')
    return `it and ${cellName(size, fact.cells[1 - fact.cells.indexOf(cell)])} ${likenessText(fact.by, fact.same)}`;
  if (fact.type === 'caged') return fact.caged ? 'in some cage' : 'in no cage';
  if (fact.type === 'role') return `${fact.role} role`;
  return fact.type === 'unpointed' && 'not pointed at';
}

/** For each cell, what a screen reader hears of its cages and notation. */
export function describeNotation(
  size: Size,
  cages: readonly DrawnCage[],
  digits: readonly Digit[],
  facts: readonly Fact[],
): string[] {
  const cageTexts = cages.map((cage) => describeCage(size, cages, cage, digits, facts));
  return factsByCell(size, facts).map((own, cell) => {
    const { among, open, outside } = notesOnCell(cell, cages, own);
    const free = freedomOf(cages, cell);
    const placeIn = (cage: DrawnCage) =>
      cage.known.length >= cage.size
        ? 'in'
        : cage.clue === cell
          ? 'clue of'
          : cage.known.includes(cell)
            ? 'known to be in'
            : 'drawn into';
    return phrases([
      ...cages.map((cage) => cage.cells.includes(cell) && `${placeIn(cage)} ${cageTexts[cage.id]}`),
      free.ofAll ? 'free cell' : listed('free of cage', free.names, ' and '),
      listed(open ? 'maybe in cage' : 'in cage', among, ' or '),
      listed('not in cage', outside, ' or '),
      ...cages.flatMap((cage) =>
        wantedBy(cage).map((group) => group.includes(cell) && `cage ${cage.name} ${takesOne(size, group)}`),
      ),
      listed('cannot be', digits[cell] ? [] : digitsOf(struckBy(own)), ' or '),
      ...own.map((fact) => describeFact(size, cell, fact)),
    ]);
  });
}

export interface CellContent {
  digit: Entry;
  given: boolean;
  corner: DigitSet;
  centre: DigitSet;
  colours: number;
}

export const describeContent = ({ digit, given, corner, centre, colours }: CellContent): string =>
  phrases([
    digit ? `${given ? 'given ' : ''}${digitIn(digit)}` : 'empty',
    !digit && listed('centre marks', digitsOf(centre)),
    !digit && listed('corner marks', digitsOf(corner)),
    listed(
      'shaded',
      coloursIn(colours).map((colour) => COLOUR_NAMES[colour - 1]),
      ' and ',
    ),
  ]);
