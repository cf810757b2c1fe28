/** For work that the player sets off, where only the latest counts. Work that follows from props is `useLoaded`'s. */
export function oneAtATime() {
  let controller: AbortController | undefined;
  const cancel = (): void => controller?.abort();
  /** Cancels the work under way, and gives the signal for the next. */
  function start(): AbortSignal {
    cancel();
    controller = new AbortController();
    return controller.signal;
  }
  return { start, cancel };
}
