import { Purpose } from '../../src/engine/dice/keyed.js';
import { setUp } from '../../src/engine/rules/turn/set-up.js';
import { Fight } from '../../src/engine/state/fight.js';
import { Log } from '../../src/engine/state/log.js';
import { Tactician } from '../../src/engine/tactics/policies/tactician.js';
import { ABSENT } from '../../src/trials/job.js';
import { METRICS } from '../../src/trials/metrics.js';
import { prepareTrial } from '../../src/trials/player.js';
import { armOf } from './scenario.js';

/**
 * Dice that show what a test says. A script is keyed by purpose ("Attack"), or by creature and purpose ("orc.Attack").
 * A list is used up in order, and a number repeats for ever. A roll with no script throws.
 */
export class ScriptedDice {
  constructor(names, script = {}) {
    this.names = names;
    this.script = {};
    this.load(script);
  }

  load(script) {
    Object.assign(this.script, structuredClone(script));
  }

  beginTrial() {}

  roll(creature, purpose, sides) {
    const own = `${this.names[creature]}.${Purpose[purpose]}`;
    const entry = this.script[own] ?? this.script[Purpose[purpose]];
    const face = Array.isArray(entry) ? entry.shift() : entry;
    if (face === undefined) throw new Error(`no scripted d${sides} for ${own}`);
    if (face > sides) throw new Error(`a d${sides} cannot show ${face}, for ${own}`);
    return face;
  }
}

function diceFor(arm, script) {
  return new ScriptedDice(
    arm.program.sheets.map((sheet) => sheet.name),
    script,
  );
}

/** A fight set up and waiting, for a test that calls the rules itself. */
export function table(scenario, script = {}) {
  const arm = armOf(scenario);
  const dice = diceFor(arm, script);
  const log = new Log();
  const fight = new Fight(arm.program, dice, log);
  setUp(fight);
  const tactician = new Tactician(fight);
  fight.choices = tactician;
  const who = Object.fromEntries(fight.creatures.map((creature) => [creature.sheet.name, creature]));
  return { fight, who, dice, tactician, events: log.events };
}

/** One whole trial, tactics included, on scripted dice. */
export function playScripted(scenario, script = {}) {
  const arm = armOf(scenario);
  const log = new Log();
  const observed = new Int32Array(METRICS[arm.kind].length);
  prepareTrial(arm, diceFor(arm, script), log).play(0, observed);
  const metrics = Object.fromEntries(
    METRICS[arm.kind].map(({ name, scale }, index) => [
      name,
      observed[index] === ABSENT ? null : observed[index] / scale,
    ]),
  );
  return { metrics, events: log.events, lines: log.events.map(({ creature, text }) => `${creature} ${text}`) };
}
