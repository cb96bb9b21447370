import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { refuse } from '../../../scenario/problem.js';

const LOOPBACK = '127.0.0.1';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const PAGE_PATH = /^\/(index\.html)?(\?.*)?$/;

/** A path that sends the browser on to the page with this fragment, which holds only what base64url does. */
export interface Entrance {
  readonly path: string;
  readonly fragment: string;
}

/** Serves one page from memory, and no file. */
export async function listen(page: string, port: number, entrance?: Entrance): Promise<Server> {
  const body = Buffer.from(page);
  const server = createServer((request, response) =>
    answer(
      request,
      response,
      request.url === entrance?.path && entrance
        ? forwarding(entrance)
        : PAGE_PATH.test(request.url ?? '')
          ? body
          : null,
    ),
  );
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is in use, perhaps by another "perilous ui"' : `cannot be used (${code})`;
    refuse({ file: '--port' }, `${port} ${cause}; choose another`);
  }
  return server;
}

export function addressOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  return `http://${address}:${port}/`;
}

function forwarding({ fragment }: Entrance): Buffer {
  return Buffer.from(`<!doctype html><title>Perilous</title><script>location.replace('/${fragment}')</script>`);
}

function answer({ method, headers }: IncomingMessage, response: ServerResponse, page: Buffer | null): void {
  const decline = (status: number, words: string): void => {
    response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', Allow: 'GET, HEAD' }).end(`${words}\n`);
  };
  if (!OWN_HOST.test(headers.host ?? '')) decline(403, 'This page is served only to this machine.');
  else if (page === null) decline(404, 'There is only one page here, at /.');
  else if (method !== 'GET' && method !== 'HEAD') decline(405, 'The page can only be read.');
  else
    response
      .writeHead(200, {
        'Content-Type': 'text/html; charset=utf-8',
        'Content-Length': page.length,
        'Cache-Control': 'no-cache',
        'Content-Security-Policy': "frame-ancestors 'none'",
        'X-Content-Type-Options': 'nosniff',
      })
      .end(page);
}
