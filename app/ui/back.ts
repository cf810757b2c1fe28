// Back closes whatever lies over the screen. Each open dialog or panel is a layer, with a history entry of its own at
// the screen's address. The entry goes when the layer does, however that comes about.
import { createContext, use, useEffect, useEffectEvent, useSyncExternalStore } from 'react';

/** In the state of a layer's entry, beside what the screen keeps there. */
interface Mark {
  /** How many entries down the screen's own is. */
  depth: number;
  /** The address of that entry. */
  base: string;
}

interface Entry {
  url: string;
  state: { layer?: Mark } | null;
}

const push = history.pushState.bind(history);
const replace = history.replaceState.bind(history);

const present = (): Entry => ({ url: location.href, state: history.state as Entry['state'] });

const markOf = ({ url, state }: Entry): Mark => state?.layer ?? { depth: 0, base: url };

/** How to close each, from the bottom up. */
const layers: (() => void)[] = [];

/** As last seen, since a browser does not say which entry it has left. */
let entry = present();

/** While we are stepping back, the writes that wait for that. One made sooner would land on the wrong entry. */
let waiting: (() => void)[] | undefined;

function closeAll(closers: (() => void)[]): void {
  for (const close of closers.toReversed()) close();
}

/** Makes the entries as many as the layers. */
function settle(): void {
  if (waiting) return;
  const { depth, base } = markOf(present());
  for (let next = depth + 1; next <= layers.length; next++)
    push({ ...present().state, layer: { depth: next, base } }, '');
  entry = present();
  if (depth <= layers.length) return;
  waiting = [];
  history.go(layers.length - depth);
}

function inTurn(write: () => void): void {
  if (waiting) waiting.push(write);
  else write();
  entry = present();
}

function rewrite(state: object | null, url?: string | URL | null): void {
  replace({ ...state, layer: present().state?.layer }, '', url);
}

/** The next screen takes the place of the layers' entries. They stay on show until it comes. */
function leave(state: unknown, url?: string | URL | null): void {
  const left = layers.splice(0);
  settle();
  inTurn(() => {
    push(state, '', url);
    closeAll(left);
  });
}

/** After Back, Forward or a step of our own. */
function arrive(): void {
  const [left, writes] = [entry, waiting];
  waiting = undefined;
  const [from, to] = [markOf(left), markOf(present())];
  const sameScreen = from.base === to.base && from.depth !== to.depth;
  // What the screen wrote while a layer was open, such as a new draft's address, outlives the layer.
  if (sameScreen) rewrite(left.state, left.url);
  if (!writes || !sameScreen) closeAll(layers.splice(sameScreen ? to.depth : 0));
  for (const write of writes ?? []) write();
  if (writes?.length) dispatchEvent(new HashChangeEvent('hashchange'));
  settle();
}

/** Call once, before anything navigates. The router has no hook for its writes, so the history's own are wrapped. */
export function closeLayersOnBack(): void {
  history.pushState = (state, _, url) => leave(state, url);
  history.replaceState = (state: object | null, _, url) => inTurn(() => rewrite(state, url));
  addEventListener('popstate', arrive);
  // A reload has closed every layer. A tab that was restored with one entry has nowhere to step back to.
  if (history.length > markOf(entry).depth) settle();
  else replace({ ...entry.state, layer: undefined }, '');
}

/** True round a screen that is nothing but a dialog. Back leaves that as it does any screen. */
export const DialogIsScreen = createContext(false);

/** While `open`, Back calls `onClose` and stays on the screen. Going to another screen calls it too. */
export function useCloseOnBack(open: boolean, onClose: () => void): void {
  const isLayer = !use(DialogIsScreen) && open;
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!isLayer) return;
    const layer = () => close();
    // After the whole render, so that a dialog which takes another's place takes its entry too.
    queueMicrotask(settle);
    layers.push(layer);
    return () => {
      if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
      queueMicrotask(settle);
    };
  }, [isLayer]);
}

/** Where the style sheets of play and of the editor have the panels and the pad take turns. */
const SMALL_SCREEN = matchMedia('(orientation: portrait), (max-height: 560px)');

function watch(changed: () => void) {
  SMALL_SCREEN.addEventListener('change', changed);
  return () => SMALL_SCREEN.removeEventListener('change', changed);
}

/** For what covers part of a small screen, where Back then closes it. On a large one it is just part of the page. */
export function useCloseOnBackIfSmall(open: boolean, onClose: () => void): void {
  useCloseOnBack(useSyncExternalStore(watch, () => SMALL_SCREEN.matches) && open, onClose);
}
