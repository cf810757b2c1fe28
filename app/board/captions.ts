import { cellsOf, type Cell, type Size } from '../../src/grid/board';
import { digitsOf, type Digit } from '../../src/grid/digits';
import { isOpen, type Fact } from '../../src/puzzle/facts';
import { total, unique } from '../../src/util/lists';
import { labelText } from '../../src/puzzle/loops';
import { rangesOf } from '../../src/util/words';
import { factsByCell, freedomOf, type DrawnCage } from './drawing';

/** The small print of one cell. All plain values, so that an unchanged cell is not drawn again. */
export interface Caption {
  /** Top left: the names of cages. */
  name: string;
  /** After the name: a sum or a loop label. */
  label: string;
  /** The name is the player's deduction rather than the puzzle's. */
  deduced: boolean;
  /** Top right: "2/4". */
  count: string;
  /** Along the bottom: the player's notes. */
  footer: string;
  /** A role or “not pointed at” sits at its side. */
  badged: boolean;
}

export const printedOn = (cage: DrawnCage): string =>
  cage.label ? labelText(cage.label) : `${cage.sum ?? ''}`;

/** What an unfinished cage's sum leaves for its empty cells. */
export const sumLeft = (cage: DrawnCage, digits: readonly Digit[]): number | undefined =>
  cage.finished || cage.sum === undefined
    ? undefined
    : cage.sum - total(cage.cells.map((cell) => digits[cell]));

/** What the player has noted of a cage's sum and digits. */
export const notesOnCage = ({ noted }: DrawnCage) => ({
  sums: noted.sums,
  must: digitsOf(noted.held),
  cannot: digitsOf(noted.barred),
});

/** The cages that a cell may be in, or is not in, by name. Notes that the drawing has overtaken are left out. */
export function notesOnCell(cell: Cell, cages: readonly DrawnCage[], cellFacts: readonly Fact[]) {
  const own = cellFacts.filter((fact) => fact.type === 'among' || fact.type === 'member');
  const names = (keep: (fact: (typeof own)[number], cage: DrawnCage) => boolean) =>
    own
      .filter((fact) => keep(fact, cages[fact.cage]))
      .map((fact) => cages[fact.cage])
      .filter(({ rule }) => !cages.some((cage) => cage.rule === rule && cage.cells.includes(cell)))
      .map((cage) => cage.name)
      .sort();
  return {
    among: names((fact) => fact.type === 'among'),
    open: own.some(isOpen),
    outside: names((fact, cage) => fact.type === 'member' && !fact.inside && !cage.finished),
  };
}

const countOf = ({ cells, size }: DrawnCage) => (cells.length === size ? '' : `${cells.length}/${size}`);

function cageFooters(cage: DrawnCage, digits: readonly Digit[]): string[] {
  const noted = notesOnCage(cage);
  const placed = cage.cells.map((cell) => digits[cell]);
  const full = cage.finished && placed.every(Boolean);
  // As a digit hides its cell's marks, so a full cage hides the notes that it bears out.
  const sums = full && noted.sums.includes(total(placed)) ? [total(placed)] : noted.sums;
  const must = noted.must.filter((digit) => !full || !placed.includes(digit));
  const cannot = noted.cannot.filter((digit) => !full || placed.includes(digit));
  const left = sumLeft(cage, digits);
  const held = [must.length && `has ${must.join('')}`, cannot.length && `no ${cannot.join('')}`];
  return [
    // A loop label leaves no room for the count beside it.
    cage.label ? countOf(cage) : '',
    left !== undefined && left !== cage.sum ? `${left} left` : '',
    sums.length ? `=${rangesOf(sums, 3).join(' ')}` : '',
    ...held.map((text) => text || ''),
  ].filter(Boolean);
}

export function captionsOf(
  size: Size,
  cages: readonly DrawnCage[],
  digits: readonly Digit[],
  facts: readonly Fact[],
): Caption[] {
  const factsAt = factsByCell(size, facts);
  const footers = factsAt.map((own, cell) => {
    const { among, open, outside } = notesOnCell(cell, cages, own);
    const choices = open ? `${among.join('/')}?` : `in ${among.join('/')}`;
    const { names, ofAll } = freedomOf(cages, cell);
    const barred = unique([...(ofAll ? [] : names), ...outside]);
    return [among.length && choices, barred.length && `not ${barred.join('')}`].filter(Boolean);
  });
  for (const cage of cages.filter(({ cells }) => cells.length))
    cageFooters(cage, digits).forEach((text, n) => footers[cage.cells[n % cage.cells.length]].push(text));

  return cellsOf(size).map((cell) => {
    const clued = cages.filter((cage) => cage.clue === cell);
    const named = cages.filter(
      (cage) =>
        cage.clue !== cell &&
        (cage.known.includes(cell)
          ? cage.known.length < cage.size
          : !cage.finished && cage.cells.includes(cell)),
    );
    const [first, ...others] = [...clued, ...named];
    const titleOf = (cage: DrawnCage) =>
      cage.clue === cell ? `${cage.name} ${printedOn(cage)}`.trim() : cage.name;
    return {
      name: first?.name ?? '',
      label: [first?.clue === cell && printedOn(first), ...others.map(titleOf)].filter(Boolean).join(' · '),
      deduced: !!first && !first.known.includes(cell),
      count:
        clued
          .filter((cage) => !cage.label)
          .map(countOf)
          .find(Boolean) ?? '',
      footer: footers[cell].join(' '),
      badged: factsAt[cell].some(({ type }) => type === 'role' || type === 'unpointed'),
    };
  });
}
