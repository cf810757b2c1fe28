// What a formula means on a clue's cells. Loading this file gives the kind its language.
import type { Board, Cell } from '../grid/board';
import { setOf, type Digit } from '../grid/digits';
import {
  isOwnCells,
  LANGUAGE,
  valuesText,
  type Definition,
  type Formula,
  type Input,
  type Language,
} from '../kinds/parts/formula';
import type { Rule } from '../kinds/registry';
import { shared } from '../util/job';
import { unique } from '../util/lists';
import { recent, remembered } from '../util/remember';
import { capital } from '../util/words';
import { wordingOf } from './adjusting';
import { compiled, type Unrolled } from './compile';
import { Evaluator, within, type Scope } from './evaluate';
import { LIMITS, Mistake, orMistake, placed } from './mistake';
import { checkNames } from './names';
import { parse, parseType } from './parse';
import { groupOf, Place, valueAs, type Value } from './values';

function inputValue(input: Input, cells: Cell[], board: Board): Value {
  const value = orMistake(() => {
    const type = parseType(input.type);
    if (!isOwnCells(input)) return valueAs(type, input.value && JSON.parse(input.value), board);
    if (!cells.length) throw new Mistake('is missing.');
    return groupOf(
      (type.name === 'set' ? unique(cells) : cells).map((cell) => new Place(cell)),
      type.name === 'set',
    );
  });
  if (value instanceof Mistake)
    throw new Mistake(`“${input.name}” ${value.message}`, undefined, value.unread);
  return value;
}

const scopeOf = ({ inputs, cells }: Formula, board: Board): Scope | undefined =>
  within(
    undefined,
    inputs,
    inputs.map((input) => inputValue(input, cells, board)),
  );

/** The first mistake that shows without any cells. */
export function definitionMistake({
  maths,
  inputs,
}: Pick<Definition, 'maths' | 'inputs'>): Mistake | undefined {
  return (
    orMistake(() =>
      checkNames(
        parse(maths),
        inputs.map(({ name }) => name),
      ),
    ) ?? undefined
  );
}

const unrolledWith = recent(
  1000,
  (_, rule: Formula, board: Board) =>
    definitionMistake(rule) ??
    orMistake((): Unrolled => {
      const read = new Set<Cell>();
      const digits = setOf(board.digits);
      const evaluator: Evaluator = new Evaluator(
        board,
        (cell) => (read.add(cell), evaluator.terms.digit(cell, digits)),
        true,
      );
      const truth = evaluator.truth(parse(rule.maths), scopeOf(rule, board));
      return { truth, terms: evaluator.terms, read: [...read], work: evaluator.work };
    }),
);

/** All that a formula can read of a board, which is not its houses. */
const boardKey = remembered((board: Board) => JSON.stringify({ ...board, houses: undefined }));

export const unrolled = (rule: Formula, board: Board): Unrolled | Mistake =>
  unrolledWith(JSON.stringify([rule.maths, rule.inputs, rule.cells]) + boardKey(board), rule, board);

function isJson({ value = '0' }: Input): boolean {
  try {
    return value.length <= LIMITS.values && JSON.parse(value) !== undefined;
  } catch {
    return false;
  }
}

/** Why the rule cannot be used. */
export function mistakeIn(rule: Formula, board: Board): Mistake | undefined {
  const { name, words, inputs, cells } = rule;
  if (!name.trim() || name.length > LIMITS.name)
    return new Mistake(`it needs a name of up to ${LIMITS.name} characters.`);
  if (!words.trim() || words.length > LIMITS.characters)
    return new Mistake(`it needs to be said in words, of up to ${LIMITS.characters} characters.`);
  if (inputs.length > LIMITS.inputs || !inputs.every(isJson) || cells.length > LIMITS.cells)
    return new Mistake(
      `it may have ${LIMITS.cells} cells, and ${LIMITS.inputs} values of ${LIMITS.values} characters.`,
    );
  if (cells.length && !inputs.some(isOwnCells)) return new Mistake('it takes no cells.');
  const result = unrolled(rule, board);
  return result instanceof Mistake ? result : undefined;
}

/** Takes rules one by one, so that too much work is refused before it is done. It says why, once it is too much. */
export type WorkCounter = (rule: Rule, board: Board) => string | undefined;

export function workCounter(): WorkCounter {
  let left = LIMITS.steps;
  return (rule, board) => {
    const result = rule.kind === 'formula' && unrolled(rule, board);
    left -= !result || result instanceof Mistake ? 0 : result.work;
    return left < 0
      ? `The formulas take more than ${LIMITS.steps.toLocaleString('en')} steps in all, the limit.`
      : undefined;
  };
}

/** The author's words as a clause, with the clue's values in them. */
function reasonOf({ words, inputs }: Formula): string {
  const isFilledIn = ({ name, value = '' }: Input) =>
    /^[b-z]$/.test(name) && /^[\d.]+$/.test(value) && words.split(/[^\p{L}'’]/u).includes(name);
  const filled = words.replace(
    /[\p{L}'’]+/gu,
    (word) => inputs.filter(isFilledIn).find(({ name }) => name === word)?.value ?? word,
  );
  const plain = filled.replace(/\.$/, '');
  const clause = /[.!?] /.test(plain)
    ? `“${plain}”`
    : plain.replace(/^\p{Lu}(?=[\p{Ll} ])/u, (first) => first.toLowerCase());
  const values = valuesText(
    inputs.filter((input) => !isFilledIn(input) && (input.value ?? '').length < 40),
    '=',
  );
  return values ? `${clause} (${values})` : clause;
}

const compiling = remembered((board: Board) =>
  remembered((rule: Formula) => {
    const result = unrolled(rule, board);
    if (result instanceof Mistake) throw result;
    return shared(compiled(result, rule.cells, board, () => reasonOf(rule)));
  }),
);

/** Open Rules wants to be told of these, also where one of its own names hides them. */
const AGGREGATE =
  /[ΣΠ]|\b(sum|product|count)(_\{|\s+\p{L}\w*\s*(in\b|[∈:,]))|\b(sum_D|product_D|valueSum|countWhere|multiplicity|countRun)\b/u;

/** JSON's strings are YAML's too. */
const written = ({ name, words, maths, inputs }: Definition, id: string): string =>
  [
    `- id: ${id}`,
    `name: ${JSON.stringify(name)}`,
    ...(AGGREGATE.test(maths) ? ['class: with aggregates'] : []),
    `parameters:${inputs.length ? '' : ' {}'}`,
    ...inputs.map(
      (input) =>
        `  ${JSON.stringify(input.name)}: {type: ${JSON.stringify(input.type)}, description: ${isOwnCells(input) ? 'The cells of the clue' : 'See the definition'}.}`,
    ),
    `definition: ${JSON.stringify(words)}`,
    `maths: ${JSON.stringify(maths)}`,
    'example: See the solution of this puzzle.',
  ].join('\n  ');

Object.assign(LANGUAGE, {
  fault(rule, board) {
    const mistake = mistakeIn(rule, board);
    return mistake && capital(placed(mistake, rule.maths));
  },
  holds: (rule, grid: readonly Digit[], board) =>
    new Evaluator(board, (cell) => grid[cell], false).truth(parse(rule.maths), scopeOf(rule, board)) === true,
  constraints: (rule, board) => compiling(board)(rule)(),
  wording: (rule) => wordingOf(rule),
  written,
} satisfies Language);
