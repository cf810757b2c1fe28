import { useLayoutEffect, type RefObject } from 'react';

/** Where the player left the gallery. `fromAnchor` says whether `top` is counted from the anchor or from the page's top. */
let left = { top: 0, fromAnchor: false };

// The browser would scroll before the cards are there.
history.scrollRestoration = 'manual';

const topOf = (element: HTMLElement | null) => (element?.getBoundingClientRect().top ?? 0) + scrollY;

/**
 * Scrolls back to where the screen was left, once it is `ready`. A game that has been started adds a card above the
 * library, so a place among the library's cards is measured from `anchor`.
 */
export function useKeptScroll(anchor: RefObject<HTMLElement | null>, ready: boolean): void {
  useLayoutEffect(() => {
    if (!ready) return;
    const element = anchor.current;
    scrollTo(0, left.top + (left.fromAnchor ? topOf(element) : 0));
    return () => {
      const fromAnchor = scrollY > 0 && topOf(element) < scrollY + innerHeight;
      left = { top: scrollY - (fromAnchor ? topOf(element) : 0), fromAnchor };
      scrollTo(0, 0);
    };
  }, [anchor, ready]);
}
