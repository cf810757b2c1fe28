import { memo } from 'react';
import { cellName, cellsOf, type Size } from '../../src/grid/board';
import { jotKey, jotsOf, type Jottings, type Workings } from '../../src/puzzle/jottings';
import { centreOf, translate, xy } from '../board/geometry';
import { cellsTouched, pointOf, runsThroughCentres, type PenJot } from './controls/pen';
import styles from './JottingsLayer.module.css';

const penJots = (jottings: Jottings): PenJot[] => [
  ...jotsOf(jottings, 'line'),
  ...jotsOf(jottings, 'symbol'),
];

const onEdge = (jot: PenJot) =>
  jot.type === 'line' ? !runsThroughCentres(jot) : jot.at.some((n) => n % 2 === 0);

/** For each cell, what a screen reader hears of its letter and of the pen. */
export function describeJottings(size: Size, { position, jottings }: Workings): string[] {
  const words = cellsOf(size).map((): string[] => []);
  for (const { cell, letter } of jotsOf(jottings, 'letter'))
    if (!position.digits[cell]) words[cell].push(`letter ${letter}`);
  for (const jot of penJots(jottings)) {
    const cells = cellsTouched(size, jot);
    for (const cell of cells) {
      const other = cells.find((each) => each !== cell);
      const towards = other === undefined ? '' : ` to ${cellName(size, other)}`;
      words[cell].push(
        `${jot.colour} ${jot.type === 'line' ? 'line' : jot.shape}${onEdge(jot) ? ' on the edge' : ''}${towards}`,
      );
    }
  }
  return words.map((each) => each.join(', '));
}

function Drawing({ jot }: { jot: PenJot }) {
  const look = { 'data-pen': jot.type === 'line' ? 'line' : jot.shape, className: styles[jot.colour] };
  if (jot.type === 'line')
    return <path {...look} d={`M${jot.ends.map((end) => xy(pointOf(end))).join('L')}`} />;
  const transform = translate(pointOf(jot.at));
  if (jot.shape === 'ring') return <circle {...look} transform={transform} r={24} />;
  const r = onEdge(jot) ? 7 : 18;
  return <path {...look} transform={transform} d={`M${-r} ${-r}L${r} ${r}M${-r} ${r}L${r} ${-r}`} />;
}

/** The pen's drawings and the letters. A digit hides its cell's letter, and marks show through one. */
export const JottingsLayer = memo(function JottingsLayer({
  size,
  position,
  jottings,
}: { size: Size } & Workings) {
  const { digits, corner, centre } = position;
  return (
    <>
      <g className={styles.pen}>
        {penJots(jottings).map((jot) => (
          <Drawing key={jotKey(jot)} jot={jot} />
        ))}
      </g>
      {jotsOf(jottings, 'letter').map(
        ({ cell, letter }) =>
          !digits[cell] && (
            <text
              key={cell}
              className={styles.letter}
              data-faint={corner[cell] + centre[cell] > 0}
              {...centreOf(size, cell)}
            >
              {letter}
            </text>
          ),
      )}
    </>
  );
});
