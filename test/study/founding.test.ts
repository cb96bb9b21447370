import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { studyOf } from '../report/support.js';
import { folderWith, perilous } from '../support/cli.js';

const metricsOf = async (scenario) => (await studyOf(scenario)).result.cells[0].metrics;
const expectNear = ({ value, n }, exact) =>
  expect(Math.abs(value - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / n));

describe('recovery without help', () => {
  // By the SRD: each round, then each hour, then each day, a 10% chance to move on, or else one hit point is lost.
  const dies = (hp, stages) =>
    hp <= -10 ? 1 : stages === 0 ? 0 : 0.1 * dies(hp, stages - 1) + 0.9 * dies(hp - 1, stages);
  const dropped = (rules, more) => ({
    kind: 'recovery',
    rules,
    runs: 20_000,
    creature: { use: 'fighter' },
    overflow: 2,
    ...more,
  });
  const UNAIDED = ['3.5e', { 'dying.unaided': true }];

  test('is off by default, so the stable are safe', async () => {
    expectNear((await metricsOf(dropped('3.5e'))).dead, dies(-2, 1));
  });

  test('kills as many as the SRD says', async () => {
    expectNear((await metricsOf(dropped(UNAIDED))).dead, dies(-2, 3));
  });

  test('leaves the tended alone', async () => {
    const [off, on] = await Promise.all(
      ['3.5e', UNAIDED].map((rules) => metricsOf(dropped(rules, { tended: { heal: 0 } }))),
    );
    expect(on.dead).toEqual(off.dead);
  });
});

test('a recovery takes its excess damage from the blow that dropped a hero', async () => {
  const body = { ac: 10, fort: 0, ref: 0, will: 0 };
  const { overflow, dead } = await metricsOf({
    kind: 'recovery',
    rules: '3.5e',
    runs: 20_000,
    dropped_in: {
      sides: {
        party: { creatures: { ann: { ...body, hero: true, hp: 10 } } },
        foes: { creatures: { ogre: { ...body, hp: 50, attacks: { club: { automatic: true, damage: 7 } } } } },
      },
    },
  });
  expect(overflow.value).toBe(4);
  expectNear(dead, 0.9 ** 6);
});

// A 4e hero dies at minus half its hit points, and 10 ft deals at most 10.
test.each([
  ['4e', 'full', 40],
  ['4e', 'bloodied', 20],
  ['3.5e', 'full', 60],
])('in %s, from %s health, the safe height of a 30 hp hero is %i ft', async (rules, start_hp, feet) => {
  const { outcomes } = await studyOf({
    kind: 'fall',
    rules,
    runs: 1,
    creature: { hero: true, hp: 30, fort: 0, start_hp },
    feet: 10,
  });
  expect(outcomes[0].facts.safeFeet).toBe(feet);
});

describe('the three studies, at few runs', () => {
  test('answer in 25 lines each, and for every level in the index', () => {
    const folder = folderWith();
    const read = (name) => readFileSync(join(folder, 'reports', name), 'utf8');
    for (const [study, runs] of [
      ['fall-lethality', 100],
      ['mount-xp', 4],
      ['critical-condition', 100],
    ]) {
      const { status, stdout } = perilous(['run', study, '--runs', String(runs)], folder);
      expect(status).toBe(0);
      expect(stdout.trim().split('\n').length, study).toBeLessThanOrEqual(25);
      expect(stdout).not.toMatch(/[{}]|\b(injury|dying|fall)\.[a-z]/);
    }
    const { document } = parseHTML(read('index.html'));
    expect(document.querySelectorAll('#level option')).toHaveLength(30);
    expect(document.querySelectorAll('section > figure svg').length).toBeGreaterThanOrEqual(3);
    for (const level of [3, 6, 7, 20]) {
      const answers = [...document.querySelectorAll(`[data-level="${level}"] .headline`)];
      expect(answers.map(({ textContent }) => textContent.includes(`level ${level}`))).toEqual([true, true, true]);
    }
    const rows = parse(read('mount-xp.csv'), { columns: true });
    const levels = (name, actions) =>
      new Set(
        rows.filter((row) => row.mount_name === name && row.mount_actions === actions).map((row) => row.party_level),
      ).size;
    expect(['warhorse', 'hippogriff'].flatMap((name) => [levels(name, 'shared'), levels(name, 'independent')])).toEqual(
      [30, 30, 30, 30],
    );
  });
});

describe('a report of cliff-road', () => {
  const folder = {};
  const said = () => {
    folder.path = folderWith();
    return perilous(['run', 'cliff-road', '--runs', '400', '--seed', 'a b', '--set', 'level=4'], folder.path).stdout;
  };

  test('blames the push, gives replay commands for those very fights, and links each chart to its own numbers', () => {
    expect(said().replace(/\s+/g, ' ')).toMatch(/came from a fall after the push of/);
    const { document } = parseHTML(readFileSync(join(folder.path, 'reports/cliff-road.html'), 'utf8'));
    const commands = [...document.querySelectorAll('code')]
      .map(({ textContent }) => textContent)
      .filter((text) => text.startsWith('perilous replay'));
    expect(commands.length).toBeGreaterThan(0);
    for (const command of commands) {
      expect(command).toMatch(/--seed 'a b'/);
      expect(command).toMatch(/--set '?level=4/);
    }
    const links = [...document.querySelectorAll('figure a[href^="data:text/csv"]')].map((link) =>
      link.getAttribute('href'),
    );
    expect(links.length).toBeGreaterThan(2);
    expect(new Set(links).size).toBe(links.length);
  });
});
