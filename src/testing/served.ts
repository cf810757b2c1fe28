import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Starts the command line's server on a free port, and waits for the address that it prints. */
export async function served(main: string): Promise<{ address: string; server: ChildProcess }> {
  const server = spawn(process.execPath, [main, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, server };
  }
  throw new Error('The server stopped without printing its address.');
}
