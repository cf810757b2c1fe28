import { unique } from '../../../src/util/lists';
import type { Step } from '../../../src/worker/api';
import { playedMoves } from '../../game/history';
import { announceFinish, tellSetback } from './check';
import type { Conversation, Message, Topic } from './message';
import { showStage, trailMessage, type Stage } from './steps';

function stagesOf({ game, goOn, turnTo }: Conversation, step: Step, skipped: string[]): Stage[] {
  const { position } = game.getState();
  const { trail = [] } = step;
  const other = { label: 'Skip', run: () => goOn(hintSkipping([...skipped, step.key])) };
  const apply = () => {
    game.getState().play(step.move);
    if (game.getState().position.digits.every(Boolean)) return;
    turnTo(({ say }) => say({ tone: 'success', title: `Applied: ${step.name}.`, brief: true }));
  };
  const stage = (label: string, message: Omit<Message, 'tone'>): Stage => ({
    label,
    message: () => ({ tone: 'info', other, ...message }),
  });
  return [
    stage('Look', { title: 'Where to look', lines: [step.look], lit: step.where }),
    stage('Show the idea', { title: step.name, lines: [step.idea], lit: step.where }),
    ...trail.map((_, n) => ({
      label: n ? 'And then' : 'Show why',
      message: () => ({ ...trailMessage(position, trail, n), other }),
    })),
    stage(trail.length ? 'And so' : 'Show why', {
      title: step.name,
      lines: [step.text],
      lit: step.because,
      changed: unique(step.eliminate.map(({ cell }) => cell)),
      main: { label: 'Apply', run: apply },
    }),
  ];
}

const hintSkipping =
  (skipped: string[]): Topic =>
  async (conversation) => {
    const { game, ask, say, goOn } = conversation;
    const state = game.getState();
    const answer = await ask('hint', [state.puzzle, playedMoves(state), skipped], {
      tone: 'info',
      title: 'Looking for a step…',
    });
    switch (answer.result) {
      case 'step':
        state.countHint();
        return showStage(say, stagesOf(conversation, answer.step, skipped), 0);
      case 'finished':
        return announceFinish(conversation);
      case 'undetermined':
        return say({
          tone: 'warning',
          title: 'The rest is not determined.',
          lines: ['This puzzle has several solutions, and no empty cell is the same in all of them.'],
        });
      case 'from-answer':
        state.countHint();
        return say({
          tone: 'info',
          title: 'The rules that were read go no further.',
          main: { label: 'Show one digit of the setter’s answer', run: () => state.play(answer.move) },
        });
      case 'all-skipped':
        return say({
          tone: 'info',
          title: 'You have skipped every step on offer.',
          next: { label: 'Offer them again', run: () => goOn(hint) },
        });
      case 'mistake':
        state.countHint();
        return tellSetback(conversation, answer);
      default:
        return tellSetback(conversation, answer);
    }
  };

export const hint: Topic = hintSkipping([]);
