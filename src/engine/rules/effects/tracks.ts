import type { Track } from '../../program/house.js';
import { Trigger } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { saveMargin } from '../checks.js';
import { setCondition } from './conditions.js';
import { countOf, setCount } from './counters.js';
import { applyEffects } from './effects.js';
import { answerEvents } from './events.js';

/** Moves a creature along a track: to worse states for a positive number of steps. */
export function advanceOnTrack(fight: Fight, creature: Creature, track: Track, steps: number): void {
  const before = countOf(fight, creature, track.counter);
  setCount(fight, creature, track.counter, before + steps);
  const now = countOf(fight, creature, track.counter);
  if (now === before) return;
  fight.log?.note(track.counter.rule, creature, `is ${track.states[now].name}`);
  setCondition(fight, creature, track.states[before].conditions, false);
  setCondition(fight, creature, track.states[now].conditions, true);
  for (let state = before + 1; state <= now; state++)
    applyEffects(fight, creature, creature, track.states[state].onWorsening);
}

/** Sets the conditions of each track's present state, as after the counters have been carried over from another fight. */
export function bearTracks(fight: Fight, creature: Creature): void {
  const { tracks } = fight.program.house;
  for (let index = 0; index < tracks.length; index++) {
    const { states, counter } = tracks[index];
    setCondition(fight, creature, states[countOf(fight, creature, counter)].conditions, true);
  }
}

export function checkTracks(fight: Fight, creature: Creature, trigger: Trigger): void {
  for (const track of fight.program.house.tracks) {
    const { check, counter } = track;
    if (check?.trigger !== trigger || creature.isGone || countOf(fight, creature, counter) === 0) continue;
    const margin = saveMargin(
      fight,
      creature,
      check.save.defence,
      numberOf(fight, creature, creature, check.save.dc),
      counter.rule,
    );
    if (margin <= -check.worsenBy) advanceOnTrack(fight, creature, track, 1);
    else if (margin >= check.improveBy) advanceOnTrack(fight, creature, track, -1);
  }
}

/** Whether an hour or a day could still move it along some track. The last state is where such a course ends. */
export function isOnSlowTrack(fight: Fight, creature: Creature): boolean {
  const { tracks } = fight.program.house;
  for (let index = 0; index < tracks.length && !creature.isGone; index++) {
    const { check, counter, states } = tracks[index];
    const state = countOf(fight, creature, counter);
    if (check !== null && check.trigger >= Trigger.Hour && state > 0 && state < states.length - 1) return true;
  }
  return false;
}

/** The checks that fall due as this hour, counted from 1, ends. */
export function passAnHour(fight: Fight, creature: Creature, hour: number): void {
  checkTracks(fight, creature, Trigger.Hour);
  if (hour % 24 === 0) checkTracks(fight, creature, Trigger.Day);
  answerEvents(fight);
}
