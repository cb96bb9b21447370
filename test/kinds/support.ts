import { expect } from 'vitest';
import { Log } from '../../src/engine/state/log.js';
import { diceNamesByStep } from '../../src/trials/day/dice.js';
import { ABSENT } from '../../src/trials/job.js';
import { isShownIn, METRICS } from '../../src/trials/metrics.js';
import { prepareTrial } from '../../src/trials/player.js';
import { armOf } from '../support/scenario.js';
import { ScriptedDice } from '../support/table.js';

/** Each estimate lies within four of its own standard errors of the exact answer. */
export function expectExact({ metrics, variant }, exact) {
  for (const [metric, answer] of Object.entries(exact)) {
    const { value, low, high } = metrics[metric];
    const label = `${variant} ${metric}: ${value} against ${answer}`;
    expect(Math.abs(value - answer), label).toBeLessThanOrEqual((4 * (high - low)) / (2 * 1.96) + 1e-6);
  }
}

/** One day on scripted dice. A script knows a creature by its name in the file, in every step. */
export function playDay(scenario, script = {}) {
  const arm = armOf({ kind: 'day', ...scenario });
  const names = diceNamesByStep(arm.program, arm.itinerary)
    .flat()
    .map((name) => name.split('.').slice(2).join('.').replace('.0', ''));
  const log = new Log();
  const observed = new Int32Array(METRICS.day.length);
  prepareTrial(arm, new ScriptedDice(names, script), log).play(0, observed);
  const shown = METRICS.day.flatMap((metric, index) =>
    isShownIn(metric, [arm]) ? [[metric.name, observed[index] === ABSENT ? null : observed[index] / metric.scale]] : [],
  );
  const linesOf = (events) => events.map(({ creature, text }) => `${creature} ${text}`);
  return {
    metrics: Object.fromEntries(shown),
    events: log.events,
    lines: linesOf(log.events),
    during: (step) => linesOf(log.events.filter(({ when }) => when.startsWith(`${step}: `))),
  };
}
