export const DOUBLE_TAP_MS = 400;

/** How far a finger may land from where it lifted. */
const DOUBLE_TAP_PX = 24;

/** Spread on a control that is meant to be pressed in quick succession. It repeats while its `meaning` is the same. */
export const repeatable = (meaning = '') => ({ 'data-repeatable': meaning });

/** The nearest such element round the event's target. */
export const within = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

const isOnControl = (event: Event) => !!within(event, 'button, a');

const meaningOf = (event: Event) => within(event, '[data-repeatable]')?.getAttribute('data-repeatable');

/**
 * Makes a double tap or double click count once, anywhere on the page. Its second half would otherwise do the same
 * thing again, or press whatever the first half has put in that place.
 */
export function countDoubleTapsOnce(): void {
  /** The last press that counted, and its release. */
  let first: { meaning?: string | null; onControl?: boolean; up?: PointerEvent } = {};
  /** The press under way, if it is the second half of a double tap. */
  let second: PointerEvent | undefined;

  function isSecond(down: PointerEvent): boolean {
    const { up, meaning } = first;
    if (!up || down.timeStamp - up.timeStamp > DOUBLE_TAP_MS) return false;
    const near = Math.hypot(down.clientX - up.clientX, down.clientY - up.clientY) <= DOUBLE_TAP_PX;
    return near && (meaning === undefined || meaning !== meaningOf(down));
  }

  function press(event: PointerEvent) {
    second = isSecond(event) ? event : undefined;
    if (second) event.stopPropagation();
    else first = { meaning: meaningOf(event), onControl: isOnControl(event) };
  }

  function drop(event: MouseEvent) {
    // `detail` is 0 for a key or a script. With a mouse it counts clicks, at the speed that the player's system sets.
    if (!second || event.detail < (second.pointerType === 'mouse' ? 2 : 1)) return;
    event.stopPropagation();
    // A double click on text still selects a word, but not on text that has just taken a button's place.
    if (event.type === 'click' || first.onControl || isOnControl(event)) event.preventDefault();
  }

  const beforeOthers = { capture: true };
  addEventListener('pointerdown', press, beforeOthers);
  addEventListener('pointerup', (up) => (first.up ??= up), beforeOthers);
  addEventListener('mousedown', drop, beforeOthers);
  addEventListener('click', drop, beforeOthers);
  addEventListener('keydown', () => (first = {}), beforeOthers);
}
