import type { Dice } from '../../../engine/dice/expression.js';
import { Quantity } from '../../../engine/dice/formula.js';
import { MAX_MAP_SIDE, MAX_SPAN } from '../../../engine/grid/geometry/place.js';
import { Cause } from '../../../engine/program/condition.js';
import { Action, Mode, Operation, type Power, Quirk, Resolution, Shape } from '../../../engine/program/power.js';
import { snakeCase } from '../../../engine/rulebook/setting.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import { type AttackSpec, isArea } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';
import { type Context, keywordBits, typeBits } from '../context.js';
import { addEffect, compileEffects, keywordsOf, ownerOf } from '../effects/effects.js';
import { compileGuard } from '../effects/guards.js';
import { isOwn } from '../effects/recipients.js';
import { STRIKE } from '../effects/traits.js';
import { DEFENCE_KEYS, power, qualityBits, remade } from './power.js';
import { diseaseIndex } from './sickness.js';

const PHYSICAL: number = typeBits(['bludgeoning', 'piercing', 'slashing']);

export function isPhysical({ spell, type }: AttackSpec): boolean {
  return !spell && (typeBits(type) & ~PHYSICAL) === 0;
}

/** One attack that is no routine. `usage` is what it costs. */
export function compileAttack(
  context: Context,
  block: StatBlock,
  name: string,
  usage: Partial<Power>,
  at: KeyPath,
): Power {
  const spec = block.attacks[name];
  const cause = spec.type.includes('poison') ? Cause.Poison : spec.spell ? Cause.Spell : Cause.Weapon;
  const shape = shapeOf(context, spec, at);
  const keywords = keywordBits([...(spec.keywords ?? []), ...spec.type, spec.spell ? 'spell' : '']);
  const reach = shape.bands?.at(-1) || (shape.burst ?? shape.blast);
  const owner = Object.assign(ownerOf(name, block), { cause, keywords, reach, offers: STRIKE });
  const damageAt = (dice: Dice | undefined, ...key: string[]): Dice | undefined =>
    context.readable(context.asDamage(dice), [Quantity.Natural, Quantity.Margin], [...at, ...key]);
  for (const key of ['rend', 'all_hit'] as const)
    if (Object.keys(spec[key] ?? {}).length > 0) fault([...at, key], 'needs a "routine"');
  if (spec.spread) fault([...at, 'spread'], 'needs a "routine"');
  const onHit = compileEffects(context, owner, spec.hit, [...at, 'hit']);
  if (spec.push)
    onHit.push(addEffect(context, name, Operation.Push, { squares: context.squares(spec.push, [...at, 'push']) }));
  if (spec.disease && context.plays('disease.infection', [...at, 'disease'])) {
    onHit.push(
      addEffect(context, name, Operation.Expose, { disease: diseaseIndex(context, spec.disease, [...at, 'disease']) }),
    );
  }
  const always = compileEffects(context, owner, spec.effects, [...at, 'effects']);
  if (spec.damage === undefined && onHit.length + always.length === 0) fault([...at, 'damage'], 'is missing');
  if (shape.mode === Mode.Area && onHit.some(({ zone }) => zone !== null))
    fault([...at, 'hit'], 'of an area cannot lay a zone; list that under "effects"');
  const types = typeBits(spec.type);
  const group = snakeCase(spec.group ?? '');
  const isWeapon = !spec.spell && spec.bonus !== undefined && shape.mode !== Mode.Area;
  const { critical, iterative, nonlethal, touch } = context.rules.attack;
  const classLevels = block.class_levels ?? (block.hero ? (block.level ?? 1) : 0);
  const parts: Partial<Power> = {
    defence: DEFENCE_KEYS.indexOf(spec.vs),
    damage: damageAt(spec.damage, 'damage'),
    types,
    strikes: Array.from({ length: spec.strikes }, () => 0),
    sparesAllies: spec.spares_allies,
    halfOnMiss: spec.miss === 'half' && spec.damage !== undefined,
    threat: spec.threat,
    multiplier: Math.min(spec.multiplier ?? critical.multiplier, critical.highest_multiplier),
    criticalDice: damageAt(spec.critical_damage, 'critical_damage'),
    nonlethal: spec.nonlethal || (nonlethal.enabled && group === 'unarmed'),
    spell: spec.spell,
    levelDamage:
      iterative.enabled && isWeapon && spec.damage ? (classLevels * iterative.damage_per_two_levels) >> 1 : 0,
    wielded:
      block.weapon !== undefined && isWeapon && shape.mode === Mode.Melee && group !== 'natural' && group !== 'unarmed',
    quirks:
      (spec.touch && touch.enabled && spec.vs === 'ac' ? Quirk.Touch : 0) | (spec.advantage ? Quirk.Advantage : 0),
    qualities: qualityBits([...spec.counts_as, ...spec.type]),
    guard: compileGuard(context, spec, at),
    leastRange: spec.min_range && context.squares(spec.min_range, [...at, 'min_range'], 1, shape.bands?.at(-1)),
    onMiss: compileEffects(context, owner, spec.on_miss, [...at, 'on_miss']),
    cause,
    // Where the attack is itself a save, that save is against what a hit brings.
    keywords: keywords | (spec.save_dc === undefined ? 0 : keywordBits(spec.hit.flatMap(keywordsOf))),
    waterPenalty: waterPenalty(context, spec),
    physical: isPhysical(spec),
    provokes:
      spec.provokes ?? (spec.range !== undefined || (spec.spell && context.rules.attack.opportunity.casting_provokes)),
    onHit,
    ownEffects: always.filter(isOwn),
    effects: always.filter((effect) => !isOwn(effect)),
  };
  // Spreading these into the literal takes a fifth of the time that a large sweep needs to load.
  const plain = power(name, Object.assign(parts, usage, resolutionOf(context, spec, at), shape));
  if (!spec.damage_if) return plain;
  const guard =
    compileGuard(context, spec.damage_if, [...at, 'damage_if'], 0, [Quantity.Natural, Quantity.Margin]) ??
    fault([...at, 'damage_if'], 'needs a condition, such as if_target');
  if (!spec.damage) fault([...at, 'damage'], 'is missing');
  return remade(plain, {
    heavier: remade(plain, { damage: damageAt(spec.damage_if.damage, 'damage_if', 'damage'), guard }),
  });
}

function waterPenalty(context: Context, { spell, group, type }: AttackSpec): number {
  const rule = context.rules.water.attacks;
  const weapon = spell || rule.unhindered_groups.includes(snakeCase(group ?? '')) ? 0 : rule.weapon;
  const fire = type.includes('fire') ? rule.fire : 0;
  return !rule.enabled ? 0 : rule.penalties_stack ? weapon + fire : Math.min(weapon, fire);
}

export function fullAttack(context: Context, block: StatBlock, single: Power, spec: AttackSpec): Power[] {
  const { enabled, step, most } = context.rules.attack.iterative;
  const count = Math.min(most, Math.ceil(block.base_attack / step));
  const isWeapon =
    spec.iterative && !spec.spell && single.resolution === Resolution.AttackRoll && single.mode !== Mode.Area;
  if (!enabled || count < 2 || !isWeapon || single.action !== Action.Standard || spec.strikes > 1) return [];
  const strikes = Array.from({ length: count }, (_, index) => 0 - index * step);
  return [power(`${single.name} (full attack)`, { ...single, action: Action.FullRound, strikes })];
}

function resolutionOf(context: Context, spec: AttackSpec, at: KeyPath): Partial<Power> {
  const ways = [spec.bonus !== undefined, spec.save_dc !== undefined, spec.automatic].filter(Boolean).length;
  if (ways === 0) fault([...at, 'bonus'], 'is missing');
  if (ways > 1) fault(at, 'can have only one of bonus, save_dc and automatic');
  if (spec.automatic) return { resolution: Resolution.Automatic };
  if (spec.save_dc !== undefined) {
    if (spec.vs === 'ac') fault([...at, 'vs'], 'must be fort, ref or will, to name the save');
    return { resolution: Resolution.TargetSaves, bonus: spec.save_dc };
  }
  if (spec.vs !== 'ac' && !context.rules.check.defences.enabled) {
    fault(
      [...at, 'bonus'],
      `cannot be rolled against ${spec.vs}, which is a save bonus under these rules; give save_dc`,
    );
  }
  return { resolution: Resolution.AttackRoll, bonus: spec.bonus };
}

function shapeOf(context: Context, spec: AttackSpec, at: KeyPath): Partial<Power> {
  const bands = spec.range?.map((band) => context.squares(band, [...at, 'range'], 1));
  if (bands?.some((band, index) => index > 0 && band <= bands[index - 1]) || bands?.length === 0) {
    fault([...at, 'range'], 'must list its bands from near to far');
  }
  if (spec.reach && (bands || isArea(spec))) fault([...at, 'reach'], 'is for melee attacks only');
  if (isArea(spec)) {
    const [close, second] = (['blast', 'line', 'cone', 'wall'] as const).filter((key) => spec[key]);
    if (second) fault([...at, second], `cannot be given with "${close}"`);
    if (close && spec.burst) fault([...at, close], 'cannot be given with "burst"');
    if ((spec.line || spec.cone) && bands) fault([...at, close], 'starts at its user, so it has no range');
    if (spec.wall && !bands) fault([...at, 'range'], 'is missing: it says how far off the wall may start');
    if (spec.strikes > 1) fault([...at, 'strikes'], 'cannot be given for an area, which attacks each target once');
    const size = close && spec[close];
    return {
      mode: Mode.Area,
      shape: { blast: Shape.Blast, line: Shape.Line, cone: Shape.Cone, wall: Shape.Wall }[close] ?? Shape.Burst,
      bands: [bands?.at(-1) ?? 0],
      burst: spec.burst && context.squares(spec.burst, [...at, 'burst'], 1, LIMITS.areaSquares),
      blast: size && context.squares(size, [...at, close], 1, close === 'blast' ? MAX_SPAN : MAX_MAP_SIDE),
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
