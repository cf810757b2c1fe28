import { useEffect, useId, type PointerEvent } from 'react';
import { create } from 'zustand';
import type { Focus } from '../../src/worker/api';

interface Pointed {
  by: string;
  lit: Focus;
}

/** What the mouse is over comes before what was focused or tapped. */
const usePointed = create<{ hovered?: Pointed; held?: Pointed; chosen?: Focus }>(() => ({}));

/** What the board should light for the line or option that is pointed at. */
export const usePointedFocus = (): Focus | undefined =>
  usePointed(({ hovered, held, chosen }) => (hovered ?? held)?.lit ?? chosen);

/** Lights the board for as long as something is being worked on, wherever the pointer goes meanwhile. */
export function useLighting(chosen: Focus | undefined): void {
  useEffect(() => {
    if (!chosen) return undefined;
    usePointed.setState({ chosen, hovered: undefined });
    return () => usePointed.setState({ chosen: undefined });
  }, [chosen]);
}

export const stopPointing = (): void => usePointed.setState({ hovered: undefined, held: undefined });

function letGo(by: string, ...ways: ('hovered' | 'held')[]) {
  for (const way of ways)
    if (usePointed.getState()[way]?.by === by) usePointed.setState({ [way]: undefined });
}

/** Spread on an element, to light the board while it is pointed at, focused or tapped. */
export function usePointing(lit: Focus) {
  const by = useId();
  const pointed = usePointed(({ hovered, held }) => (hovered ?? held)?.by === by);
  useEffect(() => () => letGo(by, 'hovered', 'held'), [by]);
  const hold = () => usePointed.setState({ held: { by, lit }, hovered: undefined });
  return {
    'data-pointed': pointed,
    // A line that comes to lie under a resting mouse has not been pointed at.
    onPointerMove: ({ pointerType }: PointerEvent) => {
      if (pointerType === 'mouse' && !pointed) usePointed.setState({ hovered: { by, lit } });
    },
    onPointerLeave: () => letGo(by, 'hovered'),
    onClick: hold,
    onFocus: hold,
    onBlur: () => letGo(by, 'held'),
  };
}
