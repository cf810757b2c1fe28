import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { fail } from './report';

const HOST = '127.0.0.1';

/** Always the same, because a browser keeps saved games separately for each port. */
export const DEFAULT_PORT = 3510;

/** sirv lists the folder once, now, and answers only from that list: no request's path reaches the disk. */
function appServer(folder: string): Server {
  const files = sirv(folder, {
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
}

export async function serveApp(folder: string, port: number): Promise<void> {
  if (!existsSync(join(folder, 'index.html')))
    return fail('The app has not been built. Run "npm run build".');
  const server = appServer(folder);
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return fail(`${code === 'EADDRINUSE' ? `Port ${port} is in use` : message}. Choose another with --port.`);
  }
  console.log(`Pigeon Cage is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
  console.log('Press Ctrl+C to stop.');
}
