import type { LogEvent, Roll } from '../../engine/state/log.js';
import type { Replay } from '../../study/replay/replay.js';
import { STEPWISE } from '../estimates.js';
import { printable } from '../text.js';
import type { Atlas } from './map.js';

export function replayText(
  title: string,
  { trial, drops, events, metrics }: Replay,
  atlas: Atlas | null = null,
): string {
  const lines = [
    `${title}, trial ${trial}`,
    ...drops.map(({ feet, severity }) => `The ${feet} ft drop is ${severity} for this party.  [fall.severity]`),
    ...(atlas ? [atlas.legend] : []),
  ];
  events.forEach((event, index) => {
    lines.push(...mapsAfter(atlas, index));
    if (event.when !== events[index - 1]?.when) lines.push('', event.when);
    lines.push(`  ${describe(event)}`);
  });
  lines.push(...mapsAfter(atlas, events.length));
  const outcome = Object.entries(metrics).flatMap(([name, value]) =>
    value === null || STEPWISE.has(name) ? [] : [`${name} ${Number(value.toFixed(3))}`],
  );
  // As when a recovery waits on a fight, and the fight drops nobody.
  const told = outcome.join(', ') || 'nothing to measure, so this trial counts in no figure';
  return printable([...lines, '', `Outcome: ${told}`].join('\n'));
}

function mapsAfter(atlas: Atlas | null, events: number): string[] {
  return (atlas?.maps ?? [])
    .filter(({ after }) => after === events)
    .flatMap(({ when, after, lines }) => [
      '',
      after === 0 ? 'At the start' : `After ${when.toLowerCase()}`,
      ...lines.map((line) => `  ${line}`),
    ]);
}

function describe({ creature, text, roll, rule }: LogEvent): string {
  return `${creature} ${text}${roll ? `: ${describeRoll(roll)}` : ''}  [${rule}]`;
}

function describeRoll({ natural, total, against, modifiers }: Roll): string {
  const signed = (value: number): string => `${value < 0 ? '-' : '+'} ${Math.abs(value)}`;
  const parts = modifiers.map(({ value, rule, reason }) => `${signed(value)} (${reason}, ${rule})`);
  return [`d20 ${natural}`, ...parts, ...(parts.length > 0 ? [`= ${total}`] : []), `against ${against}`].join(' ');
}
