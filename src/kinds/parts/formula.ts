// A rule that carries its own meaning, as a formula. Each definition acts as a kind, with its own name and words.
import * as v from 'valibot';
import type { Constraint } from '../../constraints/constraint';
import { cellName, cellNamed, type Board, type Cell } from '../../grid/board';
import { digitsNamed, type Digit } from '../../grid/digits';
import type { Glyph } from '../../grid/glyph';
import { cleanLine, cleanText } from '../../util/clean-text';
import { hash } from '../../util/hash';
import { finish, type Job } from '../../util/job';
import { adjacentPairs, ascending, sameList, unique } from '../../util/lists';
import { recent, remembered } from '../../util/remember';
import { allOf, sentences } from '../../util/words';
import { outsideLine } from './forms';
import { CellsSchema, clueKind, type ClueKind, type Form, type OpenRulesLine } from './kind';
import { circle, endsOf, outsideClue, shade, SMALL_PRINT, stroke, tag, writing } from './pictures';
import type { Wording } from './wording';

/** A parameter. The one called `cells` or `line` stands for the clue's cells, and has no value. */
export interface Input {
  name: string;
  /** As Open Rules writes it: `path<cell>`, `number`. */
  type: string;
  /** As JSON, with cells by their names. */
  value?: string;
}

export interface Definition {
  name: string;
  /** What it asks, as its author says it. */
  words: string;
  maths: string;
  inputs: Input[];
}

export interface Formula extends Definition {
  cells: Cell[];
}

export interface Language {
  fault(rule: Formula, board: Board): string | undefined;
  holds(rule: Formula, grid: readonly Digit[], board: Board): boolean;
  /** They can take long to work out, and are then remembered. */
  constraints(rule: Formula, board: Board): Job<Constraint[]>;
  wording(rule: Formula): Wording;
  /** Its entry in `custom-rules`. */
  written(definition: Definition, id: string): string;
}

/** The first screen only draws formulas, and has no room for the language. Loading `src/formula/language` fills this in. */
export const LANGUAGE = {} as Language;

export const isOwnCells = ({ name, type }: Input): boolean =>
  /^(cells|line)$/.test(name) && /^(path|list|set|collection)<cell>$/.test(type);

const isNumber = ({ type }: Input) => /^(number|position|digit|value)$/.test(type);
const isDigits = ({ type }: Input) => /^(list|set)<digit>$/.test(type);

/** Those that a clue shows on the board. */
const shownInputs = ({ inputs }: Definition): Input[] =>
  inputs.some(isOwnCells) ? inputs.filter((input) => isNumber(input) || isDigits(input)) : [];

const shown = ({ value = '' }: Input): string => value.replace(/[[\]"]/g, '');

const cellsIn = ({ value }: Input, board: Board): Cell[] =>
  unique(value?.match(/\br\d+c\d+\b/gi) ?? []).flatMap((name) => cellNamed(board, name) ?? []);

const labelOf = (rule: Formula): string =>
  shownInputs(rule)
    .map((input) => shown(input).replaceAll(',', /\d\d/.test(shown(input)) ? ' ' : ''))
    .join('/');

/** "n is 8". */
export const valuesText = (inputs: Input[], verb = 'is'): string =>
  allOf(
    inputs.flatMap((input) =>
      input.value ? `${input.name} ${verb} ${shown(input).replaceAll(',', ', ')}` : [],
    ),
  );

function formOf(definition: Definition): Form<Formula> {
  const own = definition.inputs.find(isOwnCells);
  const [typed] = shownInputs(definition) as (Input | undefined)[];
  const valueOf = (input: Input, text: string) =>
    isNumber(input) ? String(Number(text)) : JSON.stringify(digitsNamed(text));
  return {
    gesture: !own ? 'toggle' : own.type.startsWith('set') ? 'cells' : 'path',
    fields: {
      name: v.string(),
      words: v.string(),
      maths: v.string(),
      inputs: v.array(v.object({ name: v.string(), type: v.string(), value: v.optional(v.string()) })),
      cells: CellsSchema,
    },
    typing: typed && {
      label: isNumber(typed) ? 'Number' : 'Digits',
      length: () => (isNumber(typed) ? 6 : 9),
      ...(!isNumber(typed) && { isList: true }),
      usual: () => '',
      of: (rule) => labelOf(rule).split('/')[0],
    },
    make: (cells, text) => ({
      ...definition,
      inputs: definition.inputs.map((input) =>
        input === typed && text ? { ...input, value: valueOf(input, text) } : input,
      ),
      cells: [...cells],
    }),
    cellsOf: ({ cells, inputs }, board) => [...cells, ...inputs.flatMap((input) => cellsIn(input, board))],
    fault: (rule, board) => LANGUAGE.fault(rule, board),
    normal: ({ name, words, maths, inputs, cells }) => ({
      name: cleanLine(name),
      words: cleanLine(words),
      maths: cleanText(maths),
      inputs: inputs.map(({ name, type, value }) => ({ name, type, ...(value && { value }) })),
      cells: inputs.find(isOwnCells)?.type.startsWith('set') ? ascending(cells) : cells,
    }),
  };
}

const COLOURS = ['#2aa198', '#d9822b', '#6c71c4', '#d33682', '#7a9a01', '#268bd2', '#b0623a'];

const colourFor = ({ name }: Definition): string =>
  COLOURS[parseInt(hash(name).slice(-5), 36) % COLOURS.length];

/** In the colour of its name, and with its initial, to tell several formulas apart. */
function ownPicture(rule: Formula, board: Board, isPath: boolean): Glyph[] {
  const { name, cells } = rule;
  if (!cells.length) return [];
  const colour = colourFor(rule);
  const label = `${Array.from(name)[0]}${labelOf(rule)}`;
  const [start] = endsOf(board, cells);
  const isStep = (two: Cell[]) =>
    endsOf(board, two).every((a, _, [b]) => Math.hypot(a.x - b.x, a.y - b.y) < 2);
  if (
    isPath &&
    labelOf(rule) &&
    cells.length > 3 &&
    sameList(cells, outsideLine.make(cells, '', board).cells)
  )
    return outsideClue({ cells, label }, board).map((text) => ({ ...text, size: 0.4, colour }));
  if (isPath && cells.length > 1 && adjacentPairs(cells).every(isStep))
    return [
      stroke(board, cells, `${colour}70`, 0.14),
      circle(start, 0.3, { fill: `${colour}70` }),
      ...writing({ x: start.x - 0.45, y: start.y - 0.33 }, label, SMALL_PRINT).map((each) => ({
        ...each,
        anchor: 'start' as const,
      })),
    ];
  return [
    { type: 'cage', cells: ascending(cells), label, colour },
    ...(isPath && cells.length > 1 ? cells.flatMap((cell, i) => tag(board, cell, `${i + 1}`)) : []),
  ];
}

function text(rules: readonly Formula[], board: Board): string {
  const [first] = rules;
  const names = shownInputs(first).map(({ name }) => name);
  const unshown = rules.map(({ cells, inputs }) => {
    const values = valuesText(inputs.filter(({ name }) => !names.includes(name)));
    return !!values && `${cells.length ? `At ${cellName(board, cells[0])}` : 'Here'}, ${values}.`;
  });
  return sentences(
    first.words.replace(/(?<![.!?])$/, '.'),
    names.length > 0 && `Each clue shows ${allOf(names)}.`,
    ...unshown,
  );
}

const keyOf = ({ name, words, maths, inputs }: Definition): string =>
  JSON.stringify({ name, words, maths, inputs: inputs.map(({ name, type }) => ({ name, type })) });

function lineOf(rule: Formula): OpenRulesLine {
  const words = rule.name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const id = ['formula', ...words.slice(0, 4), hash(keyOf(rule)).slice(-6)].join('-');
  const values = rule.inputs.flatMap(({ name, value }) =>
    value ? [[name, JSON.parse(value)] as const] : [],
  );
  return {
    kind: `#${id}`,
    cells: rule.cells,
    parameters: Object.fromEntries(values),
    definition: LANGUAGE.written(rule, id),
  };
}

const kindWith = recent(1000, (key): ClueKind<'formula', Formula> => {
  const definition = JSON.parse(key) as Definition;
  const form = formOf(definition);
  return clueKind({
    kind: 'formula',
    name: definition.name,
    noun: `“${definition.name}” ${form.gesture === 'toggle' ? 'rule' : 'clue'}`,
    look: form.gesture === 'toggle' ? '' : `marked ${Array.from(definition.name)[0]}`,
    form,
    added: [{ version: 3 }],
    variantFor: (rule) => formulaKind(rule),
    text,
    holds: (rule, grid, board) => LANGUAGE.holds(rule, grid, board),
    constraints: (rule, board) => finish(LANGUAGE.constraints(rule, board)),
    picture: (rule, board) => [
      ...rule.inputs
        // Pairs of cells are where other rules have their marks.
        .filter(({ type }) => type !== 'list<list<cell>>')
        .map((input) => shade(cellsIn(input, board), `${colourFor(rule)}30`))
        .filter(({ cells }) => cells.length),
      ...ownPicture(rule, board, form.gesture === 'path'),
    ],
    // A rule of the whole grid that lists cells may speak of all the others, and of marks that are still hidden.
    inView: (rule, { board, isLit }) =>
      form.cellsOf(rule, board).every((cell) => rule.cells.length && isLit(cell)) ? [rule] : [],
    wording: (rule) => LANGUAGE.wording(rule),
    // A line names its definition, which only the file has.
    openRules: { read: [], write: (rule) => [lineOf(rule)] },
    fpuzzles: null,
  });
});

/** The kind whose rules have this definition, whatever their cells and values. */
export const formulaKind = remembered((definition: Definition): ClueKind<'formula', Formula> =>
  kindWith(keyOf(definition)),
);
