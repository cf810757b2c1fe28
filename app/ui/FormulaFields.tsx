import type { Typed } from '../../src/formula/adjusting';
import { LIMITS } from '../../src/formula/mistake';
import styles from './FormulaFields.module.css';

interface Props {
  typed: Typed;
  onChange: (typed: Typed) => void;
}

/** A formula, and the words that hints will use for it. */
export function FormulaFields({ typed, onChange }: Props) {
  return (
    <div className={styles.fields}>
      <label>
        Formula
        <textarea
          className={styles.maths}
          rows={3}
          maxLength={LIMITS.characters}
          placeholder="sum_D(cells) mod 5 = 0"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          value={typed.maths}
          onChange={({ target }) => onChange({ ...typed, maths: target.value })}
        />
      </label>
      <label>
        In words
        <textarea
          rows={2}
          maxLength={LIMITS.characters}
          placeholder="For the rules and the hints"
          value={typed.words}
          onChange={({ target }) => onChange({ ...typed, words: target.value })}
        />
      </label>
      <details>
        <summary>How to write one</summary>
        <dl>
          {[
            ['cells', 'the figure’s cells; cells[0] is the first, and C is the whole grid'],
            ['n, digits', 'what the figure shows, as a number or as a list'],
            ['D(c)', 'the digit in the cell c'],
            ['sum_D(cells)', 'their sum; also product_D, min_D, max_D and distinct_D'],
            ['forall c in cells: odd(D(c))', 'true of each; also exists'],
            ['(count c in cells: D(c) > 5) = n', 'how many; also sum and product'],
            ['+ - * / ^ mod |x|', 'with = != < <= and or not implies'],
          ].map(([code, meaning]) => (
            <div key={code}>
              <dt>{code}</dt> <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}
