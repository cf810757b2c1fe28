// A constraint's refutation as the lines of a proof.
import type { Row, Sum } from '../../constraints/constraint';
import { cellName } from '../../grid/board';
import { bit, SET_SIZE, SET_SUM, setOf, setText } from '../../grid/digits';
import { range, total, unique } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { all, not, type Statement } from '../knowledge/statement';
import { follows, impossible, split, suppose } from '../proof/lines';
import { anyCell, anyDigit, cellNames, cellsText, everyDigit } from '../proof/phrases';
import { LOGIC, SIGHT, type ProofLine } from '../proof/step';
import type { ClueRefutation, Sets } from './ideas';
import type { Site } from './sites';
import { extremeParts, partsText } from './sum-bounds';

/** The most rows of a table that a sentence names. */
const ROWS_NAMED = 3;

/** A clue's rule is said in full once, so each line has to be made before those that come after it. */
export function refutationLines(
  k: Knowledge,
  site: Site,
  whole: ClueRefutation,
  isRuleSaid: boolean,
): ProofLine[] {
  const { constraint, ground } = site;
  const { cells } = constraint;
  const everywhere = range(cells.length);
  const cellsAt = (places: readonly number[]) => places.map((place) => cells[place]);
  const narrowedAt = (sets: Sets, places = everywhere) =>
    places.filter((place) => setOf(k.board.digits) & ~sets[place]);

  function ruleText(inFull: (rule: string) => string, byName: (name: string) => string): string {
    const isBrief = isRuleSaid && ground.rule === 'declared';
    isRuleSaid = true;
    return isBrief ? byName(site.name()) : inFull(site.text());
  }

  const stating = (sets: Sets, places = narrowedAt(sets)): Statement =>
    all(places.map((place) => ({ type: 'digit', cell: cells[place], among: sets[place] })));

  /** The places, with those that have the same digits together. */
  const bySet = (sets: Sets, places: number[]) =>
    unique(places.map((place) => sets[place])).map((set) => {
      const own = cellsAt(places.filter((place) => sets[place] === set));
      return { set, names: cellsText(k, own), count: own.length };
    });

  /** "r1c1 is 4 and r1c2 is 5 or 6". */
  const digitsText = (sets: Sets, places: number[]): string =>
    allOf(
      bySet(sets, narrowedAt(sets, places)).map(
        ({ set, names, count }) => `${names} ${plural(count, 'is', 'are each')} ${anyDigit(set)}`,
      ),
    );

  /** "r1c1 is 4, and the rule says…, so", with the settled cells that the rows of a table were chosen by. */
  function givenText(sets: Sets): string {
    const settled = digitsText(
      sets,
      everywhere.filter((place) => SET_SIZE[sets[place]] === 1),
    );
    return ruleText(
      (rule) => `${settled && `${settled}, and `}${rule}, so`,
      (name) => `by ${name}${settled && `: ${settled}, so`}`,
    );
  }

  function broken(facts: string): ProofLine[] {
    const text = ruleText(
      (rule) => (facts ? `${facts}, but ${rule}` : `${rule}, which cannot be`),
      (name) => `${facts ? `${facts}, which` : 'that'} breaks ${name}`,
    );
    return [impossible(ground, text, { cells: [...cells] })];
  }

  /** Of a sum with one open cell. */
  function lastTermLines({ weights, total: sum }: Sum, sets: Sets, place: number): ProofLine[] {
    const made = total(sets.map((set, own) => (own === place ? 0 : SET_SUM[set] * weights[own])));
    const [digit, name] = [(sum - made) / weights[place], cellName(k.board, cells[place])];
    if (!k.board.digits.includes(digit)) return broken(digitsText(sets, everywhere.toSpliced(place, 1)));
    const seen = cells.find((cell, own) => sets[own] === bit(digit) && site.sight.isPeer[cell][cells[place]]);
    const why = seen === undefined ? 'which it cannot be' : `but it sees ${cellName(k.board, seen)}`;
    const text = `${givenText(sets)} ${name} would have to be ${digit}, ${why}`;
    return [impossible(ground, text, { cells: [...cells] })];
  }

  /** What follows once digits have left the cells that see them. */
  function afterSight(before: Sets, rest: ClueRefutation): ProofLine[] {
    const { sets } = rest.c;
    if (sets.includes(0)) return linesFor(rest, before);
    const lost = before.map((set, place) => set & ~sets[place]);
    const changed = everywhere.filter((place) => lost[place]);
    const losses = bySet(lost, changed).map(({ set, names }) => `${names} cannot be ${anyDigit(set)}`);
    const text = `no digit repeats in sight, so ${losses.join('; ')}`;
    return [follows(k, stating(sets, changed), SIGHT, { text }), ...linesFor(rest, sets)];
  }

  function afterAgreeing(sets: Sets, rows: Row[], agreed: Sets, rest: ClueRefutation): ProofLine[] {
    const result = digitsText(agreed, 'places' in rest.split ? rest.split.places : []);
    const ways =
      rows.length > ROWS_NAMED
        ? result
        : `${oneOf(rows.map(({ name }) => name()))}${result && `. Then ${result}`}`;
    const text = `${givenText(sets)} ${ways}`;
    return [follows(k, stating(agreed), ground, { text }), ...linesFor(rest, sets, agreed)];
  }

  function byRows(sets: Sets, rows: Row[], inside: (option: number) => ProofLine[]): ProofLine[] {
    const says = not(all(rows.map((row) => not(stating(row.sets)))));
    const text = `${givenText(sets)} ${rows.length > 1 ? 'these ways are' : 'one way is'} left`;
    const named = (row: Row) =>
      rows.some((other) => other !== row && other.name === row.name)
        ? `${row.name()}, with ${allOf(bySet(row.sets, everywhere).map(({ set, names }) => `${setText(set)} in ${names}`))}`
        : row.name();
    return [
      split(k, says, ground, { text, cells: [...cells] }),
      ...rows.map((row, i) =>
        suppose(k, stating(row.sets), inside(i), { text: `suppose that ${named(row)}` }),
      ),
    ];
  }

  function byDigits(
    sets: Sets,
    place: number,
    options: readonly Sets[],
    inside: (option: number) => ProofLine[],
  ): ProofLine[] {
    const among = options.reduce((digits, option) => digits | option[place], 0);
    const rest = site.rest?.(sets);
    if (!among && rest) return [impossible(ground, `${rest}, and cannot`, { cells: [...cells] })];
    const isLast = sets.every((set, own) => own === place || SET_SIZE[set] === 1);
    if (!among && isLast && constraint.type === 'sum') return lastTermLines(constraint, sets, place);
    if (!among) return broken(digitsText(sets, everywhere));
    const name = cellName(k.board, cells[place]);
    const leaves = `leaves ${name} only ${anyDigit(among)}`;
    const [text, by] =
      among === sets[place]
        ? [`${name} is ${anyDigit(among)}`, LOGIC]
        : [
            ruleText(
              (rule) => `${rest ?? rule}, which ${leaves}`,
              (clue) => `${clue} then ${leaves}`,
            ),
            ground,
          ];
    const says = { type: 'digit', cell: cells[place], among } as const;
    if (options.length === 1) return [follows(k, says, by, { text }), ...inside(0)];
    return [
      split(k, says, by, { text }),
      ...options.map((option, i) => suppose(k, stating(option, [place]), inside(i))),
    ];
  }

  /** `before` is what the cells had, and `asked` what was last required of them, to say why one has nothing left. */
  function linesFor(
    { c: { sets }, split: own, branches }: ClueRefutation,
    before: Sets,
    asked?: Sets,
  ): ProofLine[] {
    const inside = (option: number) => linesFor(branches[option], sets, own.options[option]);
    switch (own.idea) {
      case 'emptied-cell': {
        const [place] = own.places;
        const name = cellName(k.board, cells[place]);
        const text = asked
          ? `${name} would have to be ${anyDigit(asked[place])}, but can only be ${anyDigit(before[place])}`
          : `that leaves ${name} no digit`;
        return [impossible(SIGHT, text, { cells: [cells[place]] })];
      }
      case 'crowded': {
        const crowd = cellsAt(own.places);
        const digits = own.places.reduce((either, place) => either | sets[place], 0);
        const needed = own.places.reduce((either, place) => either | (asked?.[place] ?? 0), 0);
        const text =
          SET_SIZE[needed] === crowd.length
            ? `${crowd.length > 2 ? `none of ${anyCell(k, crowd)}` : `neither ${cellNames(k, crowd).join(' nor ')}`} can be ${anyDigit(needed & ~digits)}`
            : `${cellsText(k, crowd)} see each other, and would have only ${everyDigit(digits)} between them`;
        return [impossible({ rule: 'house', cells: crowd }, text, { cells: crowd })];
      }
      case 'bound': {
        const parts =
          constraint.type === 'sum' ? extremeParts(site.sight, constraint, sets, everywhere, own.sign) : [];
        return broken(partsText(k, parts, own.sign, (cell) => SET_SIZE[sets[cells.indexOf(cell)]] === 1));
      }
      case 'broken':
        return broken(digitsText(sets, own.places));
      case 'seen':
        return afterSight(sets, branches[0]);
      case 'agreed':
        return afterAgreeing(sets, own.rows, own.options[0], branches[0]);
      case 'rows':
        return byRows(sets, own.rows, inside);
      case 'digits':
        return byDigits(sets, own.at, own.options, inside);
    }
  }

  return linesFor(whole, whole.c.sets);
}
