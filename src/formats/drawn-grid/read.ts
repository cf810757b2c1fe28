import { sudokuBoard, type Board } from '../../grid/board';
import { isClue } from '../../kinds/registry';
import { withMeantCages } from '../../puzzle/meanings';
import { PIGEON_SIZE, type Puzzle, type Rule } from '../../puzzle/puzzle';
import type { Presentation } from '../../puzzle/schema';
import { digitOfMark, foreignSymbols, marksOfAnswer, withStoredAnswer } from '../common/answer';
import type { Opened } from '../common/opened';
import { DESCRIPTIVE, strayFields, withRemarks } from '../common/stray-fields';
import { withExactClues } from '../open-rules/exact-clues';
import { CARRIED_KEY, DOUBTS_KEY, drawingSuffices, matchesDrawing, readCarried } from './carried';
import type { FoundGrid } from './drawn-grid';
import { flaggedRule } from './fields';
import { withoutOwnWording, WORDING_KEY } from './own-wording';
import { recognise } from './recognise';
import { additionsTo, readSeal, SEAL_KEY } from './seal';

const READ = [
  'title',
  'author',
  'rules',
  'solution',
  'published',
  CARRIED_KEY,
  DOUBTS_KEY,
  WORDING_KEY,
  SEAL_KEY,
];
const UNREAD = new Map([
  ['norowcol', 'rows and columns whose digits may repeat'],
  ['bgimage', 'a background picture, which is not loaded'],
]);
const HARMLESS = /^(source|msg|bgimage.|video|customstyle|foglight|fog)/;

const LOST = 'rules set in Pigeon Cage, which no longer match the drawing';
const STALE =
  'The drawing was changed after this puzzle was exported from Pigeon Cage, so only the drawing was read.';
const UNLABELLED =
  'The rules speak of pigeons, but no cage has a label such as 3-51, so the cages were read as killer cages.';
const NO_BOXES = 'The grid has no boxes: only its rows and columns are without repeats.';
const MORE_DIGITS =
  'This puzzle uses more digits than a grid of its size usually has, so all of 1 to 9 are offered. Its rules say which belong.';

const isBareTetromino = (rule: Rule): boolean =>
  rule.kind === 'killer' && rule.cells.length === PIGEON_SIZE && rule.sum === undefined;

interface Read extends Pick<Puzzle, 'board' | 'rules' | 'prose'>, Presentation {
  unread: string[];
  notices: string[];
}

function fromDrawing(grid: FoundGrid): Read {
  const { board, rules, cosmetics, labels, unknown } = recognise(grid);
  const pigeons = /pigeon/i.test(`${grid.metadata.get('title')} ${grid.metadata.get('rules')}`);
  // Neither format says which digits a grid takes, so its givens and its answer must.
  const hasMoreDigits =
    grid.givens.some((digit) => digit > board.digits.length) ||
    foreignSymbols(board, marksOfAnswer(grid.metadata.get('solution') ?? '')).some(digitOfMark);
  return {
    board: hasMoreDigits ? { ...board, digits: sudokuBoard().digits } : board,
    rules: [...rules, ...grid.clues],
    drawings: [...grid.drawings.filter((glyph) => !labels.includes(glyph)), ...cosmetics],
    colours: grid.colours,
    prose: withoutOwnWording(grid.metadata, false),
    unread: [...unknown, ...(hasMoreDigits ? ['which digits the grid takes'] : [])],
    notices: [
      ...(pigeons && rules.some(isBareTetromino) ? [UNLABELLED] : []),
      ...(grid.regions.length ? [] : [NO_BOXES]),
      ...(hasMoreDigits ? [MORE_DIGITS] : []),
    ],
  };
}

function rulesOf(grid: FoundGrid): Read {
  const text = grid.metadata.get(CARRIED_KEY);
  if (text === undefined) return fromDrawing(grid);
  const carried = readCarried(text);
  const seal = readSeal(grid.metadata.get(SEAL_KEY) ?? '');
  // Without its seal, nothing shows that a clue is still drawn.
  const checkable = carried && (seal ?? !carried.rules.some(isClue));
  const added =
    checkable && matchesDrawing(carried, grid, seal?.cages) && additionsTo(grid, seal?.things ?? []);
  if (carried && added)
    return {
      ...seal?.presentation,
      board: carried.board,
      rules: [...withExactClues(carried.board, carried.rules, seal?.exact), ...added.clues],
      drawings: [...(seal?.presentation?.drawings ?? []), ...added.drawings],
      prose: withoutOwnWording(grid.metadata, true),
      unread: [],
      notices: [],
    };
  const seen = fromDrawing(grid);
  const unkeyed = carried && {
    ...carried,
    rules: carried.rules.filter((rule) => !seal?.keyed || !isClue(rule)),
  };
  const lost = unkeyed && drawingSuffices(unkeyed) ? [] : [LOST];
  // Our wording may now be all that is left of a rule.
  const prose = grid.metadata.get('rules') ?? '';
  return { ...seen, prose, unread: [...seen.unread, ...lost], notices: [...seen.notices, STALE] };
}

const isStray = (key: string, board: Board): boolean =>
  !READ.includes(key) &&
  !UNREAD.has(key) &&
  !flaggedRule(key, board) &&
  !HARMLESS.test(key) &&
  !DESCRIPTIVE.test(key);

export function openDrawnGrid(grid: FoundGrid): Opened {
  const { unread, notices, ...read } = rulesOf(grid);
  const field = (key: string) => grid.metadata.get(key) ?? '';
  const keys = [...grid.metadata.keys()].filter((key) => field(key) !== 'false');
  const flagged = keys.flatMap((key) => flaggedRule(key, read.board) ?? []);
  const stray = strayFields(keys.filter((key) => isStray(key, read.board)).map((key) => [key, field(key)]));
  const opened = {
    puzzle: withMeantCages({
      ...read,
      title: field('title'),
      setter: field('author'),
      source: field('published'),
      prose: withRemarks(read.prose, stray.remarks),
      givens: grid.givens,
      rules: [...read.rules, ...flagged.filter(({ kind }) => !read.rules.some((rule) => rule.kind === kind))],
      fog: grid.fog,
      unread: [...grid.unread, ...unread, ...stray.unread, ...keys.flatMap((key) => UNREAD.get(key) ?? [])],
      doubts: field(DOUBTS_KEY).split('\n'),
    }),
    format: grid.format,
    notices: [...notices, ...stray.notices],
  };
  return withStoredAnswer(opened, field('solution'));
}
