// Clues at the end of a row, column or diagonal. One on only part of it stands inside the grid.
import { isFullHouse, type Board, type Cell } from '../../grid/board';
import { middleOf, type Glyph } from '../../grid/glyph';
import { sameList } from '../../util/lists';
import { clueText, type Clued, type Numbered } from './forms';
import { onlyWhere } from './fpuzzles';
import type { ClueKind, Form } from './kind';
import { INK, SMALL_PRINT, stroke, writing } from './pictures';

/** Its cells run from edge to edge, as they do when a setter makes it. */
export function standsOutside<Fields>(form: Form<Fields>, rule: Fields, board: Board): boolean {
  const cells = form.cellsOf(rule, board);
  return form.gesture === 'outside' && sameList(cells, form.cellsOf(form.make(cells, '', board), board));
}

function insidePicture(rule: Clued, board: Board, initial: string): Glyph[] {
  const { x, y } = middleOf(board, rule.cells[0]);
  return [
    { ...stroke(board, rule.cells, '#00000080', 0.04), dashes: [0.01, 0.09], head: 0.18 },
    ...writing({ x: x - 0.22, y: y - 0.34 }, `${initial}${clueText(rule)}`, SMALL_PRINT, INK),
  ];
}

type OutsideKind<Kind extends string> = Omit<ClueKind<Kind, Clued>, 'holds' | 'constraints'> &
  Pick<ClueKind<Kind, Numbered>, 'holds' | 'constraints'>;

/** Completes a kind that is written for numbers outside the grid. Inside it, `initial` tells the kinds apart. */
export function outsideKind<const Kind extends string>(
  initial: string,
  kind: OutsideKind<Kind>,
): ClueKind<Kind, Clued> {
  const isOutside = (rule: Clued, board: Board) => standsOutside(kind.form, rule, board);
  const inside = ` One inside the grid, marked ${initial}, counts only the cells along its dotted arrow.`;
  return {
    ...kind,
    added: [{ version: 3, when: (rule, board) => !isOutside(rule, board) }, ...(kind.added ?? [])],
    text: (rules, board) =>
      kind.text(rules, board) + (rules.every((rule) => isOutside(rule, board)) ? '' : inside),
    holds: ({ cells, value }, grid, board) =>
      value === undefined || kind.holds({ cells, value }, grid, board),
    constraints: ({ cells, value }, board) =>
      value === undefined ? [] : kind.constraints({ cells, value }, board),
    picture: (rule, board, among) =>
      isOutside(rule, board) ? kind.picture(rule, board, among) : insidePicture(rule, board, initial),
    fpuzzles: kind.fpuzzles && onlyWhere(kind.fpuzzles, isOutside),
  };
}

/** The ways to keep a clue on these cells are few enough to list, as they are not in a longer house. */
export const isTabled = (board: Board, cells: readonly Cell[]): boolean =>
  isFullHouse(board, cells) && cells.length <= 9;
