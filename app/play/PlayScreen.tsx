import {
  Clapperboard,
  Gamepad2,
  GitBranch,
  History,
  KeyRound,
  PencilRuler,
  PenLine,
  RotateCcw,
  Send,
} from 'lucide-react';
import { useMemo, useState, useEffect, useCallback } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { withUncoveredGivens } from '../../src/puzzle/fog';
import { samePuzzle } from '../../src/puzzle/schema';
import { takeOffer, visitLesson } from '../course/offer';
import { useAnswer } from '../engine/use-answer';
import type { GameStore } from '../game/game';
import { puzzleInPlay } from '../game/trials';
import { startGame } from '../game/saved-game';
import { toolsFor } from '../input/tools';
import { goOnFrom } from '../library/next-puzzle';
import { changeSettings } from '../settings/settings';
import { ShareButton } from '../share/ShareDialog';
import { ScreenHeader } from '../shell/ScreenHeader';
import { ScreenMenu } from '../shell/ScreenMenu';
import { startDraft } from '../shell/start-draft';
import { MenuItem, MenuSeparator } from '../ui/Menu';
import { useLoaded } from '../ui/use-loaded';
import { showBreakIn } from './coach/break-in';
import { restart } from './coach/edits';
import type { Topic, Message } from './coach/message';
import { replaySolve } from './coach/replay';
import { tryCase } from './coach/trial';
import { watch } from './coach/watch';
import { chooseTool } from './controls/gestures';
import { PlayArea } from './PlayArea';
import { SharePosition } from './SharePosition';
import { shortcutsFor } from './shortcuts';
import { createPlayStores, type PlayStores } from './stores';
import { Timer } from './Timer';
import { useHintAhead } from './use-hint-ahead';

/** Test-play leaves its draft's address in the history entry. */
function wayBackToEditor() {
  const to = (history.state as { editor?: string } | null)?.editor;
  return to ? { to, label: 'Back to the editor' } : undefined;
}

export function PlayScreen({ game }: { game: GameStore }) {
  const { shared, setPaused } = game.getState();
  const puzzle = useStore(game, (state) => state.puzzle);
  const [editor] = useState(wayBackToEditor);
  const stores = useMemo(() => {
    // A test-play has no result to pass on.
    const finale = editor
      ? { main: { label: editor.label, run: () => navigate(editor.to) }, other: undefined }
      : { main: { label: 'Another puzzle', run: () => void goOnFrom(game.getState().puzzle) } };
    const aside = { label: 'The break-in', run: () => made.coach.getState().raise(showBreakIn) };
    const made: PlayStores = createPlayStores(game, { ...finale, aside });
    return made;
  }, [game, editor]);
  const offer = useLessonOffer(game, !editor && shared === undefined);
  useFogSolution(game);
  useHintAhead(game);
  const [sharing, setSharing] = useState(false);
  const showMoreTools = () => {
    changeSettings({ moreTools: true });
    stores.controls.setState(chooseTool('pen'));
  };
  const raising = (topic: Topic) => () => {
    setPaused(false);
    stores.coach.getState().raise(topic);
  };
  // One trial leads to more, so the button stays.
  const onTry = () => {
    changeSettings({ moreTools: true });
    raising(tryCase)();
  };
  const header = (
    <ScreenHeader puzzle={puzzle} back={editor}>
      <Timer game={game} />
      <ShareButton puzzle={puzzle} />
      <ScreenMenu shortcuts={shortcutsFor(toolsFor(puzzle))}>
        <MenuItem icon={GitBranch} onSelect={onTry}>
          Try a case
        </MenuItem>
        <MenuItem icon={PenLine} onSelect={showMoreTools}>
          Pen, letters and scratchpad
        </MenuItem>
        <MenuItem icon={Send} onSelect={() => setSharing(true)}>
          Share my position
        </MenuItem>
        <MenuSeparator />
        {shared === undefined ? (
          <MenuItem icon={History} onSelect={raising(replaySolve)}>
            Replay my solve
          </MenuItem>
        ) : (
          <MenuItem icon={Gamepad2} onSelect={() => void startGame(puzzle)}>
            Go to my own game
          </MenuItem>
        )}
        <MenuItem icon={KeyRound} onSelect={raising(showBreakIn)}>
          Show the break-in
        </MenuItem>
        <MenuItem icon={Clapperboard} onSelect={raising(watch)}>
          Watch it solved
        </MenuItem>
        <MenuItem icon={RotateCcw} onSelect={raising(restart)}>
          Restart
        </MenuItem>
        {!editor && (
          <MenuItem icon={PencilRuler} onSelect={() => startDraft(puzzle)}>
            Edit a copy
          </MenuItem>
        )}
      </ScreenMenu>
      {sharing && <SharePosition game={game} onClose={() => setSharing(false)} />}
    </ScreenHeader>
  );
  return <PlayArea stores={stores} header={header} idle={offer} />;
}

/** Without a stored answer, which digits clear fog follows from the rules, and so from the player's switches. */
function useFogSolution(game: GameStore): void {
  const puzzle = useStore(game, (state) => state.puzzle);
  const { answer: current } = useAnswer('withFogSolution', puzzle.fog && [puzzle]);
  useEffect(() => {
    if (!current) return;
    const { choose, play, position } = game.getState();
    if (!samePuzzle(current, puzzle)) choose(current);
    // Moves that were made under other fog, or none, did not bring out the givens that they now uncover.
    play(withUncoveredGivens(puzzleInPlay(game.getState()), position, []));
  }, [game, puzzle, current]);
}

/** The line that offers a lesson on a player's first puzzle of a kind, until their first move. */
function useLessonOffer(game: GameStore, wanted: boolean): Message | undefined {
  const take = useCallback(() => takeOffer(game.getState().puzzle), [game]);
  const offer = useLoaded(wanted ? take : undefined).value;
  const started = useStore(game, ({ moves }) => moves.length > 0);
  if (!offer || started) return undefined;
  const next = { label: 'Learn it', run: () => visitLesson(offer.lesson) };
  return { tone: 'info', title: offer.question, next, brief: true };
}
