import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { exactDisease } from './exact/disease.js';
import { exactDuel } from './exact/duel.js';
import { bleedsOut, exactFall4e, exactFall35 } from './exact/fall.js';
import { exactInjury } from './exact/injury.js';
import { ROOT, resultOf, resultOfScenario } from './support/cli.js';

const pathOf = (name) => join(ROOT, 'scenarios', 'examples', `${name}.yaml`);
const example = (name) => parse(readFileSync(pathOf(name), 'utf8'));
const runs = (count) => ['--runs', String(count), '--workers', '1'];

/** A rate's standard error comes from the exact answer, and a mean's from the engine's own interval. */
function expectAgreement(cell, exact) {
  for (const [metric, answer] of Object.entries(exact)) {
    const { value, low, high, n } = cell.metrics[metric];
    const isMean = ['damage', 'con_lost', 'hours_to_good'].includes(metric);
    const error = isMean ? (high - low) / (2 * 1.96) : Math.sqrt(Math.max(0, answer * (1 - answer)) / n);
    const label = `${cell.variant} ${JSON.stringify(cell.params)} ${metric}: ${value} against ${answer}`;
    expect(Math.abs(value - answer), label).toBeLessThanOrEqual(4 * error + 1e-9);
  }
}

function expectCells({ cells }, answers) {
  expect(cells).toHaveLength(answers.length);
  for (const [index, cell] of cells.entries()) expectAgreement(cell, answers[index]);
}

function expectListed(exact, listed) {
  for (const [metric, answer] of Object.entries(listed)) expect(exact[metric], metric).toBeCloseTo(answer, 4);
}

describe('duel.yaml', () => {
  const fighter = { hp: 30, ac: 17, initiative: 1, bonus: 6, sides: 8, flat: 4 };
  const orc = { hp: 28, ac: 15, initiative: 0, bonus: 5, sides: 12, flat: 3 };

  it('gives the listed answer', () => {
    const exact = exactDuel('4e', fighter, orc);
    expectListed(exact, { win: 0.6533, draw: 0 });
    expectCells(resultOf([pathOf('duel'), ...runs(60_000)]), [exact]);
  });

  it('agrees in 3.5e, with confirmed critical hits and a last swing at 0', () => {
    const result = resultOfScenario({ ...example('duel'), rules: '3.5e' }, runs(60_000));
    expectCells(result, [exactDuel('3.5e', fighter, orc)]);
  });
});

describe('skirmish.yaml', () => {
  it('wins as often as 60 million fights of bench/baseline-loop.mjs', () => {
    expectCells(resultOf([pathOf('skirmish'), ...runs(50_000)]), [{ win: 0.784 }]);
  });
});

describe('fall.yaml', () => {
  const fall = (rules, creature, feet) =>
    resultOfScenario({ kind: 'fall', rules, creature: { hero: true, ...creature }, sweep: { feet } }, runs(60_000));

  it('gives the listed answers', () => {
    const exact = [30, 80].map((feet) => exactFall4e({ hp: 31, feet }));
    expectListed(exact[0], { bloodied: 0.575, down: 0 });
    expectListed(exact[1], { down: 0.9515, killed: 0.4281, dead: 0.8097 });
    expectCells(resultOf([pathOf('fall'), ...runs(100_000)]), exact);
  });

  it('agrees in 3.5e', () => {
    const exact = [30, 80].map((feet) => exactFall35({ hp: 31, feet }));
    expectCells(resultOfScenario({ ...example('fall'), rules: '3.5e' }, runs(100_000)), exact);
  });

  it('agrees on Acrobatics in 4e', () => {
    const exact = [20, 80].map((feet) => exactFall4e({ hp: 31, feet, acrobatics: 8 }));
    expectCells(fall('4e', { hp: 31, skills: { acrobatics: 8 } }, [20, 80]), exact);
  });

  it('agrees on Tumble in 3.5e', () => {
    const exact = [60, 130].map((feet) => exactFall35({ hp: 31, feet, tumble: 6 }));
    expectCells(fall('3.5e', { hp: 31, skills: { tumble: 6 } }, [60, 130]), exact);
  });

  it('agrees on massive damage, below and above the cap of 20 dice', () => {
    const exact = [140, 300].map((feet) => exactFall35({ hp: 75, feet, fort: 7 }));
    expectCells(fall('3.5e', { hp: 75, fort: 7 }, [140, 300]), exact);
  });
});

describe('critical.yaml', () => {
  const exact = (changes) => exactInjury({ con: 14, fort: 4, overflow: 6, ...changes });

  it('gives the listed answers in every variant, and the exact Con lost and hours to Good', () => {
    const answers = [{}, { heal: 6 }, { conLowersFort: false }, { bedRest: true }, { baseDc: 6 }].map(exact);
    expectListed(answers[0], { critical: 0.4, dead_if_critical: 0.864 });
    for (const [index, dead] of [0.3456, 0.0252, 0.2228, 0.3376, 0.1678].entries()) {
      expectListed(answers[index], { dead });
    }
    expectCells(resultOf([pathOf('critical'), ...runs(100_000)]), answers);
  });

  it('gives the listed answer in plain 3.5e', () => {
    const answer = { dead: bleedsOut(-6) };
    expectListed(answer, { dead: 0.6561 });
    const result = resultOfScenario({ ...example('critical'), rules: '3.5e', variants: {} }, runs(100_000));
    expectCells(result, [answer]);
  });

  it('gives the same answers when the blow falls in a fight and the rest in its aftermath', () => {
    const hit = (damage) => ({ hit: { automatic: true, damage, use: 'encounter' } });
    const { creature } = example('critical');
    const medic = { ...creature, initiative: 50, skills: { heal: 6 }, attacks: hit(1) };
    const wolf = { hp: 1, con: 'none', initiative: 100, attacks: hit(25) };
    const scenario = {
      rules: ['3.5e', 'injury'],
      sides: {
        party: { tactics: { help: 'none' }, creatures: { hero: creature, medic } },
        wolves: { tactics: { target: 'first' }, creatures: { wolf } },
      },
      variants: { tended: { 'sides.party.tactics.help': 'heal_check' }, bed_rest: { bed_rest: true } },
    };
    const answers = [{}, { heal: 6 }, { bedRest: true }]
      .map(exact)
      .map(({ critical, dead, con_lost, hours_to_good }) => ({
        win: 1,
        any_critical: critical,
        any_death: dead,
        con_lost,
        hours_to_good,
      }));
    expectCells(resultOfScenario(scenario, runs(50_000)), answers);
  });

  it('agrees under other rulings, and in 4e where Fortitude is a defence', () => {
    const variants = {
      no_naturals: { 'rules.injury.saves.natural_rolls': false },
      first_at_10: { 'rules.injury.critical.first_save_counts': false },
      steep_relapse: { 'rules.injury.serious.relapse_adds_round': true },
    };
    const scenario = { ...example('critical'), rules: ['4e', 'injury'], variants };
    scenario.creature.fort = 20;
    const answers = [{}, { naturalRolls: false }, { firstDc: 10 }, { relapseStep: 1 }];
    expectCells(
      resultOfScenario(scenario, runs(100_000)),
      answers.map((ruling) => exact({ fort: 10, ...ruling })),
    );
  });
});

describe('disease.yaml', () => {
  it('gives the listed answer', () => {
    const exact = exactDisease({ bonus: 3, maintain: 11, improve: 16, stages: 3 });
    expectListed(exact, { final: 0.2899 });
    expectCells(resultOf([pathOf('disease'), ...runs(100_000)]), [exact]);
  });
});

describe('cliff-riders.yaml', () => {
  it('is fought to a finish', () => {
    const [cell] = resultOfScenario({ ...example('cliff-riders'), variants: {} }, runs(200)).cells;
    expect(cell.metrics.draw.value).toBeLessThan(0.02);
  });
});

describe('killed_by', () => {
  it('shares deaths between a blow and the fall that follows it', () => {
    // The one blow kills on a 4 of its d4. Otherwise the orc fails its save on 9 faces of 20, and the fall is fatal.
    const shove = { automatic: true, damage: '1d4', push: 1, use: 'encounter' };
    const scenario = {
      rules: '4e',
      map: { grid: '..v', legend: { v: { elevation: '-100 ft' } } },
      sides: {
        party: { creatures: { hero: { hp: 9, ac: 10, at: [0, 0], attacks: { shove } } } },
        foes: { creatures: { orc: { hp: 4, ac: 10, speed: 0, at: [1, 0] } } },
      },
    };
    const [{ killed_by }] = resultOfScenario(scenario, runs(10_000)).cells;
    expect(Object.keys(killed_by)).toEqual(['orc']);
    expectAgreement({ metrics: killed_by.orc }, { weapon: 1 / 4, fall: (3 / 4) * (9 / 20) });
  });
});
