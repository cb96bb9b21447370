import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultOfScenario } from './support/cli.js';
import { mixedFights } from './support/random-editions.js';

/** Set these for a longer or a different search. */
const FIGHTS = Number(process.env.PROPERTY_RUNS ?? 30) / 3;
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const RUNS = 200;
const PACKS = ['4e', '3.5e', '2e', 'hdd', '3.5e dunya', '4e injury darkness unstable_ground'];

const rowsOf = (grid) => grid.split('\n').map((row) => [...row]);
const gridOf = (rows) => rows.map((row) => row.join('')).join('\n');
const mirrored = (grid) => gridOf(rowsOf(grid).map((row) => row.toReversed()));
const turned = (grid) =>
  gridOf(
    rowsOf(grid)[0].map((_, x) =>
      rowsOf(grid)
        .map((row) => row[x])
        .toReversed(),
    ),
  );

/** The differences between each fight and its variants that noise cannot explain. */
function changesIn(fights) {
  const parts = Object.fromEntries(fights.map((fight, index) => [`fight ${index}`, fight]));
  const { cells } = resultOfScenario({ runs: RUNS, seed: SEED, parts });
  const variants = cells.filter(({ variant }) => variant !== 'base');
  expect(variants.length).toBeGreaterThanOrEqual(fights.length);
  return variants.flatMap(({ part, variant, metrics }) =>
    ['win', 'any_down', 'any_death'].flatMap((name) => {
      const rates = [cells.find((cell) => cell.part === part).metrics, metrics].map((all) => all[name].value);
      const pooled = (rates[0] + rates[1]) / 2;
      const noise = Math.sqrt((2 * pooled * (1 - pooled)) / RUNS);
      return Math.abs(rates[0] - rates[1]) > 4 * noise ? [`${part}, ${variant}: ${name} ${rates.join(' to ')}`] : [];
    }),
  );
}

const sampleOf = (packs, isFit) =>
  fc.sample(mixedFights(packs.split(' ')).filter(isFit), { seed: SEED, numRuns: Math.ceil(FIGHTS) });

test.each(PACKS)('under %s, mirroring or turning a map changes nothing beyond noise', (packs) => {
  const fights = sampleOf(packs, (fight) => 'map' in fight).map((fight) => ({
    ...fight,
    variants: { mirrored: { 'map.grid': mirrored(fight.map.grid) }, turned: { 'map.grid': turned(fight.map.grid) } },
  }));
  expect(changesIn(fights)).toEqual([]);
});

test.each(PACKS)("under %s, the order of a creature's attacks changes nothing beyond noise", (packs) => {
  const spare = {
    knife: { bonus: 2, damage: '1d3' },
    maul: { bonus: 14, damage: '2d8+6' },
    dart: { bonus: 4, damage: '1d4', range: '30 ft' },
  };
  const armed = (side, order) => ({
    ...side,
    creatures: Object.fromEntries(
      Object.entries(side.creatures).map(([name, one]) => [
        name,
        { ...one, attacks: Object.fromEntries(order(Object.entries({ ...spare, ...one.attacks }))) },
      ]),
    ),
  });
  const fights = sampleOf(packs, () => true).map(({ sides: { party, foes }, ...rest }) => {
    const sides = (order) => ({ party: armed(party, order), foes: armed(foes, order) });
    return {
      ...rest,
      sides: sides((list) => list),
      variants: { reversed: { sides: sides((list) => list.toReversed()) } },
    };
  });
  expect(changesIn(fights)).toEqual([]);
});

test('a file of four in a corridor stands with its front line to the enemy, either way round', () => {
  const stock = (...names) => ({ creatures: Object.fromEntries(names.map((name) => [name, { use: name }])) });
  const { cells } = resultOfScenario({
    rules: '3.5e',
    level: 4,
    runs: 500,
    map: { grid: 'AAAA......BBB' },
    sides: { party: stock('fighter', 'cleric', 'rogue', 'wizard'), foes: stock('brute', 'soldier', 'artillery') },
    variants: { mirrored: { 'map.grid': 'BBB......AAAA' } },
  });
  expect(Math.abs(cells[1].differences.win.value)).toBeLessThan(0.02);
});

test('a charge is made with the best basic attack, wherever it is listed', () => {
  const body = { hp: 20, ac: 16, fort: 4, ref: 1, will: 1 };
  const sword = { bonus: 6, damage: '2d6+6' };
  const { cells } = resultOfScenario({
    rules: '3.5e',
    runs: 500,
    map: { grid: '..........\nA........B\n..........' },
    sides: {
      party: { creatures: { knight: { ...body, hero: true, attacks: { sword } } } },
      foes: { creatures: { orc: { ...body, attacks: { sword } } } },
    },
    variants: { dagger: { 'sides.party.creatures.knight.attacks': { dagger: { bonus: 5, damage: '1d4+1' }, sword } } },
  });
  expect(cells[1].metrics.win).toEqual(cells[0].metrics.win);
});
