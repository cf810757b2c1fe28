// How much of a newcomer the player is, as a puzzle opens.
import { gameKey } from '../../src/puzzle/game-key';
import type { Kind, Puzzle } from '../../src/puzzle/puzzle';
import { kindsIn, loadLibrary, type Graded } from '../library/catalogue';
import { loadProgress } from '../storage/course';
import { keyOfId, type GameRecord } from '../storage/format';
import { listRecords } from '../storage/records';

export interface Welcome {
  /** Only the tools that have been met are shown. */
  fewTools: boolean;
  /** The puzzle's kind, if the player has yet to solve one. Its worked example heads the rules. */
  example?: Kind;
  /** A small screen opens on that example. */
  introduce?: boolean;
}

/** Whoever stored something before this version has always had every tool. */
const FEW_TOOLS_SINCE = 3;

/** So many digits in a puzzle that has every tool show that the player is at home with them. */
const FAR = 5;

const isGentle = ({ shelf, level }: Graded) =>
  shelf === 'starter' || (shelf === 'classic' && level === 'easy');

/** `puzzle` is left out for a lesson's own. */
export async function loadWelcome(puzzle?: Puzzle): Promise<Welcome> {
  const [progress, { records: games, whole }, library] = await Promise.all([
    loadProgress(),
    listRecords('games'),
    loadLibrary().catch(() => []),
  ]);
  if (!whole) return { fewTools: false };
  const gentle = library.filter(isGentle).map(({ id }) => id);
  const isSolved = ({ summary }: GameRecord) => summary.bestTime !== undefined;
  const gotFar = (game: GameRecord) => isSolved(game) || (!game.summary.solved && game.summary.filled >= FAR);
  const experienced =
    [...games, ...Object.values(progress)].some((record) => record!.version < FEW_TOOLS_SINCE) ||
    games.some((game) => gotFar(game) && !gentle.includes(keyOfId(game.id)));
  if (!puzzle) return { fewTools: !experienced };

  const key = gameKey(puzzle);
  const kind = kindsIn(puzzle).at(0);
  const alike = games.filter((game) => kind && kindsIn(game.puzzle).includes(kind));
  // A file or a link was chosen by someone who knows what it is.
  const ours =
    library.some(({ id }) => id === key) || games.some(({ id, daily }) => daily && keyOfId(id) === key);
  return {
    fewTools: !experienced && gentle.includes(key),
    example: alike.some(isSolved) ? undefined : kind,
    introduce: ours && !alike.some(({ summary }) => summary.started),
  };
}
