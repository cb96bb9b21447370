import type { Program } from '../../engine/program/program.js';
import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import { kindOf } from '../compile/creature/stock.js';
import { isImprovised } from '../compile/map/legend.js';
import { type Data, own } from '../data.js';
import { isRuleOn, type LayeredRules } from '../load/rule-layers.js';
import { conditionsOf } from '../load/rule-settings.js';
import type { KeyPath } from '../problem.js';
import { type AttackSpec, isArea } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import type { EffectSpec } from '../schema/effects.js';
import type { EncounterSpec } from '../schema/scenario.js';
import { sitesInBlock } from './sites.js';

// Notes on keys that are valid, but do nothing where they stand.

export function noteUnused(notes: Set<string>, at: KeyPath, reason: string): void {
  notes.add(`${at.join('.')} does nothing: ${reason}.`);
}

type Check<Spec> = readonly [key: string, isUnused: (spec: Spec, rules: RuleSet) => unknown, reason: string];

export const off = (rule: string): string => `the rule ${rule} is off`;
const NO_ROLL = 'the attack has no attack roll';
const NO_DAMAGE = 'the attack has no damage';

const ATTACK_CHECKS: readonly Check<AttackSpec>[] = [
  ['thrown', (attack) => attack.thrown && !attack.range, 'the attack has no range'],
  ['spares_allies', (attack) => attack.spares_allies && !isArea(attack), 'the attack is no burst or blast'],
  ['range.0', (attack) => isArea(attack) && attack.range?.[1], 'a burst uses only its farthest range'],
  ['vs', (attack) => attack.automatic && attack.vs !== 'ac', NO_ROLL],
  ['threat', (attack) => attack.threat < 20 && attack.bonus === undefined, NO_ROLL],
  ['critical_damage', (attack) => attack.critical_damage && attack.bonus === undefined, NO_ROLL],
  ['multiplier', (attack) => attack.multiplier && attack.bonus === undefined, NO_ROLL],
  [
    'multiplier',
    (attack, rules) => attack.multiplier && rules.attack.critical.mode === 'maximise',
    'these rules maximise a critical hit',
  ],
  ['miss', (attack) => attack.miss === 'half' && attack.automatic, 'the attack never misses'],
  ['miss', (attack) => attack.miss === 'half' && !attack.damage, NO_DAMAGE],
  ['type', (attack) => attack.type.length > 0 && !attack.damage, NO_DAMAGE],
  ['touch', (attack, rules) => attack.touch && !rules.attack.touch.enabled, off('attack.touch')],
  ['touch', (attack) => attack.touch && attack.vs !== 'ac', 'the attack is not aimed at AC'],
  ['nonlethal', (attack) => attack.nonlethal && !attack.damage, NO_DAMAGE],
  ['counts_as', (attack) => attack.counts_as.length > 0 && !attack.damage, NO_DAMAGE],
  ['on_miss', (attack) => attack.on_miss.length > 0 && attack.automatic, 'the attack never misses'],
  [
    'increments',
    (attack) => attack.increments && (attack.range?.length !== 1 || isArea(attack)),
    'the attack is no shot with one range',
  ],
  ['min_range', (attack) => attack.min_range && !attack.range, 'the attack has no range'],
];

/** What a routine takes from the attacks that it lists, with the value of each key where it is not given. */
const NOT_A_ROUTINES: Partial<Record<keyof AttackSpec, unknown>> = {
  ...{ vs: 'ac', automatic: false, spell: false, touch: false, secondary: false, strikes: 1, miss: 'none' },
  ...{ type: [], counts_as: [], nonlethal: false, on_miss: [], damage_if: undefined, group: undefined },
  ...{ threat: 20, multiplier: undefined, critical_damage: undefined },
  ...{ increments: undefined, min_range: undefined, thrown: false, spares_allies: false },
};

const ROUTINE_CHECKS = Object.entries(NOT_A_ROUTINES).map(
  ([key, usual]): Check<AttackSpec> => [
    key,
    (routine) => JSON.stringify(routine[key as keyof AttackSpec]) !== JSON.stringify(usual),
    'it belongs to the attacks that the routine lists',
  ],
);

/** Tactics see no gain in it. */
const isWorthless = (effect: EffectSpec): boolean => effect.count !== undefined;
const WORTHLESS = 'tactics never spend an action on a count alone';

const BLOCK_CHECKS: readonly Check<StatBlock>[] = [
  ['surges', (block, rules) => block.surges && !rules.heal.surge.enabled, off('heal.surge')],
  ['action_points', (block, rules) => block.action_points && !rules.turn.actions.enabled, off('turn.actions')],
  [
    'circumstance',
    (block, rules) => Object.keys(block.circumstance).length > 0 && !rules.modifier.circumstance.enabled,
    off('modifier.circumstance'),
  ],
  [
    'resize_to',
    (block, rules) => block.resize_to && !rules.size.modifiers.enabled,
    `${off('size.modifiers')}, so no number changes`,
  ],
  [
    'reduction_beaten_by',
    (block) => block.reduction_beaten_by.length > 0 && !block.damage_reduction,
    'there is no damage_reduction',
  ],
  [
    'reduction_needs_all',
    (block) => block.reduction_needs_all && block.reduction_beaten_by.length === 0,
    'there is no reduction_beaten_by',
  ],
  ['sneak', (block, rules) => block.sneak && !rules.attack.sneak.enabled, off('attack.sneak')],
  ['base_attack', (block, rules) => block.base_attack && !rules.attack.iterative.enabled, off('attack.iterative')],
  ['regeneration', (block, rules) => block.regeneration && !rules.damage.ongoing.enabled, off('damage.ongoing')],
  [
    'feats',
    (block, rules) => block.feats.includes('uncanny_dodge') && !rules.turn.flat_footed.enabled,
    `for uncanny_dodge, ${off('turn.flat_footed')}`,
  ],
];

export function lintKeys(notes: Set<string>, rules: RuleSet, block: StatBlock, at: KeyPath): void {
  for (const [key, isUnused, reason] of BLOCK_CHECKS)
    if (isUnused(block, rules)) noteUnused(notes, [...at, key], reason);
  let basics = 0;
  let setOff: Set<string | undefined> | undefined;
  const isSetOff = (name: string): boolean => {
    setOff ??= attacksSetOff(block);
    return setOff.has(name);
  };
  for (const [name, attack] of Object.entries(block.attacks)) {
    const note = (key: string, reason: string): void => noteUnused(notes, [...at, 'attacks', name, key], reason);
    for (const [key, isUnused, reason] of attack.routine ? ROUTINE_CHECKS : ATTACK_CHECKS)
      if (
        isUnused(
          rules.attack.roll.descending_ac && !attack.automatic && attack.save_dc === undefined
            ? { ...attack, bonus: 0 }
            : attack,
          rules,
        )
      )
        note(key, reason);
    if (attack.group && !attack.routine && !kindOf(block) && !rules.water.attacks.enabled)
      note('group', 'these rules have no weapon groups');
    if (
      !attack.damage &&
      !attack.routine &&
      !attack.push &&
      !attack.disease &&
      [...attack.hit, ...attack.effects].every(isWorthless) &&
      !isSetOff(name)
    )
      noteUnused(notes, [...at, 'attacks', name], WORTHLESS);
    if (attack.basic && basics++ > 0) note('basic', 'an earlier attack is the basic one');
    if (attack.action === 'follow_up' && !attack.basic && !attack.charge && !isSetOff(name))
      noteUnused(notes, [...at, 'attacks', name], 'it is a follow_up, and no effect sets it off');
  }
  for (const [name, power] of Object.entries(block.powers)) {
    if (power.range && power.target === 'self')
      noteUnused(notes, [...at, 'powers', name, 'range'], 'the target is self');
    if (power.effects.every(isWorthless)) noteUnused(notes, [...at, 'powers', name], WORTHLESS);
  }
}

/** By a routine, or by an effect at any depth. */
function attacksSetOff(block: StatBlock): Set<string | undefined> {
  const steps = Object.values(block.attacks).flatMap(({ routine = [] }) => routine);
  return new Set([
    ...steps.map((step) => (typeof step === 'string' ? step : step.attack)),
    ...sitesInBlock(block, []).map(({ effect }) => effect?.attack),
  ]);
}

export const ONLY_STOCK = 'it reaches only stock creatures that have no level of their own';

/** Whether a creature, as written, takes the level of its side or scenario. */
export function takesLevel(written: Data): boolean {
  return written.level == null && (written.use != null || own(written.mount, 'level_offset') != null);
}

export function lintLevels(notes: Set<string>, spec: EncounterSpec, extra: Readonly<Record<string, Data>>): void {
  let isUsed = false;
  Object.entries(spec.sides).forEach(([name, side], index) => {
    const taken = [...Object.values(side.creatures), ...Object.values(index === 0 ? extra : {})].some(takesLevel);
    isUsed ||= taken && side.level === undefined;
    if (!taken && side.level !== undefined) noteUnused(notes, ['sides', name, 'level'], ONLY_STOCK);
    if (!taken && side.level_offset !== 0) noteUnused(notes, ['sides', name, 'level_offset'], ONLY_STOCK);
  });
  isUsed ||= Object.values(spec.map?.legend ?? {}).some((entry) => entry.level === undefined && isImprovised(entry));
  if (spec.level !== undefined && !isUsed) noteUnused(notes, ['level'], `${ONLY_STOCK} or their side's`);
}

export function lintSettings(notes: Set<string>, rules: LayeredRules, program: Program): void {
  for (const { setting } of rules.changes) {
    if (!setting.endsWith('.enabled') && !isRuleOn(rules.settings, setting))
      notes.add(`The setting ${setting} does nothing, because its rule is off.`);
    // A misspelt condition makes a new one.
    const name = /^condition\.effects\.table\.([^.]+)/.exec(setting)?.[1];
    if (name && !conditionsOf(rules.base).includes(name) && !program.conditions.some((row) => row.name === name))
      notes.add(`The rules add a condition "${name}", which nothing here uses.`);
  }
}
