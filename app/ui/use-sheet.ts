import { useSyncExternalStore } from 'react';
import { useCloseOnBack } from './back';

/** Where the style sheets of play and of the editor have the panels and the pad take turns. */
const SMALL_SCREEN = matchMedia('(orientation: portrait), (max-height: 560px)');

function watch(changed: () => void) {
  SMALL_SCREEN.addEventListener('change', changed);
  return () => SMALL_SCREEN.removeEventListener('change', changed);
}

/** For what covers part of a small screen, where Back then closes it. On a large one it is just part of the page. */
export function useSheet(open: boolean, onClose: () => void): void {
  useCloseOnBack(useSyncExternalStore(watch, () => SMALL_SCREEN.matches) && open, onClose);
}
