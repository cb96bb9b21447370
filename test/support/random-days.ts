import fc from 'fast-check';
import { InputError } from '../../src/scenario/problem.js';
import { battlefields } from './random-battlefields.js';
import { brawls, scenarios } from './random-encounters.js';
import { armOf } from './scenario.js';

const between = fc.constantFrom(
  { rest: 0 },
  { rest: 'short' },
  { rest: '3 hours' },
  { rest: 'extended' },
  { fall: { feet: 30 } },
  { hazard: { damage: '2d6' }, victims: 1 },
);

/** The encounter's first side meets the same fight three times. */
function dayOf({ rules, level, bed_rest, sides, ...fight }, one, two) {
  const [name, ...others] = Object.keys(sides);
  const entries = Object.entries(sides[name].creatures);
  const party = {
    ...sides[name],
    creatures: Object.fromEntries(entries.map(([key, { at, swallowed, ...rest }]) => [key, rest])),
  };
  const places = Object.fromEntries(entries.map(([key, { at }]) => [key, { at }]));
  const step = {
    ...fight,
    sides: { [name]: { creatures: places }, ...Object.fromEntries(others.map((key) => [key, sides[key]])) },
  };
  return {
    kind: 'day',
    rules,
    level,
    bed_rest,
    sides: { [name]: party },
    turn_back: { hp_left: 0.15 },
    steps: { a: step, one, b: step, two, c: step },
  };
}

function isValid(scenario) {
  try {
    armOf(scenario);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Days of five steps. */
export function days(rules) {
  const encounters = fc.oneof(scenarios(rules), brawls(rules), battlefields(rules)).filter(isValid);
  return fc.tuple(encounters, between, between).map((parts) => dayOf(...parts));
}
