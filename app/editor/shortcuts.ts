import { SELECTING, type Row } from '../input/ShortcutSheet';
import { TOOLS } from './tools';

export const SHORTCUTS: Record<string, Row[]> = {
  Tools: [
    ...Object.values(TOOLS).map(({ key, name }): Row => [[key], name]),
    [['Space', 'Shift+Space'], 'Next, previous tool'],
  ],
  Selecting: SELECTING,
  Setting: [
    [['0–9'], 'Type a given, sum or label; take a proposed cage'],
    [['Enter'], 'Use the tool on the selected cells'],
    [['Delete'], 'Remove a given, cage or label'],
    [['Ctrl+Z', 'Ctrl+Y'], 'Undo, redo'],
    [['?'], 'This sheet'],
  ],
};
