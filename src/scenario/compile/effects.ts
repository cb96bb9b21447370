import { NO_DICE } from '../../dice/expression.js';
import { Cause, Condition } from '../../model/condition.js';
import { Ability, Duration, type Effect, Operation, Stat } from '../../model/power.js';
import { MODIFIER_TYPES } from '../../model/types.js';
import { PLUGIN_EFFECTS } from '../../rules/plugins.js';
import { fault, type KeyPath, suggest } from '../problem.js';
import type { StatBlock } from '../schema/creature.js';
import { type EffectSpec, OPERATION_KEYS, type StatName, type UNTIL } from '../schema/effects.js';
import { guardShape } from '../schema/guard.js';
import { type Context, typeBits } from './context.js';
import { compileGuard, compileSave } from './guards.js';

type OperationKey = (typeof OPERATION_KEYS)[number];

/** The power or trait that a list of effects belongs to. */
export interface Owner {
  readonly label: string;
  /** The attacks that an `attack` effect may name, in the order of the sheet. */
  readonly attacks: readonly string[];
  /** Those that a `recharge` effect may name. */
  readonly limited?: readonly string[];
  /** How far it can hold what it grabs. */
  readonly reach?: number;
  /** What a death by its damage is put down to, unless that damage is poison. */
  readonly cause?: Cause;
  readonly rule?: string;
}

/** An effect may set off any attack that has a single target; one that waits for its moment or has a limit, an area too. */
export function ownerOf(label: string, block: StatBlock, mayErupt = false): Owner {
  return {
    label,
    attacks: Object.entries(block.attacks).map(([name, spec]) => ((spec.burst || spec.blast) && !mayErupt ? '' : name)),
    limited: Object.entries(block.attacks).map(([name, spec]) =>
      (spec.use ?? 'at_will') !== 'at_will' || spec.uses || spec.recharge || spec.cooldown ? name : '',
    ),
  };
}

const TIMING = ['until', 'rounds', 'after', 'worsens_to'];
const ANYWHERE: readonly string[] = ['on', 'save', 'with', ...Object.keys(guardShape)];

/** Each operation, and the other keys that mean something beside it. */
const OPERATIONS: Record<OperationKey, readonly [Operation, readonly string[]]> = {
  damage: [Operation.Damage, ['type']],
  con_damage: [Operation.ConDamage, ['type']],
  heal: [Operation.Heal, ['surge', 'magical']],
  temporary_hp: [Operation.TemporaryHp, []],
  condition: [Operation.Condition, ['type', ...TIMING]],
  ongoing: [Operation.Ongoing, ['type', ...TIMING]],
  modifier: [Operation.Modifier, ['type', 'bonus_type', ...TIMING]],
  con_boost: [Operation.ConBoost, TIMING],
  push: [Operation.Push, []],
  pull: [Operation.Pull, []],
  slide: [Operation.Slide, []],
  attack: [Operation.Attack, []],
  ally_attacks: [Operation.GrantAttack, []],
  ability_damage: [Operation.AbilityDamage, ['ability', 'type']],
  lose_surge: [Operation.LoseSurge, ['type']],
  trip: [Operation.Trip, []],
  grab: [Operation.Grab, []],
  shift: [Operation.Shift, []],
  recharge: [Operation.Recharge, []],
  delay: [Operation.Delay, ['after', 'type']],
  flee: [Operation.Flee, []],
  die: [Operation.Die, ['type']],
  count: [Operation.Count, ['by']],
  worsen: [Operation.Advance, ['by']],
  improve: [Operation.Advance, ['by']],
  roll_on: [Operation.RollOn, []],
  plugin: [Operation.Plugin, ['by']],
  halt: [Operation.Halt, []],
  stance: [Operation.Stance, TIMING],
};

const DURATIONS: Record<(typeof UNTIL)[number], Duration> = {
  save_ends: Duration.SaveEnds,
  start_of_next_turn: Duration.SourceTurnStart,
  end_of_next_turn: Duration.SourceTurnEnd,
  start_of_target_turn: Duration.TargetTurnStart,
  end_of_target_turn: Duration.TargetTurnEnd,
  encounter: Duration.Encounter,
  escape: Duration.Escape,
  move_action: Duration.Effort,
};

const STATS: Record<StatName, Stat> = {
  attack: Stat.Attack,
  damage: Stat.Damage,
  defences: Stat.Defences,
  ac: Stat.Ac,
  fort: Stat.Fortitude,
  ref: Stat.Reflex,
  will: Stat.Will,
  saves: Stat.Saves,
};

/** Adds an effect to the Program's table. */
export function addEffect(context: Context, label: string, operation: Operation, parts: Partial<Effect>): Effect {
  const effect: Effect = {
    id: context.effects.length,
    label,
    operation,
    rule: parts.rule ?? 'turn.actions',
    cause: parts.cause ?? Cause.Weapon,
    onSelf: parts.onSelf ?? false,
    dice: parts.dice ?? NO_DICE,
    amount: parts.amount ?? 0,
    stat: parts.stat ?? Stat.Attack,
    types: parts.types ?? 0,
    duration: parts.duration ?? Duration.Instant,
    turns: parts.turns ?? 1,
    spendsSurge: parts.spendsSurge ?? false,
    magical: parts.magical ?? false,
    afterEffects: parts.afterEffects ?? [],
    worsened: parts.worsened ?? [],
    companions: parts.companions ?? [],
    turnDice: parts.turnDice ?? null,
    kind: parts.kind ?? 0,
    subject: parts.subject ?? 0,
    guard: parts.guard ?? null,
    save: parts.save ?? null,
  };
  context.effects.push(effect);
  return effect;
}

export function compileEffects(context: Context, owner: Owner, specs: readonly EffectSpec[], at: KeyPath): Effect[] {
  return specs.flatMap((spec, index) => compileEffect(context, owner, spec, [...at, index]));
}

/** `anchor` is the id of the effect that this one lasts as long as, if it lasts and has no duration of its own. */
function compileEffect(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath, anchor?: number): Effect[] {
  const key = operationKeyOf(spec, at);
  const [operation, companions] = OPERATIONS[key];
  const amount = amountOf(context, owner, spec, [...at, key]);
  const isProne = key === 'condition' && amount === Condition.Prone;
  const lasts = companions.includes('until') && !isProne;
  const timing = TIMING.find((one) => one in spec);
  if (isProne && timing) fault(at, 'prone has no duration: it lasts until the creature stands');
  const isTied = anchor !== undefined && lasts && !timing;
  const parts: Partial<Effect> = {
    rule: owner.rule,
    cause: spec.type?.includes('poison') ? Cause.Poison : owner.cause,
    onSelf: spec.on === 'self' || key === 'shift' || key === 'recharge' || key === 'stance',
    dice: spec.damage ?? spec.con_damage ?? spec.heal ?? spec.temporary_hp ?? spec.ability_damage,
    amount,
    types: typeBits(spec.type ?? []),
    spendsSurge: spec.surge,
    magical: key === 'heal' && (spec.magical ?? true),
    kind: spec.bonus_type && 1 + MODIFIER_TYPES.indexOf(spec.bonus_type),
    subject: isTied ? anchor : subjectOf(context, owner, spec, at),
    guard: compileGuard(context, spec, at),
    save: spec.save && compileSave(spec.save),
  };
  if (isTied) Object.assign(parts, { duration: Duration.Tied });
  else if (lasts || key === 'delay') Object.assign(parts, timingOf(context, owner, spec, at));
  if (lasts) return lastingEffects(context, owner, spec, operation, parts, at);
  const following = key === 'grab' ? [] : compileEffects(context, owner, spec.with ?? [], [...at, 'with']);
  return [addEffect(context, owner.label, operation, { ...parts, companions: following })];
}

function operationKeyOf(spec: EffectSpec, at: KeyPath): OperationKey {
  const [key, second] = OPERATION_KEYS.filter((one) => spec[one] !== undefined);
  if (key === undefined) fault(at, `an effect needs one of ${OPERATION_KEYS.join(', ')}`);
  if (second !== undefined) fault([...at, second], `cannot share an effect with "${key}"; give each its own entry`);
  const stray = Object.keys(spec).find(
    (other) => other !== key && !ANYWHERE.includes(other) && !OPERATIONS[key][1].includes(other),
  );
  if (stray !== undefined) fault([...at, stray], `means nothing beside "${key}"`);
  if (spec.modifier && Object.keys(spec.modifier).length === 0) fault([...at, key], 'changes nothing');
  if (key === 'delay' && !spec.after?.length) fault([...at, 'after'], 'is missing: it says what the delay leads to');
  return key;
}

/** A modifier to several numbers is one effect for each. The first carries the others, so that one save ends them all. */
function lastingEffects(
  context: Context,
  owner: Owner,
  spec: EffectSpec,
  operation: Operation,
  parts: Partial<Effect>,
  at: KeyPath,
): Effect[] {
  const [first, ...others] = spec.modifier
    ? Object.entries(spec.modifier).map(([stat, amount]) => ({ stat: STATS[stat as StatName], amount }))
    : [{}];
  const companions: Effect[] = [];
  const lead = addEffect(context, owner.label, operation, { ...parts, ...first, companions });
  const { rule, kind } = parts;
  const tied = { rule, kind, duration: Duration.Tied, subject: lead.id };
  for (const other of others) companions.push(addEffect(context, owner.label, operation, { ...tied, ...other }));
  for (const [index, one] of (spec.with ?? []).entries())
    companions.push(...compileEffect(context, owner, one, [...at, 'with', index], lead.id));
  return [lead];
}

function amountOf(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath): number {
  if (spec.condition !== undefined) return context.conditions.bitOf(spec.condition, at);
  if (spec.stance !== undefined) return context.stanceNumber(spec.stance);
  const squares = spec.push ?? spec.pull ?? spec.slide ?? spec.shift;
  if (squares !== undefined) return context.squares(squares, at);
  if (spec.attack !== undefined) return indexIn(owner.attacks, spec.attack, 'attack that can be made here, called', at);
  if (spec.recharge !== undefined)
    return indexIn(owner.limited ?? [], spec.recharge, 'attack with limited uses, called', at);
  if (spec.ability_damage) {
    if (spec.ability === undefined) fault([...at.slice(0, -1), 'ability'], 'is missing: str or dex');
    return spec.ability === 'str' ? Ability.Strength : Ability.Dexterity;
  }
  if (spec.improve !== undefined) return -(spec.by ?? 1);
  if ((spec.count ?? spec.worsen ?? spec.plugin) !== undefined) return spec.by ?? 1;
  return spec.ongoing ?? spec.con_boost ?? spec.lose_surge ?? spec.trip ?? 0;
}

function indexIn(names: readonly string[], name: string, what: string, at: KeyPath): number {
  if (name === '' || !names.includes(name))
    fault(at, `there is no ${what} "${name}"${suggest(name, names.filter(Boolean))}`);
  return names.indexOf(name);
}

function subjectOf(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath): number {
  const { house, conditions, rules } = context;
  if (spec.count !== undefined) return house.counterIndex(spec.count, [...at, 'count']);
  if (spec.worsen !== undefined) return house.trackIndex(spec.worsen, [...at, 'worsen']);
  if (spec.improve !== undefined) return house.trackIndex(spec.improve, [...at, 'improve']);
  if (spec.roll_on !== undefined) return house.tableIndex(spec.roll_on, [...at, 'roll_on']);
  if (spec.plugin !== undefined) return house.pluginIndex(PLUGIN_EFFECTS, 'effect', spec.plugin, [...at, 'plugin']);
  if (spec.ability_damage) return conditions.bitOf('helpless', at);
  if (!spec.grab) return spec.until === 'escape' ? (owner.reach ?? 1) : 0;
  const held = Object.hasOwn(rules.condition.effects.table, 'grappled') ? 'grappled' : 'grabbed';
  const hold = {
    rule: 'attack.grab',
    amount: conditions.bitOf(held, at),
    duration: Duration.Escape,
    subject: owner.reach ?? 1,
  };
  return lastingEffects(context, owner, spec, Operation.Condition, hold, at)[0].id;
}

function timingOf(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath): Partial<Effect> {
  const afterEffects = compileEffects(context, owner, spec.after ?? [], [...at, 'after']);
  if (spec.delay !== undefined) return { duration: Duration.TargetTurnEnd, turns: spec.delay, afterEffects };
  const { rounds } = spec;
  if (spec.until !== undefined && rounds !== undefined) fault([...at, 'rounds'], 'cannot be given with "until"');
  const until = spec.until ?? (spec.ongoing === undefined ? undefined : 'save_ends');
  if (until === undefined && rounds === undefined) fault(at, 'needs "until" or "rounds" to say how long it lasts');
  const duration = rounds !== undefined || until === undefined ? Duration.SourceTurnStart : DURATIONS[until];
  if (spec.worsens_to && duration !== Duration.SaveEnds) fault([...at, 'worsens_to'], 'needs "until: save_ends"');
  return {
    duration,
    turns: typeof rounds === 'object' ? Math.ceil(rounds.meanHundredths / 100) : rounds,
    turnDice: typeof rounds === 'object' ? rounds : null,
    afterEffects,
    worsened: compileEffects(context, owner, spec.worsens_to ?? [], [...at, 'worsens_to']),
  };
}
