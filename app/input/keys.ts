import type { Layer } from '../../src/puzzle/position';

/** The parts of a keyboard event that decide what it means. */
export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

export type Command =
  /** `layer` is the one that held modifiers borrow. */
  | { type: 'number'; digit: number; layer?: Layer }
  | { type: 'move'; down: number; right: number; extend: boolean }
  /** A letter key, by its position on the keyboard: `KeyZ`. */
  | { type: 'letter'; code: string }
  /** A letter of the alphabet, while letters are being written. */
  | { type: 'spell'; letter: string; shifted: boolean }
  | { type: 'cycle'; step: 1 | -1 }
  | { type: 'delete'; layer?: Layer }
  | { type: 'undo' | 'redo' | 'select-all' | 'invert' | 'deselect' | 'enter' | 'help' };

export function borrowedLayer({ shiftKey, altKey, ctrlKey, metaKey }: KeyPress): Layer | undefined {
  if (ctrlKey || metaKey) return shiftKey || altKey ? 'colours' : 'centre';
  return shiftKey || altKey ? 'corner' : undefined;
}

const DIRECTIONS = [
  { key: 'ArrowUp', code: 'KeyW', down: -1, right: 0 },
  { key: 'ArrowLeft', code: 'KeyA', down: 0, right: -1 },
  { key: 'ArrowDown', code: 'KeyS', down: 1, right: 0 },
  { key: 'ArrowRight', code: 'KeyD', down: 0, right: 1 },
];

/** Ctrl shortcuts go by the letter on the key; a layout with no Latin letters has only the position. */
function controlCommand({ key, code, shiftKey }: KeyPress): Command | undefined {
  const letter = /^[^\0-\x7f]$/.test(key) ? code.replace('Key', '') : key;
  switch (letter.toLowerCase()) {
    case 'z':
      return { type: shiftKey ? 'redo' : 'undo' };
    case 'y':
      return { type: 'redo' };
    case 'a':
      return { type: shiftKey ? 'deselect' : 'select-all' };
    case 'i':
      return shiftKey ? undefined : { type: 'invert' };
    default:
      return undefined;
  }
}

/** What a key press asks for, or nothing if it is the browser's. */
export function commandFor(press: KeyPress, spelling = false): Command | undefined {
  const { key, code, shiftKey, altKey } = press;
  const control = press.ctrlKey || press.metaKey;
  const layer = borrowedLayer(press);
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  // Ctrl+0 resets the browser's zoom.
  if (digit) return digit === '0' && control ? undefined : { type: 'number', digit: Number(digit), layer };
  if (key === 'Delete' || key === 'Backspace') return { type: 'delete', layer };
  if (key === '?') return { type: 'help' };
  if (altKey) return undefined;

  if (spelling && !control && /^[a-z]$/i.test(key))
    return { type: 'spell', letter: key.toUpperCase(), shifted: shiftKey };
  const shortcut = control && controlCommand(press);
  if (shortcut) return shortcut;
  const direction = DIRECTIONS.find((way) => way.key === key || way.code === code);
  if (direction)
    return { type: 'move', down: direction.down, right: direction.right, extend: shiftKey || control };
  if (control) return undefined;

  if (key === 'Escape') return { type: 'deselect' };
  if (key === 'Enter') return { type: 'enter' };
  if (key === ' ') return { type: 'cycle', step: shiftKey ? -1 : 1 };
  if (key === 'PageDown' || key === 'PageUp') return { type: 'cycle', step: key === 'PageUp' ? -1 : 1 };
  return code.startsWith('Key') ? { type: 'letter', code } : undefined;
}

const FAKE_RELEASE_MS = 30;

type KeyEvent = KeyPress & Pick<KeyboardEvent, 'timeStamp'>;

/**
 * With NumLock on, Windows answers Shift+numpad by faking a release of Shift, which lasts until the key is let go.
 * A numpad key is therefore shifted if it comes just after a release, or while one that did is still down.
 */
export function numpadShift() {
  let shiftReleased = -Infinity;
  const shiftedKeysDown = new Set<string>();
  return {
    /** The press as the player made it. */
    press({ key, code, shiftKey, ctrlKey, metaKey, altKey, timeStamp }: KeyEvent): KeyPress {
      const faked =
        code.startsWith('Numpad') &&
        (timeStamp - shiftReleased <= FAKE_RELEASE_MS || shiftedKeysDown.size > 0);
      if (faked) shiftedKeysDown.add(code);
      return { key, code, ctrlKey, metaKey, altKey, shiftKey: shiftKey || faked };
    },
    release({ key, code, timeStamp }: KeyEvent): void {
      if (key === 'Shift') shiftReleased = timeStamp;
      shiftedKeysDown.delete(code);
    },
    /** No release is heard once the window has lost the focus. */
    releaseAll: (): void => shiftedKeysDown.clear(),
  };
}
