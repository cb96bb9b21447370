import * as z from 'zod';
import { type Dice, fixed, product } from '../../engine/dice/expression.js';
import type { TargetTest } from '../../engine/program/guard.js';
import type { Effect, Zone } from '../../engine/program/power.js';
import {
  Action,
  AttackIndex,
  Duration,
  MostDamage,
  Operation,
  Recipient,
  Stat,
  Trigger,
} from '../../engine/program/power.js';
import { amount, bounded, flag, MAX_MODIFIER, snakeCase, whole, word } from '../../engine/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { type EffectSpec, effects } from './effects.js';
import { type Distance, distance, listOf } from './values.js';

/** What compiling an effect may ask. Each answer that cannot be given is refused, with its line. */
export interface Surroundings {
  /** The keys beside the one that names the effect. */
  readonly by: Dice;
  readonly hasBy: boolean;
  readonly hp: Dice | undefined;
  readonly ability: (typeof ABILITY_NAMES)[number] | undefined;
  readonly surge: boolean;
  readonly magical: boolean;
  refuse(cause: string, key?: string): never;
  squares(written: Distance): number;
  indexOf(what: 'condition' | 'stance' | 'attack' | 'limitedAttack' | 'summons' | HouseEntry, name: string): number;
  /** With what the rules do to every die of damage. */
  asDamage(dice: Dice): Dice;
  states(names: readonly string[]): TargetTest;
  /** Compiles the condition that a grab keeps up, and returns its id. */
  hold(): number;
  /** The bit of the condition that a holder bears, or 0. */
  holding(): number;
  zone(spec: ZoneSpec): Zone;
  parts(specs: readonly EffectSpec[]): Effect[];
  /** The effect changes what has been interrupted, so it must stand under one of these. */
  interrupts(triggers: readonly Trigger[]): Partial<Effect>;
  lastPool(): Partial<Effect>;
}

type HouseEntry = 'counter' | 'track' | 'table' | 'plugin';

/** One key of a file that names an effect. */
export interface EffectKind<Value = unknown> {
  readonly value: z.ZodType<Value>;
  readonly operation: Operation;
  /** The other keys that mean something beside it, apart from those that any effect may have. */
  readonly keys: readonly string[];
  /** Several make one effect each, which last as long as the first. */
  compile(value: Value, site: Surroundings): Partial<Effect> | Partial<Effect>[];
}

function kind<Value>(
  value: z.ZodType<Value>,
  operation: Operation,
  keys: readonly string[],
  compile: EffectKind<Value>['compile'],
): EffectKind<Value> {
  return { value, operation, keys, compile };
}

export const TIMING = ['until', 'or_until', 'rounds', 'minutes', 'hours', 'sustain', 'after', 'worsens_to', 'ends_on'];

/** In the order of Ability. */
export const ABILITY_NAMES = ['str', 'dex', 'int', 'wis', 'cha'] as const;

export const STATS = {
  attack: Stat.Attack,
  damage: Stat.Damage,
  defences: Stat.Defences,
  ac: Stat.Ac,
  fort: Stat.Fortitude,
  ref: Stat.Reflex,
  will: Stat.Will,
  saves: Stat.Saves,
};

type StatName = keyof typeof STATS;

export const bonus = bounded(-MAX_MODIFIER, MAX_MODIFIER);
const points = bounded(1, LIMITS.hp);
const eachStat = <Value>(value: Value): Record<StatName, Value> =>
  Object.fromEntries(Object.keys(STATS).map((name) => [name, value])) as Record<StatName, Value>;

export const modifierShape = { ...eachStat(bonus), speed: distance, regeneration: points, checks: bonus };

function byStat(
  changes: Partial<Record<StatName | 'regeneration' | 'max_hp' | 'levels' | 'checks', Dice>>,
): Partial<Effect>[] {
  const stats = {
    ...STATS,
    regeneration: Stat.Regeneration,
    max_hp: Stat.MaxHp,
    levels: Stat.Levels,
    checks: Stat.Checks,
  };
  return Object.entries(changes).map(([name, amount]) => ({ stat: stats[name as keyof typeof stats], amount }));
}

const name = z.string();
const yes = z.literal(true);
const plain = (amount: Dice): Partial<Effect> => ({ amount });
const nothing = (): Partial<Effect> => ({});

const forced = (way: Operation): EffectKind<Distance> =>
  kind(distance, way, [], (far, site) => ({ squares: site.squares(far) }));

const alongTrack = (sign: number): EffectKind<string> =>
  kind(name, Operation.Advance, ['by'], (track, site) => ({
    track: site.indexOf('track', track),
    amount: product(site.by, fixed(sign)),
  }));

export const ACTION_WORDS = { standard: Action.Standard, move: Action.Move, minor: Action.Minor };
export const actionWord = word('standard', 'move', 'minor');

const ROLLS = [Trigger.WouldMiss, Trigger.WouldHit, Trigger.WouldBeHit, Trigger.AllyWouldBeHit, Trigger.WouldFailSave];
const BLOWS = [Trigger.WouldDeal, Trigger.WouldTake, Trigger.AllyWouldTake];

export interface ZoneSpec {
  radius?: Distance;
  wall?: Distance;
  affects: 'enemies' | 'allies' | 'all';
  when: ('enter' | 'start_of_turn' | 'end_of_turn')[];
  solid: boolean;
  hp?: Dice;
  hardness?: number;
  conceals: boolean;
  effects: EffectSpec[];
}

const list: z.ZodType<EffectSpec[]> = z.lazy(() => effects);

const zone: z.ZodType<ZoneSpec> = z.strictObject({
  radius: distance.optional(),
  wall: distance.optional(),
  affects: word('enemies', 'allies', 'all').default('all'),
  when: listOf(word('enter', 'start_of_turn', 'end_of_turn'), 3).default(['enter', 'start_of_turn']),
  solid: flag.default(false),
  hp: points.optional(),
  hardness: whole(0, LIMITS.hp).optional(),
  conceals: flag.default(false),
  effects: list.default([]),
});

/**
 * How each effect is written and compiled. What its operation does is in `applyEffect`, and what that is worth in
 * `effectWorth`: both stop compiling until they have a case for it.
 */
export const EFFECT_KINDS = {
  damage: kind(amount, Operation.Damage, ['type'], (dice, site) => ({ amount: site.asDamage(dice) })),
  con_damage: kind(amount, Operation.ConDamage, ['type'], plain),
  heal: kind(amount, Operation.Heal, ['surge', 'magical'], (amount, { surge, magical }) => ({
    amount,
    spendsSurge: surge,
    magical,
  })),
  temporary_hp: kind(amount, Operation.TemporaryHp, TIMING, plain),
  condition: kind(name, Operation.Condition, ['type', ...TIMING], (name, site) => ({
    condition: site.indexOf('condition', name),
  })),
  ongoing: kind(points, Operation.Ongoing, ['type', 'grows', ...TIMING], plain),
  modifier: kind(
    z.strictObject(modifierShape).partial(),
    Operation.Modifier,
    ['type', 'bonus_type', ...TIMING],
    ({ speed, ...changes }, site) => {
      const pace = speed && Math.sign(speed.amount) * site.squares({ ...speed, amount: Math.abs(speed.amount) });
      const each = [...byStat(changes), ...(pace === undefined ? [] : [{ stat: Stat.Speed, amount: fixed(pace) }])];
      return each.length > 0 ? each : site.refuse('changes nothing');
    },
  ),
  resist: kind(points, Operation.Resist, ['type', 'beaten_by', ...TIMING], plain),
  vulnerable: kind(points, Operation.Resist, ['type', ...TIMING], (amount) => ({ amount: product(amount, fixed(-1)) })),
  absorb: kind(points, Operation.Resist, ['type', 'per_blow', 'beaten_by', ...TIMING], plain),
  con_boost: kind(bounded(1, 20), Operation.ConBoost, TIMING, plain),
  push: { ...forced(Operation.Push), keys: ['follow', 'if_stopped'] },
  pull: forced(Operation.Pull),
  slide: forced(Operation.Slide),
  attack: kind(name.min(1, 'must name an attack'), Operation.Attack, ['spend'], (name, site) => ({
    attack: site.indexOf('attack', name),
  })),
  ally_attacks: kind(z.literal([true, 'any']), Operation.GrantAttack, [], (which) => ({
    attack: which === 'any' ? AttackIndex.AnyBasic : AttackIndex.Basic,
  })),
  ability_damage: kind(amount, Operation.AbilityDamage, ['ability', 'type', 'after'], (amount, site) => ({
    amount,
    ability: ABILITY_NAMES.indexOf(
      site.ability ?? site.refuse(`is missing: one of ${ABILITY_NAMES.join(', ')}`, 'ability'),
    ),
    condition: site.indexOf('condition', 'helpless'),
  })),
  lose_surge: kind(bounded(1, LIMITS.uses), Operation.LoseSurge, ['type'], plain),
  lose: kind(
    z.strictObject({ ...eachStat(points), max_hp: points, levels: points }).partial(),
    Operation.Lose,
    ['type'],
    (losses, site) => (Object.keys(losses).length > 0 ? byStat(losses) : site.refuse('loses nothing')),
  ),
  restore: kind(points, Operation.Restore, [], plain),
  trip: kind(bonus, Operation.Trip, [], plain),
  grab: kind(
    z.union([yes, whole(1, LIMITS.strikes)], 'must be true, or how many it can hold at once'),
    Operation.Grab,
    ['drags'],
    (most, site) => ({
      amount: fixed(Number(most)),
      hold: site.hold(),
      condition: site.holding(),
    }),
  ),
  swallow: kind(points, Operation.Swallow, ['after', 'room'], (amount, site) => ({
    amount,
    condition: site.indexOf('condition', 'swallowed'),
    duration: Duration.Encounter,
  })),
  release: kind(yes, Operation.Release, [], () => ({ recipient: Recipient.Self })),
  shift: { ...forced(Operation.Shift), keys: ['away'] },
  teleport: forced(Operation.Teleport),
  recharge: kind(name, Operation.Recharge, [], (name, site) => ({
    attack: site.indexOf('limitedAttack', name),
    recipient: Recipient.Self,
  })),
  extra_action: kind(actionWord, Operation.ExtraAction, [], (action) => ({ action: ACTION_WORDS[action] })),
  lose_action: kind(listOf(actionWord, 3), Operation.LoseAction, [], (actions) => ({
    amount: fixed(actions.reduce((bits, action) => bits | ACTION_WORDS[action], 0)),
  })),
  unhealable: kind(points, Operation.Unhealable, ['type', ...TIMING], (amount) => ({ amount, addsUp: true })),
  grant_save: kind(bonus, Operation.GrantSave, [], plain),
  end: kind(listOf(name, LIMITS.conditions), Operation.End, ['type'], (names, site) => ({ ends: site.states(names) })),
  zone: kind(zone, Operation.Zone, TIMING, (spec, site) => ({ zone: site.zone(spec), amount: spec.hp })),
  summon: kind(name, Operation.Summon, ['range', 'from_the_slain', ...TIMING], (name, site) => ({
    summons: site.indexOf('summons', name),
    recipient: Recipient.Self,
  })),
  become: kind(name, Operation.Become, ['hp'], (name, site) => ({
    summons: site.indexOf('summons', name),
    recipient: Recipient.Self,
    amount: site.hp,
  })),
  tag: kind(name.max(LIMITS.nameLength), Operation.Tag, ['by', ...TIMING], (tag, site) => ({
    tag: snakeCase(tag),
    amount: site.by,
    addsUp: site.hasBy,
  })),
  split: kind(yes, Operation.Split, [], () => ({ recipient: Recipient.Self })),
  untag: kind(name.max(LIMITS.nameLength), Operation.Untag, ['by'], (tag, site) => ({
    tag: snakeCase(tag),
    amount: site.hasBy ? site.by : fixed(MostDamage.Taken),
  })),
  one_of: kind(list, Operation.OneOf, [], (specs, site) => ({ parts: site.parts(specs) })),
  all_of: kind(list, Operation.AllOf, [], (specs, site) => ({ parts: site.parts(specs) })),
  delay: kind(bounded(1, 100), Operation.Delay, ['after', 'type'], (turns) => ({
    duration: Duration.TargetTurnEnd,
    turns,
  })),
  flee: kind(yes, Operation.Flee, [], nothing),
  die: kind(yes, Operation.Die, ['type'], nothing),
  count: kind(name, Operation.Count, ['by'], (name, site) => ({
    counter: site.indexOf('counter', name),
    amount: site.by,
  })),
  worsen: alongTrack(1),
  improve: alongTrack(-1),
  roll_on: kind(name, Operation.RollOn, [], (name, site) => ({ table: site.indexOf('table', name) })),
  plugin: kind(name, Operation.Plugin, ['by'], (name, site) => ({
    plugin: site.indexOf('plugin', name),
    amount: site.by,
  })),
  halt: kind(yes, Operation.Halt, [], nothing),
  stance: kind(name.max(LIMITS.nameLength), Operation.Stance, TIMING, (name, site) => ({
    stance: site.indexOf('stance', name),
    tag: name,
    recipient: Recipient.Self,
  })),
  reroll: kind(yes, Operation.Reroll, [], (_, site) => site.interrupts(ROLLS)),
  add_to_roll: kind(bonus, Operation.AddToRoll, [], (amount, site) => ({ amount, ...site.interrupts(ROLLS) })),
  cancel: kind(yes, Operation.Cancel, [], (_, site) => site.interrupts([...ROLLS.slice(1), ...BLOWS])),
  critical: kind(yes, Operation.MakeCritical, [], (_, site) => site.interrupts([Trigger.WouldHit, Trigger.WouldBeHit])),
  swap: kind(yes, Operation.Swap, [], (_, site) => ({
    ...site.interrupts([Trigger.WouldBeHit, Trigger.AllyWouldBeHit]),
    recipient: undefined,
  })),
  set_damage: kind(amount, Operation.SetDamage, [], (amount, site) => ({ amount, ...site.interrupts(BLOWS) })),
  bypass_hp: kind(yes, Operation.BypassHp, [], (_, site) => ({ ...site.interrupts(BLOWS), ...site.lastPool() })),
};

export type EffectKey = keyof typeof EFFECT_KINDS;
export type EffectValues = { [Key in EffectKey]?: z.output<(typeof EFFECT_KINDS)[Key]['value']> };
