import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Cell } from '../../src/grid/board';
import type { Position } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Conflict, SolutionCount } from '../../src/worker/api';
import { ask } from '../engine/client';
import { useAnswer } from '../engine/use-answer';
import type { GameStore } from '../game/game';
import { useSettings } from '../settings/settings';
import type { Message } from './coach/message';

/** A count that nobody asked for should not run the battery down. If it gives up, nothing is claimed. */
const UNASKED_NODES = 100_000;

const COUNT_NOTICES: Record<SolutionCount, string[]> = {
  one: [],
  none: ['This puzzle has no solution.'],
  several: ['This puzzle has several solutions. Any of them counts.'],
  unknown: [],
};

/** The position without the player's private layers, so that changing those asks the engine nothing. */
function usePublicPosition({ digits, centre, facts }: Position): Position {
  return useMemo(() => {
    const blank = digits.map(() => 0);
    return { digits, centre, facts, corner: blank, colours: blank };
  }, [digits, centre, facts]);
}

/** Unlike `useAnswer`, this does not redraw the screen for each report of progress. */
function useCount(puzzle?: Puzzle): SolutionCount {
  const [count, setCount] = useState<SolutionCount>('unknown');
  useEffect(() => {
    const controller = new AbortController();
    if (puzzle) ask('count', [puzzle, UNASKED_NODES], controller).then(setCount, () => setCount('unknown'));
    return () => controller.abort();
  }, [puzzle]);
  return count;
}

function conflictMessage(conflicts: readonly Conflict[], cursor?: Cell): Message {
  const { rule, text } =
    conflicts.find(({ cells }) => cursor !== undefined && cells.includes(cursor)) ?? conflicts[0];
  const more = conflicts.length > 1 ? [`(+${conflicts.length - 1}\u00a0more)`] : [];
  return { tone: 'danger', title: `${rule}:`, lines: [text, ...more], brief: true };
}

/** What the engine finds without being asked, and the line to show about it when nothing else is being said. */
export function useFindings(game: GameStore, cursor: Cell | undefined, counting: boolean) {
  const { puzzle } = game.getState();
  const position = usePublicPosition(useStore(game, (state) => state.position));
  const started = useStore(game, (state) => state.moves.length > 0);
  const fileNotices = useStore(game, (state) => state.notices);
  const live = useSettings((settings) => settings.liveConflicts);

  const conflicts = useAnswer('conflicts', live ? [puzzle, position] : undefined).latest;
  const count = useCount(counting ? puzzle : undefined);
  const notices = useMemo(() => [...COUNT_NOTICES[count], ...fileNotices], [count, fileNotices]);

  let message: Message | undefined;
  if (conflicts?.length) message = conflictMessage(conflicts, cursor);
  else if (notices.length && !started) message = { tone: 'warning', title: notices[0], brief: true };
  return { position, conflicts, notices, message };
}
