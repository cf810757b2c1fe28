// A fog puzzle as far as the player can see it. Whatever is worked out from this gives nothing away.
import { piecesOf, type Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import type { UnderFog } from '../kinds/parts/kind';
import { standsOutside } from '../kinds/parts/outside';
import { clueOf, isClue, kindOf, type Clue } from '../kinds/registry';
import { cagesOfRule, type Cage } from '../puzzle/cages';
import type { InactiveRule, Problem } from '../puzzle/problem';

function showsWhole(clue: Clue, { board, isLit }: UnderFog): boolean {
  const { form } = kindOf(clue);
  const cells = form.cellsOf(clue, board);
  // Half a dot is enough to know it by.
  if (form.gesture === 'edge') return cells.some(isLit);
  // More marks may lie in the fog.
  return form.gesture !== 'marks' && (standsOutside(form, clue, board) || cells.every(isLit));
}

function clueInView(clue: Clue, view: UnderFog): Clue[] {
  const kind = kindOf(clue);
  const parts = kind.inView?.(clue, view) ?? (showsWhole(clue, view) ? [clue] : []);
  return parts.map((part) => (part === clue ? clue : clueOf(kind, part)));
}

/** `solution` is what the fog takes for right, where that is not the stored answer. */
export function inView(whole: Problem, fogged: Cell[], solution?: Digit[]): Problem {
  const { board, givens } = whole;
  const isLit = (cell: Cell) => !fogged.includes(cell);
  const parts: Problem['rules'] = [];
  const houses = [...board.houses];
  // Of a cage that runs into the fog, all that shows is that the digits of each piece differ.
  const piecesIn = ({ known, repeats }: Cage) =>
    repeats ? [] : piecesOf(board, known.filter(isLit)).filter(({ length }) => length > 1);
  const rules = whole.rules.map((rule, index) => {
    const cages = cagesOfRule(whole, index);
    if (isClue(rule)) {
      const seen = clueInView(rule, { ...whole, isLit });
      if (seen[0] === rule) return rule;
      parts.push(...seen);
    } else if (cages.every(({ known, free }) => [...known, ...free].every(isLit))) return rule;
    else if (rule.kind === 'shapes' && rule.cages.some(({ clue }) => isLit(clue))) {
      // Each hidden cage holds whatever the others do, so it counts once its clue shows.
      const unseen = whole.rules.length + parts.push({ kind: 'inactive', was: rule.kind, cages: [] }) - 1;
      houses.push(...cages.filter(({ clue }) => !isLit(clue)).flatMap(piecesIn));
      return {
        ...rule,
        cages: rule.cages.map((cage) =>
          isLit(cage.clue) ? { ...cage, known: cage.known.filter(isLit) } : { ...cage, known: [], unseen },
        ),
        free: rule.free.filter(isLit),
      };
    }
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
