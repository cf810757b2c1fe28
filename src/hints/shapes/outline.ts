// Which cells a hidden cage takes, from its own rule.
import { isConnected } from '../../grid/board';
import { digitsOf } from '../../grid/digits';
import type { Cage } from '../../puzzle/cages';
import { allOf, counted, plural } from '../../util/words';
import { fromTables, unfinished } from '../cages/survey';
import { citeHeld, citeReach } from '../case-wording/cite';
import { boardCase } from '../cases/case';
import { sharedCells } from '../cases/cell-ideas';
import type { Fillings, Knowledge } from '../knowledge/knowledge';
import { perCage } from '../knowledge/scopes';
import { cellsIn, membership, type Conclusion } from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import type { Deduction } from '../proof/deduction';
import { follows } from '../proof/lines';
import { anyCell, cageText, cellsText } from '../proof/phrases';
import { aboutCage } from '../proof/wording';

export const bridge: Deduction = {
  technique: 'bridge',
  name: 'Forced bridge',
  level: 'easy',
  idea: 'A cage is connected, has a fixed size, and starts at its clue. When it has only one way to join up or grow, it takes it.',
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const cage = k.cages[id];
    if (!unfinished(k, cage)) return undefined;
    const { known, shapes } = k.notes[id];
    const shared = sharedCells(shapes, known);
    function tell(kept: readonly Conclusion[]) {
      const cells = cellsIn(kept);
      const more = counted(cage.size - known.length, 'more cell');
      const text = isConnected(k.board, known)
        ? `${cageText(k, id)} needs ${more}, and cannot get ${plural(cage.size - known.length, 'it', 'them')} without ${cellsText(k, cells)}`
        : `${cageText(k, id)} has only ${more} with which to join up its pieces, so it needs ${cellsText(k, cells)}`;
      const takes = follows(k, { type: 'takes', cage: id, cells }, { rule: 'shape', cage: id }, { text });
      return aboutCage(k, id, `${text}.`, [...citeReach(boardCase(k, id)), takes]);
    }
    return shared.length ? { conclusions: membership(id, shared, true), tell } : undefined;
  },
};

const writtenIn = (k: Knowledge, { id }: Cage) =>
  k.notes[id].known.reduce((digits, cell) => (k.digits[cell] ? digits | k.candidates[cell] : digits), 0);

const openCells = (k: Knowledge, { id }: Cage) =>
  k.notes[id].reach.filter((cell) => !k.notes[id].known.includes(cell));

export const equalDigits: Deduction = {
  technique: 'equal-digits',
  name: 'Equal digits',
  level: 'easy',
  idea: 'A cage’s digits differ, so a second copy of one of its digits is a wall.',
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const cage = k.cages[id];
    if (!unfinished(k, cage)) return undefined;
    const written = writtenIn(k, cage);
    const repeats = openCells(k, cage).filter((cell) => !(k.candidates[cell] & ~written));
    function tell(kept: readonly Conclusion[]) {
      const cells = cellsIn(kept);
      const digits = cells.reduce((all, cell) => all | k.candidates[cell], 0);
      const text = `${cageText(k, id)} already holds ${allOf(digitsOf(digits))}, so it cannot take ${anyCell(k, cells)}.`;
      return aboutCage(k, id, text, [
        ...citeHeld(boardCase(k, id), digits),
        ...cells.map((cell) => digitsLeft(k, cell)),
        follows(k, { type: 'avoids', cage: id, cells }, { rule: 'cage', cage: id }),
      ]);
    }
    return repeats.length ? { conclusions: membership(id, repeats, false), tell } : undefined;
  },
};

/** The cells that no filling uses: those that have no digit for the cage at all, or else the others. */
function unusedCells(k: Knowledge, cage: Cage, { support, ever }: Fillings, misfit: boolean): Conclusion[][] {
  const usable = ever & ~writtenIn(k, cage);
  const cells = k.notes[cage.id].reach.filter(
    (cell) => !support[cell] && !(k.candidates[cell] & usable) === misfit,
  );
  return [membership(cage.id, cells, false)];
}

export const misfits = fromTables(
  {
    technique: 'misfit',
    name: 'Cell that does not fit',
    idea: 'A cell is outside a cage if none of its possible digits is one that the cage can still use.',
  },
  unfinished,
  (k, cage, fillings) => unusedCells(k, cage, fillings, true),
);

export const noShape = fromTables(
  {
    technique: 'no-shape',
    name: 'In no shape',
    idea: 'A cell is outside a cage if no shape through it can be filled to suit the cage.',
  },
  unfinished,
  (k, cage, fillings) => unusedCells(k, cage, fillings, false),
);

export const everyShape = fromTables(
  {
    technique: 'every-shape',
    name: 'In every shape',
    idea: 'A cell is in a cage if no shape that does without it can be filled to suit the cage.',
  },
  unfinished,
  (k, { id }, { fits }) => {
    const shapes = fits.map(({ shape }) => shape);
    return [membership(id, sharedCells(shapes, k.notes[id].known), true)];
  },
);
