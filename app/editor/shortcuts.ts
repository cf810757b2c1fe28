import { SELECTING, type Row } from '../input/ShortcutSheet';
import { TOOLS } from './tools';

export const MORE_KEY = 'H';

export const SHORTCUTS: Record<string, Row[]> = {
  Tools: [
    ...Object.values(TOOLS).map(({ key, name }): Row => [[key], name]),
    [[MORE_KEY], 'More tools and rules'],
    [['Space', 'Shift+Space'], 'Next, previous tool'],
  ],
  Selecting: SELECTING,
  Setting: [
    [['0–9'], 'Type a given, sum or label; take a proposed cage'],
    [['Enter'], 'Use the tool on the selected cells'],
    [['Delete'], 'Remove what the tool makes'],
    [['Ctrl+Z', 'Ctrl+Y'], 'Undo, redo'],
    [['?'], 'This sheet'],
  ],
};
