import { useState, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { download, fileName } from '../ui/files';
import { pngOf, svgOf } from './picture';
import styles from './ShareDialog.module.css';

/** One way of sharing: what it is, and the button that does it. */
export function Way({ name, about, children }: { name: ReactNode; about: string; children: ReactNode }) {
  return (
    <li className={styles.way}>
      <div>
        <strong>{name}</strong>
        <p>{about}</p>
      </div>
      {children}
    </li>
  );
}

interface Props {
  name: string;
  about: string;
  /** The words of the file's name. */
  file: string;
  /** Tells its buttons from those of the puzzle's own picture. */
  noun?: string;
  /** What to draw. It is not shown here. */
  children: ReactNode;
}

export function Pictures({ name, about, file, noun, children }: Props) {
  const [failed, setFailed] = useState(false);
  const label = (format: string) => ['Download', noun, format].filter(Boolean).join(' ');
  const savePng = () =>
    pngOf(svgOf(children)).then(
      (png) => download(fileName(file, 'png'), png),
      () => setFailed(true),
    );
  return (
    <Way name={name} about={failed ? 'This browser could not make a PNG.' : about}>
      <div className={styles.pair}>
        <Button aria-label={label('PNG')} onClick={savePng}>
          PNG
        </Button>
        <Button aria-label={label('SVG')} onClick={() => download(fileName(file, 'svg'), svgOf(children))}>
          SVG
        </Button>
      </div>
    </Way>
  );
}
