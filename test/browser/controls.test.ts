import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inChromium } from './harness.js';
import {
  button,
  drag,
  expectNumbersOfCommand,
  field,
  plannerOn,
  SKIRMISH,
  saved,
  settled,
  show,
  type,
} from './planner.js';

const TROLLS = `rules: 4e
runs: 200
sides:
  party:
    creatures:
      knight: { hp: 60, ac: 10, attacks: { axe: { automatic: true, damage: 21 } } }
  foes:
    creatures:
      troll: { count: 2, level: 5, hp: 63, ac: 16, attacks: { claw: { automatic: true, damage: 12 } } }
`;

inChromium('the controls', (visit) => {
  const open = plannerOn(visit);
  const card = (page, name) => page.locator('.troop .line .who', { hasText: name }).click();
  const file = async (page) => parse(await saved(page));

  test('a card works with no foe, a double click removes one hero, and a higher level lowers nobody', async () => {
    const party =
      '{ fighter: { use: fighter }, rogue: { use: rogue }, cleric: { use: cleric }, wizard: { use: wizard, level: 6 } }';
    const page = await open(`rules: 4e\nsides: { party: { creatures: ${party} }, foes: { creatures: {} } }`);
    await button(page, 'Remove rogue').dblclick();
    await card(page, 'fighter');
    const hp = async () => Number(await field(page, 'Hit points').getAttribute('placeholder'));
    const before = await hp();
    expect(before).toBeGreaterThan(1);
    await button(page, 'Party level: more').click();
    await expect.poll(hp).toBeGreaterThan(before);
    expect((await file(page)).sides.party).toEqual({
      level: 2,
      creatures: { fighter: { use: 'fighter' }, cleric: { use: 'cleric' }, wizard: { use: 'wizard', level: 7 } },
    });
  });

  test('Suggest offers one troll fewer, a lowered troll shows what is played, and Undo in a box is true', async () => {
    const page = await open(TROLLS);
    await button(page, 'Suggest').click();
    await button(page, 'Apply: Use 1 × troll, not 2').click();
    await card(page, 'troll');
    await button(page, 'Level: less').click();
    const hp = field(page, 'Hit points');
    const lowered = await hp.inputValue();
    await page.locator('.caveats').getByText(`63 to ${lowered} hit points`).waitFor();
    await hp.selectText();
    await page.keyboard.type('40');
    await hp.press('Enter');
    expect((await file(page)).sides.foes.creatures.troll).toMatchObject({ hp: 40, level: 4 });
    await hp.press('7');
    await hp.press('Control+z');
    await expect.poll(() => hp.inputValue()).toBe('40');
    await hp.press('Control+z');
    await expect.poll(() => hp.inputValue()).toBe(lowered);
    expect((await file(page)).sides.foes.creatures.troll).toMatchObject({ hp: 63, level_offset: -1 });
  });

  test('a placed hero gains a pushing attack and a flying mount, and the map shows both height and rider', async () => {
    const page = await open(
      SKIRMISH.replace('{ use: fighter }', '{ use: fighter, at: [0, 0] }\n      cleric: { use: cleric, at: [1, 1] }'),
    );
    await card(page, 'fighter');
    await button(page, 'Add an attack or power').click();
    await page.getByRole('button', { name: /^A melee attack/ }).click();
    await button(page, 'Edit strike').click();
    await type(page, 'Push, ft', '10');
    const text = field(page, 'All of strike');
    await expect.poll(() => text.inputValue()).toContain('push: 10 ft');
    await text.fill(`${await text.inputValue()}hit: { condition: prone }`);
    await button(page, 'Apply').click();
    await field(page, 'Mount').selectOption('griffon');
    await page.getByText("The mount's numbers").click();
    await type(page, 'Starts this high, ft', '15');
    await page.getByRole('button', { name: /^fighter on a griffon, 15 ft up, at/ }).waitFor();
    await page.getByText('on griffon ↑15 ft').waitFor();
    await field(page, 'How hard they play').selectOption('ruthless');
    await expectNumbersOfCommand(page);
    const { party, foes } = (await file(page)).sides;
    expect(party.creatures.fighter.attacks.strike).toMatchObject({ push: '10 ft', hit: { condition: 'prone' } });
    expect([party.creatures.cleric.at, foes.tactics]).toEqual([[1, 1], { style: 'ruthless' }]);
  });

  test("a house rule's number shows the risk before and after, and the rule stays on when File changes it", async () => {
    const page = await open(TROLLS.replace('count: 2, ', ''));
    await settled(page);
    await show(page, 'Rules');
    await page.getByRole('checkbox', { name: /^Quick fights/ }).check();
    const [before] = Object.values(await settled(page));
    await type(page, 'Quick fights: Set damage', '9 * damage');
    const [now] = Object.values(await settled(page));
    expect(Number.parseFloat(now)).toBeGreaterThan(30);
    expect(await page.locator('.comparison span').allTextContents()).toEqual([
      'Someone dies',
      `Before: ${before}`,
      `Now: ${now}`,
    ]);
    await show(page, 'File');
    await field(page, 'Scenario file').fill((await saved(page)).replace('9 * damage', '3 * damage'));
    await show(page, 'Rules');
    expect(await page.getByRole('checkbox', { name: /^Quick fights/ }).isChecked()).toBe(true);
    expect(await field(page, 'Quick fights: Set damage').inputValue()).toBe('3 * damage');
  });

  test('the map takes a brush over paint, a longer wall, a deeper pit and a locked door, and a replay keeps its place', async () => {
    const fixtures =
      '  legend: { v: { elevation: -10 ft } }\n  paint: { v: [5, 2, 5, 3] }\n  walls: [[[3, 0], [3, 1]]]\n  doors: { gate: { from: [3, 0], to: [3, 1] } }\n';
    const page = await open(SKIRMISH + fixtures);
    const tool = (name) => page.getByRole('radio', { name, exact: true }).check();
    await button(page, 'fighter, at 0, 0').waitFor();
    await drag(page, [0, 0], [1, 2]);
    await tool('Floor');
    await drag(page, [5, 2], [6, 2]);
    await tool('Thin wall');
    await drag(page, [2.5, -0.4], [2.5, 1.5]);
    await type(page, 'Pit depth, ft', '45');
    await field(page, 'Gate, at 3, 0').selectOption('locked');
    const { sides, map } = await file(page);
    expect([sides.party.creatures.fighter.at, sides.foes.creatures.orc.at]).toEqual([[1, 2], undefined]);
    expect(map).toMatchObject({
      grid: 'A......B\n........\n........\n.....v..\n',
      legend: { v: { elevation: '-45 ft' } },
      walls: [
        [
          [3, 0],
          [3, 2],
        ],
      ],
      doors: { gate: { locked: true } },
    });
    await page.reload();
    await tool('Pit');
    expect(await field(page, 'Feet').inputValue()).toBe('45');

    await settled(page);
    await show(page, 'Replay');
    await page.getByRole('button', { name: /^Lucky/ }).click();
    for (let step = 0; step < 3; step++) await button(page, 'Step').click();
    expect((await page.locator('.player .rulers text').allTextContents()).join('')).toBe('012345670123');
    await show(page, 'Map');
    await show(page, 'Replay');
    expect(await page.getByRole('slider').inputValue()).toBe('3');
    expect(await page.getByRole('button', { name: /^Lucky/ }).getAttribute('aria-pressed')).toBe('true');
  });
});
