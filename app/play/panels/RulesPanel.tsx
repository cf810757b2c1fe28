import { memo } from 'react';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { rulesText } from '../../../src/puzzle/rules-text';
import { Note } from '../../ui/Note';
import styles from './Panels.module.css';

export const RulesPanel = memo(function RulesPanel({
  puzzle,
  notices,
}: {
  puzzle: Puzzle;
  notices: string[];
}) {
  const rules = rulesText(puzzle);
  const inOtherWords = puzzle.prose.trim() && !rules.every(({ text }) => puzzle.prose.includes(text));
  const sections = [
    ...rules,
    ...(inOtherWords ? [{ heading: 'In the setter’s words', text: puzzle.prose }] : []),
  ];
  return (
    <>
      {notices.map((notice) => (
        <Note key={notice} tone="warning">
          {notice}
        </Note>
      ))}
      {sections.map(({ heading, text }, n) => (
        <section key={n}>
          <h2>{heading}</h2>
          <p className={styles.prose}>{text}</p>
        </section>
      ))}
    </>
  );
});
