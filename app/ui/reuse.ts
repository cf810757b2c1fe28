// A move changes little, and what keeps its identity is neither worked out nor drawn again.
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { sameList } from '../../src/util/lists';

/** Of plain objects, arrays and primitives. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a))
    return (
      Array.isArray(b) && a.length === b.length && a.every((item, n) => item === b[n] || sameData(item, b[n]))
    );
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => sameData(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

/** The list, made of the earlier one's items wherever they say the same. */
export const reusing = <T>(before: readonly T[] | undefined, now: T[]): T[] =>
  before ? now.map((item, n) => (sameData(before[n], item) ? before[n] : item)) : now;

/** Like `useMemo`, but the value is kept with an object. `work` is given the value that it replaces. */
export function memoByOwner<Value>(): (
  owner: object,
  inputs: unknown[],
  work: (before?: Value) => Value,
) => Value {
  const kept = new WeakMap<object, { inputs: unknown[]; value: Value }>();
  return (owner, inputs, work) => {
    const last = kept.get(owner);
    if (last && sameList(last.inputs, inputs)) return last.value;
    const value = work(last?.value);
    kept.set(owner, { inputs, value });
    return value;
  };
}

const lastSame = memoByOwner<unknown>();

/** The data, or that of the render before if it says the same. */
export function useSame<T>(now: T): T {
  const [owner] = useState({});
  return lastSame(owner, [now], (before) => (sameData(before, now) ? before : now)) as T;
}

/** One function for the component's whole life, which calls the latest `handler`. */
export function useHandler<Args extends unknown[]>(handler: (...args: Args) => void) {
  const latest = useRef(handler);
  useLayoutEffect(() => void (latest.current = handler));
  return useCallback((...args: Args) => latest.current(...args), []);
}

let nextPaint: Promise<void> | undefined;

/** Waits out the next frame. React's own deferred work can run first, and delay it. */
export const painted = (): Promise<void> =>
  (nextPaint ??= new Promise((resolve) =>
    requestAnimationFrame(() => {
      nextPaint = undefined;
      setTimeout(resolve);
    }),
  ));

/** The value as it was when the page was last painted. */
export function useAfterPaint<T>(now: T): T {
  const [shown, setShown] = useState(now);
  useEffect(() => void painted().then(() => setShown(now)), [now]);
  return shown;
}
