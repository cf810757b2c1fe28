// Tallies in words: an equation, the limits on what it leaves, and what there is to spare.
import { type Cell } from '../../grid/board';
import { total, unique } from '../../util/lists';
import { cited } from '../constraints/sites';
import { citeWritten } from '../constraints/totals';
import type { Knowledge } from '../knowledge/knowledge';
import { cellsIn, covers, type Conclusion } from '../knowledge/statement';
import type { Technique, Wording } from '../proof/deduction';
import { about, changesLine, changesText } from '../proof/lines';
import { cellsText } from '../proof/phrases';
import { leastOf, type Counted } from './parts';
import { weightsOf, type Reckoning, type Tally } from './tally';
import { upright, countedNoun, predicate, CELLS_NAMED, amountText, timesText } from './amounts';
import {
  cluesText,
  groundOf,
  said,
  partSaid,
  adding,
  isEquivalence,
  equationOf,
  type Said,
} from './equation';

/** The most limits that a gist names. */
const NAMED = 3;

/** The cells that no term limits, by weight, each at its own limit. */
function leftOverSaid(k: Knowledge, counted: Counted, weights: Map<Cell, number>) {
  const open = [...weights.keys()].filter((cell) => !k.digits[cell]);
  const limitOf = (cell: Cell, sign = -Math.sign(weights.get(cell)!)) =>
    sign * leastOf(counted, k.candidates[cell], sign) || 0;
  // In a count, the cells that come to nothing are set apart, and a gist passes over them.
  const keys = open.map((cell) => `${weights.get(cell)} ${!limitOf(cell)}`);
  return unique(keys).map((key) => {
    const cells = open.filter((_, i) => keys[i] === key);
    const times = -weights.get(cells[0])!;
    const limits = cells.map((cell) => limitOf(cell));
    const amount = {
      cells,
      weights: cells.map(() => 1),
      counted,
      value: total(limits),
      sign: Math.sign(times),
    };
    const working = cells.length > 1 && !counted ? ` (${limits.join(' + ')})` : '';
    const text =
      counted && !amount.value && times > 0
        ? `${cellsText(k, cells)} need hold no ${countedNoun(k, counted)}`
        : amountText(k, amount) + working;
    return { ...said(k, amount, adding([]), text, cited(k, cells)), times };
  });
}

/** A limit that counts more than once says so, or the total would not add up. */
function withTimes<Limit extends Said & { times: number }>(limit: Limit): Limit {
  const { amount, line, times } = limit;
  if (Math.abs(times) < 2 || !amount.value) return limit;
  return { ...limit, line: { ...line, text: `${line.text} That counts ${timesText(Math.abs(times))}.` } };
}

/** The most conclusions, by cell, that a gist lists. */
const CHANGES_NAMED = 8;
const LITTLE = 3;

export function tellTally(k: Knowledge, reckoning: Reckoning, wanted: readonly Conclusion[]): Wording {
  const { counted, terms, spare } = reckoning;
  const among = (conclusions: readonly Conclusion[]) =>
    conclusions.filter((own) => wanted.some((other) => covers(other, own)));
  const exact = terms.filter(({ isExact }) => isExact);
  const equation = exact.length ? equationOf(k, counted, exact) : undefined;
  const pieces = terms
    .filter(({ isExact }) => !isExact)
    .map((term) => withTimes({ ...term, ...partSaid(k, counted, term) }));
  const leftOver = leftOverSaid(k, counted, weightsOf(terms)).map(withTimes);
  const limits = [...pieces, ...leftOver.filter(({ amount }) => amount.value)];
  const given = [...(equation ? [{ ...equation, times: 1 }] : []), ...pieces];
  const written = unique(pieces.flatMap(({ part }) => part.cells.filter((cell) => k.digits[cell])));

  // With the equation's greater side first, the limits are all upper ones or all lower ones.
  const side = equation && upright(equation.amount) !== equation.amount ? -1 : 1;
  const figures = limits.map(({ amount, times }) => -side * times * amount.value).sort((a, b) => b - a);
  const working = figures
    .map((figure, i) => `${figure < 0 ? '−' : i ? '+' : ''}${i ? ' ' : ''}${Math.abs(figure)}`)
    .join(' ');
  const reach = side * ((equation?.amount.value ?? 0) + spare);
  const spareText = `${spare ? (spare > LITTLE ? spare : `only ${spare}`) : 'nothing'} to spare`;
  const isPlain = figures.length > 1 && total(figures) === reach;
  const verdict = `at those limits the total is ${isPlain ? `${working} = ` : ''}${reach < 0 ? `−${-reach}` : reach} against ${side * (equation?.amount.value ?? 0) || 0}, which leaves ${spareText}`;
  const furthest = equation
    ? { ...equation.amount, value: equation.amount.value + spare, sign: -1 }
    : { cells: [], weights: [], counted, value: spare, sign: -1 };

  const ofPieces = pieces.flatMap((piece) => {
    const conclusions = among(piece.conclusions);
    if (!conclusions.length) return [];
    const { amount, times, part } = piece;
    const other = {
      ...amount,
      value: amount.value + amount.sign * Math.floor(spare / Math.abs(times)),
      sign: -amount.sign,
    };
    const bound = said(k, other, adding(given.filter((own) => own !== piece)), `so ${amountText(k, other)}`);
    return [bound.line, changesLine(k, conclusions, groundOf(part), 'then')];
  });
  const why = [
    ...(equation ? [equation.line] : []),
    ...pieces.map(({ line }) => line),
    ...leftOver.map(({ line }) => line),
    ...citeWritten(k, written),
    said(k, furthest, adding(pieces), verdict).line,
    ...(among(reckoning.leftOver).length ? [changesLine(k, among(reckoning.leftOver), adding(given))] : []),
    ...ofPieces,
  ];

  const changed = cellsIn(wanted);
  const changes =
    changed.length > CHANGES_NAMED ? `${changed.length} cells lose digits` : changesText(k, wanted);
  const named = total(limits.map(({ amount }) => amount.cells.length));
  const isShort =
    limits.length <= NAMED &&
    named <= 2.5 * CELLS_NAMED &&
    (!equation ||
      !isEquivalence(terms) ||
      equation.gist === equation.opening ||
      equation.amount.cells.length <= CELLS_NAMED);
  const limitsText = limits.map(({ line }) => `${line.text} `).join('');
  const clues = terms.filter(({ part }) => part.clue);
  const cells = unique(terms.flatMap(({ part }) => part.clue?.cells ?? part.cells));
  const byPieces = [1, -1].map((sign) =>
    pieces.flatMap(({ part, times }) => (sign * times > 0 ? part.cells : [])),
  );
  const isPictured = isEquivalence(terms) || !terms.some(({ part }) => part.house);
  const shading =
    !equation || (!isPictured && equation.gist === equation.opening) ? byPieces : equation.shading;

  function argument(): string {
    if (!equation) return limitsText;
    const { base, opening, gist } = equation;
    if (isShort) return `${gist} ${limitsText}`;
    const utmost = { ...base, value: base.value + spare, sign: -1 };
    const others = clues.filter(({ isExact }) => !isExact || terms.some(({ part }) => part.house));
    const grounds = others.length ? `${cluesText(k, others)}, and the digits left` : 'the digits left';
    const reached = isPictured
      ? amountText(k, utmost, shading)
      : `their cells ${predicate(k, upright(utmost), 2, false)}`;
    return `${opening} By ${grounds}, ${reached}. `;
  }
  const gist = `${argument()}That leaves ${spareText}, so ${changes}.`;
  const wording = about(
    equation?.subject ?? cluesText(k, clues),
    { cells: equation?.where ?? cells },
    gist,
    why,
  );
  return { ...wording, because: { cells, cages: [], shading } };
}

const TECHNIQUES = {
  houses: {
    technique: 'house-sums',
    name: 'Sums over houses',
    idea: 'Set the total of some rows, columns or boxes against the clues in them. If the cells left over can only just make the difference, each must stay near its least or greatest digit.',
  },
  clues: {
    technique: 'clue-sums',
    name: 'Clues added together',
    idea: 'Add up several clues whose cells see each other. Those cells must differ, so between them they need more room than each clue does alone.',
  },
  sets: {
    technique: 'set-equivalence',
    name: 'Set equivalence',
    idea: 'Every row, column and box holds the same digits. Set some against others and cancel the cells that they share: the two groups that are left hold the same digits too.',
  },
  counts: {
    technique: 'counting',
    name: 'Counting',
    idea: 'Some houses have room for only so many of a digit, or of the low, high or odd digits. If the clues there need them all, no other cell can have one; and the reverse.',
  },
} satisfies Record<string, Technique>;

export const TALLY_TECHNIQUES = Object.values(TECHNIQUES);

export function techniqueOf({ counted, terms }: Tally): Technique {
  if (isEquivalence(terms)) return TECHNIQUES.sets;
  return counted
    ? TECHNIQUES.counts
    : terms.some(({ part }) => part.house)
      ? TECHNIQUES.houses
      : TECHNIQUES.clues;
}
