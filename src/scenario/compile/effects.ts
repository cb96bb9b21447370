import { NO_DICE } from '../../dice/expression.js';
import { Cause, Condition } from '../../model/condition.js';
import { Duration, type Effect, Operation, Stat } from '../../model/power.js';
import { fault, type KeyPath, suggest } from '../problem.js';
import { type EffectSpec, OPERATION_KEYS, type UNTIL } from '../schema/abilities.js';
import { type Context, typeBits } from './context.js';

type OperationKey = (typeof OPERATION_KEYS)[number];

/** The power or trait that a list of effects belongs to. */
export interface Owner {
  readonly label: string;
  /** The attacks that an `attack` effect may name, in the order of the sheet. */
  readonly attacks: readonly string[];
  /** What a death by its damage is put down to, unless that damage is poison. */
  readonly cause?: Cause;
  readonly rule?: string;
}

const TIMING = ['until', 'rounds', 'after', 'worsens_to'];

/** Each operation, and the other keys that mean something beside it. */
const OPERATIONS: Record<OperationKey, readonly [Operation, readonly string[]]> = {
  damage: [Operation.Damage, ['type']],
  con_damage: [Operation.ConDamage, []],
  heal: [Operation.Heal, ['surge', 'magical']],
  temporary_hp: [Operation.TemporaryHp, []],
  condition: [Operation.Condition, TIMING],
  ongoing: [Operation.Ongoing, ['type', ...TIMING]],
  modifier: [Operation.Modifier, TIMING],
  con_boost: [Operation.ConBoost, TIMING],
  push: [Operation.Push, []],
  pull: [Operation.Pull, []],
  slide: [Operation.Slide, []],
  attack: [Operation.Attack, []],
  ally_attacks: [Operation.GrantAttack, []],
};

const DURATIONS: Record<(typeof UNTIL)[number], Duration> = {
  save_ends: Duration.SaveEnds,
  start_of_next_turn: Duration.SourceTurnStart,
  end_of_next_turn: Duration.SourceTurnEnd,
  end_of_target_turn: Duration.TargetTurnEnd,
  encounter: Duration.Encounter,
};

const STATS = { attack: Stat.Attack, damage: Stat.Damage, defences: Stat.Defences, ac: Stat.Ac, saves: Stat.Saves };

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
  };
  context.effects.push(effect);
  return effect;
}

export function compileEffects(context: Context, owner: Owner, specs: readonly EffectSpec[], at: KeyPath): Effect[] {
  return specs.flatMap((spec, index) => compileEffect(context, owner, spec, [...at, index]));
}

function compileEffect(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath): Effect[] {
  const [key, second] = OPERATION_KEYS.filter((one) => spec[one] !== undefined);
  if (key === undefined) fault(at, `an effect needs one of ${OPERATION_KEYS.join(', ')}`);
  if (second !== undefined) fault([...at, second], `cannot share an effect with "${key}"; give each its own entry`);
  const [operation, companions] = OPERATIONS[key];
  const stray = Object.keys(spec).find((other) => other !== key && other !== 'on' && !companions.includes(other));
  if (stray !== undefined) fault([...at, stray], `means nothing beside "${key}"`);

  if (spec.modifier && Object.keys(spec.modifier).length === 0) fault([...at, key], 'changes nothing');
  const amount = amountOf(context, owner, spec, [...at, key]);
  const isProne = key === 'condition' && amount === Condition.Prone;
  if (isProne && TIMING.some((timing) => timing in spec))
    fault(at, 'prone has no duration: it lasts until the creature stands');
  const parts: Partial<Effect> = {
    rule: owner.rule,
    cause: spec.type?.includes('poison') ? Cause.Poison : owner.cause,
    onSelf: spec.on === 'self',
    dice: spec.damage ?? spec.con_damage ?? spec.heal ?? spec.temporary_hp,
    amount,
    types: typeBits(spec.type ?? []),
    spendsSurge: spec.surge,
    magical: key === 'heal' && (spec.magical ?? true),
    ...(companions.includes('until') && !isProne && timingOf(context, owner, spec, at)),
  };
  if (spec.modifier === undefined) return [addEffect(context, owner.label, operation, parts)];
  return Object.entries(spec.modifier).map(([stat, value], index) => {
    // What follows a modifier happens once, however many numbers it changed.
    const once = index === 0 ? parts : { ...parts, afterEffects: [], worsened: [] };
    return addEffect(context, owner.label, operation, {
      ...once,
      stat: STATS[stat as keyof typeof STATS],
      amount: value,
    });
  });
}

function amountOf(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath): number {
  if (spec.condition !== undefined) return context.conditions.bitOf(spec.condition, at);
  const shove = spec.push ?? spec.pull ?? spec.slide;
  if (shove !== undefined) return context.squares(shove, at);
  if (spec.attack === undefined) return spec.ongoing ?? spec.con_boost ?? 0;
  const index = owner.attacks.indexOf(spec.attack);
  if (index < 0) fault(at, `there is no melee or ranged attack "${spec.attack}"${suggest(spec.attack, owner.attacks)}`);
  return index;
}

function timingOf(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath): Partial<Effect> {
  if (spec.until !== undefined && spec.rounds !== undefined) fault([...at, 'rounds'], 'cannot be given with "until"');
  const until = spec.until ?? (spec.ongoing === undefined ? undefined : 'save_ends');
  if (until === undefined && spec.rounds === undefined) fault(at, 'needs "until" or "rounds" to say how long it lasts');
  const duration = spec.rounds !== undefined || until === undefined ? Duration.SourceTurnStart : DURATIONS[until];
  if (spec.worsens_to && duration !== Duration.SaveEnds) fault([...at, 'worsens_to'], 'needs "until: save_ends"');
  return {
    duration,
    turns: spec.rounds ?? 1,
    afterEffects: compileEffects(context, owner, spec.after ?? [], [...at, 'after']),
    worsened: compileEffects(context, owner, spec.worsens_to ?? [], [...at, 'worsens_to']),
  };
}
