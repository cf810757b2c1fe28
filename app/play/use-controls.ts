import { useCallback, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Cell } from '../../src/grid/board';
import type { CageId } from '../../src/puzzle/cages';
import { sameList } from '../../src/util/lists';
import { afterMoves, type Move } from '../../src/puzzle/position';
import { cageHolding, drawnCages } from '../board/drawing';
import type { GameStore } from '../game/game';
import { erase, similarCells } from '../input/entry';
import type { Command } from '../input/keys';
import { arrowTo, cageStroke, edgeStroke, toggle, type Pen } from '../input/notes';
import { selectionAfterCommand, selectionAfterStroke, type Selection } from '../input/selection';
import type { Stroke } from '../input/stroke';
import { suits, TOOLS, toolsFor, type Tool } from '../input/tools';
import { usePointer } from '../input/use-pointer';
import type { Desk } from './pad/desk';
import { sheetFor } from './pad/sheets';

export type Controls = ReturnType<typeof useControls>;

interface Options {
  /** Nothing may be entered or drawn. */
  selectOnly: boolean;
  onSelect?: (cells: Cell[]) => void;
}

/** What undo leaves alone (the selection, the tool and its settings), and how gestures become moves. */
export function useControls(game: GameStore, { selectOnly, onSelect }: Options) {
  const { puzzle, play } = game.getState();
  const position = useStore(game, (state) => state.position);
  const { board } = puzzle;
  const { facts } = position;
  const cages = useMemo(() => drawnCages(puzzle, facts), [puzzle, facts]);
  const tools = useMemo(() => toolsFor(puzzle), [puzzle]);

  const [selection, setSelection] = useState<Selection>([]);
  const [tool, setTool] = useState<Tool>('digits');
  const [adding, setAdding] = useState(false);
  const [cageId, chooseCage] = useState<CageId>();
  const [pen, setPen] = useState<Pen>({ state: 'certain', exact: false });
  const [sourceId, setSource] = useState<CageId>();
  const [stroked, setStroked] = useState<Move>();
  /** The first digit of a sum that is being typed. */
  const typed = useRef('');
  /** A stroke goes on seeing the selection from before it; this is the one that it last made. */
  const latest = useRef(selection);

  const usable = cages.filter((cage) => suits(tool, cage));
  const cageAmong = (cells: Selection) => cells.map((cell) => cageHolding(usable, cell)).find(Boolean);
  const cage = usable.find(({ id }) => id === cageId) ?? cageAmong(selection);
  const source = sourceId === undefined ? undefined : cages[sourceId];
  const desk: Desk = {
    puzzle,
    position,
    cages,
    selection,
    cage,
    pen,
    source,
    play,
    chooseCage,
    setPen,
    setSource,
  };

  function select(cells: Selection) {
    setSelection(cells);
    chooseCage(cageAmong(cells)?.id ?? cageId);
    typed.current = '';
    if (!sameList(cells, latest.current)) onSelect?.([...cells]);
    latest.current = cells;
  }

  const chooseTool = useCallback((chosen: Tool) => {
    setTool(chosen);
    setSource(undefined);
    typed.current = '';
  }, []);

  /** What a stroke draws with the present tool, or nothing if it selects. */
  function drawnBy({ cells, origin, over, extend }: Stroke): Move | undefined {
    if (extend || selectOnly) return undefined;
    if (tool === 'edge') return edgeStroke(board, facts, cells, origin);
    const from = cage?.cells.includes(cells[0]) ? cage : cageHolding(usable, cells[0]);
    if (!from || (over === cells[0] && cells.length === 1)) return undefined;
    if (tool === 'cage') return cageStroke(facts, from, cells);
    if (tool === 'link') return over === undefined ? [] : toggle(facts, arrowTo(cages, from, over, pen));
    return undefined;
  }

  function hear(heard: Stroke) {
    const stroke = { ...heard, extend: heard.extend || adding };
    const move = stroke.phase === 'cancelled' ? undefined : drawnBy(stroke);
    setStroked(stroke.phase === 'moving' ? move : undefined);
    if (!move)
      return select(selectionAfterStroke(selection, stroke, (cell) => similarCells(desk, cell, tool)));
    select(stroke.cells.slice(0, 1));
    if (stroke.phase === 'done') play(move);
  }

  const pointer = usePointer(
    board,
    () => hear,
    () => select([]),
  );

  function typeDigit(digit: number, using: Tool) {
    const { keys } = sheetFor(desk, using);
    const text = [typed.current + digit, `${digit}`].find((start) =>
      keys.some((key) => key.typed.startsWith(start)),
    );
    const key = keys.find((each) => each.typed === text);
    typed.current = key ? '' : (text ?? '');
    key?.press?.();
  }

  /** Says whether the command was one for the board. */
  function obey(command: Command): boolean {
    const selected = selectionAfterCommand(board, selection, command);
    if (!selected) return !selectOnly && edit(command);
    if (command.type === 'deselect') setSource(undefined);
    select(selected);
    return true;
  }

  function edit(command: Command): boolean {
    switch (command.type) {
      case 'number':
        typeDigit(command.digit, command.layer ?? tool);
        return true;
      case 'delete':
        play(erase(desk, selection, command.layer ?? tool));
        return true;
      case 'undo':
      case 'redo':
        game.getState()[command.type]();
        return true;
      case 'enter':
        sheetFor(desk, tool).enter?.();
        return true;
      case 'cycle':
        chooseTool(tools[(tools.indexOf(tool) + command.step + tools.length) % tools.length]);
        return true;
      case 'letter': {
        const chosen = tools.find((each) => command.code === `Key${TOOLS[each].key}`);
        if (chosen) chooseTool(chosen);
        return !!chosen;
      }
      default:
        return false;
    }
  }

  /** The position with the stroke or arrow that is being drawn. */
  const sketched = useMemo(() => {
    const cursor = selection.at(-1);
    const aimed =
      source && cursor !== undefined && arrowTo(cages, source, cursor, pen).map((note) => ({ note }));
    const move = stroked ?? aimed;
    return move ? { ...position, facts: afterMoves(position, [move]).facts } : position;
  }, [position, stroked, source, selection, cages, pen]);

  return {
    desk,
    sketched,
    tools,
    tool,
    chooseTool,
    adding,
    setAdding,
    /** The cage that was touched last, whatever the tool. */
    lastCage: cageId === undefined ? undefined : cages[cageId],
    select,
    pointer,
    obey,
  };
}
