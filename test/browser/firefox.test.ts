import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { fragmentOf } from '../../src/ui/storage/link.js';
import { folderWith, perilous } from '../support/cli.js';
import { findFirefox } from './firefox.js';
import { figuresOf, metricsOf, SKIRMISH } from './planner.js';

// Playwright cannot drive Debian's Firefox, so a script works the page in a frame, and posts what it saw.
const DRIVER = `<!doctype html><iframe width="1366" height="850"></iframe><script type="module">
const frame = document.querySelector('iframe');
const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
async function find(selector, text = '') {
  for (let tries = 0; tries < 2000; tries++) {
    const found = all(selector).find((one) => one.textContent.includes(text));
    if (found) return found;
    await new Promise((wake) => setTimeout(wake, 50));
  }
  throw new Error('nothing matches ' + selector + ' ' + text);
}
const load = (go) => new Promise((done) => { frame.onload = done; go(); });
async function drive() {
  await load(() => { frame.src = '/page' + location.hash; });
  await find('[aria-label="fighter, at 0, 0"]');
  (await find('[aria-label="Number of orc: more"]')).click();
  await find('[aria-label^="orc 2, at"]');
  await load(() => frame.contentWindow.location.reload());
  await find('.verdict-card[data-state=done]');
  const figures = all('.figures dd').map((one) => one.textContent);
  (await find('nav button', 'File')).click();
  const file = (await find('.source')).value;
  (await find('nav button', 'Replay')).click();
  (await find('.player button', 'Step')).click();
  await find('[aria-valuetext*="step 1 of"]');
  return { file, figures };
}
const seen = await drive().catch((error) => ({ fault: String(error) }));
fetch('/seen', { method: 'POST', body: JSON.stringify(seen) });
</script>`;

/** The test's server is Firefox's proxy too, so that its own requests go nowhere. */
const preferences = (port) =>
  Object.entries({
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
  })
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join('');

test.skipIf(findFirefox() === undefined)(
  'in Firefox, a link opens, a change is kept and gives the numbers of the command, and a replay steps',
  async () => {
    const [site, profile] = [folderWith(), folderWith()];
    perilous(['ui', '--export', site]);
    const pages = new Map([
      ['/', DRIVER],
      ['/page', readFileSync(join(site, 'index.html'))],
    ]);
    const server = createServer(async (request, response) => {
      if (request.url === '/seen') server.emit('seen', await json(request));
      response.writeHead(pages.has(request.url) ? 200 : 404, { 'content-type': 'text/html' });
      response.end(pages.get(request.url));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    writeFileSync(join(profile, 'user.js'), preferences(port));
    const address = `http://127.0.0.1:${port}/${await fragmentOf(SKIRMISH)}`;
    const firefox = spawn(findFirefox(), ['--headless', '--no-remote', '--profile', profile, address], {
      stdio: 'ignore',
      env: { ...process.env, HOME: profile },
    });
    const exited = once(firefox, 'exit');
    onTestFinished(async () => {
      firefox.kill();
      await exited;
      server.close().closeAllConnections();
    });
    const [seen] = await Promise.race([once(server, 'seen'), exited]);
    const file = SKIRMISH.replace('brute', 'brute, count: 2');
    expect(seen).toEqual({ file, figures: figuresOf(metricsOf(file)) });
  },
);
