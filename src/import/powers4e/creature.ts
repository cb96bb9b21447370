import { isMap } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import type { Ability, ReadCreature } from '../reader.js';
import { readAbility } from './ability.js';
import { hasRoll } from './attack.js';
import { readAura } from './aura.js';
import type { Block, Entry } from './block.js';
import { Kit, type Outcome, unplayed } from './kit.js';
import { MAX_ENTRY_CHARACTERS } from './lines.js';
import { type Power, powerOf } from './power.js';
import { readStatistics } from './statistics.js';
import { wordingFor } from './wording.js';
import { trimmed } from './written.js';

export function creatureOf(block: Block): ReadCreature {
  const { keys, tags, left } = readStatistics(block);
  const word = wordingFor(block.name, tags);
  const read = block.entries.map((entry) => {
    const power = powerOf({ ...entry, text: entry.text.slice(0, MAX_ENTRY_CHARACTERS) }, word);
    return { entry, power, outcome: unplayed() };
  });
  // Attacks with rolls come first, as the rest may name them.
  const isFirst = ({ entry, power }: (typeof read)[number]): boolean => entry.aura === undefined && hasRoll(power);
  const fill = (empty: Kit): Kit => {
    for (const one of [...read.filter(isFirst), ...read.filter((other) => !isFirst(other))])
      one.outcome = outcomeOf(one.entry, one.power, word, empty);
    return empty;
  };
  const hopeful = fill(new Kit(Number(keys.fly ?? 0)));
  const kit = hopeful.waitsForAGrab ? fill(new Kit(hopeful.flySpeed, false)) : hopeful;

  const abilities = read.map(
    ({ entry, power, outcome }): Ability => ({
      name: entry.name,
      kind: entry.aura === undefined && isAttack(power) ? 'attack' : 'other',
      played: !outcome.isPlayed ? 'unmodelled' : outcome.left.length > 0 ? 'in_part' : 'in_full',
    }),
  );
  const unmodelled = [...read.flatMap(({ entry, outcome }) => noteOn(entry, outcome)), ...left];
  const { attacks, powers, traits, auras } = kit;
  const creature = trimmed({
    edition: '4e',
    ...keys,
    flight: { ...(isMap(keys.flight) && keys.flight), ...(kit.flyby && { flyby: true }) },
    immune: [...new Set([keys.immune, kit.immune].flat())],
    attacks,
    powers,
    traits,
    auras,
    unmodelled: withinLimit(unmodelled),
  });
  return { name: block.name, line: block.line, creature, abilities, notes: block.notes };
}

function outcomeOf(entry: Entry, power: Power, word: (text: string) => string, kit: Kit): Outcome {
  if (entry.text.length > MAX_ENTRY_CHARACTERS)
    return unplayed(`it is over the limit of ${MAX_ENTRY_CHARACTERS} characters`);
  return entry.aura === undefined ? readAbility(power, kit) : readAura(entry.name, entry.aura, word(entry.text), kit);
}

/** By its source's word, and not by how well it is played: it has a roll, or an attack's icon and does harm. */
function isAttack(power: Power): boolean {
  const harms = power.sections.some(({ text }) =>
    /\d (?:\w+ ){0,3}damage\b|\battacks?\b(?! and damage| rolls)|\bthe target is\b/.test(text),
  );
  return hasRoll(power) || (power.icon !== undefined && harms);
}

/** An ability that is left out whole goes by its name, with the reason if one is known. */
function noteOn({ name, aura }: Entry, { isPlayed, left }: Outcome): string[] {
  const parts = [...new Set(left)].filter((part) => part !== '');
  if (isPlayed) return parts.length === 0 ? [] : [`part of ${name} (${parts.join(' / ')})`];
  const why = aura === undefined ? parts[0] : `aura ${aura}`;
  return [why === undefined ? name : `${name} (${why})`];
}

function withinLimit(notes: readonly string[]): string[] {
  const last = LIMITS.abilities - 1;
  return notes.length <= LIMITS.abilities ? [...notes] : [...notes.slice(0, last), notes.slice(last).join('; ')];
}
