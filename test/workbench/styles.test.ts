import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { weightsAnswer } from '../../src/report/workbench/weights.js';
import { upsetsOf } from '../../src/study/workbench/weights.js';
import { answerTo, ask, FORD, unwrapped } from './support.js';

const files = { 'ford.yaml': FORD };
const styled = (style) => ['party', 'raiders'].flatMap((side) => ['--set', `sides.${side}.tactics.style=${style}`]);

test('a rerun is what the file gives with that style written on every side', () => {
  const { cells, styles } = answerTo('run ford.yaml --runs 300 --styles', files);
  expect(styles.map(({ style }) => style)).toEqual(['careless', 'ruthless']);
  for (const { style, cells: rerun } of styles) {
    expect(rerun).toEqual(answerTo(['run', 'ford.yaml', '--runs', '300', ...styled(style)], files).cells);
    expect(rerun).not.toEqual(cells);
  }
});

test("it overrules a creature's own style, but not one that a variant is about", () => {
  const own = '--set sides.raiders.creatures.brute.tactics.style=ruthless';
  const variant = '--set variants={"wild":{"sides.raiders.creatures.brute.tactics.style":"careless"}}';
  const { styles } = answerTo(`run ford.yaml --runs 300 --styles ${own} ${variant}`, files);
  const [base, wild] = styles.find(({ style }) => style === 'steady').cells;
  expect(base).toEqual(answerTo('run ford.yaml --runs 300', files).cells[0]);
  expect(wild.differences.rounds.value).not.toBe(0);
});

test('compare warns where a change turns its sign, and only there', () => {
  const words = 'compare ford.yaml --set sides.raiders.creatures.brute.hp=60 --rules 3.5e --rules 3.5e,injury';
  const { stdout, folder } = ask(`${words} --runs 1500 --styles`, files);
  const { cells, styles, flips } = JSON.parse(readFileSync(join(folder, 'reports/ford.json'), 'utf8'));
  const ruthless = styles.find(({ style }) => style === 'ruthless').cells[1];
  expect(ruthless.variant).toBe('3.5e,injury');
  expect([cells[1].differences.all_dead.low > 0, ruthless.differences.all_dead.high < 0]).toEqual([true, true]);
  expect(flips).toContainEqual({ style: 'ruthless', cell: 1, metric: 'all_dead', of: 'difference' });
  expect(flips.map(({ metric }) => metric)).not.toContain('win');
  expect(unwrapped(stdout)).toContain(
    'Warning: the change in the chance that everyone dies flips under ruthless tactics',
  );
});

test('run warns where the favourite changes', () => {
  const words = 'run ford.yaml --set rules=3.5e --set sides.raiders.creatures.brute.hp=150 --runs 1500 --styles';
  expect(unwrapped(ask(words, files).stdout)).toContain('Warning: the favourite flips under careless tactics');
});

test('tune warns where its answer no longer serves', () => {
  // A lone brute has nobody to gang up with, so ruthless play changes little.
  const words =
    'tune ford.yaml --set rules=3.5e --set sides.raiders.creatures.brute.count=1 --vary sides.raiders.creatures.brute.hp=60..300 --target win=0.9 --runs 1500 --styles';
  const { stdout, folder } = ask(words, files);
  const { value, styles } = JSON.parse(readFileSync(join(folder, 'reports/ford.json'), 'utf8'));
  const [careless, ruthless] = styles;
  expect([careless.flips, ruthless.flips, careless.value < value]).toEqual([true, false, true]);
  expect(careless.at_written_value.high).toBeLessThan(0.9);
  expect(unwrapped(stdout)).toMatch(/Warning: the answer flips under careless.*holds under ruthless/);
});

test('weights warns of an effect that turns its sign and of a rule that takes the lead, but not of noise', () => {
  const ranking = (effects) => ({
    runs: 1000,
    metric: { value: 0.5, low: 0.47, high: 0.53, n: 1000 },
    weights: Object.entries(effects).map(([id, value]) => {
      return {
        id,
        side: null,
        change: 'off',
        effect: { value, low: value - 0.01, high: value + 0.01, n: 1000 },
        in_to_hit: null,
      };
    }),
  });
  const written = ranking({ 'cover.melee': 0.1, 'attack.charge': 0.09, 'attack.range': 0.03 });
  const shuffled = ranking({ 'attack.charge': 0.1, 'cover.melee': 0.09, 'attack.range': -0.005 });
  const upset = ranking({ 'attack.charge': -0.2, 'cover.melee': 0.09, 'attack.range': 0.03 });
  const styles = Object.entries({ careless: shuffled, ruthless: upset }).map(([style, rerun]) => ({
    style,
    ...rerun,
    ...upsetsOf(written, rerun),
  }));
  const result = {
    ...written,
    name: 'x',
    seed: '1',
    params: {},
    variant: 'base',
    metric_name: 'win',
    notes: [],
    styles,
  };
  expect(weightsAnswer(result).sections[1].findings).toEqual([
    expect.stringMatching(/^Under careless tactics no effect flips/),
    expect.stringMatching(/^Warning: under ruthless tactics the rule that matters most is "attack charge"/),
    expect.stringMatching(/^Warning: the effect of attack.charge off flips under ruthless tactics, from \+9.* to -20/),
  ]);
});

test('where nobody has tactics it says so', () => {
  expect(answerTo('run fall --runs 100 --styles')).toMatchObject({
    styles: [],
    flips: [],
    notes: [expect.stringContaining('no other styles')],
  });
});

test('it is refused with --shard', () => {
  expect(ask('run duel --styles --shard 1/2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--styles'),
  });
});
