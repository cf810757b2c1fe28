import { PIGEON_SIZE, type Rule } from '../../puzzle/puzzle';
import { FOG_NOTICE, unreadNotice } from '../notices';
import type { Opened } from '../opened';
import { validBoard } from '../validate';
import { CARRIED_KEY, drawingSuffices, matchesDrawing, readCarried } from './carried';
import { wording } from './draw';
import { recognise, type Recognised } from './recognise';
import type { FoundSheet } from './sheet';

const READ = ['title', 'author', 'rules', 'solution', 'published', CARRIED_KEY];
const LOGIC = ['antiknight', 'antiking', 'nonconsecutive', 'norowcol', 'bgimage'];
const HARMLESS = /^(source|msg|bgimage.|video|customstyle|foglight|fog)/;

const STALE =
  'The drawing was changed after this puzzle was exported from Pigeon Cage, so only the drawing was read.';
const UNLABELLED =
  'The rules speak of pigeons, but no cage has a label such as 3-51, so the cages were read as killer cages.';
const NO_BOXES = 'The grid has no boxes: only its rows and columns are without repeats.';

const isBareTetromino = (rule: Rule): boolean =>
  rule.kind === 'killer' && rule.cells.length === PIGEON_SIZE && rule.sum === undefined;

function fromDrawing(sheet: FoundSheet): Recognised & { notices: string[] } {
  const seen = recognise(sheet);
  const pigeons = /pigeon/i.test(`${sheet.metadata.get('title')} ${sheet.metadata.get('rules')}`);
  return {
    ...seen,
    unknown: [...seen.unknown, ...LOGIC.filter((key) => sheet.metadata.has(key))],
    notices: [
      ...(pigeons && seen.rules.some(isBareTetromino) ? [UNLABELLED] : []),
      ...(sheet.regions.length ? [] : [NO_BOXES]),
    ],
  };
}

function rulesOf(sheet: FoundSheet): Recognised & { notices: string[] } {
  const text = sheet.metadata.get(CARRIED_KEY);
  if (text === undefined) return fromDrawing(sheet);
  const carried = readCarried(text);
  if (carried && matchesDrawing(carried, sheet)) {
    const logic = LOGIC.filter((key) => sheet.metadata.has(key));
    return { ...carried, unknown: [...sheet.texts.map(({ word }) => word), ...logic], notices: [] };
  }
  const seen = fromDrawing(sheet);
  const lost = carried && drawingSuffices(carried) ? [] : [CARRIED_KEY];
  return { ...seen, unknown: [...seen.unknown, ...lost], notices: [...seen.notices, STALE] };
}

function publishedGrid({ metadata, givens }: FoundSheet): string | undefined {
  const grid = (metadata.get('solution') ?? '').replace(/[\s,]/g, '').replace(/[^1-9]/g, '.');
  return grid.length === givens.length && /\d/.test(grid) ? grid : undefined;
}

export function openSheet(sheet: FoundSheet): Opened {
  const { unknown, notices, rules, ...found } = rulesOf(sheet);
  const board = validBoard(found.board);
  const field = (key: string) => sheet.metadata.get(key) ?? '';
  // An export adds our wording to the setter's, and the page shows ours anyway.
  const ours = wording({ board, rules });
  const prose = field('rules').endsWith(ours) ? field('rules').slice(0, -ours.length) : field('rules');
  const keys = [...sheet.metadata.keys()];
  const unread = keys.filter((key) => !READ.includes(key) && !LOGIC.includes(key) && !HARMLESS.test(key));
  const grid = publishedGrid(sheet);
  return {
    puzzle: {
      title: field('title'),
      setter: field('author'),
      prose,
      source: field('published'),
      board,
      givens: sheet.givens,
      rules,
    },
    format: sheet.format,
    unknown: [...sheet.unknown, ...unknown],
    notices: [
      ...sheet.notices,
      ...(sheet.metadata.has('foglight') ? [FOG_NOTICE] : []),
      ...notices,
      ...unreadNotice(unread),
    ],
    ...(grid && { publishedGrid: grid }),
  };
}
