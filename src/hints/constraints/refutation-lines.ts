// A refutation as the lines of a proof.
import { cellName } from '../../grid/board';
import { SET_SIZE, setOf } from '../../grid/digits';
import type { ClueConstraint } from '../../puzzle/clues';
import { range, unique } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { all, not, type Statement } from '../knowledge/statement';
import { LOGIC, SIGHT } from '../proof/claim';
import { follows, impossible, split, suppose } from '../proof/lines';
import { anyDigit, cellsText, everyDigit, setText } from '../proof/phrases';
import type { ProofLine } from '../proof/step';
import type { Case, Refutation, Sets } from './refutation';
import { groundOf, ruleText } from './sites';
import { extremeParts, partsText } from './sum-bounds';

/** The most rows of a table that a sentence names. */
const ROWS_NAMED = 3;

/** Words the refutations of one constraint. */
export class Teller {
  private readonly cells;

  constructor(
    private readonly k: Knowledge,
    private readonly site: ClueConstraint,
  ) {
    this.cells = site.constraint.cells;
  }

  /** `before` is what the cells had, and `asked` what was last required of them, to say why one has nothing left. */
  lines(refutation: Refutation, before: Sets, asked?: Sets): ProofLine[] {
    const { k, site, cells } = this;
    const { sets } = refutation;
    switch (refutation.type) {
      case 'empty': {
        const { place } = refutation;
        const name = cellName(k.board, cells[place]);
        const text = asked
          ? `${name} would have to be ${anyDigit(asked[place])}, but can only be ${anyDigit(before[place])}`
          : `that leaves ${name} no digit`;
        return [impossible(SIGHT, text, { cells: [cells[place]] })];
      }
      case 'crowded': {
        const crowd = refutation.places.map((place) => cells[place]);
        const digits = refutation.places.reduce((either, place) => either | sets[place], 0);
        const text = `${cellsText(k, crowd)} see each other, and would have only ${everyDigit(digits)} between them`;
        return [impossible({ rule: 'house', cells: crowd }, text, { cells: crowd })];
      }
      case 'bound':
        return [this.broken(this.boundText(sets, refutation.sign))];
      case 'broken':
        return [this.broken(this.digitsText(sets, refutation.places))];
      case 'seen':
        return this.afterSight(sets, refutation.rest);
      case 'agreed': {
        const { rows, agreed, rest } = refutation;
        const ways =
          rows.length <= ROWS_NAMED
            ? oneOf(rows.map(({ name }) => name()))
            : this.digitsText(agreed, this.placesIn(rest));
        const becomes = rows.length <= ROWS_NAMED ? this.digitsText(agreed, this.placesIn(rest)) : '';
        const text = `${this.given(sets)}${ruleText(k, site)}, so ${ways}${becomes && `. Then ${becomes}`}`;
        return [
          follows(k, this.stating(agreed), groundOf(site), { text }),
          ...this.lines(rest, sets, agreed),
        ];
      }
      case 'cases':
        return this.byCases(sets, refutation.cases, refutation.place);
    }
  }

  /** What follows once digits have left the cells that see them. */
  private afterSight(before: Sets, rest: Refutation): ProofLine[] {
    const { sets } = rest;
    const changed = range(sets.length).filter((place) => sets[place] !== before[place]);
    if (!changed.length || sets.includes(0)) return this.lines(rest, before);
    const lostBy = (place: number) => before[place] & ~sets[place];
    const lost = unique(changed.map(lostBy)).map((digits) => {
      const losers = changed.filter((place) => lostBy(place) === digits).map((place) => this.cells[place]);
      return `${cellsText(this.k, losers)} cannot be ${anyDigit(digits)}`;
    });
    const says = all(
      changed.map((place): Statement => ({ type: 'digit', cell: this.cells[place], among: sets[place] })),
    );
    return [
      follows(this.k, says, SIGHT, { text: `no digit repeats in sight, so ${lost.join('; ')}` }),
      ...this.lines(rest, sets),
    ];
  }

  private byCases(sets: Sets, cases: readonly Case[], place?: number): ProofLine[] {
    const { k, site, cells } = this;
    const inside = (each: Case) => this.lines(each.refutation, sets, each.sets);
    if (place === undefined) {
      const says = not(all(cases.map((each) => not(this.stating(each.sets)))));
      const lead = `${this.given(sets)}${ruleText(k, site)}, which leaves ${cases.length > 1 ? 'these ways' : 'one way'}`;
      const named = (each: Case) =>
        cases.some((other) => other !== each && other.name === each.name)
          ? `${each.name?.()}, with ${this.rowText(each.sets)}`
          : each.name?.();
      return [
        split(k, says, groundOf(site), { text: lead, cells: [...cells] }),
        ...cases.map((each) =>
          suppose(k, this.stating(each.sets), inside(each), { text: `suppose that ${named(each)}` }),
        ),
      ];
    }
    const cell = cells[place];
    const name = cellName(k.board, cell);
    const among = cases.reduce((digits, each) => digits | each.sets[place], 0);
    if (!among) return [this.broken(this.digitsText(sets, range(sets.length)))];
    const whole = among === sets[place];
    const text = whole
      ? `${name} is ${anyDigit(among)}`
      : `${ruleText(k, site)}, which leaves ${name} only ${anyDigit(among)}`;
    const [says, by] = [{ type: 'digit', cell, among } as const, whole ? LOGIC : groundOf(site)];
    if (cases.length === 1) return [follows(k, says, by, { text }), ...inside(cases[0])];
    return [
      split(k, says, by, { text }),
      ...cases.map((each) => suppose(k, { type: 'digit', cell, among: each.sets[place] }, inside(each))),
    ];
  }

  private broken(facts: string): ProofLine {
    const rule = ruleText(this.k, this.site);
    const text = facts ? `${facts}, but ${rule}` : `${rule}, which cannot be`;
    return impossible(groundOf(this.site), text, { cells: [...this.cells] });
  }

  private boundText(sets: Sets, sign: number): string {
    const {
      k,
      site: { constraint },
      cells,
    } = this;
    const parts =
      constraint.type === 'sum' ? extremeParts(k.sight, constraint, sets, range(sets.length), sign) : [];
    return partsText(k, parts, sign, (cell) => SET_SIZE[sets[cells.indexOf(cell)]] === 1);
  }

  private narrowedPlaces(sets: Sets, places: readonly number[] = range(sets.length)): number[] {
    return places.filter((place) => setOf(this.k.board.digits) & ~sets[place]);
  }

  /** "r1c1 is 4 and r1c2 is 5 or 6". */
  private digitsText(sets: Sets, places: readonly number[]): string {
    const told = this.narrowedPlaces(sets, places);
    return allOf(
      unique(told.map((place) => sets[place])).map((set) => {
        const cells = told.filter((place) => sets[place] === set).map((place) => this.cells[place]);
        return `${cellsText(this.k, cells)} ${plural(cells.length, 'is', 'are each')} ${anyDigit(set)}`;
      }),
    );
  }

  /** "1 in r1c1 and 237 in r1c2, r1c3 and r1c4". */
  private rowText(sets: Sets): string {
    const holding = (set: number) => this.cells.filter((_, place) => sets[place] === set);
    return allOf([...new Set(sets)].map((set) => `${setText(set)} in ${cellsText(this.k, holding(set))}`));
  }

  /** "r1c1 is 4, and ", for the settled cells that the rows of a table were chosen by. */
  private given(sets: Sets): string {
    const settled = this.digitsText(
      sets,
      range(sets.length).filter((place) => SET_SIZE[sets[place]] === 1),
    );
    return settled && `${settled}, and `;
  }

  private placesIn(ending: Refutation): number[] {
    return 'places' in ending ? ending.places : ending.type === 'empty' ? [ending.place] : [];
  }

  private stating(sets: Sets): Statement {
    return all(
      this.narrowedPlaces(sets).map((place): Statement => ({
        type: 'digit',
        cell: this.cells[place],
        among: sets[place],
      })),
    );
  }
}
