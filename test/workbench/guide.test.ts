import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const guide = readFileSync(join(ROOT, 'docs/designers.md'), 'utf8');
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const percent = (words) => Number(words.exec(guide)[1]) / 100;

test("the designer's guide runs as written, and what it says of each answer holds", () => {
  const [scenario, ruleFile] = blocks('yaml');
  const folder = folderWith({ 'ford.yaml': scenario });
  const outputs = blocks('sh').map((line) => {
    const [name, ...args] = line.trim().split(' ');
    const { status, stdout, stderr } = perilous(args, folder);
    expect([name, status, stderr], line).toEqual(['perilous', 0, '']);
    const out = args.includes('--out') ? args[args.indexOf('--out') + 1] : 'reports';
    return args[0] === 'rules' ? stdout : JSON.parse(readFileSync(join(folder, out, 'ford.json'), 'utf8'));
  });
  expect(outputs).toHaveLength(9);
  const [first, compared, weighed, settings, matched, tuned, styled, levels, last] = outputs;
  const expectAbout = ({ value }, stated) => expect(Math.abs(value - stated)).toBeLessThan(0.025);

  expectAbout(first.cells[0].metrics.any_death, percent(/a hero dies, is about (\d+)%/));
  expectAbout(compared.cells[0].metrics.any_death, percent(/dies in about (\d+)% of fights/));
  expect(compared.cells[1].metrics.any_death.value / compared.cells[0].metrics.any_death.value).toBeCloseTo(2, 0);
  expect(compared.cells[1].differences.win.low).toBeGreaterThan(0);

  const byEffect = weighed.weights.toSorted((one, other) => other.effect.value - one.effect.value);
  expect([byEffect[0].id, byEffect.at(-1).id]).toEqual(['injury.entry', 'injury.critical']);
  expect(weighed.weights.find(({ side }) => side !== null)).toMatchObject({ id: 'fort', side: 'party' });
  expect(settings).toMatch(/base_dc\W+10/);

  expect(Math.abs(matched.value)).toBeLessThanOrEqual(2);
  expect(tuned.confirmed).toBe(true);
  expect(readFileSync(join(folder, 'gentler.yaml'), 'utf8').replace(/^#.*\n/, '')).toBe(ruleFile);
  expectAbout(last.cells[0].metrics.any_death, 0.25);

  expect(styled.flips.filter(({ metric }) => /dea(d|th)/.test(metric))).toEqual([]);
  const risks = [styled, ...styled.styles].map(({ cells }) => cells[0].metrics.any_death.value);
  expect(Math.max(...risks) - Math.min(...risks)).toBeGreaterThan(-2 * styled.cells[1].differences.any_death.value);
  expect(levels.cells[1].differences.any_death.low).toBeGreaterThan(0);
  expect(levels.cells.at(-1).differences.any_death.high).toBeLessThan(0);
});
