import { Limit } from '../../program/condition.js';
import { Defence, Mode, type Power, Situation } from '../../program/power.js';
import { Feat, type Gloom } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isLimited } from '../effects/conditions.js';
import { isUpon } from './position.js';
import { hasLostDex } from './situation.js';

function seesInTheDark(fight: Fight, creature: Creature, gloom: Gloom): boolean {
  const rule = fight.rules.vision.infravision;
  if (!rule.enabled || (creature.sheet.feats & Feat.Infravision) === 0 || isLimited(creature, Limit.Blind))
    return false;
  return gloom.infravision > 0 || rule.helps_in === 'any_gloom';
}

function gloomFor(fight: Fight, creature: Creature, gloom: Gloom): Gloom {
  return isLimited(creature, Limit.Blind) ? fight.program.blindness : gloom;
}

function meleePenalty(fight: Fight, creature: Creature, light: Gloom): number {
  const gloom = gloomFor(fight, creature, light);
  return gloom.melee + (seesInTheDark(fight, creature, gloom) ? gloom.infravision : 0);
}

/** What the light does to a melee or ranged attack. */
export function visionModifier(
  fight: Fight,
  light: Gloom,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): number {
  const { penalty, infravision } = fight.rules.vision;
  const gloom = gloomFor(fight, attacker, light);
  const steps = power.mode === Mode.Melee ? 1 : Math.min(penalty.most_steps, 1 + (situation >>> Situation.BandShift));
  const dark = steps * (power.mode === Mode.Melee ? gloom.melee : gloom.perStep);
  const sees = seesInTheDark(fight, attacker, gloom);
  fight.log?.modifier('vision.penalty', dark, isLimited(attacker, Limit.Blind) ? 'blind' : 'poor light');
  if (!infravision.enabled) return dark;
  const eased = !sees ? 0 : infravision.mode === 'simple' ? -dark : steps * gloom.infravision;
  const theirs = meleePenalty(fight, target, light);
  const edge =
    infravision.mode === 'complex' && meleePenalty(fight, attacker, light) > theirs ? Math.max(0, -theirs) : 0;
  fight.log?.modifier('vision.infravision', eased, 'infravision');
  fight.log?.modifier('vision.infravision', edge, 'sees better');
  return dark + eased + edge;
}

function arePlainToSee(one: Creature, other: Creature): boolean {
  const veils = (one.limits | other.limits) & (Limit.Blind | Limit.Concealed | Limit.Invisible);
  return (veils | one.sheet.murk | other.sheet.concealed) === 0;
}

/** Concealment that comes from the light, from blindness or from the target itself, and not from the map. */
export function haze(fight: Fight, attacker: Creature, target: Creature): number {
  if (arePlainToSee(attacker, target)) return 0;
  const { concealment, vision } = fight.rules;
  const { gloom, blindness } = fight.program;
  // One who already fights as the blind do loses nothing more to a target that hides.
  if (gloom !== null && blindness.melee < 0 && meleePenalty(fight, attacker, gloom) <= blindness.melee) return 0;
  const blind = isLimited(attacker, Limit.Blind) && !vision.penalty.enabled ? Situation.Unseen : 0;
  const hidden = concealmentOf(target);
  const seen = hidden === Situation.Unseen && (attacker.sheet.feats & Feat.Truesight) !== 0 ? 0 : hidden;
  return concealment.effects.enabled ? murkOver(fight, attacker, target) | seen | blind : 0;
}

/** What the dark hides of a creature from an onlooker, unless someone's light falls on it. */
function murkOver(fight: Fight, { sheet: { murk } }: Creature, creature: Creature): number {
  if (murk === 0) return 0;
  for (const bearer of fight.creatures) {
    const { light } = bearer.sheet;
    if (light > 0 && bearer.isUp && (bearer === creature || isUpon(fight, bearer, creature, light))) return 0;
  }
  return murk;
}

function concealmentOf({ limits, sheet }: Creature): number {
  if ((limits & Limit.Invisible) !== 0) return Situation.Unseen;
  return sheet.concealed === 0 && (limits & Limit.Concealed) !== 0 ? Situation.Concealed : sheet.concealed;
}

export function isInvisible(fight: Fight, creature: Creature): boolean {
  return concealmentOf(creature) === Situation.Unseen && fight.rules.concealment.effects.enabled;
}

/** Invisible, or in a darkness that it sees through and its target does not. */
export function isUnseenBy(fight: Fight, attacker: Creature, target: Creature): boolean {
  if (isInvisible(fight, attacker)) return (target.sheet.feats & Feat.Truesight) === 0;
  return target.sheet.murk === Situation.Unseen && attacker.sheet.murk === 0 && murkOver(fight, target, attacker) !== 0;
}

export function deniesDex(fight: Fight, attacker: Creature, target: Creature): boolean {
  return isUnseenBy(fight, attacker, target) && fight.rules.concealment.effects.invisible_denies === 'dex';
}

/** What being unseen adds to an attack, besides any combat advantage. */
export function invisibleModifier(fight: Fight, attacker: Creature, power: Power, target: Creature): number {
  if (!isUnseenBy(fight, attacker, target)) return 0;
  const losesDex =
    power.defence === Defence.Ac &&
    deniesDex(fight, attacker, target) &&
    !hasLostDex(target) &&
    !target.sheet.uncannyDodge;
  return fight.rules.concealment.effects.invisible_attack + (losesDex ? Math.max(0, target.sheet.dexModifier) : 0);
}
