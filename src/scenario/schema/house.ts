import * as z from 'zod';
import type { RuleSet } from '../../model/rulebook/rule-set.js';
import { dice, flag, MAX_MODIFIER, whole, word } from '../../model/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { fault, suggest } from '../problem.js';
import { traitSchema } from './abilities.js';
import { effects, saveSchema } from './effects.js';
import { count } from './guard.js';
import { parseWith } from './parse.js';
import { RULE_LIMITS } from './rule-limits.js';
import { faultInName, listOf, named } from './values.js';

const counter = z.strictObject({
  of: word('fight', 'side', 'creature').default('creature'),
  start: count.default(0),
  min: count.default(0),
  max: count.default(LIMITS.hp),
  per_round: count.default(0),
});

const state = z.strictObject({
  conditions: listOf(z.string(), LIMITS.conditions).default([]),
  effects: effects.default([]),
});

const track = z.strictObject({
  states: named(state, RULE_LIMITS.trackStates),
  check: saveSchema
    .extend({
      when: word('turn_start', 'turn_end', 'round_start', 'round_end').default('turn_end'),
      worsen_by: whole(1, MAX_MODIFIER).default(1),
      improve_by: whole(0, MAX_MODIFIER).default(5),
    })
    .optional(),
});

const table = z.strictObject({ roll: dice, rows: z.record(z.string(), effects) });

const enabled = flag.default(true);

/** An entry under `house` is told by its key; one with none of them is a rule. */
export const HOUSE_SCHEMAS = {
  counter: z.strictObject({ enabled, counter }),
  track: z.strictObject({ enabled, track }),
  table: z.strictObject({ enabled, table }),
  rule: traitSchema
    .omit({ for_rider: true, min_level: true, resist: true })
    .extend({ enabled, for: word('everyone', 'heroes', 'monsters', 'first_side', 'other_sides').default('everyone') }),
};

type Kind = keyof typeof HOUSE_SCHEMAS;
export type HouseSpec = { [One in Kind]: Map<string, z.output<(typeof HOUSE_SCHEMAS)[One]>> };

const specs = new WeakMap<RuleSet, HouseSpec>();

export function houseOf(rules: RuleSet): HouseSpec {
  const spec = specs.get(rules) ?? readHouse(rules.house);
  specs.set(rules, spec);
  return spec;
}

function readHouse(entries: RuleSet['house']): HouseSpec {
  const spec: HouseSpec = { counter: new Map(), track: new Map(), table: new Map(), rule: new Map() };
  const names = Object.keys(entries);
  if (names.length > RULE_LIMITS.houseRules)
    fault(['rules', 'house'], `is over the limit of ${RULE_LIMITS.houseRules} entries`);
  for (const [name, entry] of Object.entries(entries)) {
    const at = ['rules', 'house', name];
    const wrong = faultInName(name);
    if (wrong) fault(at, wrong);
    if (Object.keys(entry).length === 1)
      fault(
        at,
        `is switched, but never declared${suggest(
          name,
          names.filter((other) => other !== name),
        )}`,
      );
    if ('counter' in entry) spec.counter.set(name, parseWith(HOUSE_SCHEMAS.counter, entry, at));
    else if ('track' in entry) spec.track.set(name, parseWith(HOUSE_SCHEMAS.track, entry, at));
    else if ('table' in entry) spec.table.set(name, parseWith(HOUSE_SCHEMAS.table, entry, at));
    else spec.rule.set(name, parseWith(HOUSE_SCHEMAS.rule, entry, at));
  }
  return spec;
}
