import { memo } from 'react';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { rulesText } from '../../../src/puzzle/rules-text';
import { Note } from '../../ui/Note';
import styles from './Panels.module.css';

interface Props {
  puzzle: Puzzle;
  notices: string[];
  /** The indexes of rules that are not what they look like, and so are not put into our words. */
  misread?: number[];
}

export const RulesPanel = memo(function RulesPanel({ puzzle, notices, misread = [] }: Props) {
  const rules = rulesText({ ...puzzle, rules: puzzle.rules.filter((_, n) => !misread.includes(n)) });
  const inOtherWords = puzzle.prose.trim() && !rules.every(({ text }) => puzzle.prose.includes(text));
  const sections = [
    ...rules,
    ...(puzzle.unread?.length ? [{ heading: 'Not checked here', text: puzzle.unread.join('\n') }] : []),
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
