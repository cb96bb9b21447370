import { expect, test } from 'vitest';
import { featuresOf } from '../../src/report/features.js';
import { framesOf } from '../../src/report/replay/frames.js';
import { pack, unpack } from '../../src/report/replay/packed.js';
import { reelOf } from '../../src/report/replay/reel.js';
import { MOST_LINES } from '../../src/study/detail/recording.js';
import { sampleAhead } from '../../src/study/detail/sample.js';
import { replayTrial } from '../../src/study/replay/replay.js';
import { DUEL, reportOf, studyOf } from './support.js';

async function sampleOf(scenario) {
  const study = await studyOf(scenario);
  const [{ detail }] = featuresOf(study);
  return { detail, study, metrics: study.result.cells[0].metrics };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

const CLIFF = {
  rules: '4e',
  runs: 40,
  level: 2,
  map: { grid: 'AA..BB\nAA..BB\nvvvvvv\n', legend: { v: { elevation: '-40 ft' } } },
  sides: {
    party: { creatures: { fighter: { use: 'fighter' }, cleric: { use: 'cleric' } } },
    foes: {
      creatures: {
        orc: { use: 'brute', count: 3, attacks: { shove: { bonus: 9, damage: '2d8+6', push: 2 } } },
      },
    },
  },
};

test.each([0, 7, Infinity])('a sample is the same with a head start of %d fights', async (fights) => {
  const { detail, study } = await sampleOf(CLIFF);
  let left = fights;
  await sampleAhead(study.plan.cells[0], () => left-- > 0);
  expect(featuresOf(study)[0].detail).toEqual(detail);
});

test('a sample of every trial agrees with the tallies of the run', async () => {
  const { detail, metrics } = await sampleOf(DUEL);
  const [{ down, spends }] = detail.heroes;
  expect(detail.fights).toBe(200);
  expect(down).toEqual(metrics.any_down);
  expect(detail.fatal / 200).toBe(metrics.any_death.value);
  expect(sum(detail.rounds) / 200).toBeCloseTo(metrics.rounds.value, 10);
  expect(spends.hp.value).toBeGreaterThan(10);
});

test('without surges, the hit points spent are the cost', async () => {
  const { detail, metrics } = await sampleOf({ ...DUEL, rules: '3.5e' });
  expect(detail.heroes[0].spends.hp.value / 30).toBeCloseTo(metrics.cost.value, 5);
});

test('nonlethal damage counts among the hit points spent', async () => {
  const scenario = structuredClone({ ...DUEL, rules: '3.5e' });
  for (const { attacks } of Object.values(scenario.sides.orcs.creatures))
    for (const attack of Object.values(attacks)) attack.nonlethal = true;
  const { detail, metrics } = await sampleOf(scenario);
  expect(metrics.cost.value).toBeGreaterThan(0.3);
  expect(detail.heroes[0].spends.hp.value / 30).toBeCloseTo(metrics.cost.value, 5);
});

test('damage and knock-outs go to the power behind them, and like creatures are counted together', async () => {
  const { detail } = await sampleOf({
    rules: ['4e', { 'attack.critical': false }],
    runs: 50,
    sides: {
      party: { creatures: { knight: { hero: true, hp: 900, ac: 1, attacks: { sword: { bonus: 50, damage: '7' } } } } },
      rats: {
        creatures: {
          rat: { count: 2, hp: 20, ac: 1, resist: { all: 2 }, attacks: { bite: { bonus: 50, damage: '3' } } },
        },
      },
    },
  });
  const byName = Object.fromEntries(detail.contributions.map((one) => [`${one.owner} ${one.power}`, one]));
  expect(Object.keys(byName).sort()).toEqual(['knight sword', 'rat bite']);
  // Four blows of 5 kill each rat, and only a natural 1 misses.
  expect(byName['knight sword']).toMatchObject({ damage: { value: 40 }, downs: { value: 2 } });
  expect(byName['knight sword'].uses.low).toBeLessThan(8 / 0.95);
  expect(byName['knight sword'].uses.high).toBeGreaterThan(8 / 0.95);
  expect(byName['rat bite'].damage.value).toBeCloseTo(detail.heroes[0].spends.hp.value, 10);
});

test('falls are counted where they end and credited to the push, and healing goes to the healer', async () => {
  const { detail } = await sampleOf(CLIFF);
  expect(detail.spots.falls.length).toBeGreaterThan(0);
  expect(new Set(detail.spots.falls.map(({ y }) => y))).toEqual(new Set([2]));
  expect(detail.contributions.filter(({ isFall }) => isFall)).toContainEqual(
    expect.objectContaining({ owner: 'orc', power: 'shove' }),
  );
  expect(detail.contributions.some(({ owner, healing }) => owner === 'cleric' && healing.value > 0)).toBe(true);
  const downs = sum(detail.contributions.filter(({ side }) => side !== 0).map((one) => one.downs.value));
  expect(downs * 40).toBeCloseTo(sum(detail.spots.party.map(({ count }) => count)), 6);
});

test('a change that is tried gives what a file with that change gives', async () => {
  const band = (count, hp) => ({
    ...DUEL,
    sides: {
      party: { creatures: { knight: { ...DUEL.sides.party.creatures.knight, hp: 60 } } },
      orcs: { creatures: { orc: { ...DUEL.sides.orcs.creatures.orc, count, hp } } },
    },
  });
  const { detail } = await sampleOf(band(3, 16));
  const written = await Promise.all([band(2, 16), band(3, 12)].map((scenario) => studyOf(scenario)));
  expect(detail.whatIfs.map(({ anyDeath }) => anyDeath)).toEqual(
    written.map(({ result }) => result.cells[0].metrics.any_death),
  );
  expect(detail.whatIfs[0].change.high).toBeLessThan(0);
});

test('leaving out a rider leaves out its mount, and the other riders keep theirs', async () => {
  const lancer = { use: 'soldier', level: 4, mount: { use: 'warhorse' } };
  const against = (creatures) => ({
    rules: '4e',
    runs: 60,
    sides: { party: { creatures: { fighter: { use: 'fighter', level: 6 } } }, foes: { creatures } },
  });
  const last = { ...lancer, level: 1 };
  const { detail } = await sampleOf(against({ first: lancer, last }));
  const { result } = await studyOf(against({ last }));
  const tried = detail.whatIfs.find(({ without }) => without?.kind === 'first');
  expect(tried.anyDeath).toEqual(result.cells[0].metrics.any_death);
});

test('a death too rare for the sample is searched for', async () => {
  const knight = { ...DUEL.sides.party.creatures.knight, hp: 105 };
  const { detail, metrics, study } = await sampleOf({
    ...DUEL,
    runs: 20_000,
    sides: { ...DUEL.sides, party: { creatures: { knight } } },
  });
  const { trial } = detail.recordings.disastrous.ending;
  expect(metrics.any_death.value).toBeGreaterThan(0);
  expect({ fights: detail.fights, fatal: detail.fatal }).toEqual({ fights: 1000, fatal: 0 });
  expect(replayTrial(study.plan.cells[0], 0, trial).metrics.any_death).toBe(1);
});

test("a recording tells what a replay tells, and shows each creature's state as it is told", async () => {
  const { detail, study } = await sampleOf(CLIFF);
  const names = detail.program.sheets.map(({ name }) => name);
  for (const { beats, ending } of Object.values(detail.recordings)) {
    const { events } = replayTrial(study.plan.cells[0], 0, ending.trial);
    const told = beats.flatMap(({ when, lines }) =>
      lines.map((line) => ({ ...line, when, creature: names[line.creature] })),
    );
    expect(told).toEqual(events);
    const frames = framesOf(beats);
    for (const [index, { lines }] of beats.entries()) {
      for (const [creature, { hp, x, y }] of frames[index].entries()) {
        const own = lines.filter((line) => line.creature === creature).map(({ text }) => text);
        const last = (pattern) =>
          own
            .map((text) => pattern.exec(text))
            .findLast(Boolean)
            ?.slice(1)
            .map(Number);
        expect([hp]).toEqual(last(/(-?\d+) of \d+ hit points/) ?? [frames[Math.max(0, index - 1)][creature].hp]);
        expect([x, y]).toEqual(last(/(?:to|ends up at) \[(\d+), (\d+)/) ?? [x, y]);
      }
    }
  }
  const { lucky, typical, disastrous } = detail.recordings;
  expect(lucky.ending.deaths).toBeLessThanOrEqual(typical.ending.deaths);
  expect(disastrous.ending.deaths).toBe(2);
});

test('a reel survives packing', async () => {
  const reel = reelOf((await sampleOf(CLIFF)).detail);
  const packed = JSON.stringify(pack(reel));
  expect(unpack(JSON.parse(packed))).toEqual(reel);
  expect(packed.length).toBeLessThan(0.7 * JSON.stringify(reel).length);
});

test('a huge fight has a smaller sample, and a recording that skips to its end', async () => {
  const horde = { count: 40, hp: 150, ac: 10, attacks: { club: { bonus: 5, damage: '1d8' } } };
  const { detail } = await sampleOf({
    rules: '4e',
    runs: 20,
    sides: { us: { creatures: { guard: horde } }, them: { creatures: { orc: horde } } },
  });
  const { beats, cut, ending } = detail.recordings.typical;
  expect(detail.fights).toBeLessThan(20);
  expect(sum(beats.map(({ lines }) => lines.length))).toBe(MOST_LINES);
  expect(cut).toBeGreaterThan(0);
  const party = framesOf(beats).at(-1).slice(0, 40);
  expect(party.filter(({ state }) => state === 'dead')).toHaveLength(ending.deaths);
});

test('a sweep is sampled in one cell, and each chart has its table and its data', async () => {
  const sweep = { 'sides.orcs.creatures.orc.hp': [40, 10, 25] };
  const { document, figures } = await reportOf({ ...DUEL, sweep });
  const replays = figures.filter(({ kind }) => kind === 'replays');
  expect(replays.map((figure) => [...new Set(JSON.stringify(figure).match(/--cell \d/g))])).toEqual([['--cell 2']]);
  const charts = [...document.querySelectorAll('figure')].filter((figure) => figure.querySelector('.panels'));
  expect(charts.length).toBeGreaterThan(4);
  for (const chart of charts) {
    expect(chart.querySelector('figcaption a').textContent).toBe('CSV');
    expect(chart.nextElementSibling.querySelectorAll('tbody tr').length).toBeGreaterThan(0);
  }
});
