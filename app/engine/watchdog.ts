const TICK_MS = 1000;

/** Generous, since a slow phone may take seconds over one slice, and a slow network a minute over the script. */
const PATIENCE = { running: 20, loading: 120 };

interface Watched {
  /** Somebody is waiting for an answer. */
  needed: () => boolean;
  loaded: Promise<unknown>;
  ping: () => Promise<unknown>;
  onSilence: () => void;
}

/**
 * Pings a worker while it is needed, and reports a long silence. Silence is counted in the ticks of a visible page
 * rather than by the clock, so a sleeping machine or a frozen tab raises no alarm. Returns the way to stop.
 */
export function watchdog({ needed, loaded, ping, onSilence }: Watched): () => void {
  let ticksLeft: number | undefined;

  function expect(answer: Promise<unknown>, ticks: number) {
    ticksLeft = ticks;
    void answer.then(() => (ticksLeft = undefined));
  }

  expect(loaded, PATIENCE.loading);
  const timer = setInterval(() => {
    if (!needed() || document.hidden) return;
    if (ticksLeft === undefined) expect(ping(), PATIENCE.running);
    else if (--ticksLeft === 0) onSilence();
  }, TICK_MS);
  return () => clearInterval(timer);
}
