import { Play } from 'lucide-react';
import {
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { cellsOf, type Cell } from '../../src/grid/board';
import type { CageId } from '../../src/puzzle/cages';
import { afterEdits } from '../../src/puzzle/jottings';
import { afterMoves, type Position } from '../../src/puzzle/position';
import { drawingOf } from '../../src/puzzle/solution-facts';
import type { Focus } from '../../src/worker/api';
import { Board } from '../board/Board';
import type { Command } from '../input/keys';
import type { Selection } from '../input/selection';
import { useKeyboard } from '../input/use-keyboard';
import { useSettings } from '../settings/settings';
import { Button } from '../ui/Button';
import { Actions, TRIAL_ACTIONS } from './Actions';
import { showsProof } from './coach/coach';
import { hint } from './coach/hint';
import { changeMarks } from './coach/marks';
import { formOf, mainChoiceOf, type Message } from './coach/message';
import { stopPointing, usePointedFocus } from '../ui/pointing';
import { Status } from './coach/Status';
import type { Situation } from './controls/controls';
import { useControls } from './controls/use-controls';
import { Flight } from './Flight';
import { describeJottings, JottingsLayer } from './JottingsLayer';
import { Pad } from './Pad';
import { Panels } from './panels/Panels';
import styles from './PlayArea.module.css';
import type { PlayStores } from './stores';
import { useFindings } from './use-findings';
import { useTrials } from './use-trials';

/** What a tutorial puts in place of the panels, and has the board show. */
export interface Lesson {
  panel: ReactNode;
  lit?: Focus;
  /** Shown instead of the game. */
  preview?: Position;
  /** False for a step that is only read. */
  pad?: boolean;
  /** Offers Hint, Check and Solve, and announces a finished grid. */
  help?: boolean;
  onSelect?: (cells: Selection) => void;
}

interface Props {
  stores: PlayStores;
  header: ReactNode;
  lesson?: Lesson;
}

/** Whether a small screen is showing the panels. They cover the card that they were opened over, but no later one. */
function useReading(card?: Message): [reading: boolean, setReading: (reading: boolean) => void] {
  const [opened, setOpened] = useState<{ over?: Message }>();
  const setReading = useCallback(
    (reading: boolean) => setOpened(reading ? { over: card } : undefined),
    [card],
  );
  return [!!opened && (!card || card === opened.over), setReading];
}

function copiesOfSelected({ puzzle, position, selection }: Situation): Cell[] | undefined {
  const digit = selection.length === 1 && position.digits[selection[0]];
  return digit ? cellsOf(puzzle.board).filter((cell) => position.digits[cell] === digit) : undefined;
}

/** The board with everything that plays on it, filling the viewport. */
export function PlayArea({ stores, header, lesson }: Props) {
  const { game, coach } = stores;
  const { play, setPaused } = game.getState();
  const puzzle = useStore(game, (state) => state.puzzle);
  const { raise, dismiss, fold, follow, toggleProof } = coach.getState();
  const message = useStore(coach, (state) => state.message);
  const paused = useStore(game, (state) => state.paused);
  const { coordinates, equalDigits, colourBlind } = useSettings();
  const proof = useStore(coach, showsProof);
  const preview = (proof ? message?.premises : undefined) ?? message?.preview ?? lesson?.preview;
  const hasCard = formOf(message) === 'card';
  const padded = lesson?.pad ?? true;
  const helped = !lesson || !!lesson.help;
  const pad = useRef<HTMLElement>(null);
  const controls = useControls(game, stores.controls, {
    selectOnly: !!preview || !padded,
    onSelect(cells) {
      // Where room is short a card covers the pad, and whoever turns to the board wants the pad back.
      if (!pad.current?.offsetParent) fold();
      lesson?.onSelect?.(cells);
    },
  });
  const { situation, sketched } = controls;
  const { selection } = situation;
  const chooseCage = useCallback((lastCage: CageId) => stores.controls.setState({ lastCage }), [stores]);
  // A lesson's board may have several solutions on purpose.
  const findings = useFindings(game, selection.at(-1), !lesson);
  const [reading, setReading] = useReading(hasCard ? message : undefined);
  const [panel, setPanel] = useState('rules');
  const pointed = usePointedFocus();
  const side = useRef<HTMLDivElement>(null);
  const grid = useRef<SVGSVGElement>(null);

  const replaying = !!message?.preview;

  // A finished grid is shown with its cages and loops, unless they would hide a wrong note.
  const finished = useMemo(() => {
    const drawing = message?.solution && !message.lit && drawingOf(puzzle, message.solution);
    return drawing ? afterMoves(sketched, [drawing.map((note) => ({ note }))]) : undefined;
  }, [puzzle, message, sketched]);

  const trials = useTrials(game);
  const position = preview ?? finished ?? sketched;
  const { jottings, penSketch } = situation;
  const sheet = useMemo(() => {
    if (preview) return { position, jottings: message?.jottings ?? {} };
    return {
      position,
      jottings: penSketch ? afterEdits({ position, jottings }, [penSketch]).jottings : jottings,
    };
  }, [preview, position, message, jottings, penSketch]);
  const spoken = useMemo(() => describeJottings(puzzle.board, sheet), [puzzle, sheet]);

  useEffect(() => (helped ? follow() : undefined), [helped, follow]);
  // Closing a message or a pause removes the button that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) grid.current?.focus({ focusVisible: false });
  }, [message, paused]);

  /** The key leads into the proof as well, where the arrows go on. */
  function askWhy() {
    flushSync(toggleProof);
    (side.current?.querySelector<HTMLElement>('[data-form] [data-line]') ?? grid.current)?.focus();
  }

  function obey(command: Command): boolean {
    const letter = command.type === 'letter' && command.code;
    const stage = command.type === 'move' && command.right && message?.[command.right > 0 ? 'next' : 'back'];
    const chosen = command.type === 'enter' && hasCard && mainChoiceOf(message);
    const trial = helped && TRIAL_ACTIONS.find(({ key }) => letter === `Key${key}`);
    if (letter === 'KeyP' && !lesson) setPaused(!paused);
    else if (paused) return false;
    else if (command.type === 'deselect' && hasCard) dismiss();
    else if (chosen) chosen.run();
    else if (letter === 'KeyH' && helped) raise(hint);
    else if (letter === 'KeyY' && hasCard && message?.why?.length) askWhy();
    else if (replaying && stage) stage.run();
    else if (replaying) return false;
    else if (trial) raise(trial.topic);
    else if (message?.next?.key && letter === `Key${message.next.key}`) message.next.run();
    else {
      if (command.type === 'move') grid.current?.focus();
      return controls.obey(command);
    }
    return true;
  }
  useKeyboard(obey, situation.tool === 'letter' && !paused && !replaying);

  function onPress({ target, currentTarget }: PointerEvent) {
    // A finger never leaves what it pointed at, so the next press ends that.
    stopPointing();
    if (target === currentTarget) controls.deselect();
  }

  return (
    <div
      className={styles.area}
      data-lesson={lesson && (padded ? 'playing' : 'reading')}
      data-reading={reading}
      data-card={hasCard}
      data-proof={proof}
      data-panel={panel}
    >
      <div className={styles.header}>{header}</div>
      <main className={styles.main} onPointerDown={onPress}>
        <div
          className={styles.stage}
          style={{ '--cells': Math.max(puzzle.board.rows, puzzle.board.cols) } as CSSProperties}
          onPointerDown={onPress}
        >
          {paused ? (
            <div className={styles.paused}>
              <p>Paused</p>
              <Button variant="primary" icon={Play} onClick={() => setPaused(false)}>
                Resume
              </Button>
            </div>
          ) : (
            <Board
              ref={grid}
              puzzle={(preview && message?.puzzle) ?? puzzle}
              position={position}
              ink={preview ? undefined : trials?.ink}
              spoken={spoken}
              selection={replaying ? undefined : selection}
              conflicts={preview ? undefined : (message?.conflicts ?? findings.conflicts)}
              lit={pointed ?? message?.lit ?? lesson?.lit}
              echo={message?.changed ?? (equalDigits && !preview ? copiesOfSelected(situation) : undefined)}
              numberedColours={colourBlind}
              coordinates={coordinates || !!lesson}
              className={styles.board}
              {...(!replaying && controls.pointer)}
            >
              <JottingsLayer size={puzzle.board} {...sheet} />
              {message?.solution && <Flight size={puzzle.board} solution={message.solution} />}
            </Board>
          )}
        </div>
        <div ref={side} className={styles.side} inert={paused}>
          {lesson ? (
            <div className={styles.lesson}>{lesson.panel}</div>
          ) : (
            <Panels
              className={styles.panels}
              game={game}
              puzzle={puzzle}
              position={findings.position}
              preview={preview}
              notices={findings.notices}
              misread={findings.misread}
              cage={situation.lastCage}
              chooseCage={chooseCage}
              play={play}
              panel={panel}
              setPanel={setPanel}
            />
          )}
          <Status
            className={styles.status}
            message={message ?? findings.message ?? trials?.message}
            coach={coach}
          />
          {padded && (
            <>
              <Pad
                ref={pad}
                className={styles.pad}
                situation={situation}
                apply={controls.apply}
                locked={!!preview}
                onMarks={(question) => raise(changeMarks(question, selection))}
              />
              <Actions
                game={game}
                raise={helped ? raise : undefined}
                locked={replaying}
                reading={reading}
                setReading={lesson ? undefined : setReading}
              />
            </>
          )}
        </div>
      </main>
    </div>
  );
}
