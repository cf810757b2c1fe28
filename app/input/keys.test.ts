import { expect, test } from 'vitest';
import { commandFor, numpadShift } from './keys';

const press = (code, key, held = '') => ({
  code,
  key,
  shiftKey: held.includes('shift'),
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('cmd'),
  altKey: held.includes('alt'),
});

test.each([
  ['', undefined],
  ['shift', 'corner'],
  ['alt', 'corner'],
  ['ctrl', 'centre'],
  ['cmd', 'centre'],
  ['ctrl shift', 'colours'],
  ['ctrl alt', 'colours'],
])('a number with "%s" held borrows the layer %s', (held, layer) => {
  expect(commandFor(press('Digit3', '£', held))).toEqual({ type: 'number', digit: 3, layer });
});

test.each([
  ['AZERTY digit', press('Digit2', 'é'), { type: 'number', digit: 2 }],
  ['AZERTY up', press('KeyW', 'z'), { type: 'move', down: -1, extend: false }],
  ['AZERTY undo', press('KeyW', 'z', 'ctrl'), { type: 'undo' }],
  ['AZERTY select all', press('KeyQ', 'a', 'ctrl'), { type: 'select-all' }],
  ['AZERTY help', press('KeyM', '?', 'shift'), { type: 'help' }],
  ['QWERTZ digit tool', press('KeyZ', 'y'), { type: 'letter', code: 'KeyZ' }],
  ['QWERTZ redo', press('KeyZ', 'y', 'ctrl'), { type: 'redo' }],
  ['Cyrillic undo', press('KeyZ', 'я', 'ctrl'), { type: 'undo' }],
  ['shifted redo', press('KeyZ', 'Z', 'ctrl shift'), { type: 'redo' }],
  ['deselect', press('KeyA', 'A', 'ctrl shift'), { type: 'deselect' }],
  ['extend', press('ArrowLeft', 'ArrowLeft', 'ctrl'), { type: 'move', right: -1, extend: true }],
  ['previous tool', press('Space', ' ', 'shift'), { type: 'cycle', step: -1 }],
])('%s', (_, pressed, command) => {
  expect(commandFor(pressed)).toMatchObject(command);
});

test.each([
  press('Tab', 'Tab'),
  press('F5', 'F5'),
  press('KeyF', 'f', 'ctrl'),
  press('KeyL', 'l', 'ctrl'),
  press('KeyP', 'p', 'ctrl'),
  press('Digit0', '0', 'ctrl'),
  press('PageDown', 'PageDown', 'ctrl'),
  press('ArrowLeft', 'ArrowLeft', 'alt'),
])('$code is left to the browser', (pressed) => {
  expect(commandFor(pressed)).toBeUndefined();
});

function afterShiftRelease() {
  const numpad = numpadShift();
  numpad.release({ ...press('ShiftLeft', 'Shift'), timeStamp: 0 });
  return {
    down: (code, timeStamp) => commandFor(numpad.press({ ...press(code, 'ArrowUp'), timeStamp })),
    up: (code) => numpad.release(press(code, 'ArrowUp')),
  };
}

test('a numpad key is shifted only just after a release of Shift, and never moves the cursor', () => {
  expect(afterShiftRelease().down('Numpad8', 2)).toEqual({ type: 'number', digit: 8, layer: 'corner' });
  expect(afterShiftRelease().down('Numpad8', 200)).toEqual({ type: 'number', digit: 8, layer: undefined });
  expect(afterShiftRelease().down('Digit8', 2).layer).toBeUndefined();
});

test('overlapping numpad keys are all shifted, until the last is let go', () => {
  const { down, up } = afterShiftRelease();
  down('Numpad1', 2);
  expect(down('Numpad2', 90).layer).toBe('corner');
  up('Numpad1');
  expect(down('Numpad3', 180).layer).toBe('corner');
  up('Numpad2');
  up('Numpad3');
  expect(down('Numpad4', 400).layer).toBeUndefined();
});
