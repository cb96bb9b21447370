import { Purpose } from '../../dice/keyed.js';
import { type Place, spanOf, zOf } from '../../grid/geometry/place.js';
import { lowestBit } from '../../grid/geometry/whole.js';
import type { Terrain } from '../../grid/terrain.js';
import { type Field, type Hazard, NoDisease } from '../../program/field.js';
import { Defence, Mode, Stat } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { saveBonus } from '../checks.js';
import { marginWithNaturals, rollD20 } from '../d20.js';
import { applyEffects } from '../effects/effects.js';
import { lastingModifier, statOf } from '../effects/stacking.js';
import { traitBonus } from '../effects/traits.js';
import { kindAt, squareUnder } from './squares.js';

/** How many levels a gas reaches above its ground. */
const CLOUD_HEIGHT = 4;

/** The first square under a place whose hazard reaches it, or -1. */
function hazardSquare(fight: Fight, at: Place): number {
  const { field, terrain } = fight.program;
  return field === null || terrain === null || field.hazardSquares.length === 0 ? -1 : findHazard(field, terrain, at);
}

function findHazard(field: Field, terrain: Terrain, at: Place): number {
  for (let nth = 0; nth < spanOf(at) ** 2; nth++) {
    const square = squareUnder(terrain, at, nth);
    const { hazard } = kindAt(field, square);
    if (hazard !== null && zOf(at) - terrain.elevation[square] < (hazard.fillsAir ? CLOUD_HEIGHT : 1)) return square;
  }
  return -1;
}

export function hazardAt(fight: Fight, at: Place): Hazard | null {
  const square = hazardSquare(fight, at);
  return square < 0 || fight.program.field === null ? null : kindAt(fight.program.field, square).hazard;
}

/** Forced movement allows a save before these. Ground that only carries a disease shows nothing to flinch from. */
export function isHindering(fight: Fight, at: Place): boolean {
  const hazard = hazardAt(fight, at);
  return hazard !== null && hazard.effects.length > 0;
}

/** On entering a square, or starting a turn in one. One kind of hazard strikes a creature once in a turn. */
export function meetHazard(fight: Fight, body: Creature): void {
  const { field } = fight.program;
  const square = hazardSquare(fight, body.place);
  if (field === null || square < 0) return;
  const { hazard } = kindAt(field, square);
  const occasion = (fight.turn << 8) | field.squares[square];
  if (hazard === null || body.lastHazard === occasion) return;
  body.lastHazard = occasion;
  const { rider } = body;
  suffer(fight, body, hazard);
  if (rider !== null && hazard.fillsAir) suffer(fight, rider, hazard);
}

/** Returns whether one went off. */
export function springTraps(fight: Fight, body: Creature): boolean {
  const { field, terrain } = fight.program;
  if (field === null || terrain === null || field.trapSquares.length === 0) return false;
  const at = body.place;
  let any = false;
  for (let nth = 0; nth < spanOf(at) ** 2; nth++) {
    const square = squareUnder(terrain, at, nth);
    const { trap } = kindAt(field, square);
    if (trap === null || zOf(at) !== terrain.elevation[square]) continue;
    const index = field.trapSquares.indexOf(square);
    if (fight.sprung[index] !== 0) continue;
    fight.sprung[index] = 1;
    suffer(fight, body, trap);
    any = true;
  }
  return any;
}

export function suffer(fight: Fight, victim: Creature, hazard: Hazard): void {
  if (victim.isGone) return;
  const disease = hazard.disease === NoDisease.Index ? 0 : 1 << hazard.disease;
  // Ground that only carries a disease attacks once in a fight.
  if (hazard.effects.length === 0 && (victim.tested & disease) !== 0) return;
  if (hazard.bonus === null) fight.log?.note(hazard.rule, victim, `is caught by ${hazard.name}`);
  const struck = hazard.bonus === null || isHitBy(fight, victim, hazard, hazard.bonus);
  if (struck && (victim.tested & disease) === 0) victim.infected |= disease;
  victim.tested |= disease;
  if (struck) applyEffects(fight, victim, victim, hazard.effects);
}

/** With its conditions, effects and traits, as against an area. */
function defenceNow(fight: Fight, victim: Creature, defence: Defence): number {
  let total = victim.sheet.defences[defence] + lastingModifier(fight, victim, statOf(defence), 0, Stat.Defences);
  total += traitBonus(fight, victim, victim, 0, statOf(defence), Stat.Defences, 0);
  for (let bits = victim.conditions; bits !== 0; bits &= bits - 1) {
    total += fight.program.conditions[lowestBit(bits)].defence[Mode.Area * Defence.Count + defence];
  }
  return total;
}

/** Where the rules give saves and no defences, the save's bonus plus 10 stands in for one. */
export function isHitBy(fight: Fight, victim: Creature, hazard: Hazard, bonus: number): boolean {
  const isDefence = hazard.defence === Defence.Ac || fight.rules.check.defences.enabled;
  const defence = isDefence ? defenceNow(fight, victim, hazard.defence) : 10 + saveBonus(fight, victim, hazard.defence);
  const natural = rollD20(fight, victim, Purpose.Hazard, fight.program.attackDie);
  const hit = marginWithNaturals(fight.program.attackDie, natural, natural + bonus, defence) >= 0;
  fight.log?.beginRoll();
  fight.log?.roll(
    hazard.rule,
    victim,
    `is ${hit ? 'hit' : 'missed'} by ${hazard.name}`,
    natural,
    natural + bonus,
    defence,
  );
  return hit;
}
