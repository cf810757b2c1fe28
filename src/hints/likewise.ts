// One thought about a clue often does for several of its cells. A person says it once, and then "likewise".
import type { Knowledge } from './knowledge/knowledge';
import { shows } from './knowledge/learn';
import type { PlanStep } from './ladder';
import type { Finding } from './proof/deduction';
import { changesText, withoutRepeats } from './proof/lines';
import { together } from './proof/phrases';
import { findAgain } from './trim';

const MOST_ALIKE = 4;

const onlyStrikes = ({ conclusions }: Finding): boolean =>
  conclusions.every(({ type }) => type === 'nowhere');

/** The first step's finding, with those of the later steps that have its `thought` and wait for no other step. */
export function withLikeSteps(
  k: Knowledge,
  first: Finding,
  [{ finder }, ...later]: readonly PlanStep[],
): Finding {
  if (!first.thought || !onlyStrikes(first)) return first;
  const alike = later
    .flatMap((use) => {
      const finding = use.finder === finder && findAgain(k, use);
      if (!finding || finding.thought !== first.thought || !onlyStrikes(finding)) return [];
      return finding.conclusions.length < use.conclusions.filter((own) => !shows(k, own)).length
        ? []
        : finding;
    })
    .slice(0, MOST_ALIKE - 1);
  if (!alike.length) return first;
  const more = alike.flatMap(({ conclusions }) => conclusions);
  const all = [first, ...alike].map(({ conclusions, tell }) => tell(conclusions));
  return {
    conclusions: [...first.conclusions, ...more],
    tell: () => ({
      look: all[0].look,
      where: together(all.map(({ where }) => where)),
      text: `${all[0].text} Likewise, ${changesText(k, more)}.`,
      because: together(all.map(({ because }) => because)),
      why: withoutRepeats(all.flatMap(({ why }) => why)),
    }),
  };
}
