import type { Fact } from '../../../src/puzzle/facts';
import { range, total } from '../../../src/util/lists';
import type { Layer } from '../../../src/puzzle/position';
import { COLOUR_NAMES } from '../../board/describe';
import { isNoted } from '../../board/drawing';
import { enter } from '../../input/entry';
import { cycleHeld } from './notes';
import { isLayer, suits, type NoteTool, type Tool } from '../../input/tools';
import type { Situation } from './controls';
import { noteKey, type ToolPad } from './pad';
import { linkPad, rolePad } from './pigeon-pads';
import { cagePad, edgePad } from './shape-pads';

const LAYER_HELP: Record<Layer, string> = {
  digits: 'Select cells, then enter a digit.',
  corner: 'Corner marks: where a digit can go in its box or cage.',
  centre: 'Centre marks: every digit that the cell can still take.',
  colours: 'Shade cells. Colours are yours alone: hints ignore them.',
};

function layerPad(now: Situation, layer: Layer): ToolPad {
  const numbers = layer === 'colours' ? range(9).map((n) => n + 1) : now.puzzle.board.digits;
  const keys = numbers.map((digit) => ({
    typed: `${digit}`,
    name: layer === 'colours' ? `${digit}, ${COLOUR_NAMES[digit - 1]}` : undefined,
    press: () => ({ move: enter(now, now.selection, layer, digit) }),
  }));
  return { help: LAYER_HELP[layer], look: layer, keys };
}

function sumPad(now: Situation): ToolPad {
  const { cage } = now;
  const { digits } = now.puzzle.board;
  const { size, repeats } = cage ?? now.cages.find((each) => suits('sum', each))!;
  const least = repeats ? size * digits[0] : total(digits.slice(0, size));
  const most = repeats ? size * Math.max(...digits) : total(digits.slice(-size));
  const keys = range(most - least + 1).map((n) => {
    const sum = least + n;
    const facts: Fact[] = cage ? [{ type: 'sum', cage: cage.id, sum }] : [];
    return { ...noteKey(now, sum, facts), typed: `${sum}`.padStart(`${most}`.length, '0') };
  });
  const help = cage
    ? `Mark every sum that cage ${cage.name} can still have.`
    : 'Select a cage, then mark the sums that it can have.';
  return { help, look: 'sums', keys };
}

function holdsPad({ puzzle, position, cage }: Situation): ToolPad {
  const keys = puzzle.board.digits.map((digit) => {
    const noted = (held: boolean) =>
      !!cage && isNoted(position.facts, { type: 'digit', cage: cage.id, digit, held });
    return {
      typed: `${digit}`,
      face: `${noted(true) ? 'has ' : noted(false) ? 'no ' : ''}${digit}`,
      pressed: noted(true) || noted(false),
      press: cage && (() => ({ move: cycleHeld(position.facts, cage.id, digit) })),
    };
  });
  const help = cage
    ? `Press a digit once if cage ${cage.name} must hold it, and twice if it cannot.`
    : 'Select a cage, then note the digits that it must or cannot hold.';
  return { help, look: 'sums', keys };
}

function strikePad(now: Situation): ToolPad {
  const empty = now.selection.filter((cell) => !now.position.digits[cell]);
  const keys = now.puzzle.board.digits.map((digit) => {
    const facts = empty.map((cell): Fact => ({ type: 'struck-digit', cell, digit }));
    return { ...noteKey(now, `not ${digit}`, facts), typed: `${digit}` };
  });
  return {
    help: 'Rule a digit out of the selected cells, without marking all the others.',
    look: 'sums',
    keys,
  };
}

const NOTE_PADS: Record<NoteTool, (now: Situation) => ToolPad> = {
  strike: strikePad,
  cage: cagePad,
  edge: edgePad,
  link: linkPad,
  role: rolePad,
  sum: sumPad,
  holds: holdsPad,
};

export const padFor = (now: Situation, tool: Tool): ToolPad =>
  isLayer(tool) ? layerPad(now, tool) : NOTE_PADS[tool](now);
