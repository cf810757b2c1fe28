import { expose } from 'comlink';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { serve } from '../../src/worker/serve';

const engine = {
  double: (n) => n * 2,
  *obey(order) {
    if (order.startsWith('fail')) throw new Error(order);
    while (order === 'go on') yield { doing: 'Going on', done: 0 };
    return order;
  },
};

let ask;
let race;
let workers;
let page;
/** What the next worker to start will serve. */
let nextApi;

function FakeWorker() {
  const { port1, port2 } = new MessageChannel();
  const api = nextApi ?? serve(engine);
  nextApi = undefined;
  expose(api, port2);
  workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
  return port1;
}

const never = () => new Promise(() => {});

/** Lets time pass, with room between seconds for real messages to cross. */
async function wait(seconds) {
  for (let n = 0; n < seconds; n++) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    vi.advanceTimersByTime(1000);
  }
}

beforeEach(async () => {
  workers = [];
  page = { hidden: false };
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  vi.stubGlobal('Worker', FakeWorker);
  vi.stubGlobal('document', page);
  vi.resetModules();
  ({ ask, race } = await import('./client'));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('ask', () => {
  it('starts one worker for all its calls', async () => {
    expect(await Promise.all([ask('double', [2]), ask('double', [5])])).toEqual([4, 10]);
    expect(workers).toHaveLength(1);
  });

  it('sends a puzzle once for as long as it is the one in use, and sets no timer while nothing is asked', async () => {
    const api = serve({ titleOf: ({ title }) => title });
    const call = vi.fn((...args) => api.call(...args));
    nextApi = { ...api, call };
    const [a, b] = ['a', 'b'].map((title) => ({ title, board: {}, rules: [] }));
    for (const puzzle of [a, a, b, a, a]) expect(await ask('titleOf', [puzzle])).toBe(puzzle.title);
    expect(call.mock.calls.map(([, , [sent]]) => sent?.title)).toEqual(['a', undefined, 'b', 'a', undefined]);
    await wait(1);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('passes on progress, and cancels the job when aborted', async () => {
    let report;
    const cancel = vi.fn();
    nextApi = {
      listen: (listener) => void (report = listener),
      call: (id) => report(id, { doing: 'Searching', done: 5 }).then(never),
      cancel,
    };
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort());
    await expect(ask('solve', [], { signal: controller.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(onProgress).toHaveBeenCalledExactlyOnceWith({ doing: 'Searching', done: 5 });
    await vi.waitFor(() => expect(cancel).toHaveBeenCalledExactlyOnceWith(1));
  });

  it('rejects a call that is aborted already, or whose arguments cannot be sent', async () => {
    await expect(ask('double', [1], { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: 'AbortError',
    });
    await expect(ask('double', [() => 1])).rejects.toMatchObject({ name: 'DataCloneError' });
  });

  it('rejects the calls of a worker that fails to load, and starts another', async () => {
    nextApi = { listen: never, call: never };
    const answers = Promise.allSettled([ask('double', [1]), ask('double', [2])]);
    workers[0].dispatchEvent(new Event('error'));
    expect((await answers).map(({ reason }) => reason.message)).toEqual(
      Array(2).fill(expect.stringMatching(/could not run/)),
    );
    expect(await ask('double', [3])).toBe(6);
  });

  it('replaces a stuck worker, but not while the page is hidden', async () => {
    nextApi = { listen() {}, call: never, ping: never };
    const failure = ask('double', [1]).catch((error) => error.message);
    page.hidden = true;
    await wait(60);
    expect(workers[0].terminate).not.toHaveBeenCalled();
    page.hidden = false;
    await wait(25);
    expect(await failure).toMatch(/stopped answering/);
    expect(workers[0].terminate).toHaveBeenCalledOnce();
    expect(await ask('double', [3])).toBe(6);
  });

  it.each([
    ['is slow to load', { listen: never, call: never }],
    ['is busy but answers pings', { listen() {}, call: never, ping() {} }],
  ])('bears with a worker that %s', async (_, api) => {
    nextApi = api;
    void ask('double', [1]);
    await wait(90);
    expect(workers[0].terminate).not.toHaveBeenCalled();
  });
});

describe('race', () => {
  const run = (orders, signal = new AbortController().signal) =>
    race(
      'obey',
      orders.map((order) => [order]),
      { signal, onProgress() {} },
    );
  const expectOnlyFirstAlive = () =>
    vi.waitFor(() => expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([0, 1, 1]));

  it('gives the first answer, whoever else fails, and ends the workers that it started', async () => {
    expect(await run(['fail', 'go on', 'done'])).toBe('done');
    await expectOnlyFirstAlive();
    expect(await ask('double', [3])).toBe(6);
  });

  it('gives the first error if all fail', async () => {
    await expect(run(['fail first', 'fail', 'fail'])).rejects.toThrow('fail first');
  });

  it('ends them on a cancel', async () => {
    const controller = new AbortController();
    const answer = run(['go on', 'go on', 'go on'], controller.signal);
    controller.abort();
    await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
    await expectOnlyFirstAlive();
  });
});
