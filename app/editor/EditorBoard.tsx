import { useMemo } from 'react';
import type { Size } from '../../src/grid/board';
import type { Position } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Ambiguity, PossibleDigits, Proposal, Verdict } from '../../src/worker/api';
import { Board, type BoardProps } from '../board/Board';
import { CELL, centreOf, cornerOf, translate } from '../board/geometry';
import { areaPath, outlineOf, solidPath } from '../board/outline';
import { useSettings } from '../settings/settings';
import type { Analysis } from './analysis/use-analysis';
import { differencesView, possibleView, solutionView, type View } from './analysis/views';
import styles from './EditorBoard.module.css';
import { TOOLS } from './tools';
import type { Scene } from './tools/tool';

const INSET = 7;

function Place({ size, proposal, number }: { size: Size; proposal: Proposal; number: number }) {
  const { cells } = proposal;
  const { x, y } = cornerOf(size, cells[0]);
  return (
    <g className={styles.place} data-proposal={number}>
      <path className={styles.area} d={areaPath(size, cells, INSET)} />
      <path className={styles.outline} d={solidPath(outlineOf(size, cells, INSET))} />
      <g transform={translate({ x: x + CELL / 4, y: y + CELL / 4 })}>
        <circle r={13} />
        <text>{number}</text>
      </g>
    </g>
  );
}

function positionFor(
  puzzle: Puzzle,
  view: View,
  verdict?: Verdict,
  possible?: PossibleDigits,
  ambiguity?: Ambiguity,
): Position | undefined {
  if (view === 'clues' || (verdict?.result !== 'one' && verdict?.result !== 'several')) return undefined;
  if (view === 'possible') return possible && possibleView(puzzle, possible);
  if (view === 'solution') return solutionView(puzzle, verdict.solution);
  if (verdict.result === 'several') return differencesView(puzzle, verdict.solution, verdict.other);
  return ambiguity?.result === 'ambiguous' ? solutionView(puzzle, ambiguity.other) : undefined;
}

interface Props extends BoardProps {
  scene: Scene;
  analysis: Analysis;
  view: View;
}

/** The board with the worker's answers on it. Only answers about this very puzzle are drawn. */
export function EditorBoard({ puzzle, scene, analysis, view, ...rest }: Props) {
  const coordinates = useSettings((settings) => settings.coordinates);
  const verdict = analysis.verdict.answer;
  const possible = analysis.possible.answer;
  const ambiguity = analysis.ambiguity.answer;
  const position = useMemo(
    () => positionFor(puzzle, view, verdict, possible, ambiguity),
    [puzzle, view, verdict, possible, ambiguity],
  );
  const comparing = view === 'differences';
  const doubted =
    comparing && ambiguity?.result === 'ambiguous' ? [...ambiguity.reshaped, ...ambiguity.reordered] : [];
  const lit = {
    cells: comparing && verdict?.result === 'several' ? verdict.differing : [],
    cages: [...doubted, ...(TOOLS[scene.tool].lights?.(scene) ?? [])],
  };
  return (
    <Board
      puzzle={puzzle}
      position={position}
      conflicts={verdict?.result === 'none' ? verdict.conflicts : undefined}
      lit={lit}
      coordinates={coordinates}
      {...rest}
    >
      {analysis.redundant.answer?.redundant.map((cell) => (
        <circle
          key={cell}
          className={styles.redundant}
          r={22}
          transform={translate(centreOf(puzzle.board, cell))}
        />
      ))}
      {scene.proposals?.map((proposal, n) => (
        <Place key={n} size={puzzle.board} proposal={proposal} number={n + 1} />
      ))}
    </Board>
  );
}
