// What a new puzzle can be asked to have, besides its kind and level.
import { CLUE_KINDS, kindOf, type Clue } from '../kinds/registry';
import { range } from '../util/lists';
import { oneOf } from '../util/words';
import { ideaOf, ideasFor } from './break-ins';
import { HUMAN_LEVELS, KIND_NAMES } from './catalogue';
import type { HumanLevel, Kind } from './puzzle';

export const SIZES = [6, 9] as const;
export type GridSize = (typeof SIZES)[number];

export const OFFERED_SYMMETRIES = ['half-turn', 'left-right'] as const;
export type OfferedSymmetry = (typeof OFFERED_SYMMETRIES)[number];

export type ExtraRule = Clue['kind'];

export const EXTRA_RULES: readonly ExtraRule[] = CLUE_KINDS.filter(({ generated }) => generated)
  .sort((a, b) => a.generated!.order - b.generated!.order)
  .map(({ kind }) => kind);

export const MOST_EXTRA_RULES = 2;

/** The seed chooses whatever is left out. */
export interface Wishes {
  size?: GridSize;
  /** One loop, of this many cages. */
  loop?: number;
  cageSize?: number;
  /** Of the givens, and of the cages where they are drawn. */
  symmetry?: OfferedSymmetry;
  rules?: readonly ExtraRule[];
  /** The technique of the idea that opens it. */
  breakIn?: string;
}

type Span = [least: number, most: number];

const LOOPS: Record<HumanLevel, Span> = { easy: [3, 8], medium: [6, 10], hard: [7, 10], expert: [7, 10] };
const HIDDEN_LOOPS: Record<HumanLevel, Span> = { easy: [3, 6], medium: [5, 7], hard: [6, 8], expert: [6, 8] };
const SMALL_LOOPS: Span = [3, 5];
const SMALL_MIRRORED_LOOPS: Span = [4, 5];

const within = ([least, most]: Span): number[] => range(most + 1).slice(least);

/** The values with which a puzzle can be made in good time. They depend on the size, the symmetry and the cages. */
export function choicesFor(kind: Kind, level: HumanLevel, { size = 9, symmetry, loop, cageSize }: Wishes) {
  const small = size === 6;
  const drawn = kind === 'pigeon';
  const span = small
    ? drawn && symmetry
      ? SMALL_MIRRORED_LOOPS
      : SMALL_LOOPS
    : (drawn ? LOOPS : HIDDEN_LOOPS)[level];
  // A half turn gives every drawn cage a partner.
  const loops = within(span).filter((length) => !drawn || symmetry !== 'half-turn' || length % 2 === 0);
  return {
    levels: small ? HUMAN_LEVELS.slice(0, 2) : HUMAN_LEVELS,
    symmetries: OFFERED_SYMMETRIES.filter((own) => !(small && drawn && own === 'half-turn')),
    loops: kind === 'shapes' ? [] : loops,
    cageSizes: kind === 'shapes' ? within([level === 'easy' ? 2 : 3, small ? 4 : 5]) : [],
    breakIns: small ? [] : ideasFor(kind, level, { size, loop, cageSize }).map(({ technique }) => technique),
    // A rule over the whole grid leaves too few ways to fill a small one, or a symmetric set of cages.
    rules: EXTRA_RULES.filter(
      (rule) => !(small || (drawn && symmetry)) || kindOf({ kind: rule }).form.gesture !== 'toggle',
    ),
  };
}

/** Why no such puzzle can be made, as a sentence. */
export function faultWith(kind: Kind, level: HumanLevel, wishes: Wishes): string | undefined {
  const { size = 9, loop, cageSize, symmetry, rules = [], breakIn } = wishes;
  const choices = choicesFor(kind, level, wishes);
  const here = `At ${level} on a ${size}×${size} grid`;
  if (!choices.levels.includes(level)) return `A ${size}×${size} puzzle can be ${oneOf(choices.levels)}.`;
  if (symmetry && !choices.symmetries.includes(symmetry))
    return `A ${size}×${size} ${KIND_NAMES[kind]} can only have ${oneOf(choices.symmetries)} symmetry.`;
  if (loop !== undefined && !choices.loops.includes(loop))
    return choices.loops.length
      ? `${here}${symmetry ? ` with ${symmetry} symmetry` : ''}, a loop can have ${oneOf(choices.loops)} cages.`
      : `${KIND_NAMES[kind]} has no loop.`;
  if (cageSize !== undefined && !choices.cageSizes.includes(cageSize))
    return choices.cageSizes.length
      ? `${here}, a cage can have ${oneOf(choices.cageSizes)} cells.`
      : `The cages of ${KIND_NAMES[kind]} always have four cells.`;
  if (breakIn !== undefined && !choices.breakIns.includes(breakIn))
    return choices.breakIns.length
      ? `${here}${loop && ideaOf(breakIn)?.needsShortLoop ? ' with one loop' : ''}, the break-in of ${KIND_NAMES[kind]} can be ${oneOf(choices.breakIns)}.`
      : `${here}${cageSize ? ` with cages of ${cageSize} cells` : ''}, no break-in can be asked for.`;
  if (new Set(rules).size > MOST_EXTRA_RULES)
    return `A puzzle can have up to ${MOST_EXTRA_RULES} extra rules.`;
  const unfit = rules.find((rule) => !choices.rules.includes(rule));
  return (
    unfit &&
    `A ${size < 9 ? `${size}×${size} puzzle` : `symmetric ${KIND_NAMES[kind]}`} cannot have the rule ${unfit}.`
  );
}

export const MAX_SEED = 2 ** 32 - 1;
