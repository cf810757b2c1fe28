// Letters and 0, at full size or as pencil marks.
import type { Cell } from '../../../src/grid/board';
import { bit, has, type Digit } from '../../../src/grid/digits';
import {
  erasing,
  jotsOf,
  MARK_LAYERS,
  type Edit,
  type JotOf,
  type MarkLayer,
} from '../../../src/puzzle/jottings';
import { capital } from '../../../src/util/words';
import type { Situation } from './controls';
import { numbered, type ToolPad } from './pad';

type Marks = JotOf<'marks'>;

const emptyCells = ({ selection, position }: Situation): Cell[] =>
  selection.filter((cell) => !position.digits[cell]);

/** Those that show in the selected cells. */
export const selectedMarks = (now: Situation, layer: MarkLayer): Marks[] =>
  jotsOf(now.jottings, 'marks').filter((jot) => jot.layer === layer && emptyCells(now).includes(jot.cell));

/** Puts a mark into every selected cell that is empty, or takes it out of all of them if all have it. */
export function pencil(now: Situation, layer: MarkLayer, mark: string | Digit): Edit {
  const written = now.position[layer];
  const jotted = selectedMarks(now, layer);
  const lists = emptyCells(now).map((cell): Marks => {
    const { letters = '', digits = 0 } = jotted.find((jot) => jot.cell === cell) ?? {};
    return { type: 'marks', cell, layer, letters, digits: digits | written[cell] };
  });
  const isIn = ({ letters, digits }: Marks) =>
    typeof mark === 'string' ? letters.includes(mark) : has(digits, mark);
  const toggled = (list: Marks): Marks =>
    typeof mark === 'string'
      ? {
          ...list,
          letters: isIn(list)
            ? list.letters.replace(mark, '')
            : Array.from(list.letters + mark)
                .sort()
                .join(''),
        }
      : { ...list, digits: list.digits ^ bit(mark) };
  const lacking = lists.filter((list) => !isIn(list));
  return (lacking.length ? lacking : lists).map(toggled).flatMap((list): Edit => {
    const { cell, letters, digits } = list;
    const value = letters && layer === 'centre' ? 0 : digits;
    const jot = { ...list, digits: digits & ~value };
    return [...(value === written[cell] ? [] : [{ layer, cell, value }]), letters ? { jot } : erasing(jot)];
  });
}

/** As `pencil`, but at full size unless a layer is named. */
export function spell(now: Situation, letter: string, layer = now.letterLayer): Edit {
  if (layer) return pencil(now, layer, letter);
  const empty = emptyCells(now);
  const written = jotsOf(now.jottings, 'letter').filter(
    (jot) => jot.letter === letter && empty.includes(jot.cell),
  );
  return written.length === empty.length
    ? written.map(erasing)
    : empty.map((cell) => ({ jot: { type: 'letter', cell, letter } }));
}

const PAGES = [
  { name: 'A to I', faces: 'ABCDEFGHI' },
  { name: 'J to R', faces: 'JKLMNOPQR' },
  { name: 'S to Z, 0', faces: 'STUVWXYZ0' },
];

export function letterPad(now: Situation): ToolPad {
  const { letterLayer: layer } = now;
  const letterPage = (now.letterPage + 1) % PAGES.length;
  // Where 0 is a digit, it is entered as one.
  const faces = Array.from(PAGES[now.letterPage].faces).filter(
    (face) => !now.puzzle.board.digits.includes(Number(face)),
  );
  const letterLayer = MARK_LAYERS.at(layer ? MARK_LAYERS.indexOf(layer) + 1 : 0);
  return {
    help: 'Type or press a letter. Enter swaps to corner and centre marks, and Esc goes back to digits.',
    look: layer ?? 'digits',
    keys: numbered(faces.map((face) => ({ face, press: () => ({ jots: spell(now, face) }) }))),
    turn: { face: PAGES[letterPage].name, press: () => ({ letterPage }) },
    setting: {
      face: layer ? capital(layer) : 'Full size',
      name: 'How letters are written',
      press: () => ({ letterLayer }),
    },
  };
}
