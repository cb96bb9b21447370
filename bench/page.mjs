// Times the page in Chromium: to its first estimate from a cold start and after a change, its longest stall, and its rate.
import { cpus, loadavg } from 'node:os';
import { median } from 'simple-statistics';
import { launchChromium, servePage } from '../scripts/chromium.mjs';
import { here, Pass } from './speed/pass.mjs';

const LOADS = 3;
const CHANGES = 6;
const STOCK = { scenario: here('stock-fight.yaml'), seconds: 6 };

/** Runs in the page, before its own script. */
function watch() {
  const seen = { estimates: [], stall: 0, since: 0, isWaiting: true };
  globalThis.seen = seen;
  addEventListener('click', ({ timeStamp }) => Object.assign(seen, { since: timeStamp, isWaiting: false }), true);
  new MutationObserver(() => {
    const state = document.querySelector('.verdict-card')?.dataset.state;
    if (state === 'stale') seen.isWaiting = true;
    if (!seen.isWaiting || (state !== 'rough' && state !== 'done')) return;
    const fights = Number(
      document
        .querySelector('.fights')
        .textContent.match(/[\d,]+/)[0]
        .replaceAll(',', ''),
    );
    seen.estimates.push({ ms: performance.now() - seen.since, fights });
    seen.isWaiting = false;
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-state'] });
  new PerformanceObserver((list) => {
    for (const { duration, startTime } of list.getEntries())
      if (seen.since > 0 && startTime + duration > seen.since) seen.stall = Math.max(seen.stall, duration);
  }).observe({ type: 'longtask' });
}

/** Fights a second on one Web Worker. It warms up for as long as the command does, and is timed for as long again. */
async function rateIn(browser) {
  const own = await servePage(STOCK.scenario);
  const page = await browser.newPage();
  const reading = async () => {
    await page.waitForTimeout(1000 * STOCK.seconds);
    return page.evaluate(
      () =>
        new Promise((resolve) => {
          const node = document.querySelector('.fights');
          const tell = () =>
            resolve([Number(node.textContent.match(/[\d,]+/)[0].replaceAll(',', '')), performance.now()]);
          new MutationObserver(tell).observe(node, { subtree: true, childList: true, characterData: true });
        }),
    );
  };
  try {
    await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
    await page.goto(own.address);
    const [[before, start], [after, end]] = [await reading(), await reading()];
    return (1000 * (after - before)) / (end - start);
  } finally {
    await page.close();
    await own.stop();
  }
}

const server = await servePage();
const browser = await launchChromium();
const found = { 'Cold start': [], 'A change, on the map': [], 'A change, with no map': [] };
let stall = 0;
let rate = 0;
try {
  for (let load = 0; load < LOADS; load++) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 850 } });
    await page.addInitScript(watch);
    const estimate = async () =>
      (await page.waitForFunction(() => seen.estimates.shift(), null, { polling: 250 })).jsonValue();
    const change = async (name) => {
      await page.getByRole('button', { name, exact: true }).click();
      return estimate();
    };
    const changes = async (list) => {
      for (let nth = 0; nth < CHANGES; nth++) list.push(await change(`Number of orc: ${nth % 2 ? 'less' : 'more'}`));
    };
    await page.goto(server.address);
    found['Cold start'].push(await estimate());
    await changes(found['A change, on the map']);
    await change('No map');
    await changes(found['A change, with no map']);
    stall = Math.max(stall, await page.evaluate(() => seen.stall));
    await page.close();
  }
  rate = await rateIn(browser);
} finally {
  await browser.close();
  await server.stop();
}

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Chromium ${browser.version()}\n`,
);
console.log('| To the first estimate | Median ms | Slowest ms | Median fights in it |\n|---|---|---|---|');
for (const [name, list] of Object.entries(found)) {
  const times = list.map(({ ms }) => Math.round(ms));
  console.log(
    `| ${name} | ${Math.round(median(times))} | ${Math.max(...times)} | ${Math.round(median(list.map(({ fights }) => fights)))} |`,
  );
}
console.log(`\nThe page's longest stall after its start: ${stall ? `${Math.round(stall)} ms` : 'under 50 ms'}.`);
const command = await new Pass().engine(STOCK, 1);
console.log(
  `On stock-fight it plays ${Math.round(rate)} fights a second, and one worker of the command ${Math.round(command)}: ${(rate / command).toFixed(2)} times as many.`,
);
