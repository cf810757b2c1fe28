// Totals that a step works out for some empty cells: what is left of a cage's sum, or of some houses' less the sums in them.
import type { Constraint, Sum } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { digitsOf, SET_SIZE, SET_SUM, type Digit, type DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { total, unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { allOf, oneOf, plural } from '../../util/words';
import { notedSumsLine } from '../case-wording/cite';
import type { House, HouseMap } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { perCage } from '../knowledge/scopes';
import { placing, type Conclusion, type StatementOf } from '../knowledge/statement';
import type { Work } from '../knowledge/work';
import {
  eliminating,
  MOST_CASES,
  type Deduction,
  type Difficulty,
  type Finder,
  type Finding,
  type Wording,
} from '../proof/deduction';
import { about, aboutCage, changesLine, changesText, follows, impossible, onBoard } from '../proof/lines';
import { cagesText, cageText, cellsText, stated } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import { failingDigits, struckLines } from './cases';
import { lookAt } from './questions';
import { cited, clueSites, sitesOfType, type Site } from './sites';

/** The same object for the same total, so that what the prover found of it is kept. */
const totalsIn = remembered<Work, Map<string, Constraint>>(() => new Map());

function constraintOf(
  { cells, weights = cells.map(() => 1), among }: Total,
  reason: () => string,
): Constraint {
  if (among.length === 1) return { type: 'sum', cells, weights, total: among[0], reason };
  const next = (made: number, digit: Digit) => made + digit;
  return { type: 'automaton', cells, next, accepts: (made) => among.includes(made), reason };
}

type Total = StatementOf<'total'>;

/** The digits that a total rules out, each in at most `most` cases, with the lines that follow one which gives the total. */
function narrowedBy(k: Knowledge, says: Total, most: number) {
  const { cells, weights, among } = says;
  const text = () => (weights ? stated(k, says) : `the total must be ${oneOf(among)}`);
  const [known, key] = [totalsIn(k.work), JSON.stringify(says)];
  if (!known.has(key)) known.set(key, constraintOf(says, text));
  const isPeer: boolean[][] = [];
  for (const a of cells) for (const b of cells) (isPeer[a] ??= [])[b] = k.sees(a, b);
  function rest(sets: readonly DigitSet[]): string {
    const open = cells.filter((_, place) => SET_SIZE[sets[place]] > 1);
    const made = total(sets.map((set) => (SET_SIZE[set] > 1 ? 0 : SET_SUM[set])));
    return `${cellsText(k, open)} must ${plural(open.length, 'be', 'make')} ${oneOf(among.map((sum) => sum - made))}`;
  }
  const ground = { rule: 'addition' } as const;
  const site: Site = {
    constraint: known.get(key)!,
    sight: { isPeer },
    ground,
    name: () => cellsText(k, cells),
    text,
    rest: weights ? undefined : rest,
  };
  if (cells.length === 1 && among.length === 1) {
    const digit = digitsOf(k.candidates[cells[0]]).find((own) => own * (weights?.[0] ?? 1) === among[0]);
    const lines = (kept: readonly Conclusion[]) => [changesLine(k, kept, ground)];
    return { conclusions: digit ? [placing(cells[0], digit)] : [], lines };
  }
  const { casesAgainst, isSpent } = lookAt(k, site);
  const failing = (cell: Cell) => failingDigits(k, casesAgainst, site, cell, Math.min(most, MOST_CASES.hard));
  return {
    conclusions: cells.flatMap((cell) => (isSpent() ? [] : eliminating(k, [cell], failing(cell)))),
    lines: (kept: readonly Conclusion[]) => struckLines(k, site, kept),
  };
}

const writtenIn = (k: Knowledge, cells: readonly Cell[]): number =>
  total(cells.map((cell) => k.digits[cell]));

const emptyOf = (k: Knowledge, cells: readonly Cell[]): Cell[] => cells.filter((cell) => !k.digits[cell]);

/** The digits written in the cells, if there are any. */
function citeWritten(k: Knowledge, cells: readonly Cell[], place: string): ProofLine[] {
  const facts = cells.filter((cell) => k.digits[cell]).map((cell) => placing(cell, k.digits[cell]));
  const text = `the digits written in ${place} add up to ${writtenIn(k, cells)}`;
  return facts.length ? [onBoard(k, { type: 'all', of: facts }, text)] : [];
}

const citeCage = (k: Knowledge, id: CageId): ProofLine[] => [
  notedSumsLine(k, id),
  ...citeWritten(k, k.notes[id].known, cageText(k, id)),
];

export const repeatingCage = (difficulty: Difficulty): Deduction => ({
  technique: 'cage-sum',
  name: 'What is left of a sum',
  idea: 'Even where digits may repeat, a cage’s empty cells have to make up the rest of its sum.',
  ...difficulty,
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const { known, sums } = k.notes[id];
    if (!k.cages[id].repeats || !sums) return undefined;
    const left = sums.map((sum) => sum - writtenIn(k, known));
    const says: Total = { type: 'total', cells: emptyOf(k, known), among: left };
    const { conclusions, lines } = narrowedBy(k, says, difficulty.mostCases);
    const tell = (kept: readonly Conclusion[]) => {
      const name = cageText(k, id);
      const rest = says.cells.length < known.length ? `, with ${oneOf(left)} still to make` : '';
      const extras = { text: `the empty cells of ${name} must make ${oneOf(left)}`, why: citeCage(k, id) };
      return aboutCage(k, id, `${name} sums to ${oneOf(sums)}${rest}. So ${changesText(k, kept)}.`, [
        follows(k, says, { rule: 'addition', cages: [id] }, extras),
        ...lines(kept),
      ]);
    };
    return conclusions.length ? { conclusions, tell } : undefined;
  },
});

export const missedSum: Finder = {
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const { known, sums } = k.notes[id];
    if (!k.cages[id].repeats || !sums || emptyOf(k, known).length || sums.includes(writtenIn(k, known)))
      return undefined;
    const tell = () => {
      const text = `${cageText(k, id)} makes ${writtenIn(k, known)}, not ${oneOf(sums)}`;
      return aboutCage(k, id, `${text}.`, [
        impossible({ rule: 'addition', cages: [id] }, text, { cages: [id], why: citeCage(k, id) }),
      ]);
    };
    return { conclusions: [], tell };
  },
};

/** Full houses that do not overlap, so that their digits have a known total. */
interface Area {
  houses: House[];
  cells: Cell[];
  inside: Set<Cell>;
}

const WIDEST = 4;

/** Each full house, then each run of two or more that are declared in a row, such as neighbouring columns. */
const areasOf = remembered((map: HouseMap): Area[] => {
  const full = map.houses.filter((house) => house.full);
  const areas: Area[] = [];
  for (let width = 1; width <= WIDEST; width++)
    for (let first = 0; first + width <= full.length; first++) {
      const houses = full.slice(first, first + width);
      const cells = houses.flatMap((house) => house.cells);
      const inside = new Set(cells);
      if (inside.size === cells.length) areas.push({ houses, cells, inside });
    }
  return areas;
});

/** Sums added up, with the written digits taken off: the empty cells, each times its weight, make the total. */
class Balance {
  readonly weights = new Map<Cell, number>();
  total = 0;

  constructor(private readonly k: Knowledge) {}

  add({ cells, weights, total: sum }: Pick<Sum, 'cells' | 'total'> & Partial<Sum>, times: number): void {
    this.total += times * sum;
    cells.forEach((cell, place) => {
      const weight = times * (weights?.[place] ?? 1);
      const now = (this.weights.get(cell) ?? 0) + weight;
      if (this.k.digits[cell]) this.total -= weight * this.k.digits[cell];
      else if (now) this.weights.set(cell, now);
      else this.weights.delete(cell);
    });
  }

  /** Whether adding the sum would leave fewer cells. */
  shrinksBy({ cells, weights }: Sum, times: number): boolean {
    const change = (cell: Cell, place: number) =>
      this.k.digits[cell]
        ? 0
        : !this.weights.has(cell)
          ? 1
          : this.weights.get(cell) === -times * weights[place]
            ? -1
            : 0;
    return total(cells.map(change)) < 0;
  }

  /** Turned round if no weight is above zero. */
  get statement(): Total {
    const sign = [...this.weights.values()].some((weight) => weight > 0) ? 1 : -1;
    const weights = [...this.weights.values()].map((weight) => sign * weight);
    const isPlain = weights.every((weight) => weight === 1);
    return {
      type: 'total',
      cells: [...this.weights.keys()],
      among: [sign * this.total],
      ...(!isPlain && { weights }),
    };
  }
}

const isSum = (k: Knowledge, id: CageId): boolean =>
  k.notes[id].sums?.length === 1 && k.notes[id].known.length === k.cages[id].size;

/** Cages of any kind with known cells and sums, no two overlapping, that lie in the area or, as outies, touch it. */
function cagesIn(k: Knowledge, { inside }: Area, outies: boolean): CageId[] {
  const taken = new Set<Cell>();
  return k.cages.flatMap(({ id }) => {
    const open = isSum(k, id) ? emptyOf(k, k.notes[id].known) : [];
    const within = open.filter((cell) => inside.has(cell)).length;
    if (!within || (!outies && within < open.length) || open.some((cell) => taken.has(cell))) return [];
    for (const cell of open) taken.add(cell);
    return id;
  });
}

/** A clue's sum that is added to a balance, once or minus once. */
interface AddedClue {
  site: Site<Sum>;
  times: number;
}

function tellBalance(
  k: Knowledge,
  area: Area,
  cages: CageId[],
  clues: AddedClue[],
  says: Total,
  proof: ProofLine[],
  changes: string,
): Wording {
  const {
    cells,
    among: [sum],
  } = says;
  const name = allOf(area.houses.map((house) => house.name()));
  const whole = area.houses.length * total(k.board.digits);
  const needed = whole - writtenIn(k, area.cells);
  const caged = total(cages.map((id) => k.notes[id].sums![0] - writtenIn(k, k.notes[id].known)));
  const isOut = !area.inside.has(cells[0]);
  const rest = `${cellsText(k, cells)}, ${isOut ? `which ${plural(cells.length, 'sticks', 'stick')} out` : 'left over'}`;
  const [result, working] = clues.length
    ? [
        `With ${allOf(unique(clues.map(({ site }) => site.name())))}, ${stated(k, says)}`,
        `${allOf(clues.map(({ site }) => site.text()))}. Together, ${stated(k, says)}`,
      ]
    : [
        `So ${rest}, ${plural(cells.length, 'is', 'add up to')} ${sum}`,
        `so ${rest}, must make ${isOut ? `${caged} − ${needed}` : `${needed} − ${caged}`} = ${sum}`,
      ];
  const first = `The empty cells of ${name} add up to ${needed}${cages.length ? `, and those of ${cagesText(k, cages)} to ${caged}` : ''}`;
  const by: Ground = {
    rule: 'addition',
    cages,
    houses: area.houses.map((house) => house.cells),
    clues: clues.map(({ site, times }) => ({ index: clueSites(k).indexOf(site), times })),
  };
  const clueCells = unique(clues.flatMap(({ site }) => site.constraint.cells));
  const why = [
    ...citeWritten(k, area.cells, name),
    ...cages.flatMap((id) => citeCage(k, id)),
    ...cited(
      k,
      clueCells.filter((cell) => k.digits[cell] && !area.inside.has(cell)),
    ),
  ];
  const text = `${name} must add up to ${whole}, ${clues.length ? 'and ' : ''}${working}`;
  const gist = `${first}. ${result}${cells.length > 1 || says.weights ? `: ${changes}` : ''}.`;
  return about(`the total of ${name}`, { cells: area.cells }, gist, [
    follows(k, says, by, { text, why, cages, cells: clueCells }),
    ...proof,
  ]);
}

/** The most empty cells whose digits a player is asked to try in every combination. */
const TRIED = 4;

const clueSums = sitesOfType('sum');

/** The area less its cages; and then with each clue's sum that takes more cells off than it brings. */
function balanced(k: Knowledge, area: Area, outies: boolean): Finding | undefined {
  const cages = cagesIn(k, area, outies);
  if (!cages.length && (outies || !clueSums(k).length)) return undefined;
  const balance = new Balance(k);
  balance.add({ cells: area.cells, total: area.houses.length * total(k.board.digits) }, 1);
  for (const id of cages) balance.add({ cells: k.notes[id].known, total: k.notes[id].sums![0] }, -1);
  const clues: AddedClue[] = [];

  function finding(): Finding | undefined {
    if (!balance.weights.size || balance.weights.size > TRIED) return undefined;
    const says = balance.statement;
    const { conclusions, lines } = narrowedBy(k, says, MOST_CASES.hard);
    const tell = (kept: readonly Conclusion[]) =>
      tellBalance(k, area, cages, clues, says, lines(kept), changesText(k, kept));
    return conclusions.length ? { conclusions, tell } : undefined;
  }

  const isOneSided = [...balance.weights.values()].every((weight) => weight === (outies ? -1 : 1));
  const byCages = cages.length > 0 && isOneSided && finding();
  if (byCages) return byCages;
  for (const site of clueSums(k)) {
    k.work.spent += 2 * site.constraint.cells.length;
    const times = [-1, 1].find((own) => balance.shrinksBy(site.constraint, own));
    if (!times) continue;
    balance.add(site.constraint, times);
    clues.push({ site, times });
  }
  return clues.length ? finding() : undefined;
}

export const inniesAndOuties: Deduction = {
  technique: 'innies-outies',
  name: 'Innies and outies',
  level: 'hard',
  idea: 'A row, column or box has a known total. Set it against the cages or other sums that nearly cover it, and the cells left over or sticking out make up the difference.',
  sites: (k) =>
    clueSums(k).length || k.cages.some(({ id }) => isSum(k, id)) ? areasOf(k.houseMap).length : 0,
  at(k, site) {
    const area = areasOf(k.houseMap)[site];
    return balanced(k, area, false) ?? balanced(k, area, true);
  },
};
