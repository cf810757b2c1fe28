import { kindOf } from '../kinds/registry';
import type { Conflict } from './conflicts/conflict';
import type { Job } from '../util/job';
import { cagesOfRule, type Cage } from '../puzzle/cages';
import { announcedLoops, labelText } from '../kinds/cages/loop-labels';
import { startPosition } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Rule, ShapesRule } from '../puzzle/puzzle';
import { allOf } from '../util/words';
import { completion } from './completion';

function* failsAlone(filled: Problem, rule: Rule): Job<boolean> {
  return (yield* completion({ ...filled, rules: [rule] }, startPosition(filled))) === 'none';
}

/** Cages that get in each other's way, none of which can be left out. */
function* crowdedCages(filled: Problem, rule: ShapesRule, cages: Cage[]): Job<Cage[]> {
  let crowd = cages;
  for (const cage of cages) {
    const rest = crowd.filter((other) => other !== cage);
    const fewer = {
      ...rule,
      cages: rule.cages.filter(({ clue }) => rest.some((each) => each.clue === clue)),
    };
    if (yield* failsAlone(filled, fewer)) crowd = rest;
  }
  return crowd;
}

function loopFailure(cages: Cage[]): string {
  const labels = announcedLoops(cages).map(labelText);
  const loops = labels.length
    ? `the ${allOf(labels)} ${labels.length > 1 ? 'loops, each' : 'loop,'} with one labelled cage pointing at the other`
    : 'one loop through all of them';
  return `However the pigeon cages are ${cages[0].hidden ? 'drawn and read' : 'read'}, they do not close into ${loops}.`;
}

/** The declarations that a full grid breaks although each cage, taken alone, is fine. */
export function* undrawableRules(filled: Problem): Job<Conflict[]> {
  const broken: Conflict[] = [];
  for (const [index, rule] of filled.rules.entries()) {
    if (!('free' in rule) || !(yield* failsAlone(filled, rule))) continue;
    const declared = cagesOfRule(filled, index);
    const cages = rule.kind === 'shapes' ? yield* crowdedCages(filled, rule, declared) : declared;
    const names = allOf(cages.map((cage) => cage.name));
    broken.push({
      rule: kindOf(rule).name,
      text:
        rule.kind === 'shapes'
          ? `Cages ${names} cannot make their sums without overlapping.`
          : loopFailure(cages),
      cells: cages.flatMap((cage) => cage.known),
      cages: cages.map((cage) => cage.id),
    });
  }
  return broken;
}
