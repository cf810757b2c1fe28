import { memo } from 'react';
import styles from './Board.module.css';
import { LINE_HEIGHT, type Figure, type Paint, type TextFigure } from './figures';
import { translate, xy } from './geometry';

const colourOf = (paint?: Paint) => paint && `light-dark(${paint.join(', ')})`;

function Text({ lines, at, anchor, angle, size, fill, halo }: TextFigure) {
  return lines.map(
    (line, n) =>
      line.trim() && (
        <text
          key={n}
          x={at.x}
          y={at.y + (n - (lines.length - 1) / 2) * LINE_HEIGHT * size}
          fontSize={size}
          textAnchor={anchor}
          transform={angle ? `rotate(${angle} ${xy(at)})` : undefined}
          style={{ fill: colourOf(fill), stroke: colourOf(halo), strokeWidth: Math.min(2.5, size / 8) }}
        >
          {line}
        </text>
      ),
  );
}

export const FigureLayer = memo(function FigureLayer({ figures }: { figures: readonly Figure[] }) {
  return (
    figures.length > 0 && (
      <g className={styles.figures}>
        {figures.map((figure, n) =>
          'd' in figure ? (
            <path
              key={n}
              d={figure.d}
              strokeWidth={figure.width}
              strokeDasharray={figure.dashes?.join(' ')}
              fillRule={figure.evenOdd ? 'evenodd' : undefined}
              transform={figure.placed && `${translate(figure.placed.at)} scale(${figure.placed.unit})`}
              className={figure.sharp ? styles.sharp : undefined}
              style={{ fill: colourOf(figure.fill), stroke: colourOf(figure.stroke) }}
            />
          ) : (
            <Text key={n} {...figure} />
          ),
        )}
      </g>
    )
  );
});
