import { Purpose } from '../../dice/keyed.js';
import type { Place } from '../../grid/geometry/place.js';
import { distance, gap, spanOf, xOf, yOf, zOf } from '../../grid/geometry/place.js';
import { Limit } from '../../program/condition.js';
import { Status } from '../../program/guard.js';
import type { Effect, Zone } from '../../program/power.js';
import { Action, Affects, Mode, Situation, Trigger } from '../../program/power.js';
import { type Creature, Slot } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Patch } from '../../state/fight.js';
import { amountOf } from '../amounts.js';
import { walkingSpeed } from '../movement/movement.js';
import { canAfford } from '../turn/actions.js';
import { dropReadied } from '../turn/ready.js';
import { isLimited } from './conditions.js';
import { applyEffects } from './effects.js';
import { effectIn, endEffect, isUnder, slotFor, startEffect } from './lasting.js';

// Zones and walls. Each is a box on the map, and lasts as long as an effect that its source bears.

/** How many levels a wall reaches above the place that it was laid at. */
const WALL_HEIGHT = 4;

/** `at` is where it is centred, and `target` whom it is aimed at. */
export function layZone(fight: Fight, source: Creature, target: Creature, effect: Effect, at: Place): void {
  const { patches } = fight;
  const { zone } = effect;
  liftZone(fight, source, effect);
  let index = 0;
  while (index < fight.zoneCount && patches[index * Patch.Stride + Patch.Effect] !== 0) index++;
  if (index === Patch.Most)
    fight.log?.note(effect.rule, source, `loses ${effect.label}, at the limit of ${Patch.Most} zones`);
  if (zone === null || index === Patch.Most) return;
  startEffect(fight, source, source, effect, target);
  if (!isUnder(source, effect)) return;
  const start = index * Patch.Stride;
  patches[start + Patch.Effect] = effect.id + 1;
  patches[start + Patch.Source] = source.index;
  patches[start + Patch.Centre] = fight.board === null ? target.index : at;
  fight.zoneCount = Math.max(fight.zoneCount, index + 1);
  if (fight.board === null) return;
  if (zone.length > 0) raiseWall(fight, start, source.place, at, zone);
  else
    fill(
      fight,
      start,
      xOf(at) - zone.radius,
      yOf(at) - zone.radius,
      spanOf(at) + 2 * zone.radius,
      spanOf(at) + 2 * zone.radius,
    );
  // Whoever it is laid over has not entered it.
  for (const creature of fight.creatures)
    noteInside(creature, index, !creature.isGone && covers(fight, index, zone, creature));
  fight.rearrange();
  fight.log?.note(
    effect.rule,
    source,
    `lays ${effect.label} over ${patches[start + Patch.Width]} by ${patches[start + Patch.Height]} squares from [${patches[start + Patch.Left]}, ${patches[start + Patch.Top]}]`,
  );
}

/** A wall stands across the way from its source: through the place, or just short of it if it is solid. */
function raiseWall(fight: Fight, start: number, from: Place, at: Place, { length, isSolid }: Zone): void {
  const across = xOf(at) - xOf(from);
  const along = yOf(at) - yOf(from);
  const back = (length - spanOf(at)) >> 1;
  if (Math.abs(across) >= Math.abs(along))
    fill(fight, start, xOf(at) + (isSolid ? (across > 0 ? -1 : spanOf(at)) : 0), yOf(at) - back, 1, length);
  else fill(fight, start, xOf(at) - back, yOf(at) + (isSolid ? (along > 0 ? -1 : spanOf(at)) : 0), length, 1);
}

function fill(
  { patches, program: { terrain } }: Fight,
  start: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (terrain === null) return;
  patches[start + Patch.Left] = Math.max(0, x);
  patches[start + Patch.Top] = Math.max(0, y);
  patches[start + Patch.Width] = Math.max(0, Math.min(terrain.width, x + width) - Math.max(0, x));
  patches[start + Patch.Height] = Math.max(0, Math.min(terrain.height, y + height) - Math.max(0, y));
}

export function liftZone(fight: Fight, source: Creature, effect: Effect): void {
  const { patches } = fight;
  for (let start = 0; start < fight.zoneCount * Patch.Stride; start += Patch.Stride) {
    if (patches[start + Patch.Effect] === effect.id + 1 && patches[start + Patch.Source] === source.index)
      patches[start + Patch.Effect] = 0;
  }
  while (fight.zoneCount > 0 && patches[(fight.zoneCount - 1) * Patch.Stride + Patch.Effect] === 0) fight.zoneCount--;
  fight.rearrange();
}

/** The zone in this patch, unless it has ended. */
export function zoneAt({ patches, program }: Fight, index: number): Zone | null {
  const id = patches[index * Patch.Stride + Patch.Effect] - 1;
  return id < 0 ? null : program.effects[id].zone;
}

function sourceOfZone({ creatures, patches }: Fight, index: number): Creature {
  return creatures[patches[index * Patch.Stride + Patch.Source]];
}

function holds({ patches, board }: Fight, index: number, zone: Zone, at: Place): boolean {
  const start = index * Patch.Stride;
  const centre = patches[start + Patch.Centre];
  if (board === null || patches[start + Patch.Width] * patches[start + Patch.Height] === 0) return false;
  if (gap(patches[start + Patch.Left], patches[start + Patch.Width], xOf(at), spanOf(at)) > 0) return false;
  if (gap(patches[start + Patch.Top], patches[start + Patch.Height], yOf(at), spanOf(at)) > 0) return false;
  if (zone.length > 0) return zOf(at) - zOf(centre) < WALL_HEIGHT;
  return distance(centre, at) <= zone.radius && board.lines.fewestBlocked(centre, at) < 4;
}

export function bearsOn(fight: Fight, index: number, zone: Zone, creature: Creature): boolean {
  const source = sourceOfZone(fight, index);
  return (zone.affects & (source.sheet.side === creature.sheet.side ? Affects.Allies : Affects.Enemies)) !== 0;
}

/** Returns whether it was inside before. */
function noteInside(creature: Creature, index: number, isInside: boolean): boolean {
  const before = creature.zonesInside;
  creature.zonesInside = isInside ? before | (1 << index) : before & ~(1 << index);
  return (before & (1 << index)) !== 0;
}

/**
 * At an edge of a creature's turn, or with `Always`, as it enters a square. A move within a zone does not enter it.
 * Entering and starting count once in a turn.
 */
export function feelZones(fight: Fight, creature: Creature, trigger: Trigger): void {
  if (creature.zonesTurn !== fight.turn) creature.zonesMet = 0;
  creature.zonesTurn = fight.turn;
  if (trigger === Trigger.TurnEnd) batterWalls(fight, creature);
  for (let index = 0; index < fight.zoneCount && !creature.isGone && creature.inside === 0; index++) {
    const zone = zoneAt(fight, index);
    if (zone === null || !bearsOn(fight, index, zone, creature)) continue;
    const isInside = covers(fight, index, zone, creature);
    const wasInside = noteInside(creature, index, isInside);
    if (!isInside || (wasInside && trigger === Trigger.Always)) continue;
    const isAgain = trigger !== Trigger.TurnEnd && (creature.zonesMet & (1 << index)) !== 0;
    creature.zonesMet |= 1 << index;
    if (isAgain || zone.effects.length === 0) continue;
    const source = sourceOfZone(fight, index);
    const { rule, label } = zone.effects[0];
    if (trigger === Trigger.Always ? zone.onEntering : (zone.triggers & (1 << trigger)) !== 0) {
      fight.log?.note(rule, creature, `is within ${source.sheet.name}'s ${label}`);
      applyEffects(fight, source, creature, zone.effects);
    }
    // What it has just done may have ended it.
    if (trigger !== Trigger.TurnEnd || !walksOut(fight, creature, source) || zoneAt(fight, index) !== zone) continue;
    fight.log?.note(rule, creature, `walks out of ${source.sheet.name}'s ${label}`);
    endZone(fight, index);
  }
}

/** As its turn ends, one who has not used its standard action strikes at an enemy's wall that shuts it off. @rare */
function batterWalls(fight: Fight, creature: Creature): void {
  const { basic, side } = creature.sheet;
  if (fight.board === null || basic === null || !creature.isUp || isLimited(creature, Limit.NoActions)) return;
  if (!canAfford(creature, Action.Standard) && creature.readied === 0) return;
  for (let index = 0; index < fight.zoneCount; index++) {
    const zone = zoneAt(fight, index);
    const source = sourceOfZone(fight, index);
    if (zone === null || source.sheet.side === side || !shutsOff(fight, index, creature, basic.range)) continue;
    const effect = fight.program.effects[fight.patches[index * Patch.Stride + Patch.Effect] - 1];
    const cell = slotFor(source, effect) * Slot.Stride + Slot.Amount;
    if (source.slots[cell] === 0) continue;
    dropReadied(fight, creature);
    const dealt = Math.max(0, amountOf(fight, creature, source, Purpose.Damage, basic.damage) - zone.hardness);
    source.slots[cell] = Math.max(0, source.slots[cell] - dealt);
    fight.log?.note(
      effect.rule,
      creature,
      `strikes ${effect.label} for ${dealt}, and leaves it ${source.slots[cell]} hit points`,
    );
    if (dealt > 0) fight.lastActionRound = fight.lastHarmRound = fight.round;
    if (source.slots[cell] === 0) endZone(fight, index);
    return;
  }
}

/** Whether a patch is within reach, and has a standing enemy behind it. */
function shutsOff({ patches }: Fight, index: number, { place, enemies }: Creature, reach: number): boolean {
  const start = index * Patch.Stride;
  if (gap(patches[start + Patch.Left], patches[start + Patch.Width], xOf(place), spanOf(place)) > reach) return false;
  if (gap(patches[start + Patch.Top], patches[start + Patch.Height], yOf(place), spanOf(place)) > reach) return false;
  for (const enemy of enemies) if (enemy.isUp && liesAcross(patches, start, place, enemy.place)) return true;
  return false;
}

/** With no map, whoever is free to move leaves an enemy's zone behind, which then has nobody to act on. */
function walksOut(fight: Fight, creature: Creature, source: Creature): boolean {
  if (fight.board !== null || source.sheet.side === creature.sheet.side) return false;
  return creature.isUp && !isLimited(creature, Limit.NoActions) && walkingSpeed(fight, creature.body) > 0;
}

/** The patch of a zone over this creature that an effect would end, or -1. */
export function zoneToEnd(fight: Fight, creature: Creature, { ends, types }: Effect): number {
  for (let index = 0; index < fight.zoneCount && ends !== null && (ends.statuses & Status.Zones) !== 0; index++) {
    const zone = zoneAt(fight, index);
    if (zone === null || !covers(fight, index, zone, creature)) continue;
    for (const effect of zone.effects) if ((effect.types & types) !== 0) return index;
    if (types === 0) return index;
  }
  return -1;
}

export function endZone(fight: Fight, index: number): void {
  const source = sourceOfZone(fight, index);
  const effect = fight.program.effects[fight.patches[index * Patch.Stride + Patch.Effect] - 1];
  liftZone(fight, source, effect);
  for (let slot = source.effectCount - 1; slot >= 0; slot--)
    if (slot < source.effectCount && effectIn(fight, source, slot) === effect) endEffect(fight, source, slot);
}

function covers(fight: Fight, index: number, zone: Zone, creature: Creature): boolean {
  return fight.board === null
    ? fight.patches[index * Patch.Stride + Patch.Centre] === creature.index
    : holds(fight, index, zone, creature.place);
}

export function enterZones(fight: Fight, body: Creature): void {
  const { rider } = body;
  feelZones(fight, body, Trigger.Always);
  if (rider !== null) feelZones(fight, rider, Trigger.Always);
}

/** What the zones over a place would cost this creature, in hundredths of a hit point. */
export function zoneHarmAt(fight: Fight, creature: Creature, at: Place): number {
  let harm = 0;
  for (let index = 0; index < fight.zoneCount; index++) {
    const zone = zoneAt(fight, index);
    if (zone !== null && bearsOn(fight, index, zone, creature) && holds(fight, index, zone, at)) harm += zone.harm;
  }
  return harm;
}

export function isSolidAt(fight: Fight, at: Place): boolean {
  for (let index = 0; index < fight.zoneCount; index++) {
    const zone = zoneAt(fight, index);
    if (zone?.isSolid && holds(fight, index, zone, at)) return true;
  }
  return false;
}

/** What zones do to an attack from one place on another, as Situation bits. */
export function zoneCover(fight: Fight, from: Place, to: Place, mode: Mode): number {
  let cover = 0;
  for (let index = 0; index < fight.zoneCount; index++) {
    const zone = zoneAt(fight, index);
    if (zone === null || !(zone.isSolid || zone.conceals)) continue;
    const isInside = holds(fight, index, zone, from) || holds(fight, index, zone, to);
    const isBetween = !isInside && liesAcross(fight.patches, index * Patch.Stride, from, to);
    if (zone.isSolid && isBetween) return Situation.Impossible;
    if (zone.conceals && mode !== Mode.Area && (isInside || isBetween))
      cover |= distance(from, to) > 1 ? Situation.Unseen : Situation.Concealed;
  }
  return cover;
}

/** Whether the line between two centres meets a patch. It counts in half squares, so that all is whole. */
function liesAcross(patches: Int32Array, start: number, from: Place, to: Place): boolean {
  const width = patches[start + Patch.Width];
  const height = patches[start + Patch.Height];
  const across = 2 * (xOf(to) - xOf(from)) + spanOf(to) - spanOf(from);
  const along = 2 * (yOf(to) - yOf(from)) + spanOf(to) - spanOf(from);
  const x = 2 * (patches[start + Patch.Left] - xOf(from)) + width - spanOf(from);
  const y = 2 * (patches[start + Patch.Top] - yOf(from)) + height - spanOf(from);
  if (
    Math.abs(2 * x - across) >= 2 * width + Math.abs(across) ||
    Math.abs(2 * y - along) >= 2 * height + Math.abs(along)
  )
    return false;
  return Math.abs(x * along - y * across) < width * Math.abs(along) + height * Math.abs(across);
}
