import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inChromium } from './harness.js';
import { button, expectNumbersOfCommand, field, plannerOn, SKIRMISH, saved } from './planner.js';

const THIRD_EDITION = `Bog Lurker
Medium Aberration
Hit Dice: 2d8+4 (13 hp)
Initiative: +1
Speed: 30 ft. (6 squares)
Armor Class: 14 (+1 Dex, +3 natural), touch 11, flat-footed 13
Base Attack/Grapple: +1/+3
Attack: Claw +3 melee (1d4+2)
Full Attack: 2 claws +3 melee (1d4+2)
Space/Reach: 5 ft./5 ft.
Special Attacks: Mournful wail
Special Qualities: Darkvision 60 ft.
Saves: Fort +2, Ref +1, Will +3
Abilities: Str 14, Dex 12, Con 14, Int 4, Wis 11, Cha 6
Challenge Rating: 1
`;

const FOURTH_EDITION = `Reed Stalker Level 2 Skirmisher
Medium natural humanoid XP 125
Initiative +5 Senses Perception +6
HP 37; Bloodied 18
AC 16; Fortitude 13, Reflex 15, Will 12
Speed 6
m Spear (standard; at-will) ✦ Weapon
+7 vs. AC; 1d8 + 3 damage.
Vanish in the Reeds (minor; encounter)
The stalker becomes one with the marsh until dawn.
Alignment Unaligned Languages Common
Str 12 (+2) Dex 15 (+3) Wis 11 (+1)
Con 13 (+2) Int 9 (+0) Cha 8 (+0)
`;

const VTT_MAP = {
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 7, y: 5 }, pixels_per_grid: 70 },
  line_of_sight: [
    [
      { x: 3, y: 0 },
      { x: 3, y: 3 },
    ],
  ],
  portals: [],
};

inChromium('bringing things in', (visit) => {
  const open = plannerOn(visit);
  const paste = async (page, text) => {
    await button(page, 'Add to foes').click();
    await field(page, 'Stat block').fill(text);
  };

  test('a pasted stat block says what is not played, and joins in its own edition or converted', async () => {
    const page = await open(SKIRMISH);
    await paste(page, 'a shopping list');
    await page.getByText('holds nothing in a format that can be imported').waitFor();
    await field(page, 'Stat block').fill(THIRD_EDITION);
    await page
      .locator('dialog .unplayed')
      .getByText(/mournful wail/i)
      .waitFor();
    await button(page, 'Convert to 4e and add').click();
    await expectNumbersOfCommand(page);
    await page
      .locator('.caveats')
      .getByText(/mournful wail/i)
      .waitFor();

    await button(page, 'Undo').click();
    await paste(page, THIRD_EDITION);
    await button(page, 'Switch to 3.5e and add').click();
    await page
      .locator('.troop', { hasText: 'bog lurker' })
      .getByText(/13\shp · AC\s14/)
      .waitFor();
    expect(parse(await saved(page)).rules).toBe('3.5e');
  });

  test('a 4e stat block joins a 4e fight with its numbers, and its card says what is not played', async () => {
    const page = await open(SKIRMISH);
    await paste(page, FOURTH_EDITION);
    await button(page, 'Add Reed Stalker').click();
    await page.getByRole('button', { name: /^reed stalker.*37\shp · AC\s16/i }).click();
    expect(await field(page, 'spear damage').inputValue()).toBe('1d8+3');
    await page
      .locator('.stat-card .unplayed')
      .getByText(/vanish in the reeds/i)
      .waitFor();
    await expectNumbersOfCommand(page);
  });

  test('a character file comes through the picker, and a bad one is named', async () => {
    const page = await open(SKIRMISH);
    await button(page, 'Add to party').click();
    const picker = page.getByLabel('Open files');
    expect((await picker.getAttribute('accept')).split(',')).toContain('.dnd4e');
    await picker.setInputFiles({
      name: 'torn.dnd4e',
      mimeType: 'text/xml',
      buffer: Buffer.from('<D20Character><Char'),
    });
    await page
      .getByRole('dialog')
      .getByText(/^torn\.dnd4e/)
      .waitFor();
    await picker.setInputFiles('test/fixtures/xml/scout.dnd4e');
    await button(page, 'Add Will').click();
    await page.getByRole('button', { name: /^will.*Level 6.*48\shp · AC\s20/i }).waitFor();
    await expectNumbersOfCommand(page);
    expect(parse(await saved(page)).sides.party.creatures.will).toMatchObject({ hero: true, hp: 48, ref: 19 });
  });

  test('a Universal VTT file becomes the map, with everyone on it', async () => {
    const page = await open(SKIRMISH);
    await button(page, 'Another map').click();
    const file = { name: 'cellar.dd2vtt', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(VTT_MAP)) };
    await page.getByLabel('Open a map file').setInputFiles(file);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.locator('.notice li', { hasText: /^The file has no heights.*Paint them with Pit, Ledge/ }).waitFor();
    await expectNumbersOfCommand(page);
    const { grid, walls } = parse(await saved(page)).map;
    expect([grid.trim().split('\n').length, walls.flat(2)]).toEqual([5, [3, 0, 3, 3]]);
  });
});
