import { act, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { useAnswer } from './use-answer';

const calls = vi.hoisted(() => []);

vi.mock('./client', () => ({
  ask: (_, args, options) =>
    new Promise((resolve, reject) => calls.push({ args, ...options, resolve, reject })),
}));

// A component that draws nothing needs no more of a page than this.
vi.stubGlobal('window', { HTMLIFrameElement: class {} });
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
const container = () => ({ nodeType: 1, tagName: 'DIV', ownerDocument: null, addEventListener() {} });

const seen = vi.fn();
const live = () => seen.mock.lastCall[0];
let root;

function Asker({ args }) {
  seen(useAnswer('count', args));
  return null;
}

const render = (args) => act(async () => root.render(createElement(Asker, { args })));

beforeEach(() => {
  calls.length = 0;
  root = createRoot(container());
});

describe('useAnswer', () => {
  it('asks once for the same arguments, and gives progress and then the answer', async () => {
    await render(['a']);
    await render(['a']);
    expect(calls).toHaveLength(1);
    await act(async () => calls[0].onProgress({ done: 1 }));
    expect(live()).toEqual({ pending: true, progress: { done: 1 } });
    await act(async () => calls[0].resolve('one'));
    expect(live()).toEqual({ pending: false, answer: 'one', latest: 'one' });
  });

  it('never gives an older answer as the present one', async () => {
    await render(['a']);
    await act(async () => calls[0].resolve('one'));
    await render(['b']);
    await render(['c']);
    expect(calls[1].signal.aborted).toBe(true);
    await act(async () => calls[1].resolve('late'));
    expect(live()).toEqual({ pending: true, latest: 'one' });
    await act(async () => calls[2].resolve('none'));
    expect(live().answer).toBe('none');
  });

  it('reports a failure', async () => {
    await render(['a']);
    await act(async () => calls[0].reject(new Error('Stopped')));
    expect(live()).toEqual({ pending: false, error: new Error('Stopped') });
  });

  it('cancels, and asks nothing, without arguments', async () => {
    await render(['a']);
    await render(undefined);
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true]);
    expect(live()).toEqual({ pending: false });
  });
});
