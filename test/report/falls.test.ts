import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { crossingOf } from '../../src/report/findings/fall/crossing.js';
import { reportOf } from './support.js';

/** The chance that so many d10 come to at least `total`. */
function atLeast(dice, total) {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const next = Array(chances.length + 10).fill(0);
    for (const [sum, chance] of chances.entries())
      for (let face = 1; face <= 10; face++) next[sum + face] += chance / 10;
    chances = next;
  }
  return chances.slice(total).reduce((sum, chance) => sum + chance, 0);
}

/** For a lone 4e hero, who dies at minus half of full hit points. */
function exactHeights(hp) {
  const half = hp / 2;
  const least = (holds) => String(10 * Array.from({ length: 50 }, (_, index) => index + 1).find(holds));
  const hurts = (dice) => 5.5 * dice >= hp / 4;
  return [
    least(hurts),
    least((dice) => atLeast(dice, 2 * half) >= 0.05 && atLeast(dice, half) >= 0.25),
    least((dice) => atLeast(dice, hp + half) >= 0.25 && atLeast(dice, half) >= 0.5 && hurts(dice)),
  ];
}

const falls = (hp, feet, more = {}) => ({
  kind: 'fall',
  rules: '4e',
  runs: 4000,
  creature: { hero: true, level: 5, hp },
  sweep: { 'creature.start_hp': ['full', 'bloodied'], feet },
  ...more,
});

function heightsIn({ figures }) {
  const { head, rows } = figures.find(({ isHeadline }) => isHeadline);
  return ['painful', 'perilous', 'deadly'].map((name) => rows[0][head.indexOf(name)]);
}

describe('the painful, perilous and deadly heights', () => {
  test.each([30, 60, 100])('are those of the exact dice sums, for %i hit points', async (hp) => {
    expect(heightsIn(await reportOf(falls(hp, '10..280 by 10')))).toEqual(exactHeights(hp));
  });

  test.each([60, 100])(
    'are found to within a step between the heights of a thin grid, for %i hit points',
    async (hp) => {
      const found = heightsIn(await reportOf(falls(hp, [10, 70, 110, 140, 180, 240, 280])));
      for (const [index, feet] of exactHeights(hp).entries())
        expect(Math.abs(found[index] - feet)).toBeLessThanOrEqual(10);
    },
  );

  test('are not made up beyond either end of the grid', async () => {
    const report = await reportOf(falls(60, [50, 60]));
    expect(heightsIn(report)).toEqual(['50 or less', 'over 60', 'over 60']);
    expect(report.findings).toContain('not deadly even at 60 ft');
    expect(report.findings).not.toContain('spares the unbloodied');
  });

  test('leave out perilous where nobody fell while bloodied', async () => {
    const report = await reportOf(falls(30, [], { sweep: { feet: '10..100 by 10' } }));
    expect(heightsIn(report)).toEqual(exactHeights(30).with(1, '–'));
  });

  test('follow their settings, and own up when those put the names out of order', async () => {
    const report = await reportOf(falls(30, '10..100 by 10'), [
      'rules.fall.severity.significant_share=1',
      'rules.fall.severity.might=0.02',
    ]);
    expect(heightsIn(report)[0]).toBe('60');
    expect(report.findings).toContain('out of order at level 5: a fall is perilous before it is painful');
    expect(report.findings).toContain('at level 5 the lowest one has at least a 2% chance to kill');
  });

  test('are never put above the height at which the dice are capped', () => {
    const sample = (feet, effectiveFeet, measured) => ({
      feet,
      effectiveFeet,
      clause: { measured, needed: 0.25, isChance: false },
    });
    expect(crossingOf([sample(100, 100, 0.15), sample(500, 200, 0.3)]).feet).toBe(170);
  });
});

describe('the claim about 80 ft', () => {
  const fighter = { kind: 'fall', rules: '4e', runs: 2000, creature: { use: 'fighter', level: 1 }, feet: 80 };

  test.each([
    ['1d4', 'does not hold'],
    ['1d10', 'holds for a fighter left untended, but not for the impact alone'],
    ['1d20', 'holds, even with help at hand'],
  ])('is judged by the results, with falls of %s', async (dice, verdict) => {
    expect((await reportOf(fighter, [`rules.fall.damage.dice=${dice}`])).findings).toContain(
      `the text's claim ${verdict}.`,
    );
  });

  test.each(['feet=70', 'creature.level=2', 'creature.use=wizard', 'creature.start_hp=bloodied', 'rules=3.5e'])(
    'gets no verdict from a fall with %s',
    async (set) => {
      expect((await reportOf(fighter, [set])).findings).not.toContain('claim');
    },
  );
});

describe('an edited copy of the shipped study', () => {
  const shipped = parse(readFileSync(new URL('../../scenarios/fall-lethality.yaml', import.meta.url), 'utf8'));
  const small = Object.values(shipped.parts).map((part) => ({
    ...part,
    sweep: {
      level: [1, 4],
      'creature.use': ['fighter', 'wizard'],
      'creature.start_hp': ['full', 'bloodied'],
      'creature.skills.acrobatics': ['untrained', 'trained'],
      feet: [20, 80, 200],
    },
  }));
  const copy = (names) => ({
    ...shipped,
    name: names[0],
    runs: 200,
    parts: { [names[0]]: small[0], [names[1]]: small[1] },
  });

  test('gets the same findings and charts under any names', async () => {
    const [one, other] = [await reportOf(copy(['a', 'b'])), await reportOf(copy(['cliffs', 'pits']))];
    expect(other.sections).toEqual(one.sections);
    expect(one.sections.map(({ title }) => title)).toEqual([
      'How high is safe, and how high is deadly?',
      'Does 80 ft kill a first-level fighter?',
      'What does a fall do?',
      'What does Acrobatics buy?',
    ]);
  });

  test('has a heat map whose menus show the chances of the chosen cells', async () => {
    const { document, study } = await reportOf(copy(['a', 'b']));
    const script = document.querySelector('figure > script');
    runInNewContext(script.textContent, { document: { currentScript: script } });
    const wanted = ['down', 'bloodied', 'trained', 'wizard'];
    document.querySelectorAll('select').forEach((menu, index) => {
      menu.selectedIndex = [...menu.children].findIndex((option) => option.textContent === wanted[index]);
    });
    script.parentNode.onchange();
    const params = {
      level: 1,
      'creature.use': 'wizard',
      'creature.start_hp': 'bloodied',
      'creature.skills.acrobatics': 'trained',
      feet: 20,
    };
    const cell = study.result.cells.find((one) => JSON.stringify(one.params) === JSON.stringify(params));
    expect(document.querySelector('.heat tbody td').textContent).toBe(
      String(Math.round(100 * cell.metrics.down.value)),
    );
  });
});

test('cells that differ in something that no chart shows are never averaged together', async () => {
  const { figures } = await reportOf(falls(30, [], { runs: 100, sweep: { 'creature.hp': [20, 90], feet: [20, 80] } }));
  const { panels } = figures.find(({ kind }) => kind === 'heat maps');
  expect(panels.map(({ title }) => title)).toEqual(['4e, creature hp 20', '4e, creature hp 90']);
});

test('Acrobatics is found to take off half of an average check', async () => {
  const sweep = { 'creature.skills.acrobatics': ['untrained', 10] };
  const { figures } = await reportOf(falls(200, [], { feet: 100, sweep }));
  const [, , damage] = figures.find(({ title }) => title.startsWith('Trained')).rows[0];
  expect(Number(damage.value)).toBeCloseTo(-10, 0);
});
