import type { Place } from '../../grid/geometry/place.js';
import { zOf } from '../../grid/geometry/place.js';
import { Condition, Limit } from '../../program/condition.js';
import { Mode, type Power, Quirk, Resolution, Situation, type Trait } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { type Creature, RoundBit } from '../../state/creature.js';
import { type Fight, Shot } from '../../state/fight.js';
import { has, isLimited } from '../effects/conditions.js';
import { guardHolds } from '../effects/guards.js';
import { isLentAdvantage, traitApplies } from '../effects/traits.js';
import { coverFrom, screenCover } from './cover.js';
import { isBarredByGrapple } from './grab.js';
import { hasRoomAt, isInThePress } from './outnumbering.js';
import { flanksFrom, isBeset, rangeTo, reachTo } from './position.js';
import { deniesDex, haze, isUnseenBy } from './vision.js';

/**
 * What is true of an attack made from this place; for an area, the place is its origin.
 * `known` carries what the caller knows, such as a charge. Tactics ask about places that the attacker has yet to reach.
 */
export function situationOf(
  fight: Fight,
  attacker: Creature,
  from: Place,
  power: Power,
  target: Creature,
  known: number,
): number {
  const placed = known | placement(fight, attacker, from, power, target);
  if ((placed & Situation.Impossible) !== 0) return placed;
  return withCircumstances(fight, attacker, power, target, placed);
}

/** The part of a situation that depends on where the attacker stands. */
export function placement(fight: Fight, attacker: Creature, from: Place, power: Power, target: Creature): number {
  if ((attacker.inside | target.inside) !== 0)
    return attacker.inside === target.index + 1 ? 1 << power.mode : Situation.Impossible;
  if (power.mode === Mode.Area) return Situation.Area | coverFrom(fight, from, target, Mode.Area);
  if (power.mode === Mode.Melee) {
    if (reachTo(fight, from, target) > power.range) return Situation.Impossible;
    if (fight.board?.lines.isOutOfReach(from, target.place, power.range)) return Situation.Impossible;
    if (fight.rules.size.crowding.enabled && !hasRoomAt(fight, attacker, target)) return Situation.Impossible;
    const flanking = flanksFrom(fight, attacker, from, target) ? Situation.Flanking : 0;
    const height = isAbove(fight, attacker, from, target) ? Situation.HighGround : 0;
    return Situation.Melee | flanking | height | coverFrom(fight, from, target, Mode.Melee);
  }
  const range = rangeTo(fight, from, target);
  if (range > power.range || (range < power.leastRange && fight.engaged === 0)) return Situation.Impossible;
  let band = 0;
  while (range > power.bands[band]) band++;
  const distant = range > 1 || fight.board === null ? Situation.Distant : 0;
  const far = range > fight.rules.attack.sneak.ranged_squares ? Situation.BeyondSneak : 0;
  const cover = shotCover(fight, attacker, from, target);
  const { ranged, effects } = fight.rules.cover;
  const isOpen = (cover & (Situation.Cover | Situation.SuperiorCover)) === 0;
  const pressed =
    ranged.in_melee && ranged.enabled && effects.enabled && isOpen && isInThePress(fight, attacker, target);
  // Part of a huge target is always far enough from the friend.
  const isRisky = fight.rules.attack.range.into_melee !== 0 && (attacker.sheet.feats & Feat.PreciseShot) === 0;
  const intoMelee =
    isRisky &&
    !pressed &&
    power.resolution === Resolution.AttackRoll &&
    target.sheet.span < 3 &&
    isInThePress(fight, attacker, target);
  return (
    Situation.Ranged |
    (intoMelee ? Situation.IntoMelee : 0) |
    distant |
    far |
    (band << Situation.BandShift) |
    cover |
    (pressed ? Situation.Cover | Situation.BehindCreature : 0)
  );
}

function isAbove(fight: Fight, attacker: Creature, from: Place, target: Creature): boolean {
  const { enabled, mounted } = fight.rules.attack.high_ground;
  if (!enabled) return false;
  if (fight.board !== null && zOf(from) !== zOf(target.place)) return zOf(from) > zOf(target.place);
  const { mount } = attacker;
  return mounted && mount !== null && target.joined === 0 && target.sheet.size < mount.sheet.size;
}

/** Tactics ask the same question for each power, so the last answer for each target is kept while nobody moves. */
function shotCover(fight: Fight, attacker: Creature, from: Place, target: Creature): number {
  const { shots } = fight;
  const slot = target.index * Shot.Stride;
  if (fight.board === null) return 0;
  if (
    shots[slot + Shot.Layout] === fight.layout &&
    shots[slot + Shot.From] === from &&
    shots[slot + Shot.Attacker] === attacker.index
  ) {
    return shots[slot + Shot.Cover];
  }
  let cover = coverFrom(fight, from, target, Mode.Ranged);
  const isOpen = (cover & (Situation.Impossible | Situation.Cover | Situation.SuperiorCover)) === 0;
  if (isOpen) cover |= screenCover(fight, attacker, from, target);
  shots[slot + Shot.Layout] = fight.layout;
  shots[slot + Shot.From] = from;
  shots[slot + Shot.Attacker] = attacker.index;
  shots[slot + Shot.Cover] = cover;
  return cover;
}

const EXPOSED_TO_BLOWS = Limit.GrantsAdvantage | Limit.GrantsMeleeAdvantage;

/** Adds the part that depends on the two creatures. */
export function withCircumstances(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  placed: number,
): number {
  const exposure = target.limits & (power.mode === Mode.Melee ? EXPOSED_TO_BLOWS : Limit.GrantsAdvantage);
  const flank = fight.rules.attack.flanking.grants_advantage ? placed & Situation.Flanking : 0;
  let situation = placed | ((exposure | flank) === 0 ? 0 : Situation.Advantage);
  if (fight.lendsAdvantage && isLentAdvantage(fight, attacker, target)) situation |= Situation.Advantage;
  if (fight.isHazy && power.mode !== Mode.Area) situation |= haze(fight, attacker, target);
  if (
    (situation & Situation.Hidden) !== 0 &&
    power.mode === Mode.Melee &&
    (attacker.sheet.feats & Feat.BlindFight) !== 0
  )
    situation |= Situation.BlindFight;
  if ((power.quirks & Quirk.Advantage) !== 0) situation |= Situation.Advantage;
  if (
    (fight.limitsSeen & (Limit.Held | Limit.OutOfReach)) !== 0 &&
    (isLimited(target, Limit.OutOfReach) || isBarredByGrapple(fight, attacker, power, target))
  )
    situation |= Situation.Impossible;
  if (isUnseenBy(fight, attacker, target) && fight.rules.concealment.effects.invisible_denies === 'advantage')
    situation |= Situation.Advantage;
  if (power.guard !== null && !guardHolds(fight, power.guard, attacker, target, situation, target.conditions))
    situation |= Situation.Impossible;
  if (!attacker.hasTraits) return situation;
  const { passives, reactions, sneak } = attacker.sheet;
  if (passives.length + reactions.length > 0) situation = withTraitFacts(fight, attacker, target, situation, passives);
  return sneak !== null && maySneak(fight, attacker, power, target, situation)
    ? situation | Situation.Sneak
    : situation;
}

function withTraitFacts(
  fight: Fight,
  attacker: Creature,
  target: Creature,
  placed: number,
  passives: readonly Trait[],
): number {
  let situation =
    placed |
    (target.seemsBloodied ? Situation.TargetBloodied : 0) |
    (has(target, Condition.Prone) ? Situation.TargetProne : 0);
  for (const trait of passives) {
    const asks = (trait.requires & Situation.TargetBeset) !== 0;
    if (asks && fight.board !== null && isBeset(fight, attacker, target)) situation |= Situation.TargetBeset;
    if (trait.advantage && traitApplies(fight, attacker, trait, target, situation)) situation |= Situation.Advantage;
  }
  return situation;
}

export function hasLostDex(target: Creature): boolean {
  if (isLimited(target, Limit.LosesDex)) return true;
  return has(target, Condition.FlatFooted) && !target.sheet.uncannyDodge;
}

function maySneak(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): boolean {
  if (power.resolution !== Resolution.AttackRoll || !power.dealsDamage) return false;
  if ((attacker.spentTraits & RoundBit.Sneak) !== 0 && fight.rules.attack.sneak.once_per_round) return false;
  if ((situation & Situation.Hidden) !== 0 && fight.rules.attack.sneak.needs_sight) return false;
  if ((situation & Situation.BeyondSneak) !== 0 || (target.sheet.feats & Feat.ImmuneToCriticals) !== 0) return false;
  return (
    (situation & (Situation.Advantage | Situation.Flanking)) !== 0 ||
    hasLostDex(target) ||
    deniesDex(fight, attacker, target)
  );
}
