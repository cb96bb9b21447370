import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect } from 'vitest';
import { servePage } from '../../scripts/chromium.mjs';
import { writeEstimate } from '../../src/report/numbers.js';
import { fragmentOf } from '../../src/ui/storage/link.js';
import { resultOfScenario } from '../support/cli.js';
import { DESKTOP } from './harness.js';

/** Serves the page for a group of tests. The function that it returns opens it, on a scenario if one is given. */
export function plannerOn(visit) {
  const running = {};
  beforeAll(async () => {
    running.server = await servePage();
  });
  afterAll(() => running.server?.stop());
  return async (scenario, options = DESKTOP) => {
    const fragment = scenario?.startsWith('#scenario=') ? scenario : scenario ? await fragmentOf(scenario) : '';
    const page = await visit(running.server.address + fragment, options);
    await page.waitForURL((url) => url.hash === '');
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const show = (page, view) => button(page.getByRole('navigation'), view).click();
export const field = (page, name) => page.getByLabel(name, { exact: true });

export async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

/** The figures, once every fight has been played. */
export async function settled(page) {
  await page.locator('.verdict-card[data-state=done]').waitFor({ state: 'attached' });
  const tiles = await page.locator('.figures div').all();
  const read = async (tile) => [await tile.locator('dt').textContent(), await tile.locator('dd').textContent()];
  return Object.fromEntries(await Promise.all(tiles.map(read)));
}

/** The text of the file that a button gives. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const saved = (page) => downloaded(page, 'Save');

export function drop(page, name, text) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );
}

export const metricsOf = (scenario, cell = 0) => resultOfScenario(scenario, ['--workers', '1']).cells[cell].metrics;

/** The verdict's figures, as the page should write them. */
export function figuresOf(metrics) {
  return ['any_death', 'any_down', 'all_dead', 'win', 'rounds', 'cost'].map((metric) =>
    Object.values(writeEstimate(metrics[metric], metric === 'rounds' ? 'plain' : 'percent')).join(' '),
  );
}

/** The page shows, digit for digit, what the command makes of the saved file. */
export async function expectNumbersOfCommand(page, cell = 0) {
  const figures = await settled(page);
  const metrics = metricsOf(await saved(page), cell);
  expect(Object.values(figures)).toEqual(figuresOf(metrics));
  return metrics;
}

/** Where a point of the map, in squares, is on the screen. */
export async function onMap(page, x, y) {
  const board = page.getByRole('application');
  await board.scrollIntoViewIfNeeded();
  const box = await board.boundingBox();
  const size = box.width / Number(await board.evaluate(({ style }) => style.getPropertyValue('--across')));
  return { x: box.x + (x + 0.5) * size, y: box.y + (y + 0.5) * size };
}

export async function drag(page, from, to) {
  const [start, end] = [await onMap(page, ...from), await onMap(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

export const SKIRMISH = `name: Skirmish
rules: 4e
runs: 40
sides:
  party:
    creatures:
      fighter: { use: fighter }
  foes:
    creatures:
      orc: { use: brute }
map:
  grid: |
    A......B
    ........
    ........
    ........
`;
