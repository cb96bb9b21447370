import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { servePage } from '../../scripts/chromium.mjs';
import { listen } from '../../src/cli/commands/ui/server.js';
import { textIn } from '../../src/ui/storage/link.js';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const running = {};
beforeAll(async () => {
  running.server = await servePage('duel');
  running.url = new URL(running.server.address);
});
afterAll(() => running.server.stop());

async function ask(path, options = {}) {
  const { hostname, port } = running.url;
  // A kept connection could be closed by the server while a command blocks this thread.
  const [response] = await once(request({ hostname, port, path, agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, body: await text(response) };
}

test('the server listens on loopback alone', async () => {
  const server = await listen('', 0);
  const { address } = server.address();
  server.close();
  expect([address, running.url.hostname]).toEqual(['127.0.0.1', '127.0.0.1']);
});

test('a named scenario comes in the address', async () => {
  expect(await textIn(running.url.hash)).toBe(readFileSync(join(ROOT, 'scenarios/examples/duel.yaml'), 'utf8'));
});

test.each(['/package.json', '/dist/cli.js', '/../package.json', '/%2e%2e/package.json', '//', '/%'])(
  '%s is not served',
  async (path) => {
    expect((await ask(path)).status).toBe(404);
  },
);

test('the page can only be read, and only under the name of this machine', async () => {
  expect((await ask('/', { method: 'POST' })).status).toBe(405);
  expect((await ask('/', { headers: { host: 'elsewhere.invalid' } })).status).toBe(403);
  expect((await ask('/', { headers: { host: `localhost:${running.url.port}` } })).status).toBe(200);
});

test('a port that is taken is bad input', () => {
  const { status, stderr } = perilous(['ui', '--port', running.url.port]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('is in use')]);
});

test('an export is the page that is served, in one file, and may replace an earlier one', async () => {
  const folder = folderWith();
  for (let time = 0; time < 2; time++) expect(perilous(['ui', '--export', 'a/site'], folder).status).toBe(0);
  expect(readdirSync(join(folder, 'a/site'))).toEqual(['index.html']);
  expect(readFileSync(join(folder, 'a/site/index.html'), 'utf8') === (await ask('/')).body).toBe(true);
});

test("an export never overwrites someone's own page", () => {
  const folder = folderWith({ 'index.html': 'mine' });
  const { status, stderr } = perilous(['ui', '--export', '.'], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('would be overwritten')]);
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
});
