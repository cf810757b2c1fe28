// A constraint's refutation as the lines of a proof.
import type { Row } from '../../constraints/constraint';
import { cellName } from '../../grid/board';
import { SET_SIZE, setOf, setText } from '../../grid/digits';
import { range, unique } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { all, not, type Statement } from '../knowledge/statement';
import { follows, impossible, split, suppose } from '../proof/lines';
import { anyDigit, cellsText, everyDigit } from '../proof/phrases';
import { LOGIC, SIGHT, type ProofLine } from '../proof/step';
import type { ClueRefutation, Sets } from './ideas';
import type { Site } from './sites';
import { extremeParts, partsText } from './sum-bounds';

/** The most rows of a table that a sentence names. */
const ROWS_NAMED = 3;

export function refutationLines(k: Knowledge, site: Site, whole: ClueRefutation): ProofLine[] {
  const { constraint, ground } = site;
  const { cells } = constraint;
  const everywhere = range(cells.length);
  const cellsAt = (places: readonly number[]) => places.map((place) => cells[place]);
  const narrowedAt = (sets: Sets, places = everywhere) =>
    places.filter((place) => setOf(k.board.digits) & ~sets[place]);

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

  /** The rule, after the settled cells that the rows of a table were chosen by. */
  function givenText(sets: Sets): string {
    const settled = digitsText(
      sets,
      everywhere.filter((place) => SET_SIZE[sets[place]] === 1),
    );
    return `${settled && `${settled}, and `}${site.text()}`;
  }

  const broken = (facts: string): ProofLine[] => [
    impossible(ground, facts ? `${facts}, but ${site.text()}` : `${site.text()}, which cannot be`, {
      cells: [...cells],
    }),
  ];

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
    const text = `${givenText(sets)}, so ${ways}`;
    return [follows(k, stating(agreed), ground, { text }), ...linesFor(rest, sets, agreed)];
  }

  function byRows(sets: Sets, rows: Row[], inside: ProofLine[][]): ProofLine[] {
    const says = not(all(rows.map((row) => not(stating(row.sets)))));
    const text = `${givenText(sets)}, which leaves ${rows.length > 1 ? 'these ways' : 'one way'}`;
    const named = (row: Row) =>
      rows.some((other) => other !== row && other.name === row.name)
        ? `${row.name()}, with ${allOf(bySet(row.sets, everywhere).map(({ set, names }) => `${setText(set)} in ${names}`))}`
        : row.name();
    return [
      split(k, says, ground, { text, cells: [...cells] }),
      ...rows.map((row, i) =>
        suppose(k, stating(row.sets), inside[i], { text: `suppose that ${named(row)}` }),
      ),
    ];
  }

  function byDigits(sets: Sets, place: number, options: readonly Sets[], inside: ProofLine[][]): ProofLine[] {
    const among = options.reduce((digits, option) => digits | option[place], 0);
    const rest = site.rest?.(sets);
    if (!among && rest) return [impossible(ground, `${rest}, and cannot`, { cells: [...cells] })];
    if (!among) return broken(digitsText(sets, everywhere));
    const name = cellName(k.board, cells[place]);
    const [text, by] =
      among === sets[place]
        ? [`${name} is ${anyDigit(among)}`, LOGIC]
        : [`${rest ?? site.text()}, which leaves ${name} only ${anyDigit(among)}`, ground];
    const says = { type: 'digit', cell: cells[place], among } as const;
    if (options.length === 1) return [follows(k, says, by, { text }), ...inside[0]];
    return [
      split(k, says, by, { text }),
      ...options.map((option, i) => suppose(k, stating(option, [place]), inside[i])),
    ];
  }

  /** `before` is what the cells had, and `asked` what was last required of them, to say why one has nothing left. */
  function linesFor(
    { c: { sets }, split: own, branches }: ClueRefutation,
    before: Sets,
    asked?: Sets,
  ): ProofLine[] {
    const inside = () => branches.map((branch, i) => linesFor(branch, sets, own.options[i]));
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
        const text = `${cellsText(k, crowd)} see each other, and would have only ${everyDigit(digits)} between them`;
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
        return byRows(sets, own.rows, inside());
      case 'digits':
        return byDigits(sets, own.at, own.options, inside());
    }
  }

  return linesFor(whole, whole.c.sets);
}
