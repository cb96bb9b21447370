import type { LogEvent, Roll } from '../model/log.js';
import type { Replay } from '../study/replay.js';
import { printable } from './text.js';

export function replayText(title: string, { trial, drops, events, metrics }: Replay): string {
  const lines = [
    `${title}, trial ${trial}`,
    ...drops.map(({ feet, severity }) => `The ${feet} ft drop is ${severity} for this party.  [fall.severity]`),
  ];
  events.forEach((event, index) => {
    if (event.when !== events[index - 1]?.when) lines.push('', event.when);
    lines.push(`  ${describe(event)}`);
  });
  const outcome = Object.entries(metrics).flatMap(([name, value]) =>
    value === null ? [] : [`${name} ${Number(value.toFixed(3))}`],
  );
  return printable([...lines, '', `Outcome: ${outcome.join(', ')}`].join('\n'));
}

function describe({ creature, text, roll, rule }: LogEvent): string {
  return `${creature} ${text}${roll ? `: ${describeRoll(roll)}` : ''}  [${rule}]`;
}

function describeRoll({ natural, total, against, modifiers }: Roll): string {
  const signed = (value: number): string => `${value < 0 ? '-' : '+'} ${Math.abs(value)}`;
  const parts = modifiers.map(({ value, rule, reason }) => `${signed(value)} (${reason}, ${rule})`);
  return [`d20 ${natural}`, ...parts, ...(parts.length > 0 ? [`= ${total}`] : []), `against ${against}`].join(' ');
}
