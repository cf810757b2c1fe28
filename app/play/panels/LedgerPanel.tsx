import { Delete } from 'lucide-react';
import { useEffect, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { cellAt, type Board } from '../../../src/grid/board';
import { digitsOf, SET_SIZE, setText } from '../../../src/grid/digits';
import { cagesOf, inNameOrder, type Cage, type CageId } from '../../../src/puzzle/cages';
import type { PartReading } from '../../../src/puzzle/facts';
import { labelText } from '../../../src/kinds/cages/loop-labels';
import type { Position } from '../../../src/puzzle/position';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { allOf, oneOf, rangesOf } from '../../../src/util/words';
import type { Focus, Ledger, LedgerRow } from '../../../src/worker/api';
import { sumsInWords } from '../../board/cages/sum-words';
import { useAnswer } from '../../engine/use-answer';
import { Keypad } from '../../input/Keypad';
import { repeatable } from '../../ui/double-taps';
import { Note } from '../../ui/Note';
import { useLighting, usePointing } from '../../ui/pointing';
import { COLUMNS, type Box, type Column, type Situation, type Update } from '../controls/controls';
import { chooseBox, deleteSelected } from '../controls/gestures';
import { padFor } from '../controls/pads';
import { Balances, Chains } from './LedgerTotals';
import styles from './Ledger.module.css';

const HEADINGS: Record<Column, [short: string, spoken: string]> = {
  sets: ['Digits', 'digits'],
  row: ['Row', 'row'],
  column: ['Col', 'column'],
  tens: ['Tens', 'tens'],
  ones: ['Ones', 'ones'],
  next: ['To', 'next cage'],
  sum: ['Sum', 'sum'],
};

const MOST_SETS_SHOWN = 4;

interface Shown {
  face: ReactNode;
  spoken: string;
  /** It is the player's own note, and was not copied or added up. */
  typed: boolean;
  /** It lists alternatives, and so is set small. */
  several?: boolean;
}

function shownDigits({ sets, held }: LedgerRow, { size }: Cage): Shown {
  const all = sets.values.map(setText).sort();
  if (all.length) {
    const face = all.length > MOST_SETS_SHOWN ? `${all.length} sets` : all.join(' ');
    return { face, spoken: oneOf(all), typed: sets.typed, several: all.length > 1 };
  }
  const face = held ? setText(held) + '·'.repeat(Math.max(0, size - SET_SIZE[held])) : '';
  return { face, spoken: held ? `has ${allOf(digitsOf(held))}` : '', typed: false };
}

function shownIn(puzzle: Puzzle, row: LedgerRow, column: Column): Shown {
  const cages = cagesOf(puzzle);
  if (column === 'sets') return shownDigits(row, cages[row.cage]);
  if (column === 'next') {
    const face = row.next === undefined ? '' : cages[row.next].name;
    return { face, spoken: face, typed: true };
  }
  const { values, typed } = row[column];
  const face = column === 'sum' ? sumsInWords(puzzle.board, values) : rangesOf(values, 3).join(',\u200b');
  return { face, spoken: column === 'sum' ? face : oneOf(values), typed, several: values.length > 1 };
}

/** The row's cage, with as much of its reading as the row has. */
function focusOf(board: Board, own: LedgerRow): Focus {
  const targets = own.row.values.flatMap((row) => own.column.values.map((col) => cellAt(board, row, col)));
  const sums = own.tens.values.flatMap((tens) => own.ones.values.map((ones) => 10 * tens + ones));
  const readings = (targets.length ? targets : [undefined]).flatMap((target) =>
    (sums.length ? sums : [undefined]).map((sum): PartReading => ({
      from: own.cage,
      to: own.next,
      target,
      sum,
    })),
  );
  return { cells: [], cages: [own.cage], readings: targets.length + sums.length ? readings : undefined };
}

interface RowProps {
  puzzle: Puzzle;
  row: LedgerRow;
  box?: Box;
  /** The cage of the chosen box, or else the one that is selected on the board. */
  inHand?: CageId;
  /** The box that Tab stops at. */
  stop: Box;
  /** The digits of a set that is being typed. */
  begun: string;
  choose?: (box: Box) => void;
}

function Row({ puzzle, row, box, inHand, stop, begun, choose }: RowProps) {
  const { id, name, label, size } = cagesOf(puzzle)[row.cage];
  const { onPointerMove, onPointerLeave } = usePointing(focusOf(puzzle.board, row));
  return (
    <tr
      data-chosen={inHand === id}
      onPointerMove={box ? undefined : onPointerMove}
      onPointerLeave={onPointerLeave}
    >
      <th scope="row">
        {name} {label && <small>{labelText(label)}</small>}
      </th>
      {COLUMNS.map((column) => {
        const { face, spoken, typed, several } = shownIn(puzzle, row, column);
        const chosen = box?.cage === id && box.column === column;
        const typing = chosen && column === 'sets' && begun;
        const take = () => !chosen && choose?.({ cage: id, column });
        return (
          <td key={column} data-column={column}>
            <button
              type="button"
              aria-label={`Cage ${name}, ${HEADINGS[column][1]}: ${typing ? `typing ${begun}` : spoken || 'blank'}`}
              aria-current={chosen}
              disabled={!choose}
              tabIndex={stop.cage === id && stop.column === column ? 0 : -1}
              data-typed-in={typed || !!typing}
              data-several={several && !typing}
              onClick={take}
              onFocus={take}
            >
              {typing ? begun.padEnd(size, '_') : face}
            </button>
          </td>
        );
      })}
    </tr>
  );
}

const MOVES: Partial<Record<string, [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Enter: [0, 1],
};

export function Sheet({ ledger, ...props }: Omit<RowProps, 'row' | 'stop'> & { ledger: Ledger }) {
  const { puzzle, box, choose } = props;
  const order = inNameOrder(ledger.rows.map(({ cage }) => cagesOf(puzzle)[cage])).map(({ id }) => id);
  const stop: Box = box && order.includes(box.cage) ? box : { cage: order[0], column: COLUMNS[0] };

  function onKeyDown(event: KeyboardEvent) {
    const [down, right] = MOVES[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const stepped = <T,>(all: readonly T[], from: T, step: number) =>
      all.at((all.indexOf(from) + step) % all.length)!;
    choose?.({ cage: stepped(order, stop.cage, down), column: stepped(COLUMNS, stop.column, right) });
  }

  return (
    <section className={styles.sheet}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears its buttons' keys. */}
      <table aria-label="Loop ledger" onKeyDown={onKeyDown}>
        <thead>
          <tr>
            <th scope="col">Cage</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" data-column={column}>
                {HEADINGS[column][0]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.map((id) => (
            <Row key={id} {...props} row={ledger.rows.find(({ cage }) => cage === id)!} stop={stop} />
          ))}
        </tbody>
      </table>
      <Balances balances={ledger.balances} cages={cagesOf(puzzle)} inHand={props.inHand} />
      <Chains chains={ledger.chains} cages={cagesOf(puzzle)} />
    </section>
  );
}

/** The pad's keys in small, for where the ledger has taken the pad's place. */
function Keys({ situation, apply }: Pick<Props, 'situation' | 'apply'>) {
  const { help, keys, turn } = padFor(situation, situation.tool);
  const all = [
    ...keys,
    ...(turn ? [{ ...turn, typed: '0' }] : []),
    {
      typed: 'Delete',
      name: 'Delete',
      face: <Delete aria-hidden />,
      press: () => deleteSelected(situation, situation.tool),
    },
  ];
  return (
    <fieldset className={styles.keys} aria-label={help}>
      <Keypad
        look="strip"
        keys={all.map(({ press, ...key }) => ({ ...key, press: press && (() => apply(press())) }))}
      />
    </fieldset>
  );
}

interface Props {
  puzzle: Puzzle;
  position: Position;
  situation: Situation;
  apply: (update: Update) => void;
  /** The board is showing something other than the game, so nothing can be written. */
  locked: boolean;
}

export function LedgerPanel({ puzzle, position, situation, apply, locked }: Props) {
  const { latest, error } = useAnswer('ledgers', [puzzle, position]);
  const box = locked ? undefined : situation.box;
  const chosenRow = latest?.flatMap(({ rows }) => rows).find(({ cage }) => cage === box?.cage);
  useLighting(useMemo(() => chosenRow && focusOf(puzzle.board, chosenRow), [puzzle, chosenRow]));

  const sheets = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chosen = box && sheets.current?.querySelector<HTMLElement>('[aria-current=true]');
    chosen?.focus({ preventScroll: true });
    chosen?.scrollIntoView({ block: 'nearest' });
    // Otherwise the box would keep Enter and the arrow keys from the board.
    if (!box) sheets.current?.querySelector<HTMLElement>('td :focus')?.blur();
  }, [box]);

  if (error) return <Note tone="danger">{error.message}</Note>;
  const choose = locked ? undefined : (chosen: Box) => apply(chooseBox(chosen));
  return (
    <>
      <div ref={sheets} className={styles.sheets} {...repeatable()}>
        {latest?.map((ledger) => (
          <Sheet
            key={ledger.rule}
            ledger={ledger}
            puzzle={puzzle}
            box={box}
            inHand={box || situation.selection.length ? situation.lastCage : undefined}
            begun={situation.typed}
            choose={choose}
          />
        ))}
        {latest && (
          <p className={styles.key}>
            {latest.length
              ? 'Choose a box and write in it. Blue is your own note; the rest is copied or added up from the board.'
              : 'The ledger opens once every pigeon cage is in view, with its rule switched on.'}
          </p>
        )}
      </div>
      {box && <Keys situation={situation} apply={apply} />}
    </>
  );
}
