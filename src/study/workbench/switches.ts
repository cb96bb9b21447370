import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import { own } from '../../scenario/data.js';

/** The frame of the game. Nobody would play without these, so what they weigh is no lever. */
const FRAME = [
  ...['turn.initiative', 'turn.actions', 'attack.roll', 'attack.range', 'attack.area', 'damage.dice'],
  ...['condition.effects', 'condition.duration', 'check.defences', 'check.skills', 'modifier.stacking'],
  ...['dying.death_saves', 'dying.countdown', 'injury.entry', 'forced.path', 'rest.carry'],
];

const PARTS = ['counter', 'track', 'table'];

/**
 * The rules that fired, as switches that a designer might throw. House entries that share a counter, a track or a table
 * are one switch, which goes by the last rule among them.
 */
export function switchesOf(fired: readonly string[], { house }: RuleSet): string[][] {
  const names = Object.keys(house);
  const isPart = (name: string): boolean => PARTS.some((key) => own(house[name], key) !== undefined);
  const wordsOf = (name: string): string[] => JSON.stringify(Object.values(house[name])).split(/[^\p{L}\p{N}_]+/u);
  const reads = (name: string, part: string): boolean => isPart(part) && wordsOf(name).includes(part);
  const switches = fired
    .filter((id) => !FRAME.includes(id))
    .map((id) => {
      if (!id.startsWith('house.')) return [id];
      const linked = new Set([id.slice('house.'.length)]);
      for (const one of linked)
        for (const other of names) if (reads(one, other) || reads(other, one)) linked.add(other);
      const members = names.filter((name) => linked.has(name)).reverse();
      return members.sort((one, other) => +isPart(one) - +isPart(other)).map((name) => `house.${name}`);
    });
  return switches.filter(([id], nth) => switches.findIndex(([other]) => other === id) === nth);
}
