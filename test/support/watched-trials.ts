import { deepEqual, equal } from 'node:assert/strict';
import { distance, Places } from '../../src/engine/grid/geometry/place.js';
import { Condition, History } from '../../src/engine/program/condition.js';
import { Mode, Stat } from '../../src/engine/program/power.js';
import { lastingModifier } from '../../src/engine/rules/effects/stacking.js';
import { lossOf } from '../../src/engine/rules/health/losses.js';
import { maxReserve } from '../../src/engine/rules/health/reserve.js';
import { heightOf } from '../../src/engine/rules/terrain/squares.js';
import { setUp } from '../../src/engine/rules/turn/set-up.js';
import { Fight } from '../../src/engine/state/fight.js';
import { Log } from '../../src/engine/state/log.js';
import { EncounterTrial } from '../../src/trials/encounter/encounter.js';
import { EncounterMetric, METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { armOf } from './scenario.js';

const TRIALS = 3;

function insist(holds, creature, what) {
  if (!holds) throw new Error(`${creature.sheet.name} ${what}`);
}

/** One who comes round under another's feet lies there until it stands. */
function wokeUnderfoot(creature) {
  return (creature.history & History.Down) !== 0 && (creature.conditions & Condition.Prone) !== 0;
}

/** As when it lands in a pit that is already full. */
function foundNoRoom(fight, { body }) {
  return fight.log.events.some(({ creature, text }) => creature === body.sheet.name && text.includes('finds no room'));
}

/** Two allies in close formation. */
function shareASquare(fight, one, other) {
  const sharers = fight.creatures.filter((third) => third.isUp && third.place === one.place);
  const areSqueezing = (one.conditions & other.conditions & Condition.Squeezing) !== 0;
  return fight.allowsFormation && one.allies.includes(other) && sharers.length === 2 && areSqueezing;
}

function checkHeight(fight, one) {
  const { body } = one;
  const height = heightOf(body, body.place);
  const held = body.conditions & (Condition.Airborne | Condition.Climbing);
  insist(body.footing.places[body.footing.squareOf(body.place)] !== Places.Nowhere, one, 'is in a wall');
  insist(height >= 0, one, 'is below the ground');
  if (fight.program.underwater) return;
  insist(height === 0 || held, one, 'hangs in the air');
  insist(height > 0 || !held, one, 'flies or climbs on the ground');
  insist(height === 0 || body.fallen > 0 || !(body.conditions & Condition.Prone), one, 'lies prone in the air');
}

function checkState(fight) {
  const holding = fight.creatures.filter((one) => one.readied !== 0);
  equal(fight.readiedAttacks, holding.length, 'readied attacks are miscounted');
  for (const one of fight.creatures) {
    insist(
      ((fight.ready[one.index >> 5] >> one.index) & 1) === Math.sign(one.readied),
      one,
      'is wrongly noted as ready',
    );
    // With a log, `lastingModifier` adds up the slots afresh.
    for (let stat = 0; stat < Stat.Count; stat++)
      insist(
        one.modifierTo(stat) === lastingModifier(fight, one, stat, 0) + lossOf(one, stat),
        one,
        'has a stale modifier',
      );
    insist(one.hp <= one.maxHp && one.temporaryHp >= 0, one, 'has impossible hit points');
    insist(!one.isUp || one.hp >= 0, one, 'is up below 0 hit points');
    insist(one.reserve >= 0 && one.reserve <= maxReserve(fight, one), one, 'has an impossible reserve');
    insist(one.subdual >= 0 && one.actionPoints >= 0, one, 'has negative subdual damage or action points');
    insist(one.surges >= 0 && one.surges <= one.sheet.surges, one, 'has impossible surges');
    // A power that is cooling down counts the turns to wait below 0.
    const cools = (pool) => one.sheet.recharging.some((power) => power.pool === pool && power.cooldown !== null);
    insist(
      one.sheet.pools.every((most, pool) => (one.uses[pool] >= 0 || cools(pool)) && one.uses[pool] <= most),
      one,
      'has impossible uses',
    );
    if (one.joined)
      insist(
        (one.isUp || one.fallen > 0) && one.partner.joined && one.place === one.partner.place,
        one,
        'is half a pair',
      );
    if (one.inside) {
      const swallower = fight.creatures[one.inside - 1];
      insist(swallower.isUp && (fight.board === null || swallower.place === one.place), one, 'is not in its swallower');
      continue;
    }
    if (fight.board !== null && !one.isGone) checkHeight(fight, one);
    if (fight.board === null || !one.isUp || wokeUnderfoot(one)) continue;
    for (const other of fight.creatures) {
      if (
        other.body === one.body ||
        other.inside ||
        !other.isUp ||
        wokeUnderfoot(other) ||
        shareASquare(fight, one, other)
      )
        continue;
      insist(
        distance(one.place, other.place) > 0 || foundNoRoom(fight, one) || foundNoRoom(fight, other),
        one,
        `overlaps ${other.sheet.name}`,
      );
    }
  }
}

class WatchfulLog extends Log {
  roll(rule, creature, text, ...rest) {
    // An area strikes everyone at once, so its rolls go on after it has killed its own user.
    const endsAnArea = creature.sheet.attacks.some(
      ({ mode, name }) => mode === Mode.Area && text.endsWith(` with ${name}`),
    );
    insist(!creature.isGone || endsAnArea, creature, `rolls for ${rule} while dead or fled`);
    super.roll(rule, creature, text, ...rest);
  }
}

/** A logged trial that checks the whole state before every action. */
function watchedTrial(arm, seed, log) {
  const fight = new Fight(arm.program, rollerFor(arm, seed), log);
  setUp(fight);
  const trial = new EncounterTrial(fight);
  const tactician = fight.choices;
  const choose = tactician.choose.bind(tactician);
  tactician.choose = (creature) => {
    checkState(fight);
    const acts = choose(creature);
    if (acts) insist(acts.actor.isUp, acts.actor, 'acts while down');
    // Forgets every remembered shot, so that a stale one shows as a difference from the run.
    fight.rearrange();
    return acts;
  };
  return trial;
}

function observe(trial, number) {
  const observed = new Int32Array(METRICS.encounter.length);
  trial.play(number, observed);
  return [...observed];
}

/** Throws unless the trials end, stay legal, and replay alone as they played in a run. Each log goes in `logs`. */
export function checkTrials(scenario, number, logs = []) {
  const arm = armOf(scenario);
  const seed = [number, 7];
  const run = prepareTrial(arm, rollerFor(arm, seed), null);
  for (let trial = 0; trial < TRIALS; trial++) {
    logs.push(new WatchfulLog());
    const replayed = observe(watchedTrial(arm, seed, logs.at(-1)), trial);
    equal(replayed[EncounterMetric.round_cap], 0, 'reached the round cap');
    deepEqual(observe(run, trial), replayed, 'the replay differs');
  }
}
