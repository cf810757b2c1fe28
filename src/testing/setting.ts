import type { Draft } from '../draft/draft';
import { finishWithClues } from '../engine/setting';
import type { ClueRequest } from '../setting/answers';
import { finish } from '../util/job';

/** The draft with all the clues that it needs. */
export const finished = (draft: Draft, request: Partial<ClueRequest> = {}): Draft => ({
  ...draft,
  ...finish(finishWithClues(draft, { level: 'easy', ...request }))?.change,
});
