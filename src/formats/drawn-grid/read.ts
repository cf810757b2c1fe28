import { PIGEON_SIZE, type Rule } from '../../puzzle/puzzle';
import { FOG_NOTICE, ignoredNotice, type Opened } from '../common/opened';
import { answerIn } from '../common/answer';
import { CARRIED_KEY, DOUBTS_KEY, drawingSuffices, matchesDrawing, readCarried } from './carried';
import { DESCRIPTIVE } from './fields';
import { withoutOwnWording, WORDING_KEY } from './own-wording';
import { recognise, type Recognised } from './recognise';
import type { FoundGrid } from './drawn-grid';

const READ = ['title', 'author', 'rules', 'solution', 'published', CARRIED_KEY, DOUBTS_KEY, WORDING_KEY];
const LOGIC = ['antiknight', 'antiking', 'nonconsecutive', 'norowcol', 'bgimage'];
const HARMLESS = /^(source|msg|bgimage.|video|customstyle|foglight|fog)/;

const STALE =
  'The drawing was changed after this puzzle was exported from Pigeon Cage, so only the drawing was read.';
const UNLABELLED =
  'The rules speak of pigeons, but no cage has a label such as 3-51, so the cages were read as killer cages.';
const NO_BOXES = 'The grid has no boxes: only its rows and columns are without repeats.';

const isBareTetromino = (rule: Rule): boolean =>
  rule.kind === 'killer' && rule.cells.length === PIGEON_SIZE && rule.sum === undefined;

type Read = Recognised & { notices: string[]; prose: string };

function fromDrawing(grid: FoundGrid): Read {
  const seen = recognise(grid);
  const pigeons = /pigeon/i.test(`${grid.metadata.get('title')} ${grid.metadata.get('rules')}`);
  return {
    ...seen,
    rules: [...seen.rules, ...grid.clues],
    prose: withoutOwnWording(grid.metadata, false),
    unknown: [...seen.unknown, ...LOGIC.filter((key) => grid.metadata.has(key))],
    notices: [
      ...(pigeons && seen.rules.some(isBareTetromino) ? [UNLABELLED] : []),
      ...(grid.regions.length ? [] : [NO_BOXES]),
    ],
  };
}

function rulesOf(grid: FoundGrid): Read {
  const text = grid.metadata.get(CARRIED_KEY);
  if (text === undefined) return fromDrawing(grid);
  const carried = readCarried(text);
  if (carried && matchesDrawing(carried, grid)) {
    const logic = LOGIC.filter((key) => grid.metadata.has(key));
    const prose = withoutOwnWording(grid.metadata, true);
    const added = grid.clues.filter(({ kind }) => !carried.rules.some((rule) => rule.kind === kind));
    return {
      ...carried,
      rules: [...carried.rules, ...added],
      prose,
      unknown: [...grid.texts.map(({ word }) => word), ...logic],
      notices: [],
    };
  }
  const seen = fromDrawing(grid);
  const lost = carried && drawingSuffices(carried) ? [] : [CARRIED_KEY];
  // Our wording may now be all that is left of a rule.
  const prose = grid.metadata.get('rules') ?? '';
  return { ...seen, prose, unknown: [...seen.unknown, ...lost], notices: [...seen.notices, STALE] };
}

const isIgnored = (key: string): boolean =>
  !READ.includes(key) && !LOGIC.includes(key) && !HARMLESS.test(key) && !DESCRIPTIVE.test(key);

export function openDrawnGrid(grid: FoundGrid): Opened {
  const { unknown, notices, rules, board, prose } = rulesOf(grid);
  const field = (key: string) => grid.metadata.get(key) ?? '';
  return {
    puzzle: {
      title: field('title'),
      setter: field('author'),
      prose,
      source: field('published'),
      board,
      givens: grid.givens,
      rules,
      answer: answerIn(field('solution')),
      unread: [...grid.unread, ...unknown],
      doubts: field(DOUBTS_KEY).split('\n'),
    },
    format: grid.format,
    notices: [
      ...grid.notices,
      ...(grid.metadata.has('foglight') ? [FOG_NOTICE] : []),
      ...notices,
      ...ignoredNotice([...grid.metadata.keys()].filter(isIgnored)),
    ],
  };
}
