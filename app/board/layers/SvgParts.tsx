import { memo } from 'react';
import styles from './layers.module.css';
import { LINE_HEIGHT, type SvgPart, type Paint, type SvgText } from '../picture/svg-parts';
import { translate, xy } from '../geometry';

const colourOf = (paint?: Paint) => paint && `light-dark(${paint.join(', ')})`;

function Text({ lines, at, anchor, angle, size, fill, halo }: SvgText) {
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

export const SvgParts = memo(function SvgParts({ parts }: { parts: readonly SvgPart[] }) {
  return (
    parts.length > 0 && (
      <g className={styles.parts}>
        {parts.map((part, n) =>
          'd' in part ? (
            <path
              key={n}
              d={part.d}
              strokeWidth={part.width}
              strokeDasharray={part.dashes?.join(' ')}
              fillRule={part.evenOdd ? 'evenodd' : undefined}
              transform={part.placed && `${translate(part.placed.at)} scale(${part.placed.unit})`}
              className={part.sharp ? styles.sharp : undefined}
              style={{ fill: colourOf(part.fill), stroke: colourOf(part.stroke) }}
            />
          ) : (
            <Text key={n} {...part} />
          ),
        )}
      </g>
    )
  );
});
