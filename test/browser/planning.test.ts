import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inChromium, PHONE } from './harness.js';
import {
  button,
  drag,
  expectNumbersOfCommand,
  field,
  onMap,
  plannerOn,
  SKIRMISH,
  saved,
  settled,
  show,
  type,
} from './planner.js';

const OPEN_FIGHT = `rules: 4e
runs: 3000
sides:
  party: { level: 2, creatures: { fighter: { use: fighter }, cleric: { use: cleric } } }
  foes: { creatures: { orc: { use: brute, level: 3, count: 4 } } }
`;

inChromium('planning an encounter', (visit) => {
  const open = plannerOn(visit);
  const tool = (page, name) => page.getByRole('radio', { name, exact: true });

  test('a DM builds a fight, changes it, replays it, and finds it again after a reload', async () => {
    const page = await open();
    await button(page, 'Encounters').click();
    await button(page, 'New encounter').click();
    await page.getByRole('alert').getByText('Add someone to the party.').waitFor();
    await field(page, 'Edition').selectOption('3.5e');
    await type(page, 'Party level', '3');
    for (const [side, name] of [
      ['party', 'Fighter'],
      ['party', 'Cleric'],
      ['foes', 'Brute'],
    ]) {
      await button(page, `Add to ${side}`).click();
      await button(page.getByRole('dialog'), name).click();
    }
    await show(page, 'Rules');
    await type(page, 'Fights to play', '150');
    await type(page, 'Seed', '007');
    await page.getByRole('checkbox', { name: /^Injury/ }).check();
    await show(page, 'Map');
    await button(page, 'An open field').click();
    await tool(page, 'Pit').check();
    await drag(page, [6, 0], [6, 3]);
    await tool(page, 'Move').check();
    const [x, y] = (await page.getByRole('button', { name: /^brute, at/ }).getAttribute('aria-label')).match(/\d+/g);
    await drag(page, [Number(x), Number(y)], [8, 1]);
    await button(page, 'brute, at 8, 1').waitFor();
    const easy = await expectNumbersOfCommand(page);

    await type(page, 'Number of brute', '4');
    const hard = await expectNumbersOfCommand(page);
    expect(hard.any_down.low).toBeGreaterThan(easy.any_down.high);
    const text = await saved(page);
    const file = parse(text);
    expect(file).toMatchObject({
      rules: ['3.5e', 'injury'],
      seed: '007',
      map: { legend: { v: { elevation: '-20 ft' } } },
    });
    expect(file.sides.foes.creatures.brute).toEqual({ use: 'brute', level: 3, count: 4, at: [8, 1] });
    expect(file.map.grid.split('\n', 5).map((row) => row[6])).toEqual([...'vvvv.']);

    await show(page, 'Replay');
    await button(page, 'Step').click();
    expect(await page.getByRole('slider').inputValue()).toBe('1');
    const health = () => page.locator('.player .health').allTextContents();
    const atStart = await health();
    await page.getByRole('slider').press('End');
    await expect.poll(health).not.toEqual(atStart);
    await show(page, 'Details');
    await page.getByRole('heading', { name: /Who is in danger/ }).waitFor();

    const figures = await settled(page);
    await page.reload();
    expect(await settled(page)).toEqual(figures);
    expect(await saved(page)).toBe(text);
  });

  test.each([
    ['in WebAssembly', (html) => html, 0],
    ['in JavaScript where the host forbids WebAssembly', (html) => html.replace(" 'wasm-unsafe-eval'", ''), 1],
  ])('the page plays %s, and gives the numbers of the command', async (_, change, fallbacks) => {
    const told = [];
    const before = (context) => {
      context.on('console', (message) => told.push(message.text()));
      return context.route(/^http/, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: change(await response.text()) });
      });
    };
    await expectNumbersOfCommand(await open(OPEN_FIGHT, { before }));
    expect(told.filter((text) => text.startsWith('Playing in JavaScript'))).toHaveLength(fallbacks);
  });

  test('several workers give the numbers of the command, for a variant too', async () => {
    const before = (context) =>
      context.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
    const page = await open(`${OPEN_FIGHT}variants:\n  fewer: { sides.foes.creatures.orc.count: 2 }\n`, { before });
    const base = await expectNumbersOfCommand(page);
    expect(page.workers()).toHaveLength(3);
    await field(page, 'Which case of this file').selectOption({ label: 'fewer' });
    expect((await expectNumbersOfCommand(page, 1)).win.low).toBeGreaterThan(base.win.high);
  });

  test('a suggestion brings the risk to what was asked, and can be undone', async () => {
    const page = await open(OPEN_FIGHT);
    const risk = async () => Number.parseFloat(Object.values(await settled(page))[0]);
    const before = await risk();
    expect(before).toBeGreaterThan(40);
    await field(page, 'Aim for a death in').selectOption({ label: '1 fight in 5' });
    await button(page, 'Suggest').click();
    await page.getByText(/^Trying/).waitFor({ state: 'detached' });
    await page
      .getByRole('button', { name: /^Apply/ })
      .first()
      .click();
    expect(Math.abs((await risk()) - 20)).toBeLessThan(7);
    await page.keyboard.press('Control+z');
    expect(await risk()).toBe(before);
  });

  test('a fight that would take for ever gives an early verdict, and gives way to a change', async () => {
    const page = await open(OPEN_FIGHT.replace('runs: 3000', 'runs: 1000000000'));
    await page
      .locator('[data-state=rough]')
      .getByText(/Someone dies/)
      .waitFor();
    await show(page, 'Rules');
    await type(page, 'Fights to play', '20');
    await page.getByText('From 20 fights').waitFor();
  });

  test('the keyboard moves, paints and builds', async () => {
    const page = await open(SKIRMISH);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await button(page, 'fighter, at 0, 0').focus();
    await press('ArrowDown', 'ArrowRight');
    await tool(page, 'Move').focus();
    await press(
      'ArrowRight',
      'ArrowRight',
      'Tab',
      'ArrowRight',
      'ArrowRight',
      'ArrowRight',
      'Space',
      'ArrowDown',
      'Enter',
    );
    await press('Shift+Tab', 'ArrowRight', 'Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'Space');
    const { sides, map } = parse(await saved(page));
    expect(sides.party.creatures.fighter.at).toEqual([1, 1]);
    expect(map.grid).toBe('A..#...B\n...#....\n........\n........\n');
    expect(map.walls.flat(2)).toEqual([3, 3, 4, 3]);
  });

  test('on a phone, a finger moves and paints, and no view is wider than the screen', async () => {
    const page = await open(SKIRMISH, PHONE);
    const touch = await page.context().newCDPSession(page);
    const swipe = async (...squares) => {
      for (const [index, square] of squares.entries()) {
        const touchPoints = [await onMap(page, ...square)];
        await touch.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await show(page, 'Map');
    await button(page, 'orc, at 7, 0').tap();
    await swipe([6, 3]);
    await swipe([0, 0], [0, 1], [1, 2]);
    await tool(page, 'Water').check();
    await swipe([3, 0], [3, 1], [3, 3]);
    const { sides, map } = parse(await saved(page));
    expect([sides.party.creatures.fighter.at, sides.foes.creatures.orc.at]).toEqual([
      [1, 2],
      [6, 3],
    ]);
    expect(map.grid).toBe('A..~...B\n...~....\n...~....\n...~....\n');
    await settled(page);
    for (const view of ['Creatures', 'Map', 'Rules', 'Verdict', 'Replay', 'File']) {
      await show(page, view);
      if (view === 'Replay') await button(page, 'Play').waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(PHONE.viewport.width);
    }
  });
});
