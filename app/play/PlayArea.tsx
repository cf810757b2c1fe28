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
import { WorkedExample } from '../course/WorkedExample';
import { puzzleInPlay } from '../game/trials';
import { cagesInView } from '../input/entry';
import type { Command } from '../input/keys';
import { useKeyboard } from '../input/use-keyboard';
import { Button } from '../ui/Button';
import { useCloseOnBackIfSmall } from '../ui/back';
import { useAfterPaint } from '../ui/reuse';
import { Actions, TRIAL_ACTIONS } from './Actions';
import { showsProof } from './coach/coach';
import { hint } from './coach/hint';
import { changeMarks } from './coach/edits';
import { formOf, mainChoiceOf, type Message } from './coach/message';
import { stopPointing } from '../ui/pointing';
import { Status } from './coach/Status';
import { useControls } from './controls/use-controls';
import { Pad } from './Pad';
import { CageHelper } from './panels/CageHelper';
import { LedgerPanel } from './panels/LedgerPanel';
import { Panels } from './panels/Panels';
import styles from './PlayArea.module.css';
import { PlayBoard } from './PlayBoard';
import type { PlayStores } from './stores';
import { useFindings, useTrials } from './use-findings';
import { useWelcome } from './use-welcome';

/** What a lesson puts in place of the panels. */
export interface Lesson {
  panel: ReactNode;
  /** False once there is nothing more to enter. */
  pad: boolean;
}

interface Props {
  stores: PlayStores;
  header: ReactNode;
  lesson?: Lesson;
  /** A line to show while there is nothing else to say. */
  idle?: Message;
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

/** The board with everything that plays on it, filling the viewport. */
export function PlayArea({ stores, header, lesson, idle }: Props) {
  const { game, coach } = stores;
  const { play, setPaused } = game.getState();
  const puzzle = useStore(game, puzzleInPlay);
  const { raise, dismiss, fold, follow, toggleProof } = coach.getState();
  const message = useStore(coach, (state) => state.message);
  const paused = useStore(game, (state) => state.paused);
  const proof = useStore(coach, showsProof);
  const preview = (proof ? message?.premises : undefined) ?? message?.preview;
  const hasCard = formOf(message) === 'card';
  const isClosable = hasCard || !!message?.busy;
  const padded = lesson?.pad ?? true;
  const pad = useRef<HTMLElement>(null);
  const welcome = useWelcome(game, !!lesson);
  const [introduced, setIntroduced] = useState(false);
  const controls = useControls(game, stores.controls, {
    selectOnly: !!preview || !padded,
    onSelect() {
      // Where room is short a card covers the pad, and whoever turns to the board wants the pad back.
      if (!pad.current?.offsetParent) fold();
    },
  });
  const { situation } = controls;
  const { selection } = situation;
  // A lesson's board may have several solutions on purpose.
  const findings = useFindings(game, useAfterPaint(selection.at(-1)), !lesson);
  const [reading, setReading] = useReading(hasCard ? message : undefined);
  // The example makes way for whatever the player does first.
  if (!introduced && (hasCard || reading || selection.length)) setIntroduced(true);
  const introducing = !!welcome?.introduce && !introduced;
  const kind = welcome?.example;
  const example = useMemo(
    () =>
      kind && (
        <WorkedExample kind={kind} puzzle={puzzle} className={styles.example}>
          <Button small variant="primary" className={styles.begin} onClick={() => setIntroduced(true)}>
            Got it
          </Button>
        </WorkedExample>
      ),
    [kind, puzzle],
  );
  // News of a solve comes unasked, whenever the game is opened, and Back should not stop at it.
  useCloseOnBackIfSmall(isClosable && !message?.solution, dismiss);
  useCloseOnBackIfSmall(proof, () => coach.setState({ proving: false }));
  useCloseOnBackIfSmall(reading, () => setReading(false));
  const [panel, setPanel] = useState('rules');
  const side = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);

  const replaying = !!preview;
  const inPanels = (message?.supposedOn && message.puzzle) ?? puzzle;
  const trials = useTrials(game);

  useEffect(() => follow(), [follow]);
  // The keys must not write in a ledger that has been put away.
  useEffect(() => stores.controls.setState({ box: undefined }), [stores, panel, reading]);
  // Closing a message or a pause, or leaving the ledger, lets go of the focus.
  useEffect(() => {
    if (document.activeElement === document.body) grid.current?.focus({ focusVisible: false });
  }, [message, paused, situation.box]);

  /** The key leads into the proof as well, where the arrows go on. */
  function askWhy() {
    flushSync(toggleProof);
    (side.current?.querySelector<HTMLElement>('[data-form] [data-line]') ?? grid.current)?.focus();
  }

  function obey(command: Command): boolean {
    const letter = command.type === 'letter' && command.code;
    const stage = command.type === 'move' && command.right && message?.[command.right > 0 ? 'next' : 'back'];
    const chosen = command.type === 'enter' && hasCard && mainChoiceOf(message);
    const trial = TRIAL_ACTIONS.find(({ key }) => letter === `Key${key}`);
    if (letter === 'KeyP' && !lesson) setPaused(!paused);
    else if (paused) return false;
    else if (command.type === 'deselect' && isClosable) dismiss();
    else if (chosen) chosen.run();
    else if (letter === 'KeyH') raise(hint);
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
      data-reading={reading || introducing}
      data-introducing={introducing}
      data-with-rules={hasCard && !!message?.withRules}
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
            <PlayBoard
              ref={grid}
              situation={situation}
              withPending={controls.withPending}
              message={message}
              preview={preview}
              onEdit={(jots) => controls.apply({ jots })}
              conflicts={findings.conflicts}
              ink={trials?.ink}
              className={styles.board}
              {...(lesson && { coordinates: true })}
              {...(!replaying && controls.pointer)}
            />
          )}
        </div>
        <div ref={side} className={styles.side} inert={paused}>
          {lesson ? (
            <div className={styles.lesson}>{lesson.panel}</div>
          ) : (
            <Panels
              className={styles.panels}
              game={game}
              puzzle={inPanels}
              caged={cagesInView(inPanels, findings.position.digits).length > 0}
              example={example}
              notices={findings.notices}
              panel={panel}
              setPanel={setPanel}
            >
              {panel === 'ledger' ? (
                <LedgerPanel
                  puzzle={inPanels}
                  position={preview ?? findings.position}
                  situation={situation}
                  apply={controls.apply}
                  locked={replaying}
                />
              ) : (
                panel === 'helper' && (
                  <CageHelper
                    puzzle={inPanels}
                    position={findings.position}
                    cage={situation.lastCage}
                    chooseCage={(lastCage) => stores.controls.setState({ lastCage })}
                    play={play}
                  />
                )
              )}
            </Panels>
          )}
          <Status
            className={styles.status}
            message={message ?? findings.message ?? trials?.message ?? idle}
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
                fewTools={welcome?.fewTools}
                onMarks={(question) => raise(changeMarks(question, selection))}
              />
              <Actions
                game={game}
                raise={raise}
                locked={replaying}
                reading={reading}
                fewTools={welcome?.fewTools}
                setReading={lesson ? undefined : setReading}
                panel={panel}
                setPanel={setPanel}
              />
            </>
          )}
        </div>
      </main>
    </div>
  );
}
