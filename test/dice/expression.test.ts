import { describe, expect, it } from 'vitest';
import { DiceError, parseDice } from '../../src/engine/dice/expression.js';
import { DiceCup, KeyedRoller, Purpose } from '../../src/engine/dice/keyed.js';
import { rollDice } from '../../src/engine/dice/roll.js';
import { seedKey } from '../../src/engine/dice/seed.js';
import { folderWith, perilous } from '../support/cli.js';

const READABLE = [
  ['1D8+4', 8.5, 5, 12],
  ['d8 + 4', 8.5, 5, 12],
  ['1d6+1d4+2', 8, 4, 12],
  ['1d8–1', 3.5, 0, 7],
  ['1d8 − 1', 3.5, 0, 7],
  ['1d6-1d4', 1, -3, 5],
  ['2-9', 5.5, 2, 9],
  ['2–12', 7, 2, 12],
  ['3-18', 10.5, 3, 18],
  ['0-3', 1.5, 0, 3],
  ['d%', 50.5, 1, 100],
  ['3d4min3', 9.75, 9, 12],
  ['2d6r2', 9, 6, 12],
  ['7', 7, 7, 7],
];

function sample(text, count = 20_000) {
  const dice = parseDice(text);
  const roller = new KeyedRoller(seedKey(text), ['roller']);
  roller.beginTrial(0, 0);
  const cup = new DiceCup(roller, 0, new Int32Array(Purpose.Count));
  const rolls = Array.from({ length: count }, () => rollDice(cup, Purpose.Damage, dice));
  const mean = rolls.reduce((sum, roll) => sum + roll, 0) / count;
  const error = Math.sqrt(rolls.reduce((sum, roll) => sum + (roll - mean) ** 2, 0)) / count;
  return { mean, error, span: [Math.min(...rolls), Math.max(...rolls)] };
}

describe('dice expressions', () => {
  it.each(READABLE)('reads %s, and rolls a mean of %d from %i to %i', (text, mean, least, most) => {
    expect(parseDice(text)).toMatchObject({ meanHundredths: 100 * mean, max: most });
    const rolled = sample(text);
    expect(rolled.span).toEqual([least, most]);
    expect(Math.abs(rolled.mean - mean)).toBeLessThanOrEqual(4 * rolled.error);
  });

  it.each([
    ['1d6!', 4.2],
    ['1d4r1!', 4.5],
  ])('lets %s explode again and again, to a mean of %d', (text, mean) => {
    expect(parseDice(text).meanHundredths).toBe(100 * mean);
    const rolled = sample(text);
    expect(rolled.span[1]).toBeGreaterThan(18);
    expect(Math.abs(rolled.mean - mean)).toBeLessThanOrEqual(4 * rolled.error);
  });

  it.each([
    ...['banana', '', '1d', '1d8+', '1d8++1', '1d8 4', '1.5d6', '2d6 fire'],
    ...['1d0', '0d6', '1d1!', '1d4r4', '1d4r3!', '1d4min5', '1d6r1r2', '9-2'],
    ...['1001d2', '1d1001', '1000d1000', '100001', '99999999999999999999d6'],
  ])('refuses "%s"', (text) => {
    expect(() => parseDice(text)).toThrow(DiceError);
  });

  it.each(['banana', '1d4r4'])('refuses %s on loading, with the file and line', (text) => {
    const scenario = `kind: fall\nfeet: 10\ncreature: { hp: 9 }\nrules:\n  - 4e\n  - fall.damage.dice: ${text}\n`;
    const { status, stderr } = perilous(['validate', 'bad.yaml'], folderWith({ 'bad.yaml': scenario }));
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`bad\\.yaml:6\\b.*${text}`));
  });
});
