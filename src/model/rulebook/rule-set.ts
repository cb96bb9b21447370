import { z } from 'zod';
import { concealment, disease, flight, improvise, poison, vehicle, water } from './battlefield.js';
import { attack, check, condition, cover, damage, turn } from './combat.js';
import { fall, forced, mount, move } from './ground.js';
import { dying, heal, injury, reserve } from './harm.js';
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
});

export type RuleSet = z.output<typeof ruleSetSchema>;

export type RuleId = { [Family in keyof RuleSet]: `${Family}.${keyof RuleSet[Family] & string}` }[keyof RuleSet];

/** What a pack or a file may say: any part of a rule set, where `true` or `false` switches a whole rule. */
export type RuleLayer = {
  [Family in keyof RuleSet]?: {
    [Rule in keyof RuleSet[Family]]?: boolean | { [Setting in keyof RuleSet[Family][Rule]]?: unknown };
  };
};
