import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, perilous, ROOT } from '../support/cli.js';
import { DESKTOP, inChromium } from './harness.js';
import { button, expectNumbersOfCommand, field, plannerOn, SKIRMISH, saved, settled, show, type } from './planner.js';

const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures/format-1', name), 'utf8');
const STORAGE = JSON.parse(fixture('page-storage.txt'));
const KEPT = STORAGE[STORAGE['perilous.last']];

const storing = (entries) => ({
  ...DESKTOP,
  before: (context) =>
    context.addInitScript((all) => {
      if (location.hostname && localStorage.length === 0) Object.assign(localStorage, all);
    }, entries),
});
const stored = (page) => page.evaluate(() => Object.values(localStorage));

async function load(page, text, encoding = 'utf8') {
  await button(page, 'Encounters').click();
  const file = { name: 'mine.yaml', mimeType: 'text/plain', buffer: Buffer.from(text, encoding) };
  await page.getByLabel('Open a file').setInputFiles(file);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

inChromium('keeping an encounter', (visit) => {
  const open = plannerOn(visit);

  test('work that format 1 kept in the browser opens whole, and an edit loses nothing', async () => {
    const page = await open(undefined, storing(STORAGE));
    await expectNumbersOfCommand(page);
    expect(await saved(page)).toBe(KEPT);
    await button(page, 'Number of troll: more').click();
    expect(await saved(page)).toBe(KEPT.replace('count: 2', 'count: 3').replace('007', '"007"'));
  });

  test('a link of format 1 opens beside earlier work, and a new link carries a change', async () => {
    const page = await open(fixture('page-link.txt').trim(), storing({ 'perilous.scenario.1-a': SKIRMISH }));
    expect(await saved(page)).toBe(KEPT);
    await type(page, 'Name of the encounter', 'The ford');
    await page.reload();
    await button(page, 'Share').click();
    const friend = await open(new URL(await field(page, 'Link').inputValue()).hash);
    expect(await saved(friend)).toContain('name: The ford');
    expect(await settled(friend)).toEqual(await settled(page));
    expect(await stored(page)).toContain(SKIRMISH);
  });

  test.each(['link', 'file'])('a change to its own %s leaves the original encounter as it was', async (way) => {
    const page = await open(way === 'link' ? SKIRMISH : undefined, storing({ 'perilous.scenario.1-a': SKIRMISH }));
    if (way === 'file') await load(page, SKIRMISH);
    await type(page, 'Number of orc', '2');
    await expect.poll(() => stored(page), { timeout: 60_000 }).toContainEqual(expect.stringContaining('count: 2'));
    expect(await page.evaluate(() => localStorage['perilous.scenario.1-a'])).toBe(SKIRMISH);
  });

  test('a double click on Delete deletes nothing', async () => {
    const page = await open(KEPT, storing({ 'perilous.scenario.1-a': SKIRMISH }));
    await button(page, 'Encounters').click();
    await button(page, 'Delete').dblclick();
    expect(await stored(page)).toContain(SKIRMISH);
    await button(page, 'Delete for good').click();
    expect(await stored(page)).not.toContain(SKIRMISH);
  });

  test('a damaged link says so, and leaves the work alone', async () => {
    const page = await open(fixture('page-link.txt').slice(0, 150), storing({ 'perilous.scenario.1-a': SKIRMISH }));
    await page.getByText('is damaged or cut short').waitFor();
    expect(await saved(page)).toBe(SKIRMISH);
  });

  test.each([
    ['is not YAML', 'sides: [oops\n', 'is not valid YAML'],
    ['is of a later format', `format: 2\n${SKIRMISH}`, 'this release reads format 1'],
  ])('saved work that %s is shown with its fault, and outlasts a new encounter', async (_, text, fault) => {
    const page = await open(undefined, storing({ 'perilous.scenario.1-a': text }));
    await page.getByRole('alert').getByText(fault).waitFor();
    await page.getByRole('button', { name: /^Line/ }).click();
    expect(await field(page, 'Scenario file').inputValue()).toBe(text);
    await button(page, 'Encounters').click();
    await button(page, 'New encounter').click();
    await type(page, 'Party level', '2');
    await page.reload();
    expect(await stored(page)).toContain(text);
  });

  test('a file opens in any encoding, and one that names another says why it cannot be played', async () => {
    const page = await open(SKIRMISH);
    await load(page, `\uFEFF${KEPT}`, 'utf16le');
    expect(await saved(page)).toBe(KEPT);
    await load(page, SKIRMISH.replace('4e', '[4e, house.yaml]'));
    await page.getByRole('alert').getByText('names another file, "house.yaml"').waitFor();
  });

  test('a second tab follows the first, and does not write over its changes', async () => {
    const page = await open(SKIRMISH);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await field(other, 'Party level').waitFor();
    await type(page, 'Number of orc', '2');
    await expect.poll(() => field(other, 'Number of orc').inputValue(), { timeout: 60_000 }).toBe('2');
    await type(other, 'Party level', '5');
    expect(await saved(other)).toMatch(/level: 5.*count: 2/s);
  });

  test('a browser that keeps nothing says so', async () => {
    const before = (context) =>
      context.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException('full', 'QuotaExceededError');
        };
      });
    const page = await open(SKIRMISH, { before });
    await page.getByText('This browser would not keep your work').waitFor();
    expect(await saved(page)).toBe(SKIRMISH);
  });

  test("a stranger's text stays text in every view", async () => {
    const tag = '<img src=x onerror=alert(1)>"\'</script><u>';
    const hero = { use: 'fighter', unmodelled: [tag], attacks: { [tag]: { bonus: 20, damage: '3d6' } } };
    const scenario = {
      name: tag,
      seed: tag,
      rules: '4e',
      runs: 30,
      sides: {
        [tag]: { creatures: { [tag]: hero } },
        foes: { creatures: { [`${tag}2`]: { use: 'brute', level: 4 } } },
      },
      map: { grid: 'A<<<B', legend: { '<': { hazard: { name: tag, damage: '1d4' } } } },
      variants: { [tag]: { bed_rest: true } },
    };
    const page = await open(JSON.stringify(scenario));
    await settled(page);
    await page.locator('.troop .who').first().click();
    for (const view of ['Map', 'Rules', 'Replay', 'Details']) {
      await show(page, view);
      await page.locator('.middle').getByText('<img src=x').first().waitFor({ state: 'attached' });
      expect(await page.locator('img, u').count(), view).toBe(0);
    }
  });

  test('a file of any shape leaves the page standing, and open to mending', async () => {
    const odd = '{ toString: 1 }';
    const page = await open(
      `name: ${odd}\nrules: 4e\nmap: 7\nsides: { a: { creatures: { b: { use: ${odd}, at: 3 } } }, c: [] }`,
    );
    await page.getByRole('alert').getByText('name: must be text').waitFor();
    await show(page, 'Rules');
    await show(page, 'File');
    await field(page, 'Scenario file').fill(SKIRMISH);
    await field(page, 'Number of orc').waitFor();
    await expectNumbersOfCommand(page);
  });

  test('the exported page works straight from a disk', async () => {
    const folder = folderWith();
    perilous(['ui', '--export', folder]);
    const page = await visit(pathToFileURL(join(folder, 'index.html')).href);
    await load(page, SKIRMISH);
    await page.reload();
    await expectNumbersOfCommand(page);
    expect(await saved(page)).toBe(SKIRMISH);
  });
});
