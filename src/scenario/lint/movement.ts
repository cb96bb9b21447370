import { Ground } from '../../engine/grid/terrain.js';
import type { Context } from '../compile/context.js';
import { spanOfSize } from '../compile/creature/sheet.js';
import type { Stage } from '../compile/map/map.js';
import { valueAt } from '../data.js';
import type { StatBlock } from '../schema/creature.js';
import type { EncounterSpec } from '../schema/scenario.js';
import type { Entrant } from './audit.js';
import { noteUnused, off } from './keys.js';

const FLIGHT_RULES = ['hover', 'overland', 'altitude_limit', 'clumsy'] as const;

/** Notes the ways of moving, and the lights, that this fight has no place for. A stock or included creature's own are nobody's slip. */
export function lintMovement(
  context: Context,
  spec: EncounterSpec,
  entrants: readonly Entrant[],
  stage: Stage | null,
): void {
  const { notes, underwater } = context;
  const hasWater = underwater || stage?.layout.terrain.ground.includes(Ground.Water);
  for (const { name, block, at } of entrants) {
    const note = (key: string, reason: string): void => {
      if (block.based_on === undefined && valueAt(spec, [...at, ...key.split('.')]))
        noteUnused(notes, [...at, key], reason);
    };
    if (!hasWater) for (const key of ['swim', 'aquatic']) note(key, 'there is no water');
    if (!underwater) note('breathes_water', 'the fight is not underwater');
    if (context.rules.vision.penalty.enabled) note('light', 'the rule vision.penalty takes no account of it');
    if (!stage?.layout.belowCliffs.size) note('climb', 'there is no cliff');
    if (hasWater && block.aquatic && !block.swim)
      notes.add(`${name} is aquatic but has no "swim" speed, so it needs Athletics checks to move in the water.`);
    if (!block.fly) continue;
    if (block.fly.amount === 0) note('flight', 'the fly speed is 0');
    if (underwater) note('fly', 'the fight is underwater');
    else if (stage && !hasHeadroom(block, stage)) notes.add(`${name} has no room to fly under the ceiling.`);
    for (const key of FLIGHT_RULES) if (!context.rules.flight[key].enabled) note(`flight.${key}`, off(`flight.${key}`));
  }
}

/** Whether it can rise a square off the ground anywhere. */
function hasHeadroom({ size }: StatBlock, { layout: { terrain, squaresOf }, ceiling }: Stage): boolean {
  return squaresOf.some(
    ([square]) => terrain.ground[square] !== Ground.Wall && terrain.elevation[square] + spanOfSize(size) <= ceiling,
  );
}
