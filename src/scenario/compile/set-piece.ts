import { place } from '../../engine/grid/geometry/place.js';
import { Ground } from '../../engine/grid/terrain.js';
import { type Cue, Goal, type Objective, type Sheet, type SideSheet } from '../../engine/program/program.js';
import { fault, suggest } from '../problem.js';
import { CUES } from '../schema/creature.js';
import type { EncounterSpec } from '../schema/scenario.js';
import type { Context } from './context.js';
import { headCount, type Troop } from './creature/troops.js';
import type { Layout } from './map/map.js';

const cueOf = (name: unknown): Cue => 1 + (CUES as readonly unknown[]).indexOf(name);

export function sidesOf({ rules }: Context, spec: EncounterSpec): SideSheet[] {
  return Object.entries(spec.sides).map(([name, { surprised, flees, surrenders }]) => {
    if (flees && surrenders) fault(['sides', name, 'surrenders'], 'cannot be given with "flees"');
    return {
      name,
      surprised: surprised && rules.turn.surprise.enabled,
      givesUp: cueOf(flees ?? surrenders),
      surrenders: surrenders !== undefined,
    };
  });
}

/** When a troop enters, and whether the objective names it. */
export function partOf(spec: EncounterSpec, troop: Troop): Pick<Sheet, 'arrives' | 'arrivesOn' | 'isAtStake'> {
  const { arrives } = troop.spec;
  const { kill, protect } = Object.values(spec.sides)[0].objective ?? {};
  return {
    arrives: typeof arrives === 'number' ? arrives : 0,
    arrivesOn: cueOf(arrives),
    isAtStake: troop.name === (troop.side === 0 ? protect : kill),
  };
}

export function refuseIdleCues(troops: readonly Troop[], layout: Layout | undefined): void {
  for (const { spec, side, at } of troops) {
    if (typeof spec.arrives !== 'string') continue;
    if (spec.arrives === 'door_opened' && !layout?.terrain.walls?.doors.length)
      fault([...at, 'arrives'], 'needs a map with a door that can be opened');
    if (
      spec.arrives !== 'door_opened' &&
      troops.every((other) => other.side !== side || typeof other.spec.arrives === 'string')
    )
      fault([...at, 'arrives'], 'waits on the rest of its side, and there is nobody else');
  }
}

export function objectiveOf(
  spec: EncounterSpec,
  troops: readonly Troop[],
  layout: Layout | undefined,
): Objective | null {
  const [[first, { objective }], ...others] = Object.entries(spec.sides);
  for (const [name, side] of others)
    if (side.objective) fault(['sides', name, 'objective'], 'is for the first side only');
  if (!objective) return null;
  const at = ['sides', first, 'objective'];
  const { survive, kill, protect, reach } = objective;
  if (Object.keys(objective).length !== 1) fault(at, 'needs exactly one of survive, kill, protect and reach');
  if (survive !== undefined) return { goal: Goal.Survive, rounds: survive, places: [] };
  if (reach !== undefined)
    return { goal: Goal.Reach, rounds: 0, places: placesOf(reach, troops, layout, [...at, 'reach']) };
  const name = kill ?? protect ?? '';
  const names = troops.flatMap((troop) => ((troop.side === 0) === (kill === undefined) ? [troop.name] : []));
  if (!names.includes(name))
    fault(
      [...at, kill === undefined ? 'protect' : 'kill'],
      `there is no "${name}" among ${kill === undefined ? 'the first side' : 'its enemies'}${suggest(name, names)}`,
    );
  return { goal: kill === undefined ? Goal.Protect : Goal.Kill, rounds: 0, places: [] };
}

function placesOf(
  letter: string,
  troops: readonly Troop[],
  layout: Layout | undefined,
  at: readonly string[],
): number[] {
  if (!layout) fault(at, 'needs a map');
  const { width, elevation, ground } = layout.terrain;
  const squares =
    layout.marks.get(letter)?.filter((square) => ground[square] !== Ground.Wall) ??
    fault(at, `the map has no "${letter}"`);
  const count = headCount(troops.filter(({ side }) => side === 0));
  if (squares.length < count)
    fault(at, `needs a square for each of ${count} creatures, and "${letter}" marks ${squares.length}`);
  return squares.map((square) => place(square % width, Math.floor(square / width), elevation[square], 1));
}
