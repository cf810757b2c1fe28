import { cellName, isFilled } from '../../../src/grid/board';
import { foggedCells } from '../../../src/puzzle/fog';
import { unique } from '../../../src/util/lists';
import type { Arguments, Hint, Step } from '../../../src/worker/api';
import { kindsIn } from '../../library/catalogue';
import { lessonFor } from '../../course/outline';
import { visitLesson } from '../../course/offer';
import { meetTools, toolsToMake } from '../../course/tools';
import { puzzleInPlay, withFogHeld, openTrials } from '../../game/trials';
import { playedMoves, type History } from '../../game/history';
import { withMarksCleared } from '../controls/clear-marks';
import { announceFinish, basisForWording, tellSetback } from './check';
import type { Conversation, Message, Topic } from './message';
import { showStage, trailMessage, type Stage } from './steps';
import { dropTrial } from './trial';
import { caveatFor, NO_FURTHER, PARTLY_KNOWN, UNCHECKED, undetermined } from './verdicts';

function stagesOf(
  { game, goOn, report }: Conversation,
  step: Step,
  skipped: string[],
  caveats: string[],
): Stage[] {
  const { puzzle, position, journal } = game.getState();
  // Only a stored game is still there to come back to.
  const lesson = journal && lessonFor(step.technique, kindsIn(puzzle));
  const aside = lesson && { label: 'Lesson', run: () => visitLesson(lesson, step.technique) };
  const { trail = [] } = step;
  const held = withFogHeld(puzzleInPlay(game.getState()), position.digits);
  const other = { label: 'Skip', run: () => goOn(hintSkipping([...skipped, step.key])) };
  const apply = () => {
    game.getState().play(withMarksCleared({ puzzle: puzzleInPlay(game.getState()), position }, step.move));
    if (isFilled(game.getState().puzzle.board, game.getState().position.digits)) return;
    report({ tone: 'success', title: `Applied: ${step.name}.` });
  };
  const stage = (label: string, message: Omit<Message, 'tone'>): Stage => ({
    label,
    message: () => ({ tone: 'info', other, ...message }),
  });
  return [
    stage('Look', { title: 'Where to look', lines: [step.look, ...caveats], lit: step.where }),
    stage('Show the idea', { title: step.name, lines: [step.idea], lit: step.where, aside }),
    ...trail.map((_, n) => ({
      label: n ? 'And then' : 'Show the step',
      message: () => ({ ...trailMessage(position, trail, n), puzzle: held, other }),
    })),
    stage(trail.length ? 'And so' : 'Show the step', {
      title: step.name,
      lines: [step.text],
      why: step.why,
      leadsTo: step.leadsTo,
      lit: step.because,
      // A third kind of shading would blur the two that the words speak of.
      changed: step.because.shading ? [] : unique(step.eliminate.map(({ cell }) => cell)),
      main: { label: 'Apply', run: apply },
    }),
  ];
}

/** The digit is no deduction, so it is only offered, and counts as a hint once it is taken. */
function offerDigit(
  { game, say, report }: Conversation,
  { cell, digit, move }: Extract<Hint, { result: 'from-answer' }>,
) {
  const { puzzle, position, countHint, play } = game.getState();
  const foggy = foggedCells(puzzle, position.digits).length > 0;
  function take() {
    countHint(`answer ${cell}`);
    play(move);
    if (isFilled(game.getState().puzzle.board, game.getState().position.digits)) return;
    const title = `The setter’s answer has ${digit} in ${cellName(puzzle.board, cell)}.`;
    report({ tone: 'info', title, lit: { cells: [cell], cages: [] } });
  }
  say({
    tone: 'info',
    ...(foggy
      ? {
          title: 'No step was found from what is in view.',
          lines: ['Look again, or take one digit of the answer.'],
        }
      : {
          title: NO_FURTHER,
          lines: [PARTLY_KNOWN, 'Go on by the setter’s words, or take one digit of their answer.'],
        }),
    main: { label: 'Show one digit', run: take },
  });
}

const LOOKING: Message = { tone: 'info', title: 'Looking for a step…' };

export function hintArguments(history: History, skipped: string[]): Arguments<'hint'> {
  const moves = playedMoves(history);
  const sure = moves.length - (openTrials(history).at(0)?.edits.length ?? 0);
  return [puzzleInPlay(history), moves, skipped, sure];
}

const hintSkipping =
  (skipped: string[]): Topic =>
  async (conversation) => {
    const { game, ask, say, goOn, turnTo } = conversation;
    const state = game.getState();
    const answer = await ask('hint', hintArguments(state, skipped), LOOKING);
    switch (answer.result) {
      case 'step': {
        const caveats = answer.isUnchecked
          ? [UNCHECKED]
          : caveatFor(await basisForWording(conversation, LOOKING));
        state.countHint(answer.step.key, answer.step.technique);
        meetTools(toolsToMake(answer.step.move));
        return showStage(say, stagesOf(conversation, answer.step, skipped, caveats), 0);
      }
      case 'finished':
        return announceFinish(conversation);
      case 'undetermined':
        return say(undetermined(await basisForWording(conversation, LOOKING)));
      case 'from-answer':
        return offerDigit(conversation, answer);
      case 'all-skipped':
        return say({
          tone: 'info',
          title: 'You have skipped every step on offer.',
          next: { label: 'Offer them again', run: () => goOn(hint) },
        });
      case 'trial-fails':
        state.countHint(`trial ${answer.text}`);
        return say({
          tone: 'warning',
          title: 'This trial breaks a rule.',
          lines: [answer.text],
          why: answer.why,
          lit: answer.lit,
          main: { label: 'Drop the trial', run: () => turnTo(dropTrial) },
        });
      case 'trial-stuck':
        return say({
          tone: 'info',
          title: 'No step was found inside this trial.',
          lines: ['That does not show whether it is right. Play on, try a case inside it, or drop it.'],
        });
      case 'mistake':
        state.countHint(`mistake ${answer.mistake.text}`);
        return tellSetback(conversation, answer);
      default:
        return tellSetback(conversation, answer);
    }
  };

export const hint: Topic = hintSkipping([]);
