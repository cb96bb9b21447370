import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import type { Track } from '../model/house.js';
import type { Trigger } from '../model/power.js';
import { saveMargin } from './checks.js';
import { setStance } from './conditions.js';
import { countOf, setCount } from './counters.js';
import { applyEffects } from './effects.js';

/** Moves a creature along a track: to worse states for a positive number of steps. */
export function advanceOnTrack(fight: Fight, creature: Creature, track: Track, steps: number): void {
  const before = countOf(fight, creature, track.counter);
  setCount(fight, creature, track.counter, before + steps);
  const now = countOf(fight, creature, track.counter);
  if (now === before) return;
  fight.log?.note(track.counter.rule, creature, `is ${track.states[now].name}`);
  setStance(fight, creature, track.states[before].conditions, false);
  setStance(fight, creature, track.states[now].conditions, true);
  for (let state = before + 1; state <= now; state++)
    applyEffects(fight, creature, creature, track.states[state].onWorsening);
}

/** Sets the conditions of each track's present state, as after the counters have been carried over from another fight. */
export function bearTracks(fight: Fight, creature: Creature): void {
  const { tracks } = fight.program.house;
  for (let index = 0; index < tracks.length; index++) {
    const { states, counter } = tracks[index];
    setStance(fight, creature, states[countOf(fight, creature, counter)].conditions, true);
  }
}

export function checkTracks(fight: Fight, creature: Creature, trigger: Trigger): void {
  for (const track of fight.program.house.tracks) {
    const { check, counter } = track;
    if (check?.trigger !== trigger || creature.isGone || countOf(fight, creature, counter) === 0) continue;
    const margin = saveMargin(fight, creature, check.save, counter.rule);
    if (margin <= -check.worsenBy) advanceOnTrack(fight, creature, track, 1);
    else if (margin >= check.improveBy) advanceOnTrack(fight, creature, track, -1);
  }
}
