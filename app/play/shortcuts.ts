import { SELECTING, type Row } from '../input/ShortcutsDialog';
import { TOOLS, type Tool } from '../input/tools';
import { TICK_KEY } from './controls/ticks';

const HELD: Partial<Record<Tool, string>> = { corner: 'Shift', centre: 'Ctrl', colours: 'Ctrl+Shift' };

const PLAYING: Row[] = [
  [['1–9'], 'Press that key of the pad'],
  [['Enter'], 'A hint’s main button; add cells to a cage; start or end an arrow; the ledger’s next box'],
  [['Delete'], 'Clear one layer'],
  [['Ctrl+Z', 'Ctrl+Y'], 'Undo, redo'],
  [['H'], 'Hint, then its next stage'],
  [['Y'], 'Why? Then the arrows move through the proof'],
  [['Esc'], 'Close a message, or cancel a wait'],
  [['T', 'F', 'Q'], 'Try a case, keep it, drop it'],
  [['O'], 'Note the opposite of a dropped trial'],
  [['0'], 'A pencilled 0, more colours, the next letters, or Must hold'],
  [[TICK_KEY], 'Tick off the outside clue beside the cell'],
  [['P'], 'Pause'],
  [['?'], 'This sheet'],
];

function toolRow(tool: Tool): Row {
  const { key, name } = TOOLS[tool];
  return [[key], HELD[tool] ? `${name}, or hold ${HELD[tool]}` : name];
}

export const shortcutsFor = (tools: readonly Tool[]): Record<string, Row[]> => ({
  Tools: [...tools.map(toolRow), [['Space', 'Shift+Space'], 'Next, previous tool']],
  Selecting: SELECTING,
  Playing: PLAYING,
});
