import * as v from 'valibot';
import type { Board, Cell } from '../grid/board';
import * as kinds from './index';
import type { ClueKind } from './parts/kind';

type RuleOf<K> = K extends ClueKind<infer Kind, infer Fields> ? { kind: Kind } & Fields : never;

/** A rule of any kind in the index: a thermometer, a dot, the anti-knight rule. */
export type Clue = RuleOf<(typeof kinds)[keyof typeof kinds]>;

/** A kind, as code that serves every kind sees it. It is only ever given rules of its own. */
export type AnyKind = ClueKind<Clue['kind'], object>;

export const CLUE_KINDS: readonly AnyKind[] = Object.values(kinds);

const BY_NAME = new Map<string, AnyKind>(CLUE_KINDS.map((kind) => [kind.kind, kind]));

export const isClue = (rule: { kind: string }): rule is Clue => BY_NAME.has(rule.kind);

export const kindOf = ({ kind }: Pick<Clue, 'kind'>): AnyKind => BY_NAME.get(kind)!;

/** A rule from the fields that its kind made or read, in normal form. */
export const clueOf = (kind: AnyKind, fields: object): Clue =>
  ({ kind: kind.kind, ...kind.form.normal(fields) }) as Clue;

/** The rule that a gesture makes. One for the whole grid needs no cells. */
export const madeClue = (kind: AnyKind, board: Board, cells: readonly Cell[] = [], typed = ''): Clue =>
  clueOf(kind, kind.form.make(cells, typed, board));

/** The usual rule of each kind that is only on or off. */
export const togglesOn = (board: Board): Clue[] =>
  CLUE_KINDS.filter(({ form }) => form.gesture === 'toggle').map((kind) => madeClue(kind, board));

/** What a setter most often types for a rule of this kind. */
export const usualTypings = ({ form, alsoUsual = [] }: AnyKind, board: Board): string[] => [
  form.typing?.usual(board) ?? '',
  ...alsoUsual,
];

/** The shape of a clue, not its sense: `form.fault` tells that. */
export const ClueSchema = v.variant(
  'kind',
  CLUE_KINDS.map(({ kind, form }) => v.object({ kind: v.literal(kind), ...form.fields })),
) as v.GenericSchema<Clue>;
