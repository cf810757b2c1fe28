// Sums taken only for what they leave when divided by 2 or 3. Cells of a known class drop out, and colours cancel.
import type { Cell } from '../../grid/board';
import { classesOf, type Sorting } from '../../grid/classes';
import { digitsOf, digitsWhere } from '../../grid/digits';
import { alike, colouringWith, isColoured } from '../../puzzle/colouring';
import { total, unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { cited } from '../constraints/sites';
import type { Knowledge } from '../knowledge/knowledge';
import { all, type Conclusion } from '../knowledge/statement';
import { keeping, type Deduction, type Finding } from '../proof/deduction';
import { about, conclusionsText, follows } from '../proof/lines';
import { cellsText } from '../proof/phrases';
import { areasOf, exactly, shrinking } from '../tallies/innies';
import { exactParts } from '../tallies/parts';
import type { Term } from '../tallies/tally';
import { amountOf, equationOf } from '../tallies/equation';
import { citeColours, sideOf } from '../ways/colours';
import { mayColour, openClasses } from './notes';

const MODULI: { by: Sorting; modulus: number }[] = [
  { by: 'parity', modulus: 2 },
  { by: 'remainder', modulus: 3 },
];

/** The most houses and clues that are added up for a remainder. */
const MOST_TERMS = 6;

function finding(
  k: Knowledge,
  terms: readonly Term[],
  { by, modulus }: (typeof MODULI)[number],
  leadOf: (cell: Cell) => Cell | undefined,
): Finding | undefined {
  const reduced = (value: number) => ((value % modulus) + modulus) % modulus;
  const exact = exactly(k, terms);
  const { cells, weights, value } = amountOf(k, undefined, exact);
  const counting = cells.filter((_, i) => reduced(weights[i]));
  const weightOf = (cell: Cell) => weights[cells.indexOf(cell)];
  const colouringOf = (cell: Cell) => colouringWith(k.colourings, by, cell);
  const known = counting.filter((cell) => leadOf(cell) === undefined);
  const groups = unique(counting.flatMap((cell) => leadOf(cell) ?? [])).map((lead) =>
    counting.filter((cell) => leadOf(cell) === lead),
  );
  // A cell of the other colour than the first of its group leaves one more.
  const isOpposite = (group: Cell[], cell: Cell) =>
    cell !== group[0] && sideOf(colouringOf(cell)!, cell) !== sideOf(colouringOf(cell)!, group[0]);
  const rest = reduced(
    value -
      total(known.map((cell) => weightOf(cell) * digitsOf(k.candidates[cell])[0])) -
      total(groups.flatMap((group) => group.filter((cell) => isOpposite(group, cell)).map(weightOf))),
  );
  const left = groups
    .map((group) => ({ cell: group[0], weight: reduced(total(group.map(weightOf))) }))
    .filter(({ weight }) => weight);
  const [a, b] = left;
  const isTied = left.length === 2 && (modulus === 2 || (a.weight !== b.weight && !rest));
  const conclusions: Conclusion[] =
    left.length === 1
      ? keeping(
          k,
          a.cell,
          digitsWhere((digit) => reduced(a.weight * digit) === rest),
        )
      : (isTied ? [alike(a.cell, b.cell, by, !rest)] : []).filter((note) => !isColoured(k.colourings, note));
  const tell: Finding['tell'] = (kept) => {
    const { subject, where, gist, line, says, shading } = equationOf(k, undefined, exact);
    const colours = groups.flatMap((group) =>
      group.length > 1 ? citeColours(k, colouringOf(group[0])!, group) : [],
    );
    const view = modulus === 2 ? 'odd and even' : 'remainders by 3';
    const drops = [
      ...(known.length
        ? [
            `${known.length > 3 ? 'other cells' : cellsText(k, known)} ${known.length > 1 ? 'have' : 'has'} only one choice`,
          ]
        : []),
      ...(colours.length ? ['cells of a colour go together'] : []),
    ];
    const own =
      left.length === 1 &&
      classesOf(k.board)[by].find(({ digits }) => reduced(a.weight * digitsOf(digits)[0]) === rest);
    const verdict = own ? `${cellsText(k, [a.cell])} is ${own.name}, so ` : '';
    const reason = `look only at ${view}${drops.length ? `, where ${drops.join(', and ')}` : ''}: ${verdict}${conclusionsText(k, kept)}`;
    const last = follows(k, all(kept), { rule: 'addition', totals: [{ says, times: 1 }] }, { text: reason });
    const wording = about(subject, { cells: where }, `${gist} ${last.text}`, [
      line,
      ...colours,
      ...cited(k, [...known, ...kept.flatMap((one) => (one.type === 'digit' ? one.cell : []))]),
      last,
    ]);
    return { ...wording, because: { ...wording.because, shading } };
  };
  return conclusions.length ? { conclusions, tell } : undefined;
}

const latestLeads = remembered<Knowledge, { version?: number; leads?: (Cell | undefined)[][] }>(() => ({}));

/** By modulus and cell: the first cell of its colour, or else itself; but nothing if its class is known. */
function leadsOn(k: Knowledge): (Cell | undefined)[][] {
  const latest = latestLeads(k);
  if (latest.version !== k.versions.board)
    latest.leads = MODULI.map(({ by }) =>
      k.digits.map((_, cell) =>
        openClasses(k, by, cell) > 1
          ? (colouringWith(k.colourings, by, cell)?.sides[0][0] ?? cell)
          : undefined,
      ),
    );
  latest.version = k.versions.board;
  return latest.leads!;
}

export const remainders: Deduction = {
  technique: 'remainders',
  name: 'Parity and remainders',
  level: 'hard',
  idea: 'A sum still holds if you look only at odd and even, or at what is left on dividing by 3. Cells whose class is known drop out, and so may a few of one colour.',
  sites: (k) =>
    mayColour(k) && exactParts(k).length
      ? MODULI.length * (areasOf(k.problem).length + exactParts(k).length)
      : 0,
  at(k, site, wanted) {
    const own = MODULI[site % MODULI.length];
    const [areas, parts, index] = [areasOf(k.problem), exactParts(k), Math.floor(site / MODULI.length)];
    const part = parts.at(index - areas.length);
    const start = index < areas.length ? areas[index] : part && [{ part, times: 1 }];
    if (!start) return undefined;
    const leads = leadsOn(k)[site % MODULI.length];
    for (const terms of shrinking(k, start, 2, leads, own.modulus)) {
      const found = terms.length <= MOST_TERMS && finding(k, terms, own, (cell) => leads[cell]);
      if (found && found.conclusions.some(wanted)) return found;
    }
    return undefined;
  },
};
