// Takes the pictures in docs/images, from the built command.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CLI, launchChromium, servePage } from './chromium.mjs';

const image = (name) => fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));

const folder = mkdtempSync(join(tmpdir(), 'perilous-'));
const server = await servePage();
const browser = await launchChromium();
try {
  const planner = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  await planner.goto(server.address);
  await planner.locator('[data-state=done]').waitFor({ timeout: 0 });
  await planner.screenshot({ path: image('planner') });

  execFileSync(process.execPath, [CLI, 'run', 'cliff-road', '--out', folder]);
  const report = await browser.newPage({ viewport: { width: 1040, height: 800 } });
  await report.goto(pathToFileURL(join(folder, 'cliff-road.html')).href);
  await report.screenshot({ path: image('report') });
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
