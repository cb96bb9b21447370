import { type Creature, RoundBit } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Pool, Situation, type Trait, Trigger } from '../model/power.js';
import { canReact, markerOf } from './conditions.js';
import { countOf } from './counters.js';
import { applyEffects } from './effects.js';
import { guardHolds } from './guards.js';
import { isWalledFrom, reachTo } from './position.js';
import { ownFacts } from './situation.js';

export function traitApplies(fight: Fight, owner: Creature, trait: Trait, other: Creature, situation: number): boolean {
  if ((situation & trait.requires) !== trait.requires || (owner.spentTraits & trait.roundBit) !== 0) return false;
  if (trait.guard !== null && !guardHolds(fight, trait.guard, owner, other, situation, other.conditions)) return false;
  return trait.pool === Pool.Unlimited || owner.uses[trait.pool] > 0;
}

/** How many times over its modifiers count. */
export function timesOf(fight: Fight, owner: Creature, { per }: Trait): number {
  return per === null ? 1 : countOf(fight, owner, per);
}

export function spendTrait(owner: Creature, trait: Trait): void {
  owner.spentTraits |= trait.roundBit;
  if (trait.pool !== Pool.Unlimited) owner.uses[trait.pool]--;
}

export function fireTraits(fight: Fight, owner: Creature, trigger: Trigger, other: Creature, situation: number): void {
  for (const trait of owner.sheet.reactions) {
    if (
      trait.trigger !== trigger ||
      !(trait.evenIfDown || other.isUp) ||
      !traitApplies(fight, owner, trait, other, situation)
    )
      continue;
    // An earlier trait may have cost the rider its seat, and the mount's attacks with it.
    if (trait.fromMount && owner.mount === null) continue;
    // A pair on one set of actions has one immediate action too, which the rider holds.
    const holder = owner.sheet.sharesActions ? (owner.rider ?? owner) : owner;
    if (trait.immediate) {
      if ((holder.spentTraits & RoundBit.Immediate) !== 0 || !canReact(owner)) continue;
      holder.spentTraits |= RoundBit.Immediate;
    }
    spendTrait(owner, trait);
    if (trait.immediate || trait.fromMount) fight.log?.note(trait.rule, owner, `uses ${trait.name}`);
    else fight.log?.credit(trait.rule);
    applyEffects(fight, trait.fromMount ? owner.body : owner, other, trait.effects);
  }
}

/** Lets the marker answer an attack that leaves it out. Returns whether the attacker can still go on. */
export function punishIgnoredMark(fight: Fight, attacker: Creature): boolean {
  const marker = markerOf(fight, attacker);
  if (marker !== null) fireTraits(fight, marker, Trigger.MarkIgnored, attacker, factsOfMarker(fight, marker, attacker));
  return attacker.isUp;
}

/** To a marker's trait, `melee` means that the marked creature is next to it. */
export function factsOfMarker(fight: Fight, marker: Creature, marked: Creature): number {
  return (
    ownFacts(marker) |
    (reachTo(fight, marker.place, marked) <= 1 && !isWalledFrom(fight, marker.place, marked.place)
      ? Situation.Melee
      : 0)
  );
}
