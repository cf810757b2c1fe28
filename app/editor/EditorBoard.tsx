import { useMemo } from 'react';
import { withOwnAnswer, type Draft } from '../../src/draft/draft';
import { withPartners } from '../../src/draft/symmetry';
import { activeCells, cellsOf, type Board as Grid, type Cell, type Size } from '../../src/grid/board';
import { middleOf, type Point } from '../../src/grid/glyph';
import { outsideOf } from '../../src/kinds/parts/pictures';
import { startPosition } from '../../src/puzzle/position';
import { uniqueBy } from '../../src/util/lists';
import type { NeedlessClue } from '../../src/worker/api';
import { Board, type BoardProps } from '../board/Board';
import { CELL, centreOf, cornerOf, inUnits, translate } from '../board/geometry';
import { areaPath, outlineOf, solidPath } from '../board/geometry/outline';
import { useSettings } from '../settings/settings';
import { usePointedFocus } from '../ui/pointing';
import { usePreview } from './analysis/Offer';
import type { Analysis } from './analysis/use-analysis';
import { overlayOf, type Overlay, type View } from './analysis/views';
import styles from './EditorBoard.module.css';
import { TOOLS } from './tools';
import { triggerInHand } from './tools/fog';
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

const Slot = ({ at, className }: { at: Point; className: string }) => (
  <rect
    className={className}
    x={-28}
    y={-28}
    width={56}
    height={56}
    rx={10}
    transform={translate(inUnits(at))}
  />
);

/** The setter sees through the fog. The trigger in hand has its cells ringed, and what it clears outlined. */
function ThinFog({ state }: { state: EditorState }) {
  const { board, ownFog } = state.draft;
  const { cells = [], clears = [] } = triggerInHand(state) ?? {};
  const fogged = activeCells(board).filter((cell) => !ownFog?.lit.includes(cell));
  return (
    <>
      <path className={styles.fog} data-in-hand={state.tool === 'fog'} d={areaPath(board, fogged)} />
      <g className={styles.place}>
        <path className={styles.area} d={areaPath(board, clears, 3)} />
        <path className={styles.outline} d={solidPath(outlineOf(board, clears, 3))} />
      </g>
      {cells.map((cell) => (
        <circle key={cell} className={styles.trigger} r={24} transform={translate(centreOf(board, cell))} />
      ))}
    </>
  );
}

interface Props extends BoardProps {
  puzzle: Draft;
  /** Those outside the grid that the tool in hand can reach. */
  places: Point[];
  state: EditorState;
  analysis: Analysis;
  view: View;
}

/** The board with the worker's answers on it. Only answers about this very draft are drawn. */
export function EditorBoard({ puzzle: draft, places, state, analysis, view, ...rest }: Props) {
  const coordinates = useSettings((settings) => settings.coordinates);
  const { board, givens } = draft;
  const verdict = analysis.verdict.answer;
  const clash = analysis.clash.answer;
  const possible = analysis.possible.answer;
  const ambiguity = analysis.ambiguity.answer;
  const path = analysis.path.answer;
  const step = analysis.step.index;
  // A step is shown as its player would see it.
  const clues = view === 'path' && path && step !== undefined ? analysis.played : draft;
  const { drawings, colours, ownAnswer } = state.draft;
  const puzzle = useMemo(() => ({ ...clues, drawings, colours }), [clues, drawings, colours]);
  const answering = state.tool === 'answer' && view === 'clues';
  const { position, lit: shown } = useMemo(
    (): Overlay =>
      answering
        ? { position: startPosition(withOwnAnswer({ ...clues, ownAnswer })) }
        : overlayOf(clues, view, { verdict, clash, possible, ambiguity, path, step }),
    [answering, ownAnswer, clues, view, verdict, clash, possible, ambiguity, path, step],
  );
  const spot =
    state.spot ?? (places.length && state.chosen.length ? outsideOf(board, state.chosen) : undefined);
  const lit = usePointedFocus() ?? shown;
  const { preview } = usePreview();
  const previewed = useMemo(() => preview && { ...puzzle, ...preview.change }, [puzzle, preview]);
  const cages = [...(lit?.cages ?? []), ...(TOOLS[state.tool].lights?.(state) ?? [])];
  const partners = withPartners(
    draft,
    cellsOf(board).filter((cell) => givens[cell]),
  );
  const at = (cell: Cell) => translate(centreOf(board, cell));
  return (
    <Board
      puzzle={puzzle}
      margin={places.length > 0}
      position={position}
      conflicts={
        verdict?.result === 'none' ? verdict.conflicts : answering ? state.ownAnswer?.conflicts : undefined
      }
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
      {state.draft.ownFog && !puzzle.fog && <ThinFog state={state} />}
      {uniqueBy(places, translate).map((place) => (
        <Slot key={translate(place)} className={styles.margin} at={place} />
      ))}
      {spot && <Slot className={styles.spot} at={spot} />}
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
