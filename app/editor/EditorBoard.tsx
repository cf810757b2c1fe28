import { useMemo } from 'react';
import type { Draft } from '../../src/draft/draft';
import { withPartners } from '../../src/draft/symmetry';
import { cellsOf, type Board as Grid, type Cell, type Size } from '../../src/grid/board';
import { middleOf } from '../../src/grid/glyph';
import type { NeedlessClue } from '../../src/worker/api';
import { Board, type BoardProps } from '../board/Board';
import { CELL, centreOf, cornerOf, inUnits, translate } from '../board/geometry';
import { areaPath, outlineOf, solidPath } from '../board/geometry/outline';
import { useSettings } from '../settings/settings';
import { usePointedFocus } from '../ui/pointing';
import { usePreview } from './analysis/Offer';
import type { Analysis } from './analysis/use-analysis';
import { overlayOf, type View } from './analysis/views';
import styles from './EditorBoard.module.css';
import { TOOLS } from './tools';
import type { EditorState } from './tools/tool';

const INSET = 7;

function Place({ size, cells, number }: { size: Size; cells: Cell[]; number: number }) {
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

/** Each region in a tint of its own, with its number in every cell. */
function RegionTints({ board }: { board: Grid }) {
  return board.regions.map((cells, n) => (
    <g key={n} className={styles.region} data-full={cells.length === board.digits.length}>
      <path d={areaPath(board, cells, 2)} fill={`hsl(${n * 160} 70% 55%)`} />
      {cells.map((cell) => (
        <text key={cell} x={21} y={21} transform={translate(centreOf(board, cell))}>
          {n + 1}
        </text>
      ))}
    </g>
  ));
}

/** Each given has a ring. Any other clue has one, on its edge or its first cell. */
const ringsOf = ({ cells, isGiven }: NeedlessClue): Cell[][] =>
  cells.length === 2 && !isGiven ? [cells] : cells.slice(0, isGiven ? undefined : 1).map((cell) => [cell]);

interface Props extends BoardProps {
  puzzle: Draft;
  state: EditorState;
  analysis: Analysis;
  view: View;
}

/** The board with the worker's answers on it. Only answers about this very draft are drawn. */
export function EditorBoard({ puzzle: draft, state, analysis, view, ...rest }: Props) {
  const coordinates = useSettings((settings) => settings.coordinates);
  const { board, givens } = draft;
  const verdict = analysis.verdict.answer;
  const clash = analysis.clash.answer;
  const possible = analysis.possible.answer;
  const ambiguity = analysis.ambiguity.answer;
  const path = analysis.path.answer;
  const step = analysis.step.index;
  const { position, lit: shown } = useMemo(
    () => overlayOf(draft, view, { verdict, clash, possible, ambiguity, path, step }),
    [draft, view, verdict, clash, possible, ambiguity, path, step],
  );
  const lit = usePointedFocus() ?? shown;
  const { preview } = usePreview();
  const previewed = useMemo(() => preview && { ...draft, ...preview.change }, [draft, preview]);
  const cages = [...(lit?.cages ?? []), ...(TOOLS[state.tool].lights?.(state) ?? [])];
  const partners = withPartners(
    draft,
    cellsOf(board).filter((cell) => givens[cell]),
  );
  const at = (cell: Cell) => translate(centreOf(board, cell));
  return (
    <Board
      puzzle={draft}
      position={position}
      conflicts={verdict?.result === 'none' ? verdict.conflicts : undefined}
      lit={{ cells: [...(lit?.cells ?? []), ...state.chosen], cages }}
      echo={
        draft.symmetry && TOOLS[state.tool].symmetric && view === 'clues'
          ? withPartners(draft, state.selection)
          : undefined
      }
      coordinates={coordinates}
      {...rest}
      {...(previewed && { puzzle: previewed, position: undefined, selection: preview?.cells })}
    >
      {state.tool === 'regions' && <RegionTints board={board} />}
      {view === 'clues' &&
        partners
          .filter((cell) => !givens[cell])
          .map((cell) => (
            <text key={cell} className={styles.partner} transform={at(cell)}>
              ?
            </text>
          ))}
      {view !== 'path' &&
        !preview &&
        analysis.needless.answer?.needless
          .flatMap(ringsOf)
          .map((cells, n) => (
            <circle
              key={n}
              className={styles.redundant}
              r={22}
              transform={translate(inUnits(middleOf(board, ...cells)))}
            />
          ))}
      {state.proposals?.flatMap((proposal, n) =>
        proposal.cages.map((cells) => <Place key={cells.join()} size={board} cells={cells} number={n + 1} />),
      )}
    </Board>
  );
}
