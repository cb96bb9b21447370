import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DESKTOP, inChromium, PATIENCE, PHONE } from '../browser/harness.js';
import { folderWith, perilous } from '../support/cli.js';

const fightOf = ({ hero = 'knight', side = 'orcs', attack = 'axe' } = {}) => ({
  rules: '4e',
  runs: 60,
  map: { grid: 'A..B\n...B\nvvvv\n', legend: { v: { elevation: '-30 ft' } } },
  sides: {
    party: { creatures: { [hero]: { hero: true, hp: 40, ac: 17, attacks: { sword: { bonus: 6, damage: '1d8+4' } } } } },
    [side]: {
      creatures: { orc: { count: 2, hp: 12, ac: 15, attacks: { [attack]: { bonus: 5, damage: '9', push: 1 } } } },
    },
  },
});

function reportOf(scenario) {
  const folder = folderWith({ 'test.yaml': scenario });
  const { status, stdout, stderr } = perilous(['run', 'test.yaml', '--workers', '1'], folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { address: pathToFileURL(join(folder, 'reports', 'test.html')).href, folder, stdout };
}

const button = (page, name) => page.getByRole('button', { name });
const sheetsIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

inChromium('a report in a browser', (visit) => {
  test.each([
    ['on a map', fightOf()],
    ['with no map', { ...fightOf(), map: undefined }],
  ])('plays, steps and scrubs a fight %s, on a phone', async (_, scenario) => {
    const { address, folder } = reportOf(scenario);
    const page = await visit(address, { ...PHONE, colorScheme: 'dark' });
    const slider = page.getByRole('slider');
    const knight = page.locator('.member').first();
    await button(page, /^Disastrous/).click();
    expect(await knight.textContent()).toContain('40/40');
    expect(await page.locator('.token').count()).toBe(3);

    await button(page, 'Step').click();
    expect(await page.locator('.beat').first().textContent()).toContain('initiative');
    await button(page, 'Play').click();
    await expect.poll(async () => Number(await slider.inputValue()), PATIENCE).toBeGreaterThan(2);
    await button(page, 'Pause').click();

    await button(page, /knight (drops|dies)/)
      .first()
      .click();
    expect(await knight.textContent()).toMatch(/dying|dead/);
    await slider.fill(await slider.getAttribute('max'));
    expect(await knight.textContent()).toContain('dead');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    const [, trial] = /Trial (\d+)/.exec(await page.locator('.player > p').textContent());
    const { events } = JSON.parse(perilous(['replay', 'test.yaml', '--trial', trial, '--json'], folder).stdout);
    const { natural, total, against, modifiers } = events.find(({ roll }) => roll).roll;
    await slider.fill('0');
    while ((await page.locator('.roll').count()) === 0) await button(page, 'Step').click();
    const reasons = modifiers.map(({ value, reason }) => `+${value} ${reason}`);
    expect(await page.locator('.roll > span').allTextContents()).toEqual([
      `d20 ${natural}`,
      ...reasons,
      `= ${total} against ${against}`,
    ]);
  });

  test('keeps hostile names as text in the page, the player, the terminal and a downloaded CSV', async () => {
    const hero = '=1+1</script><img src=x onerror=alert(1)>';
    const side = '<!--<script>\u2028"><svg onload=alert(1)>';
    const attack = "\u001b[31m'`\u202e\nNote: forged";
    const { address, stdout } = reportOf(fightOf({ hero, side, attack }));
    expect(stdout).toContain(hero);
    expect(stdout).toContain('\\u001b[31m');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e|^Note: forged/mu);

    const page = await visit(address, DESKTOP);
    expect(await page.locator('.headline').textContent()).toContain(hero);
    expect(await page.locator('.member').first().textContent()).toContain(hero);
    expect(await page.locator('.roster h4').last().textContent()).toBe(side);
    expect(await page.locator('img, [onerror], [onload]').count()).toBe(0);
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a[download]').first().click()]);
    const [row] = parse(readFileSync(await download.path()), { columns: true });
    expect(row).toMatchObject({ hero: `'${hero}`, series: 'goes down' });
  });

  test('says how the three fights went when scripts are off', async () => {
    const page = await visit(reportOf(fightOf()).address, { ...DESKTOP, javaScriptEnabled: false });
    expect(await page.locator('.replays li').last().textContent()).toMatch(/^Disastrous: lost in .* 1 dead/);
  });

  test.each([
    ['a few levels', [1, 3, 6, 11, 16, 21, 26, 30]],
    ['every level', '1..30'],
  ])('prints the fall tables for %s on one sheet', async (_, level) => {
    const sweep = { 'creature.start_hp': ['full', 'bloodied'], feet: [10, 50, 100, 200, 500] };
    const { address } = reportOf({
      kind: 'fall',
      runs: 100,
      creature: { use: 'fighter' },
      parts: {
        fourth: { rules: '4e', sweep: { ...sweep, level } },
        third: { rules: '3.5e', sweep: { ...sweep, level: level === '1..30' ? '1..20' : [1, 11, 20] } },
      },
    });
    const page = await visit(address, DESKTOP);
    expect(sheetsIn(await page.pdf())).toBeGreaterThan(1);
    for (const format of ['A4', 'Letter']) {
      await page.evaluate(() => Object.assign(window, { print() {} }) && null);
      await button(page, /one sheet/).click();
      expect(sheetsIn(await page.pdf({ format }))).toBe(1);
    }
  });
});
