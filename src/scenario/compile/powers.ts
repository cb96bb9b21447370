import { NO_DICE } from '../../dice/expression.js';
import { MAX_SPAN } from '../../grid/place.js';
import { Cause } from '../../model/condition.js';
import {
  Action,
  Aim,
  Defence,
  Duration,
  Mode,
  Operation,
  Pool,
  type Power,
  Quirk,
  Resolution,
  Stat,
} from '../../model/power.js';
import { QUALITIES } from '../../model/rulebook/combat.js';
import { snakeCase } from '../../model/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import type { AttackSpec, PowerSpec, Usage } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import { type Context, typeBits } from './context.js';
import { addEffect, compileEffects, type Owner } from './effects.js';
import { compileGuard } from './guards.js';
import { compileRoutine } from './routines.js';
import { diseaseIndex } from './sickness.js';

const ACTIONS: Record<NonNullable<Usage['action']>, Action> = {
  standard: Action.Standard,
  move: Action.Move,
  minor: Action.Minor,
  free: Action.Free,
  full_round: Action.FullRound,
  follow_up: Action.Never,
};

export const DEFENCE_KEYS = ['ac', 'fort', 'ref', 'will'] as const;

const PHYSICAL: number = typeBits(['bludgeoning', 'piercing', 'slashing']);

export function isPhysical({ spell, type }: AttackSpec): boolean {
  return !spell && (typeBits(type) & ~PHYSICAL) === 0;
}

/** Every power is built here, so that all have one shape. */
export function power(name: string, parts: Partial<Power>): Power {
  return {
    name,
    aim: parts.aim ?? Aim.Enemy,
    action: parts.action ?? Action.Standard,
    mode: parts.mode ?? Mode.Melee,
    resolution: parts.resolution ?? Resolution.Automatic,
    bonus: parts.bonus ?? 0,
    defence: parts.defence ?? Defence.Ac,
    damage: parts.damage ?? NO_DICE,
    dealsDamage: parts.damage !== undefined && parts.dealsDamage !== false,
    types: parts.types ?? 0,
    strikes: parts.strikes ?? [0],
    bands: parts.bands ?? [1],
    range: parts.bands?.at(-1) ?? 1,
    burst: parts.burst ?? 0,
    blast: parts.blast ?? 0,
    sparesAllies: parts.sparesAllies ?? false,
    halfOnMiss: parts.halfOnMiss ?? false,
    threat: parts.threat ?? 20,
    multiplier: parts.multiplier ?? 2,
    criticalDice: parts.criticalDice ?? NO_DICE,
    nonlethal: parts.nonlethal ?? false,
    physical: parts.physical ?? false,
    cause: parts.cause ?? Cause.Weapon,
    waterPenalty: parts.waterPenalty ?? 0,
    provokes: parts.provokes ?? false,
    pool: parts.pool ?? Pool.Unlimited,
    recharge: parts.recharge ?? 0,
    daily: parts.daily ?? false,
    cooldown: parts.cooldown ?? null,
    spell: parts.spell ?? false,
    levelDamage: parts.levelDamage ?? 0,
    wielded: parts.wielded ?? false,
    quirks: parts.quirks ?? 0,
    rollKind: rollKindOf(parts),
    qualities: parts.qualities ?? 0,
    guard: parts.guard ?? null,
    heavier: parts.heavier ?? null,
    leastRange: parts.leastRange ?? 0,
    parts: parts.parts ?? [],
    combos: parts.combos ?? [],
    spreads: parts.spreads ?? false,
    isOtherCharge: parts.isOtherCharge ?? false,
    onMiss: parts.onMiss ?? [],
    hasEffects: [parts.onMiss, parts.onHit, parts.ownEffects, parts.effects].some((effects) => effects?.length),
    onHit: parts.onHit ?? [],
    ownEffects: parts.ownEffects ?? [],
    effects: parts.effects ?? [],
  };
}

function rollKindOf(parts: Partial<Power>): number {
  const {
    mode = Mode.Melee,
    defence = Defence.Ac,
    resolution = Resolution.AttackRoll,
    quirks = 0,
    waterPenalty = 0,
  } = parts;
  if (parts.guard || parts.parts?.length) return 0;
  const dealsDamage = parts.damage !== undefined && parts.dealsDamage !== false;
  const flags = (dealsDamage ? 1 : 0) | (parts.wielded ? 2 : 0);
  return (
    1 + (mode | (defence << 2) | (resolution << 4) | (flags << 6) | (quirks << 8) | ((waterPenalty & 0xfff) << 12))
  );
}

export function remade(original: Power, changes: Partial<Power>): Power {
  return power(original.name, { ...original, ...changes });
}

/** Compiles the attacks and powers of one stat block, and counts out their pools of uses. */
export class Arsenal {
  readonly pools: number[];
  private readonly context: Context;
  private readonly block: StatBlock;
  private readonly at: KeyPath;

  constructor(context: Context, block: StatBlock, at: KeyPath) {
    this.context = context;
    this.block = block;
    this.at = at;
    // Spell slots come first, so a spell's level gives its pool.
    this.pools = [...block.slots];
  }

  addPool(uses: number): number {
    return this.pools.push(uses) - 1;
  }

  /** In file order, which `attack` effects rely on, and then the full attacks. */
  attacks(): Power[] {
    const specs = Object.entries(this.block.attacks);
    const atOf = (name: string): KeyPath => [...this.at, 'attacks', name];
    const singles = new Map(
      specs.flatMap(([name, spec]) => (spec.routine ? [] : [[name, this.attack(name, spec, atOf(name))] as const])),
    );
    const attacks = specs.map(
      ([name, spec]) =>
        singles.get(name) ??
        compileRoutine(this.context, this.block, singles, name, this.usageOf(spec, atOf(name)), atOf(name)),
    );
    return [
      ...attacks,
      ...specs.flatMap(([, spec], index) => (spec.routine ? [] : this.fullAttack(attacks[index], spec))),
    ];
  }

  supports(): Power[] {
    return Object.entries(this.block.powers).map(([name, spec]) =>
      this.support(name, spec, [...this.at, 'powers', name]),
    );
  }

  secondWind(): Power {
    const { context } = this;
    const amount = context.rules.heal.surge.second_wind_defences;
    const guard = { stat: Stat.Defences, amount, duration: Duration.SourceTurnStart };
    return power('second wind', {
      aim: Aim.Self,
      pool: this.addPool(1),
      effects: [addEffect(context, 'second wind', Operation.Heal, { spendsSurge: true })],
      ownEffects: [addEffect(context, 'second wind', Operation.Modifier, guard)],
    });
  }

  /** The attack that a poisoned weapon makes, and the action that poisons it. */
  poison(): { attack: Power; coatings: Power[] } | null {
    const { context } = this;
    const spec = this.block.poison;
    const at = [...this.at, 'poison'];
    if (!spec || !context.plays('poison.weapon', at)) return null;
    if (spec.hit.length === 0) fault([...at, 'hit'], 'needs at least one effect');
    const owner = { label: spec.name, attacks: [], cause: Cause.Poison, rule: 'poison.weapon' };
    // Where Fortitude is a save bonus, the victim saves against 10 plus the poison's bonus.
    const isRolled = spec.vs === 'ac' || context.rules.check.defences.enabled;
    const attack = power(spec.name, {
      action: Action.Never,
      resolution:
        spec.bonus === undefined ? Resolution.Automatic : isRolled ? Resolution.AttackRoll : Resolution.TargetSaves,
      bonus: (spec.bonus ?? 0) + (isRolled ? 0 : 10),
      defence: DEFENCE_KEYS.indexOf(spec.vs),
      onHit: compileEffects(context, owner, spec.hit, [...at, 'hit']),
    });
    const coat = addEffect(context, spec.name, Operation.CoatWeapon, {});
    const coatings =
      spec.doses === 0
        ? []
        : [power(`a dose of ${spec.name}`, { aim: Aim.Self, pool: this.addPool(spec.doses), effects: [coat] })];
    return { attack, coatings };
  }

  firstAid(): Power {
    const { injury, dying } = this.context.rules;
    return power('first aid', {
      aim: Aim.Ally,
      provokes: injury.tending.enabled || dying.first_aid.provokes,
      effects: [addEffect(this.context, 'first aid', Operation.FirstAid, {})],
    });
  }

  private attack(name: string, spec: AttackSpec, at: KeyPath): Power {
    const { context } = this;
    const cause = spec.type.includes('poison') ? Cause.Poison : spec.spell ? Cause.Spell : Cause.Weapon;
    const shape = this.shapeOf(spec, at);
    const owner = { ...ownerOf(name, this.block), cause, reach: shape.bands?.at(-1) || (shape.burst ?? shape.blast) };
    for (const key of ['rend', 'all_hit'] as const)
      if (Object.keys(spec[key] ?? {}).length > 0) fault([...at, key], 'needs a "routine"');
    if (spec.spread) fault([...at, 'spread'], 'needs a "routine"');
    const onHit = compileEffects(context, owner, spec.hit, [...at, 'hit']);
    if (spec.push)
      onHit.push(addEffect(context, name, Operation.Push, { amount: context.squares(spec.push, [...at, 'push']) }));
    if (spec.disease && context.plays('disease.infection', [...at, 'disease'])) {
      onHit.push(
        addEffect(context, name, Operation.Expose, { amount: diseaseIndex(context, spec.disease, [...at, 'disease']) }),
      );
    }
    const always = compileEffects(context, owner, spec.effects, [...at, 'effects']);
    if (spec.damage === undefined && onHit.length + always.length === 0) fault([...at, 'damage'], 'is missing');
    const types = typeBits(spec.type);
    const group = snakeCase(spec.group ?? '');
    const isWeapon = !spec.spell && spec.bonus !== undefined && shape.mode !== Mode.Area;
    const { iterative, nonlethal, touch } = context.rules.attack;
    const classLevels = this.block.class_levels ?? (this.block.hero ? (this.block.level ?? 1) : 0);
    const parts: Partial<Power> = {
      defence: DEFENCE_KEYS.indexOf(spec.vs),
      damage: spec.damage,
      types,
      strikes: Array.from({ length: spec.strikes }, () => 0),
      sparesAllies: spec.spares_allies,
      halfOnMiss: spec.miss === 'half' && spec.damage !== undefined,
      threat: spec.threat,
      multiplier: spec.multiplier ?? context.rules.attack.critical.multiplier,
      criticalDice: spec.critical_damage,
      nonlethal: spec.nonlethal || (nonlethal.enabled && group === 'unarmed'),
      spell: spec.spell,
      levelDamage:
        iterative.enabled && isWeapon && spec.damage ? (classLevels * iterative.damage_per_two_levels) >> 1 : 0,
      wielded:
        this.block.weapon !== undefined &&
        isWeapon &&
        shape.mode === Mode.Melee &&
        group !== 'natural' &&
        group !== 'unarmed',
      quirks: spec.touch && touch.enabled && spec.vs === 'ac' ? Quirk.Touch : 0,
      qualities: qualityBits([...spec.counts_as, ...spec.type]),
      guard: compileGuard(context, spec, at),
      leastRange: spec.min_range && context.squares(spec.min_range, [...at, 'min_range'], 1, shape.bands?.at(-1)),
      onMiss: compileEffects(context, owner, spec.on_miss, [...at, 'on_miss']),
      cause,
      waterPenalty: this.waterPenalty(spec),
      physical: isPhysical(spec),
      provokes: spec.range !== undefined || (spec.spell && context.rules.attack.opportunity.casting_provokes),
      onHit,
      ownEffects: always.filter((effect) => effect.onSelf),
      effects: always.filter((effect) => !effect.onSelf),
    };
    // Spreading these into the literal takes a fifth of the time that a large sweep needs to load.
    const plain = power(name, Object.assign(parts, this.usageOf(spec, at), this.resolutionOf(spec, at), shape));
    if (!spec.damage_if) return plain;
    const guard =
      compileGuard(context, spec.damage_if, [...at, 'damage_if']) ??
      fault([...at, 'damage_if'], 'needs a condition, such as if_target');
    if (!spec.damage) fault([...at, 'damage'], 'is missing');
    return remade(plain, { heavier: remade(plain, { damage: spec.damage_if.damage, guard }) });
  }

  private waterPenalty({ spell, group, type }: AttackSpec): number {
    const rule = this.context.rules.water.attacks;
    const weapon = spell || rule.unhindered_groups.includes(snakeCase(group ?? '')) ? 0 : rule.weapon;
    const fire = type.includes('fire') ? rule.fire : 0;
    return !rule.enabled ? 0 : rule.penalties_stack ? weapon + fire : Math.min(weapon, fire);
  }

  private fullAttack(single: Power, spec: AttackSpec): Power[] {
    const { enabled, step, most } = this.context.rules.attack.iterative;
    const count = Math.min(most, Math.ceil(this.block.base_attack / step));
    const isWeapon =
      spec.iterative && !spec.spell && single.resolution === Resolution.AttackRoll && single.mode !== Mode.Area;
    if (!enabled || count < 2 || !isWeapon || single.action !== Action.Standard || spec.strikes > 1) return [];
    const strikes = Array.from({ length: count }, (_, index) => 0 - index * step);
    return [power(`${single.name} (full attack)`, { ...single, action: Action.FullRound, strikes })];
  }

  private resolutionOf(spec: AttackSpec, at: KeyPath): Partial<Power> {
    const ways = [spec.bonus !== undefined, spec.save_dc !== undefined, spec.automatic].filter(Boolean).length;
    if (ways === 0) fault([...at, 'bonus'], 'is missing');
    if (ways > 1) fault(at, 'can have only one of bonus, save_dc and automatic');
    if (spec.automatic) return { resolution: Resolution.Automatic };
    if (spec.save_dc !== undefined) {
      if (spec.vs === 'ac') fault([...at, 'vs'], 'must be fort, ref or will, to name the save');
      return { resolution: Resolution.TargetSaves, bonus: spec.save_dc };
    }
    if (spec.vs !== 'ac' && !this.context.rules.check.defences.enabled) {
      fault(
        [...at, 'bonus'],
        `cannot be rolled against ${spec.vs}, which is a save bonus under these rules; give save_dc`,
      );
    }
    return { resolution: Resolution.AttackRoll, bonus: spec.bonus };
  }

  private shapeOf(spec: AttackSpec, at: KeyPath): Partial<Power> {
    const { context } = this;
    const bands = spec.range?.map((band) => context.squares(band, [...at, 'range'], 1));
    if (bands?.some((band, index) => index > 0 && band <= bands[index - 1]) || bands?.length === 0) {
      fault([...at, 'range'], 'must list its bands from near to far');
    }
    if (spec.reach && (bands || spec.burst || spec.blast)) fault([...at, 'reach'], 'is for melee attacks only');
    if (spec.burst || spec.blast) {
      if (spec.blast && (spec.burst || bands))
        fault([...at, 'blast'], 'starts at its user, so it has no burst or range');
      if (spec.strikes > 1) fault([...at, 'strikes'], 'cannot be given for an area, which attacks each target once');
      return {
        mode: Mode.Area,
        bands: [bands?.at(-1) ?? 0],
        burst: spec.burst && context.squares(spec.burst, [...at, 'burst'], 1, LIMITS.areaSquares),
        blast: spec.blast && context.squares(spec.blast, [...at, 'blast'], 1, MAX_SPAN),
      };
    }
    if (bands === undefined) {
      return {
        mode: Mode.Melee,
        bands: [spec.reach ? Math.max(1, context.squares(spec.reach, [...at, 'reach'], 0, LIMITS.areaSquares)) : 1],
      };
    }
    const rule = context.rules.attack.range;
    const usual = spec.spell ? 1 : spec.thrown ? rule.thrown_increments : rule.increments;
    const increments = bands.length > 1 ? 1 : (spec.increments ?? usual);
    return {
      mode: Mode.Ranged,
      bands: increments === 1 ? bands : Array.from({ length: increments }, (_, index) => bands[0] * (index + 1)),
    };
  }

  private support(name: string, spec: PowerSpec, at: KeyPath): Power {
    const { context } = this;
    const effects = compileEffects(context, { label: name, attacks: [] }, spec.effects, [...at, 'effects']);
    if (effects.length === 0) fault([...at, 'effects'], 'needs at least one effect');
    if (spec.target === 'allies' && !spec.range)
      fault([...at, 'range'], 'is missing: it says which allies are reached');
    return power(name, {
      ...this.usageOf(spec, at),
      aim: { self: Aim.Self, ally: Aim.Ally, allies: Aim.Allies }[spec.target],
      bands: [spec.range ? context.squares(spec.range, [...at, 'range'], 1) : 1],
      provokes: spec.spell && context.rules.attack.opportunity.casting_provokes,
      effects,
    });
  }

  private usageOf(spec: Usage, at: KeyPath): Partial<Power> {
    const use = spec.use ?? (spec.recharge ? 'recharge' : spec.uses ? 'encounter' : 'at_will');
    const action = ACTIONS[spec.action ?? (spec.routine ? 'full_round' : 'standard')];
    if (spec.cooldown) {
      if (use !== 'at_will' || spec.slot)
        fault([...at, 'cooldown'], 'cannot be given with use, uses, recharge or slot');
      return { action, pool: this.addPool(1), cooldown: spec.cooldown };
    }
    if (spec.slot !== undefined) {
      if (use !== 'at_will') fault([...at, 'slot'], 'cannot be given with use, uses or recharge');
      if (spec.slot > this.block.slots.length)
        fault([...at, 'slot'], `needs the creature's "slots" to reach level ${spec.slot}`);
      return { action, pool: spec.slot - 1 };
    }
    if ((use === 'recharge') !== (spec.recharge !== undefined)) {
      fault([...at, 'recharge'], use === 'recharge' ? 'is missing' : 'needs "use: recharge"');
    }
    if (spec.uses !== undefined && use !== 'encounter' && use !== 'daily')
      fault([...at, 'uses'], 'is for encounter and daily powers');
    if (use === 'at_will' && action === Action.Free)
      fault([...at, 'action'], 'cannot be free and unlimited: the turn would never end');
    if (use === 'at_will') return { action };
    return { action, pool: this.addPool(spec.uses ?? 1), recharge: spec.recharge, daily: use === 'daily' };
  }
}

export function qualityBits(names: readonly string[]): number {
  return QUALITIES.reduce((bits, quality, bit) => (names.includes(quality) ? bits | (1 << bit) : bits), 0);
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
