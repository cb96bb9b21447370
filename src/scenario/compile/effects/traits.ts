import { type Dice, NO_DICE, product, rollsDice } from '../../../engine/dice/expression.js';
import { Quantity } from '../../../engine/dice/formula.js';
import { Cause } from '../../../engine/program/condition.js';
import { Fact } from '../../../engine/program/guard.js';
import { Keep, Pool, Stat, type Trait, Trigger } from '../../../engine/program/power.js';
import { MODES } from '../../../engine/rules/attack/odds.js';
import { RoundBit } from '../../../engine/state/creature.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import { TRIGGER_NAMES, type TraitSpec } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';
import { STATS } from '../../schema/effect-kinds.js';
import { type Context, keywordBits } from '../context.js';
import type { Arsenal } from '../creature/arsenal.js';
import { compileEffects, ownerOf } from './effects.js';
import { compileGuard, counterAmount, factBits } from './guards.js';
import { inHouse } from './house.js';

/** A trait, with the stat block that it was written in: its owner's, or its owner's mount's. */
export interface WrittenTrait {
  readonly name: string;
  readonly spec: TraitSpec;
  readonly block: StatBlock;
  readonly at: KeyPath;
  /** The id of the house rule that it stands for. */
  readonly rule?: string;
}

const OWN_NUMBERS = ['defences', 'ac', 'fort', 'ref', 'will', 'saves'] as const;
const STANDING_KEYS = [
  'attack',
  'damage',
  ...OWN_NUMBERS,
  'advantage',
  'lends_advantage',
  'attack_roll',
  'save_roll',
  'enemy_roll',
  'resist',
] as const;
const KEEPS = { better: Keep.Better, worse: Keep.Worse, only: Keep.Only };

const ROLL = [Quantity.Natural, Quantity.Margin];
export const STRIKE: readonly Quantity[] = [Quantity.Damage, ...ROLL];
const HARM = [Quantity.Damage];

/** What each moment gives its formulas to read. */
const OFFERS: Partial<Record<TraitSpec['when'], readonly Quantity[]>> = {
  ...{ attack: STRIKE, hit: STRIKE, miss: STRIKE, kill: STRIKE },
  ...{
    struck: [...HARM, Quantity.Natural],
    missed: [...HARM, Quantity.Natural],
    ally_struck: [...HARM, Quantity.Natural],
  },
  ...{ damaged: HARM, bloodied: HARM, dropped: HARM, fall: [...HARM, Quantity.Feet] },
  ...{ would_miss: ROLL, would_hit: ROLL, would_be_hit: ROLL, ally_would_be_hit: ROLL, would_fail_save: ROLL },
  ...{ would_deal: STRIKE, would_take: [...STRIKE, Quantity.Feet], ally_would_take: [...STRIKE, Quantity.Feet] },
};

export function traitsIn(block: StatBlock, at: KeyPath, forRider: boolean): WrittenTrait[] {
  return Object.entries(block.traits)
    .filter(([, spec]) => spec.for_rider === forRider)
    .map(([name, spec]) => ({ name, spec, block, at: [...at, 'traits', name] }));
}

export function compileTraits(context: Context, arsenal: Arsenal, written: readonly WrittenTrait[]): Trait[] {
  let roundBits = 0;
  const compile = ({ name, spec, block, at, rule }: WrittenTrait): Trait => {
    const trigger: Trigger = TRIGGER_NAMES.indexOf(spec.when);
    // Only an attack of its own comes with all of its facts worked out.
    const known = Fact.Own | (trigger <= Trigger.Miss ? Fact.FromSituation : 0);
    const requires = factBits(spec.if) & known;
    const addsOnlyDamage = STANDING_KEYS.every((key) => (key === 'damage') === (spec[key] !== undefined));
    const offers = addsOnlyDamage ? ROLL : (OFFERS[spec.when] ?? []);
    const own = rule
      ? { label: name, attacks: [], rule, cause: Cause.None }
      : ownerOf(name, block, trigger >= Trigger.TurnStart || spec.immediate || spec.limit !== undefined);
    const owner = Object.assign(own, { trigger, offers }, trigger === Trigger.Fall && { cause: Cause.Fall });
    const per = spec.per === undefined ? null : counterAmount(context, spec.per, [...at, 'per']);
    const scaled = (key: string, amount?: Dice): Dice => {
      context.readable(amount, offers, [...at, key]);
      return amount === undefined ? NO_DICE : per === null ? amount : product(amount, per);
    };
    const bonuses = Array.from({ length: Stat.Count }, () => NO_DICE);
    for (const key of ['attack', ...OWN_NUMBERS] as const) bonuses[STATS[key]] = scaled(key, spec[key]);
    const attackDice = rollsDice(bonuses[Stat.Attack]) ? bonuses[Stat.Attack] : null;
    if (attackDice !== null) bonuses[Stat.Attack] = NO_DICE;
    checkTrait(spec, requires, at);
    if (spec.limit === 'round' && roundBits === LIMITS.oncePerRoundTraits) {
      fault(at, `is over the limit of ${LIMITS.oncePerRoundTraits} once-a-round traits`);
    }
    return {
      rule: rule ?? (spec.for_rider ? 'mount.feat' : 'turn.actions'),
      name,
      trigger,
      requires: requires | (spec.for_rider ? Fact.Mounted : 0),
      roundBit: spec.limit === 'round' ? RoundBit.FirstTrait << roundBits++ : 0,
      recharge: spec.recharge ?? 0,
      pool: spec.limit === 'encounter' || spec.limit === 'day' ? arsenal.addPool(spec.uses ?? 1) : Pool.Unlimited,
      daily: spec.limit === 'day',
      immediate: spec.immediate,
      evenIfDown:
        trigger === Trigger.Dropped ||
        (trigger >= Trigger.WouldMiss && trigger <= Trigger.Fall) ||
        (rule !== undefined && trigger !== Trigger.MarkIgnored),
      fromMount: spec.for_rider,
      bonuses,
      attackDice,
      against: keywordBits(spec.against),
      damage: scaled('damage', context.asDamage(spec.damage)),
      rollsDamage: spec.damage !== undefined && rollsDice(spec.damage),
      advantage: spec.advantage ?? false,
      lendsAdvantage: spec.lends_advantage ? context.squares(spec.lends_advantage, [...at, 'lends_advantage'], 1) : 0,
      attackRoll: KEEPS[spec.attack_roll ?? 'only'],
      saveRoll: KEEPS[spec.save_roll ?? 'only'],
      enemyRoll: KEEPS[spec.enemy_roll ?? 'only'],
      guard: compileGuard(context, spec, at, known, offers),
      effects: compileEffects(context, owner, spec.effects ?? [], [...at, 'effects']),
    };
  };
  return written.map((one) => (one.rule ? inHouse(context.layered, () => compile(one)) : compile(one)));
}

function checkTrait(spec: TraitSpec, requires: number, at: KeyPath): void {
  const standing = STANDING_KEYS.filter((key) => spec[key] !== undefined);
  if (spec.min_level !== undefined && !spec.for_rider) fault([...at, 'min_level'], 'needs "for_rider: true"');
  if (spec.uses !== undefined && spec.limit !== 'encounter' && spec.limit !== 'day')
    fault([...at, 'uses'], 'needs "limit: encounter" or "limit: day"');
  if (spec.recharge !== undefined && (spec.limit !== 'encounter' || spec.when === 'always' || spec.uses !== undefined))
    fault([...at, 'recharge'], 'needs a trigger and "limit: encounter", with one use');
  if (spec.against && (standing.length === 0 || standing.some((key) => !OWN_NUMBERS.some((own) => own === key))))
    fault([...at, 'against'], 'is only for a bonus to saves or defences');
  if (spec.when !== 'always') {
    if (standing.length > 0) fault([...at, standing[0]], `cannot follow "when: ${spec.when}"; list it under effects`);
    if (spec.per !== undefined) fault([...at, 'per'], 'multiplies a standing modifier, so it cannot follow "when"');
    if (!spec.effects) fault([...at, 'effects'], 'is missing');
    return;
  }
  if (spec.effects || spec.immediate) fault([...at, 'when'], 'is missing: effects need a trigger');
  if (standing.length === 0)
    fault(at, `does nothing; give one of ${STANDING_KEYS.join(', ')}, or "when" and "effects"`);
  if (spec.limit && spec.damage === undefined)
    fault([...at, 'limit'], 'counts the hits that add damage, so it needs "damage"');
  if (spec.resist && (!spec.for_rider || requires !== 0))
    fault([...at, 'resist'], 'is only for a mount to grant, with no "if"');
  const asked = requires & ~Fact.Own;
  if (
    (spec.saves ?? spec.save_roll) !== undefined
      ? asked !== 0
      : OWN_NUMBERS.some((key) => spec[key]) && (asked & ~MODES) !== 0
  )
    fault(
      [...at, 'if'],
      "can name only mounted, flying, bloodied and mount_bloodied of an attack's facts, for a bonus to defences or saves; for defences, also melee, ranged, area, charge and opportunity",
    );
}
