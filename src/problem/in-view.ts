// A fog puzzle as far as the player can see it. Whatever is worked out from this gives nothing away.
import type { Constraint } from '../constraints/constraint';
import { cellsOf, neighboursOf, piecesOf, type Board, type Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import { clueOf, isClue, kindOf, type Clue } from '../kinds/registry';
import { cagesOfRule, type Cage } from '../puzzle/cages';
import { cellsOfClue } from '../puzzle/clues';
import type { InactiveRule, Problem } from '../puzzle/problem';

type IsLit = (cell: Cell) => boolean;

/** Two demands on the same cells for the same reason are the same demand. */
const keyOf = ({ type, cells, reason }: Constraint): string =>
  `${type} ${cells.toSorted((a, b) => a - b).join()} ${reason()}`;

const demandsOf = (board: Board, clue: Clue): string[] =>
  kindOf(clue)
    .constraints(clue, board)
    .filter(({ implied }) => !implied)
    .map(keyOf);

/** The same clue on fewer cells, if all that it then asks is part of what the whole asks. */
function partOf(board: Board, whole: Clue, cells: Cell[]): Clue[] {
  const kind = kindOf(whole);
  const fields = kind.form.make(cells, kind.form.typing?.of(whole) ?? '', board);
  if (!cells.length || kind.form.fault(fields, board)) return [];
  const asked = new Set(demandsOf(board, whole));
  const part = { ...fields, kind: kind.kind } as Clue;
  const demands = demandsOf(board, part);
  return demands.length && demands.every((demand) => asked.has(demand)) ? [part] : [];
}

/** The stretches of a line that are in view. One with a direction shows it only from its start. */
function stretchesOf(board: Board, line: Clue, isLit: IsLit): Cell[][] {
  const cells = cellsOfClue(board, line);
  const stretches: Cell[][] = [[]];
  for (const cell of cells) {
    if (isLit(cell)) stretches[stretches.length - 1].push(cell);
    else stretches.push([]);
  }
  const { form } = kindOf(line);
  const turned = clueOf(kindOf(line), form.make(cells.toReversed(), form.typing?.of(line) ?? '', board));
  return JSON.stringify(turned) === JSON.stringify(clueOf(kindOf(line), line))
    ? stretches
    : stretches.slice(0, 1);
}

/** Marks that count one another prove nothing while more may lie in the fog. */
function marksInView(board: Board, clue: Clue, isLit: IsLit): Clue[] {
  const cells = cellsOfClue(board, clue);
  const lit = cells.filter(isLit);
  const unseen = cellsOf(board).filter(
    (cell) => !isLit(cell) && !neighboursOf(board, cell).some((near) => lit.includes(near)),
  );
  const more = clueOf(kindOf(clue), kindOf(clue).form.make([...lit, ...unseen.slice(0, 1)], '', board));
  return partOf(board, more, lit).length ? partOf(board, clue, lit) : [];
}

/** A rule that spares marked neighbours must spare all whose mark the fog would hide. */
function sparingFog(board: Board, clue: Clue, isLit: IsLit): Clue {
  const kind = kindOf(clue);
  if (!kind.follow || !('except' in clue)) return clue;
  const hidden = cellsOf(board).flatMap((cell) =>
    neighboursOf(board, cell)
      .filter((near) => near > cell && !isLit(cell) && !isLit(near))
      .map((near) => [cell, near]),
  );
  return clueOf(kind, { ...clue, except: [...clue.except, ...hidden] });
}

function clueInView(board: Board, clue: Clue, isLit: IsLit, hasMarks: boolean): Clue[] {
  const { gesture } = kindOf(clue).form;
  const cells = cellsOfClue(board, clue);
  if (gesture === 'toggle') return [hasMarks ? sparingFog(board, clue, isLit) : clue];
  if (gesture === 'outside') return [clue];
  // Half a dot is enough to know it by.
  if (gesture === 'edge') return cells.some(isLit) ? [clue] : [];
  if (gesture === 'marks') return marksInView(board, clue, isLit);
  if (cells.every(isLit)) return [clue];
  if (gesture === 'path')
    return stretchesOf(board, clue, isLit).flatMap((stretch) => partOf(board, clue, stretch));
  return partOf(board, clue, cells.filter(isLit));
}

/** `solution` is what the fog takes for right, where that is not the stored answer. */
export function inView(whole: Problem, fogged: Cell[], solution?: Digit[]): Problem {
  const { board, givens } = whole;
  const isLit = (cell: Cell) => !fogged.includes(cell);
  const hasMarks = whole.rules.some((rule) => 'except' in rule && rule.except.length > 0);
  const parts: Clue[] = [];
  const houses = [...board.houses];
  // Of a cage that runs into the fog, all that shows is that the digits of each piece differ.
  const piecesIn = ({ known, repeats }: Cage) =>
    repeats ? [] : piecesOf(board, known.filter(isLit)).filter(({ length }) => length > 1);
  const rules = whole.rules.map((rule, index) => {
    const cages = cagesOfRule(whole, index);
    if (isClue(rule)) {
      const seen = clueInView(board, rule, isLit, hasMarks);
      if (seen[0] === rule) return rule;
      parts.push(...seen);
    } else if (cages.every(({ known, free }) => [...known, ...free].every(isLit))) return rule;
    houses.push(...cages.flatMap(piecesIn));
    const was = rule.kind === 'inactive' ? rule.was : rule.kind;
    return { kind: 'inactive', was, cages: cages.map(({ clue }) => [clue]) } satisfies InactiveRule;
  });
  return {
    ...whole,
    board: { ...board, houses },
    givens: givens.map((digit, cell) => (isLit(cell) ? digit : 0)),
    rules: [...rules, ...parts],
    answer: solution ?? whole.answer,
    standing: 'doubtful',
  };
}
