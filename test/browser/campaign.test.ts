import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeEstimate } from '../../src/report/numbers.js';
import { resultOfScenario } from '../support/cli.js';
import { inChromium, PHONE } from './harness.js';
import { button, downloaded, drop, field, plannerOn, SKIRMISH, saved, settled, type } from './planner.js';

const roster = (...rows) => `name,level,hp,ac,fort,ref,will,attack,damage\n${rows.join('\n')}\n`;
const HEROES = roster('Mira,3,38,19,16,14,13,+8,1d8+4', 'Tobb,3,31,16,13,17,14,+8,2d6+3');
const BEASTS = roster(
  'Black bear,2,30,14,14,12,11,+5,1d8+3',
  'Cave bear,5,60,17,17,14,13,+8,1d10+4',
  'Wolf,2,25,15,13,14,12,+6,1d6+2',
);
const upload = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

inChromium('keeping a campaign', (visit) => {
  const open = plannerOn(visit);
  const fromLibrary = async (page, name) => {
    await button(page, 'Encounters').click();
    await button(page, name).click();
  };

  test('on a phone, a night of three fights is prepared for one imported party, and comes back from one file', async () => {
    const page = await open(undefined, PHONE);
    await fromLibrary(page, 'New encounter');
    await button(page, 'Add to party').click();
    expect(await page.getByLabel('Open files').getAttribute('accept')).toContain('.dnd4e,.monster,.xml');
    await page.getByLabel('Open files').setInputFiles(upload('heroes.csv', HEROES));
    await button(page, 'Add all 2').click();
    await button(page, 'Kept parties').click();
    await type(page, 'Name of the party', 'Tuesday');
    await page.getByText('Kept as Tuesday.').waitFor();

    await drop(page, 'beasts.csv', BEASTS);
    await page.getByText('The bestiary has 3 creatures from beasts.csv').waitFor();
    await page.reload();
    await button(page, 'Add to foes').click();
    await field(page, 'Find by name').fill('bear');
    await field(page, 'To level').fill('3');
    await button(page, 'Add Black bear').click();
    await type(page, 'Name of the encounter', 'The den');

    await fromLibrary(page, 'Duplicate The den');
    await type(page, 'Number of black bear', '2');
    await fromLibrary(page, 'New for Tuesday');
    await type(page, 'Name of the encounter', 'The ridge');
    await button(page, 'Add to foes').click();
    await field(page, 'Find by name').fill('wolf');
    await button(page, 'Add Wolf').click();

    await page.getByRole('button', { name: /^mira/i }).click();
    await type(page, 'Hit points', '44');
    await button(page, 'Kept parties').click();
    await button(page, 'Update Tuesday').click();
    await button(page, 'Write over it, in 2 encounters').click();

    await fromLibrary(page, 'Chain them into a day');
    for (const name of ['The den', 'The den (copy)', 'The ridge']) await button(page, name).click();
    await field(page, 'Before fight 3').selectOption('none');
    await page.locator('.prospects[data-state=done]').waitFor();
    expect(await page.locator('dialog').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
    const day = await downloaded(page, "Save the day's file");
    expect(parse(day).sides.party.creatures.mira.hp).toBe(44);
    expect(Object.values(parse(day).steps).map(({ rest, sides }) => rest ?? sides.foes.creatures)).toMatchObject([
      { 'black bear': { hp: 30 } },
      'short',
      { 'black bear': { count: 2 } },
      { wolf: { hp: 25 } },
    ]);
    const { metrics } = resultOfScenario(day, ['--workers', '1']).cells[0];
    expect(await page.locator('.prospects dd').allTextContents()).toEqual(
      ['finished', 'any_death', 'all_dead'].map((name) =>
        Object.values(writeEstimate(metrics[name], 'percent')).join(' '),
      ),
    );
    await button(page, 'Close').click();

    await button(page, 'Encounters').click();
    const campaign = await downloaded(page, 'Save everything');
    const other = await open();
    await button(other, 'Encounters').click();
    await other.getByLabel('Restore').setInputFiles(upload('campaign.json', campaign));
    await other.getByText('Restored 7 things').waitFor();
    await button(other, 'Chain them into a day').click();
    expect(await downloaded(other, "Save the day's file")).toBe(day);
  });

  test('a kept party takes the place of another, and Undo brings that back', async () => {
    const page = await open();
    await button(page, 'Kept parties').click();
    await button(page, 'Keep this party').click();
    await drop(page, 'skirmish.yaml', SKIRMISH);
    await page.getByText('Not as any kept party is.').waitFor();
    await button(page, 'Kept parties').click();
    await button(page, 'Use Party 1 here').click();
    await settled(page);
    expect(await page.locator('.piece.friend').count()).toBe(4);
    await button(page, 'Undo').click();
    expect(await saved(page)).toBe(SKIRMISH);
  });
});
