// Which cells a hidden cage takes: from its own rule, and given what other cages need.
import { isConnected } from '../../grid/board';
import { bit, digitsOf } from '../../grid/digits';
import { reachOf, type Shape } from '../../puzzle/cage-state';
import type { Cage } from '../../puzzle/cages';
import { allOf, counted, oneOf, plural } from '../../util/words';
import { eachNeededDigit, isNeeded, need, onlyPlaces, placesIn, placesLine } from '../cages/needed-digits';
import { eachCage, firstOfLists, fromTables, provable, unfinished } from '../cages/survey';
import { citeHeld, citeReach } from '../case-wording/cite';
import { boardCase } from '../cases/case';
import { sharedCells } from '../cases/cell-ideas';
import type { Fillings, Knowledge } from '../knowledge/knowledge';
import { perCage } from '../knowledge/scopes';
import {
  all,
  cellsIn,
  membership,
  merged,
  not,
  type Conclusion,
  type Statement,
} from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import type { Deduction, Difficulty, Wording } from '../proof/deduction';
import { aboutCage, aboutCell, follows, onBoard } from '../proof/lines';
import { anyCell, cagesText, cageText, cellsText, fitting, inWhatIf, isOwnNote } from '../proof/phrases';
import { fillingsOf } from '../tables/fillings';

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
      const takes = follows(
        k,
        { type: 'takes', cage: id, cells },
        { rule: 'shape', cage: id },
        { text: `every shape there has ${cellsText(k, cells)}` },
      );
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
  (k, cage, fillings) => {
    const shapes = fillings.fits.map(({ shape }) => shape);
    const spoken = [...k.notes[cage.id].known, ...onlyPlaces(k, cage, fillings)];
    return [membership(cage.id, sharedCells(shapes, spoken), true)];
  },
);

/** What follows for a cage when only the shapes in `left` remain: the cells that it takes, or else those that it does not. */
export function narrowedTo(k: Knowledge, { id }: Cage, left: readonly Shape[]): Conclusion[][] {
  const { known, reach } = k.notes[id];
  const reached = reachOf(left);
  const outside = reach.filter((cell) => !reached.includes(cell));
  return [membership(id, sharedCells(left, known), true), membership(id, outside, false)];
}

export const wayToDigit = (difficulty: Difficulty): Deduction => ({
  technique: 'way-to-digit',
  name: 'The way to a digit',
  idea: 'A hidden cage that needs a digit has to reach a cell that can hold it. That may force its way, or close others.',
  ...difficulty,
  ...eachNeededDigit((k, cage, digit, _, wanted) => {
    const { id } = cage;
    const places = placesIn(k, id, bit(digit));
    if (places.length < 2 || places.some((cell) => k.notes[id].known.includes(cell))) return undefined;
    const reaching = k.notes[id].shapes.filter((shape) => places.some((cell) => shape.includes(cell)));
    function tell(kept: readonly Conclusion[]): Wording {
      const { lines, texts, also, supposes } = need(k, id, bit(digit), difficulty);
      const cells = cellsIn(kept);
      const way =
        kept[0].type === 'takes'
          ? `only through ${cellsText(k, cells)}`
          : `only without ${anyCell(k, cells)}`;
      const text = fitting([
        ...texts(`is in ${anyCell(k, places)}, which it can reach ${way}.`),
        ...texts(`can be reached ${way}.`),
      ]);
      const last = follows(
        k,
        all(merged(kept)),
        { rule: 'cage', cage: id },
        { text: `it can reach such a cell ${way}` },
      );
      return { ...aboutCage(k, id, text, [...lines, placesLine(k, id, bit(digit)), last]), also, supposes };
    }
    const finding = firstOfLists(narrowedTo(k, cage, reaching), wanted, tell);
    return finding && isNeeded(k, id, digit, difficulty) ? finding : undefined;
  }),
});

const overlap = (a: Shape, b: Shape) => a.some((cell) => b.includes(cell));

/** A rival with more shapes than this is seldom hemmed in, and slow to try. */
const RIVAL_SHAPES = 12;

export const contestedCells = (difficulty: Difficulty): Deduction => ({
  technique: 'contested-cells',
  name: 'Contested cells',
  idea: 'Hidden cages do not overlap, so a cage cannot take cells that leave its neighbour with no shape.',
  ...difficulty,
  ...eachCage((k, cage, { fits, support }, wanted) => {
    for (const rival of k.rivalsOf(cage)) {
      if (!unfinished(k, rival) || !k.notes[rival.id].reach.some((cell) => support[cell])) continue;
      const theirs = fillingsOf(k, rival).fits;
      if (!theirs.length || theirs.length > RIVAL_SHAPES) continue;
      const roomy = fits
        .map(({ shape }) => shape)
        .filter((shape) => theirs.some((fit) => !overlap(shape, fit.shape)));
      if (roomy.length === fits.length || !roomy.length) continue;
      const finding = provable(k, cage, difficulty, wanted, narrowedTo(k, cage, roomy), { rival: rival.id });
      if (finding) return finding;
    }
    return undefined;
  }, unfinished),
});

export const onlyOwner: Deduction = {
  technique: 'only-owner',
  name: 'Only possible cage',
  level: 'easy',
  idea: 'When a cell is noted as caged and only one cage can reach it, it is in that cage.',
  sites: (k) => k.containments.length,
  at(k, site) {
    const { cells, cages } = k.containments[site];
    const able = cages.filter((id) =>
      k.notes[id].shapes.some((shape) => cells.every((cell) => shape.includes(cell))),
    );
    if (able.length !== 1) return undefined;
    const [owner] = able;
    const joining = cells.filter((cell) => !k.notes[owner].known.includes(cell));
    function tell() {
      const takes = (cage: number): Statement => ({ type: 'takes', cage, cells });
      const where = cages.length > 3 ? 'a cage' : cagesText(k, cages, oneOf);
      const noted = isOwnNote(k, ({ containments }) => site < containments.length)
        ? `your notes put ${cellsText(k, cells)} in ${where}`
        : inWhatIf(`${cellsText(k, cells)} must be in ${where}`);
      const only = `only ${cageText(k, owner)} can take ${cells.length > 1 ? 'both' : 'it'}`;
      const others = cages.filter((id) => id !== owner).map((id) => not(takes(id)));
      return aboutCell(k, cells[0], `${noted}, and ${only}.`, [
        onBoard(k, not({ type: 'all', of: cages.map((id) => not(takes(id))) }), noted),
        ...(others.length ? [onBoard(k, all(others), only)] : []),
        follows(k, takes(owner), { rule: 'logic' }),
      ]);
    }
    return joining.length ? { conclusions: membership(owner, joining, true), tell } : undefined;
  },
};
