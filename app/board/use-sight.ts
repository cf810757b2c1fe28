import { useMemo } from 'react';
import type { Digit } from '../../src/grid/digits';
import { foggedCells } from '../../src/puzzle/fog';
import { compile } from '../../src/problem/compile';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { cluesByCell } from './cell-clues';
import { describeClues } from './describe-clues';
import { figuresInSight } from './in-sight';
import { pictureOf } from './picture';

/** What can be seen and heard of a puzzle's clues. It changes only when the fog does. */
export function useSight(puzzle: Puzzle, digits: readonly Digit[]) {
  const picture = useMemo(() => pictureOf(puzzle), [puzzle]);
  const fog = useMemo(() => foggedCells(puzzle, digits).join(), [puzzle, digits]);
  return useMemo(() => {
    const fogged = fog ? fog.split(',').map(Number) : [];
    return {
      fogged,
      bounds: picture.bounds,
      paper: picture.paper,
      under: figuresInSight(puzzle.board, picture.under, fogged),
      over: figuresInSight(puzzle.board, picture.over, fogged),
      inCells: cluesByCell(puzzle, [...picture.under, ...picture.over], fogged),
      spoken: describeClues(compile(puzzle), fogged),
    };
  }, [puzzle, picture, fog]);
}
