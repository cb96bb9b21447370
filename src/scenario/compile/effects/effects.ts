import { fixed, NO_DICE } from '../../../engine/dice/expression.js';
import type { Quantity } from '../../../engine/dice/formula.js';
import { CAUSE_NAMES, Cause, Condition } from '../../../engine/program/condition.js';
import {
  Ability,
  Action,
  AttackIndex,
  Duration,
  type Effect,
  Linger,
  MostDamage,
  Operation,
  Recipient,
  Stat,
  type Trigger,
} from '../../../engine/program/power.js';
import { MODIFIER_TYPES } from '../../../engine/rulebook/types.js';
import { PLUGIN_EFFECTS } from '../../../engine/rules/effects/plugins.js';
import { fault, type KeyPath, suggest } from '../../problem.js';
import { isArea, MOMENT_NAMES } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';
import {
  ACTION_WORDS,
  EFFECT_KINDS,
  type EffectKey,
  type EffectKind,
  type Surroundings,
  TIMING,
} from '../../schema/effect-kinds.js';
import { BREAKS, type EffectSpec, type UNTIL } from '../../schema/effects.js';
import { guardShape } from '../../schema/guard.js';
import { type Context, keywordBits, typeBits } from '../context.js';
import { qualityBits } from '../creature/power.js';
import { compileCheck, compileGuard, compileSave, endedStates } from './guards.js';
import { asCompanion, compileRecipient } from './recipients.js';
import { compileZone } from './zones.js';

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
  readonly keywords?: number;
  readonly summons?: readonly string[];
  /** Its target is a friend, who is then the one to teleport. */
  readonly isSupport?: boolean;
  /** What such a power costs. */
  readonly action?: Action;
  /** The moment that they answer, if they are a trait's. */
  readonly trigger?: Trigger;
  /** What their formulas may read of the moment. */
  readonly offers?: readonly Quantity[];
}

/** An effect may set off any attack that has a single target; one that waits for its moment or has a limit, an area too. */
export function ownerOf(label: string, block: StatBlock, mayErupt = false): Owner {
  const attacks = Object.entries(block.attacks);
  return {
    label,
    attacks: attacks.map(([name, spec]) => (isArea(spec) && !mayErupt ? '' : name)),
    summons: Object.keys(block.summons ?? {}),
    limited: attacks.map(([name, spec]) =>
      (spec.use ?? 'at_will') !== 'at_will' || spec.uses || spec.recharge || spec.cooldown ? name : '',
    ),
  };
}

const EFFECT_KEYS = Object.keys(EFFECT_KINDS) as EffectKey[];
const ANYWHERE: readonly string[] = [
  'on',
  'range',
  'from',
  'save',
  'check',
  'chance',
  'keywords',
  'with',
  ...Object.keys(guardShape),
];

const LENGTHS = ['until', 'rounds', 'minutes', 'hours', 'sustain'] as const;
type Length = (typeof UNTIL)[number] | Exclude<(typeof LENGTHS)[number], 'until'>;

const DURATIONS: Record<Length, Duration> = {
  rounds: Duration.Rounds,
  minutes: Duration.Encounter,
  hours: Duration.Encounter,
  sustain: Duration.Sustained,
  save_ends: Duration.SaveEnds,
  start_of_next_turn: Duration.SourceTurnStart,
  end_of_next_turn: Duration.SourceTurnEnd,
  start_of_target_turn: Duration.TargetTurnStart,
  end_of_target_turn: Duration.TargetTurnEnd,
  encounter: Duration.Encounter,
  days: Duration.Encounter,
  cured: Duration.Encounter,
  escape: Duration.Escape,
  move_action: Duration.Effort,
  next_attack: Duration.Attack,
  leaves_aura: Duration.Inside,
};

const LINGERS: Partial<Record<Length, Linger>> = {
  minutes: Linger.Minutes,
  hours: Linger.Hours,
  days: Linger.Days,
  cured: Linger.ForGood,
};

const ONE = fixed(1);

const CONDITION_KEYWORDS: ReadonlyMap<string | undefined, readonly string[]> = new Map([
  ...['shaken', 'frightened', 'panicked', 'cowering'].map((name): [string, string[]] => [name, ['fear']]),
  ['charmed', ['charm', 'enchantment']],
  ['asleep', ['sleep']],
  ['paralysed', ['paralysis']],
]);

/** Those that it lists, and those that its condition implies. */
export function keywordsOf({ keywords = [], condition }: EffectSpec): string[] {
  return [...keywords, ...(CONDITION_KEYWORDS.get(condition) ?? [])];
}

/** Adds an effect to the Program's table. */
export function addEffect(context: Context, label: string, operation: Operation, parts: Partial<Effect>): Effect {
  const effect: Effect = {
    id: context.effects.length,
    label,
    operation,
    rule: parts.rule ?? 'turn.actions',
    cause: parts.cause ?? Cause.Weapon,
    recipient: parts.recipient ?? Recipient.Target,
    range: parts.range ?? 0,
    fromTarget: parts.fromTarget ?? false,
    amount: parts.amount ?? NO_DICE,
    ends: parts.ends ?? null,
    action: parts.action ?? Action.Free,
    zone: parts.zone ?? null,
    summons: parts.summons ?? 0,
    rises: parts.rises ?? false,
    squares: parts.squares ?? 0,
    condition: parts.condition ?? 0,
    ability: parts.ability ?? Ability.Strength,
    stance: parts.stance ?? 0,
    attack: parts.attack ?? 0,
    disease: parts.disease ?? 0,
    counter: parts.counter ?? 0,
    track: parts.track ?? 0,
    table: parts.table ?? 0,
    plugin: parts.plugin ?? 0,
    hold: parts.hold ?? 0,
    anchor: parts.anchor ?? 0,
    carriedId: -1,
    stat: parts.stat ?? Stat.Attack,
    types: parts.types ?? 0,
    duration: parts.duration ?? Duration.Instant,
    lingers: parts.lingers ?? Linger.No,
    turns: parts.turns ?? ONE,
    breaks: parts.breaks ?? 0,
    grows: parts.grows ?? 0,
    perBlow: parts.perBlow ?? 0,
    beatenBy: parts.beatenBy ?? 0,
    spendsSurge: parts.spendsSurge ?? false,
    follows: parts.follows ?? false,
    magical: parts.magical ?? false,
    retreats: parts.retreats ?? false,
    drags: parts.drags ?? false,
    spendsUse: parts.spendsUse ?? false,
    addsUp: parts.addsUp ?? false,
    tag: parts.tag ?? '',
    keywords: parts.keywords ?? 0,
    room: parts.room ?? 1,
    percent: parts.percent ?? 100,
    parts: parts.parts ?? [],
    afterEffects: parts.afterEffects ?? [],
    worsened: parts.worsened ?? [],
    companions: parts.companions ?? [],

    bonusType: parts.bonusType ?? 0,

    guard: parts.guard ?? null,
    save: parts.save ?? null,
    check: parts.check ?? null,
    endsOn: parts.endsOn ?? null,
  };
  context.effects.push(effect);
  return effect;
}

export function compileEffects(context: Context, owner: Owner, specs: readonly EffectSpec[], at: KeyPath): Effect[] {
  return specs.flatMap((spec, index) => compileEffect(context, owner, spec, [...at, index]));
}

/** `anchor` is the id of the effect that this one lasts as long as, if it lasts and has no duration of its own. */
function compileEffect(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath, anchor?: number): Effect[] {
  const key = keyOf(spec, at);
  const kind: EffectKind = EFFECT_KINDS[key];
  const [own, ...others] = [kind.compile(spec[key], surroundingsOf(context, owner, spec, at, key))].flat();
  const isProne = key === 'condition' && own.condition === Condition.Prone;
  const isTimed = TIMING.some((one) => one in spec);
  const lasts = key === 'temporary_hp' ? isTimed : kind.keys.includes('until') && !isProne;
  const isInAura = at.at(-2) === 'effects' && at.at(-4) === 'auras' && (spec.on ?? 'target') === 'target';
  if (spec.until === 'leaves_aura' && !isInAura)
    fault([...at, 'until'], "is only for what an aura's own effects do to those within");
  if (isProne && isTimed) fault(at, 'prone has no duration: it lasts until the creature stands');
  const parts: Partial<Effect> = {
    rule: owner.rule,
    cause: spec.type?.includes('poison') ? Cause.Poison : owner.cause,

    action: owner.action,
    follows: spec.follow,
    retreats: spec.away,
    room: spec.room,
    keywords:
      (owner.keywords ?? 0) |
      keywordBits([...keywordsOf(spec), ...(spec.type ?? []), CAUSE_NAMES[owner.cause ?? Cause.None]]),
    spendsUse: spec.spend,
    percent: spec.chance,
    grows: spec.grows,
    perBlow: key === 'absorb' ? (spec.per_blow ?? MostDamage.Taken) : 0,
    beatenBy: qualityBits(spec.beaten_by ?? []),
    rises: spec.from_the_slain,
    types: typeBits(spec.type ?? []),
    bonusType: spec.bonus_type && 1 + MODIFIER_TYPES.indexOf(spec.bonus_type),
    squares: spec.until === 'escape' ? (owner.reach ?? 1) : 0,
    guard: compileGuard(context, spec, at, 0, owner.offers),
    save: spec.save && compileSave(context, spec.save, [...at, 'save'], owner.offers),
    check: spec.check && compileCheck(context, spec.check, [...at, 'check'], owner.offers),
    afterEffects: laterEffects(context, owner, spec, at, spec.after ? 'after' : 'if_stopped'),
  };
  Object.assign(parts, own, compileRecipient(context, owner, spec, at, key, own));
  for (const { amount, turns } of [own, ...others])
    context.readable(amount ?? turns, owner.offers ?? [], [...at, spec.by ? 'by' : spec.hp ? 'hp' : key]);
  if (key === 'swallow') return [lastingEffect(context, owner, spec, kind.operation, [parts], at)];
  if (lasts) {
    const timing =
      anchor === undefined || isTimed ? timingOf(context, owner, spec, at) : { duration: Duration.Tied, anchor };
    return [lastingEffect(context, owner, spec, kind.operation, [Object.assign(parts, timing), ...others], at)];
  }
  const following = key === 'grab' ? [] : compileEffects(context, owner, spec.with ?? [], [...at, 'with']);
  const alike = others.map((other) =>
    addEffect(context, owner.label, kind.operation, {
      rule: parts.rule,
      cause: parts.cause,
      recipient: asCompanion(parts),
      ...other,
    }),
  );
  return [
    addEffect(context, owner.label, kind.operation, Object.assign(parts, { companions: [...alike, ...following] })),
  ];
}

/** For effects that come when the moment is long over. */
function later(owner: Owner): Owner {
  return { ...owner, trigger: undefined, offers: [] };
}

function laterEffects(
  context: Context,
  owner: Owner,
  spec: EffectSpec,
  at: KeyPath,
  key: 'after' | 'if_stopped' | 'worsens_to',
): Effect[] {
  const specs = spec[key];
  return specs ? compileEffects(context, later(owner), specs, [...at, key]) : [];
}

function keyOf(spec: EffectSpec, at: KeyPath): EffectKey {
  // An effect has a few keys, of the many that it could have.
  const keys = Object.keys(spec);
  const [key, second] = keys
    .filter((one): one is EffectKey => Object.hasOwn(EFFECT_KINDS, one) && spec[one as EffectKey] !== undefined)
    .sort((one, other) => EFFECT_KEYS.indexOf(one) - EFFECT_KEYS.indexOf(other));
  if (key === undefined) fault(at, `an effect needs one of ${EFFECT_KEYS.join(', ')}`);
  if (second !== undefined) fault([...at, second], `cannot share an effect with "${key}"; give each its own entry`);
  const misplaced = keys.find(
    (other) => other !== key && !ANYWHERE.includes(other) && !EFFECT_KINDS[key].keys.includes(other),
  );
  if (misplaced !== undefined) fault([...at, misplaced], `means nothing beside "${key}"`);
  if (key === 'delay' && !spec.after?.length) fault([...at, 'after'], 'is missing: it says what the delay leads to');
  return key;
}

function surroundingsOf(
  context: Context,
  owner: Owner,
  spec: EffectSpec,
  effectAt: KeyPath,
  key: EffectKey,
): Surroundings {
  const { house, conditions, rules } = context;
  const at = [...effectAt, key];
  const indexes: Record<Parameters<Surroundings['indexOf']>[0], (name: string) => number> = {
    condition: (name) => conditions.bitOf(name, at),
    stance: (name) => context.stanceNumber(name),
    attack: (name) =>
      spec.spend
        ? indexes.limitedAttack(name)
        : name === 'basic' && !owner.attacks.includes(name)
          ? AttackIndex.Basic
          : indexIn(owner.attacks, name, 'attack that can be made here, called', at),
    limitedAttack: (name) => indexIn(owner.limited ?? [], name, 'attack with limited uses, called', at),
    counter: (name) => house.counterIndex(name, at),
    track: (name) => house.trackIndex(name, at),
    table: (name) => house.tableIndex(name, at),
    summons: (name) => indexIn(owner.summons ?? [], name, 'creature under "summons" called', at),
    plugin: (name) => house.pluginIndex(PLUGIN_EFFECTS, 'effect', name, at),
  };
  return {
    by: spec.by ?? ONE,
    hasBy: spec.by !== undefined,
    hp: spec.hp,
    ability: spec.ability,
    surge: spec.surge ?? false,
    magical: spec.magical ?? true,
    refuse: (cause, other = key) => fault([...effectAt, other], cause),
    squares: (written) => context.squares(written, at),
    indexOf: (what, name) => indexes[what](name),
    asDamage: (dice) => context.asDamage(dice),
    states: (names) => endedStates(context, names, at),
    parts: (specs) =>
      specs.length > 0 ? compileEffects(context, owner, specs, at) : fault(at, 'needs at least one effect'),
    zone: (zone) => compileZone(context, later(owner), zone, at),
    interrupts: (triggers) =>
      owner.trigger !== undefined && triggers.includes(owner.trigger)
        ? { recipient: Recipient.Self }
        : fault(at, `is only for a trait whose "when" is ${triggers.map((one) => MOMENT_NAMES[one]).join(', ')}`),
    lastPool: () =>
      [...house.spec.counter.values()].some(({ counter }) => counter.behind_hp)
        ? {}
        : fault(at, 'needs a counter with "behind_hp: true"'),
    holding: () =>
      Object.hasOwn(rules.condition.effects.table, 'grappling') ? conditions.bitOf('grappling', effectAt) : 0,
    hold() {
      const held = Object.hasOwn(rules.condition.effects.table, 'grappled') ? 'grappled' : 'grabbed';
      const condition = conditions.bitOf(held, effectAt);
      const hold = {
        rule: 'attack.grab',
        condition,
        duration: Duration.Escape,
        squares: owner.reach ?? 1,
        drags: spec.drags,
      };
      return lastingEffect(context, owner, spec, Operation.Condition, [hold], effectAt).id;
    },
  };
}

function indexIn(names: readonly string[], name: string, what: string, at: KeyPath): number {
  if (name === '' || !names.includes(name))
    fault(at, `there is no ${what} "${name}"${suggest(name, names.filter(Boolean))}`);
  return names.indexOf(name);
}

/** The first of its parts carries the others, and whatever comes `with` it, so that one save ends them all. */
function lastingEffect(
  context: Context,
  owner: Owner,
  spec: EffectSpec,
  operation: Operation,
  [first, ...others]: readonly Partial<Effect>[],
  at: KeyPath,
): Effect {
  const companions: Effect[] = [];
  const lead = addEffect(context, owner.label, operation, Object.assign(first, { companions }));
  const tied = { rule: first.rule, bonusType: first.bonusType, duration: Duration.Tied, anchor: lead.id };
  for (const other of others) companions.push(addEffect(context, owner.label, operation, { ...tied, ...other }));
  for (const [index, one] of (spec.with ?? []).entries())
    companions.push(...compileEffect(context, owner, one, [...at, 'with', index], lead.id));
  return lead;
}

function timingOf(context: Context, owner: Owner, spec: EffectSpec, at: KeyPath): Partial<Effect> {
  const [first, second] = LENGTHS.filter((key) => spec[key] !== undefined);
  if (second !== undefined) fault([...at, second], `cannot be given with "${first}"`);
  const usual = (spec.ongoing ?? spec.ends_on) === undefined ? undefined : 'save_ends';
  // "until" names its length, and each of the other keys is one.
  const length =
    (first === 'until' ? spec.until : first) ??
    usual ??
    fault(at, 'needs "until" or "rounds" to say how long it lasts');
  const duration = DURATIONS[length];
  const isSavedAgainst = duration === Duration.SaveEnds || (duration === Duration.Rounds && spec.ends_on !== undefined);
  if (spec.ends_on && !isSavedAgainst) fault([...at, 'ends_on'], 'needs "until: save_ends" or "rounds"');
  if (spec.worsens_to && !isSavedAgainst) fault([...at, 'worsens_to'], 'needs "until: save_ends"');
  return {
    endsOn: spec.ends_on && compileSave(context, spec.ends_on, [...at, 'ends_on']),
    duration,
    lingers: LINGERS[length] ?? Linger.No,
    breaks: BREAKS.reduce((bits, name, bit) => (spec.or_until?.includes(name) ? bits | (1 << bit) : bits), 0),
    turns: context.readable(spec.rounds ?? spec.minutes ?? spec.hours, owner.offers ?? [], [...at, length]),
    action: spec.sustain ? ACTION_WORDS[spec.sustain] : owner.action,
    worsened: laterEffects(context, owner, spec, at, 'worsens_to'),
  };
}
