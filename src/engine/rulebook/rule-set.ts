import * as z from 'zod';
import { concealment, disease, flight, improvise, poison, vehicle, water } from './battlefield.js';
import { size, sunder } from './bulk.js';
import { attack, check, condition, cover, damage, turn } from './combat.js';
import { fall, forced, mount, move } from './ground.js';
import { dying, heal, injury, reserve } from './harm.js';
import { modifiers } from './modifiers.js';
import { rest } from './rest.js';
import { flag } from './setting.js';
import { ground, vision } from './surroundings.js';
import { travel } from './travel.js';

/** Every rule and setting. A rule's id is its path here. */
export const ruleSetSchema = z.strictObject({
  turn,
  attack,
  cover,
  damage,
  condition,
  check,
  heal,
  dying,
  injury,
  reserve,
  move,
  fall,
  forced,
  mount,
  concealment,
  water,
  flight,
  vehicle,
  improvise,
  disease,
  poison,
  travel,
  vision,
  ground,
  size,
  sunder,
  modifier: modifiers,
  rest,
  /** What rule files declare, by name. The scenario's schema reads each. */
  house: z.record(z.string(), z.looseObject({ enabled: flag.default(true) })).default({}),
});

export type RuleSet = z.output<typeof ruleSetSchema>;

export type RuleId = { [Family in keyof RuleSet]: `${Family}.${keyof RuleSet[Family] & string}` }[keyof RuleSet];

/** What a pack or a file may say: any part of a rule set, where `true` or `false` switches a whole rule. */
export type RuleLayer = {
  [Family in keyof RuleSet]?: {
    [Rule in keyof RuleSet[Family]]?: boolean | { [Setting in keyof RuleSet[Family][Rule]]?: unknown };
  };
};
