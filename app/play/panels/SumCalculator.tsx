import { useState } from 'react';
import { bit, has, SET_SUM, setsMaking, setText, type Digit } from '../../../src/grid/digits';
import { ascending } from '../../../src/util/lists';
import { counted } from '../../../src/util/words';
import { Button } from '../../ui/Button';
import { repeatable } from '../../ui/double-taps';
import styles from './Panels.module.css';

/** Sets of different digits by their sum. It is told nothing of the board, so it can give nothing away. */
export function SumCalculator({ digits }: { digits: readonly Digit[] }) {
  const [size, setSize] = useState(Math.min(4, digits.length));
  const [wanted, setWanted] = useState<number>();
  const [{ held, barred }, setFilter] = useState({ held: 0, barred: 0 });
  const sums = ascending(setsMaking(digits, size).map((set) => SET_SUM[set]));
  const sum = sums.find((each) => each === wanted) ?? sums[0];
  const sets = setsMaking(digits, size, sum)
    .filter((set) => !(held & ~set) && !(barred & set))
    .map(setText)
    .sort();
  const cycle = (digit: Digit) =>
    setFilter({
      held: has(barred, digit) ? held : held ^ bit(digit),
      barred: has(held, digit) ? barred | bit(digit) : barred & ~bit(digit),
    });
  const options = (values: number[]) => values.map((value) => <option key={value}>{value}</option>);
  return (
    <div className={styles.calculator}>
      <div className={styles.row}>
        <select aria-label="Cells" value={size} onChange={({ target }) => setSize(+target.value)}>
          {options(digits.map((_, n) => n + 1))}
        </select>
        different digits that add up to
        <select aria-label="Sum" value={sum} onChange={({ target }) => setWanted(+target.value)}>
          {options(sums)}
        </select>
      </div>
      <div className={styles.row}>
        {digits.map((digit) => (
          <Button
            key={digit}
            small
            className={styles.pick}
            title="Press once to require it, and twice to leave it out"
            aria-pressed={has(held | barred, digit)}
            {...repeatable()}
            onClick={() => cycle(digit)}
          >
            {`${has(held, digit) ? 'has ' : has(barred, digit) ? 'no ' : ''}${digit}`}
          </Button>
        ))}
      </div>
      <p aria-live="polite" className={styles.sets}>
        <span className={styles.aside}>{counted(sets.length, 'set')}</span> {sets.join(' ')}
      </p>
    </div>
  );
}
