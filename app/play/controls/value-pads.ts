// The pads that list what a cage can be: its sums, and its sets of digits.
import type { Board } from '../../../src/grid/board';
import { digitsNamed, digitsText, setOf, symbolOf } from '../../../src/grid/digits';
import type { Cage } from '../../../src/puzzle/cages';
import type { Fact } from '../../../src/puzzle/facts';
import { sumRanges, sumsOnLoops } from '../../../src/puzzle/readings';
import { ascending, range, total } from '../../../src/util/lists';
import { capital, counted } from '../../../src/util/words';
import { suits } from '../../input/tools';
import type { Situation, Update } from './controls';
import { toggle } from './notes';
import { noteKey, type ToolKey, type ToolPad } from './pad';

/** The sums that a loop can carry or, for any other cage, every sum from its least to its greatest. */
export function sumsOnOffer(board: Board, { kind, size, repeats }: Cage): readonly number[] {
  if (kind === 'pigeon') return sumsOnLoops(board);
  const { digits } = board;
  const least = repeats ? size * digits[0] : total(digits.slice(0, size));
  const most = repeats ? size * Math.max(...digits) : total(digits.slice(-size));
  return range(most - least + 1).map((n) => least + n);
}

/** No pigeon cage's sum starts with either. */
const RANGE_KEYS = ['8', '9'];

export function sumPad(now: Situation): ToolPad {
  const { cage } = now;
  const { board } = now.puzzle;
  const like = cage ?? now.cages.find((each) => suits('sum', each))!;
  const sums = ascending([...sumsOnOffer(board, like), ...(cage?.noted.sums ?? [])]);
  const facts = (all: readonly number[]) =>
    cage ? all.map((sum): Fact => ({ type: 'sum', cage: cage.id, sum })) : [];
  const keys = sums.map((sum) => ({
    ...noteKey(now, sum, facts([sum])),
    typed: `${sum}`.padStart(`${sums.at(-1)}`.length, '0'),
  }));
  const ranges = (like.kind === 'pigeon' ? sumRanges(board) : []).map(({ name, sums: all }, n): ToolKey => ({
    ...noteKey(now, capital(name), facts(all)),
    typed: RANGE_KEYS[n],
    shortcut: true,
  }));
  const help = cage
    ? `Mark every sum that cage ${cage.name} can still have.`
    : 'Select a cage, then mark the sums that it can have.';
  return { help, look: ranges.length ? 'ranges' : 'sums', keys: [...keys, ...ranges] };
}

function setHelp({ cage, typed }: Situation): string {
  if (!cage) return 'Select a cage, then type each set of digits that it can be.';
  return typed
    ? `${digitsText(digitsNamed(typed))}: type ${counted(cage.size - typed.length, 'more digit')} for a set, or press Must hold.`
    : `Type the ${cage.size} digits of each set that cage ${cage.name} can be. Type one again to remove it.`;
}

export function setPad(now: Situation): ToolPad {
  const { cage, position } = now;
  const begun = digitsNamed(now.typed);
  const noting = (facts: Fact[]): Update => ({ typed: '', move: toggle(position.facts, facts) });
  function typing({ id, size }: Cage, digit: number): Update {
    const digits = begun.includes(digit) ? begun.filter((own) => own !== digit) : [...begun, digit];
    return digits.length < size
      ? { typed: digits.map(symbolOf).join('') }
      : noting([{ type: 'set', cage: id, digits: setOf(digits) }]);
  }
  const keys = now.puzzle.board.digits.map((digit) => ({
    typed: `${digit}`,
    pressed: begun.includes(digit),
    press: cage && (() => typing(cage, digit)),
  }));
  const holding = () =>
    noting(cage ? begun.map((digit) => ({ type: 'digit', cage: cage.id, digit, held: true })) : []);
  return { help: setHelp(now), look: 'sums', keys, turn: { face: 'Must hold', press: holding } };
}
