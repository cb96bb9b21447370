import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inChromium } from './harness.js';
import {
  button,
  drag,
  expectNumbersOfCommand,
  field,
  figuresOf,
  metricsOf,
  plannerOn,
  SKIRMISH,
  saved,
  settled,
  show,
  type,
} from './planner.js';

const shipped = (name) => `${readFileSync(`scenarios/set-pieces/${name}.yaml`, 'utf8')}runs: 100\n`;

inChromium('set pieces', (visit) => {
  const open = plannerOn(visit);
  const card = (page, name) => page.locator('.troop .line .who', { hasText: name }).click();
  const sides = async (page) => parse(await saved(page)).sides;
  const choose = (page, name, label) => field(page, name).selectOption({ label });

  test.each([
    ['lair', 'kill'],
    ['rescue', 'protect'],
    ['bridge', 'survive'],
  ])('the page gives the numbers of the command for %s', async (name, goal) => {
    const page = await open(shipped(name));
    expect(Object.values(await settled(page))).toEqual(figuresOf(metricsOf(shipped(name))));
    expect(await field(page, 'Objective').inputValue()).toBe(goal);
  });

  test('a wave is hollow on the map, and not in the replay until it comes', async () => {
    const page = await open(SKIRMISH);
    await card(page, 'orc');
    await choose(page, 'Arrives', 'When half of its side are down');
    await page.getByRole('alert').getByText('"orc" waits for harm to its side').waitFor();
    await choose(page, 'Arrives', 'In a later round');
    await button(page, 'Round: more').click();
    await choose(page, 'When the foes give up', 'Surrender when one of them is hurt');
    await choose(page, 'When the foes give up', 'Flee when half of them are bloodied');
    await page.locator('.piece.awaited[title="orc, arrives in round 3"]').waitFor();
    expect((await sides(page)).foes).toEqual({
      flees: 'half_bloodied',
      creatures: { orc: { use: 'brute', arrives: 3 } },
    });
    expect((await expectNumbersOfCommand(page)).rounds.value).toBeGreaterThanOrEqual(3);

    await show(page, 'Replay');
    await page.locator('.member', { hasText: 'orc yet to arrive' }).waitFor();
    expect(await page.locator('.token').count()).toBe(1);
    await page.locator('.middle input[type=range]').evaluate((slider) => {
      slider.value = Math.floor(slider.max * 0.8);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await expect.poll(() => page.locator('.token').count()).toBe(2);
  });

  test('each objective is set by its controls, and outlasts a new name and a removal', async () => {
    const page = await open(SKIRMISH);
    await choose(page, 'Objective', 'Hold out');
    await type(page, 'Rounds to hold out', '1');
    expect((await expectNumbersOfCommand(page)).rounds.value).toBe(1);

    await choose(page, 'Objective', 'Reach a place');
    await page.getByRole('alert').getByText('Paint the place to reach on the map, with Goal.').waitFor();
    await page.locator('.palette label', { hasText: 'Goal' }).click();
    await drag(page, [0, 2], [0, 3]);
    expect((await expectNumbersOfCommand(page)).rounds.value).toBe(1);
    expect(parse(await saved(page)).map.grid).toBe('A......B\n........\nG.......\nG.......\n');
    await show(page, 'Replay');
    await page.locator('.shows-replay .goal').first().waitFor();
    expect(await page.locator('.shows-replay .goal').count()).toBe(2);

    await choose(page, 'Objective', 'Kill one foe');
    await card(page, 'orc');
    await type(page, 'Name', 'Grash');
    expect((await sides(page)).party.objective).toEqual({ kill: 'Grash' });
    expect(await button(page, 'Number of Grash: less').isDisabled()).toBe(true);

    await choose(page, 'Objective', 'Protect someone');
    await button(page, 'Add a captive').click();
    await expectNumbersOfCommand(page);
    expect((await sides(page)).party.objective).toEqual({ protect: 'captive' });
    await choose(page, 'Objective', 'Hold out');
    expect((await sides(page)).party).toEqual({ ...parse(SKIRMISH).sides.party, objective: { survive: 5 } });
    await button(page, 'Undo').click();
    await button(page, 'Remove captive').click();
    await page.getByText('With captive gone, the objective is to beat every foe.').waitFor();
    await expectNumbersOfCommand(page);
    expect((await sides(page)).party).toEqual(parse(SKIRMISH).sides.party);
  });

  test("a monster's card measures its level on request, and again after a change", async () => {
    const page = await open(SKIRMISH.replace('use: brute', 'use: brute, level: 5'));
    const measured = async () => {
      await button(page, 'Measure its level').click();
      return Number(
        await page.locator('.measure p', { hasText: 'Printed level 5, measured' }).locator('b').textContent(),
      );
    };
    await card(page, 'fighter');
    expect(await page.locator('.measure').count()).toBe(0);
    await card(page, 'orc');
    expect(await measured()).toBeCloseTo(5, 0);
    await type(page, 'Hit points', '200');
    expect(await measured()).toBeGreaterThan(7);
  });
});
