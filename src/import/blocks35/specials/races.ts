import { type Draft, type Gap, written } from '../draft.js';

/** What a race has that a block's numbers do not hold. */
interface Race {
  readonly immune?: readonly string[];
  readonly hates?: readonly string[];
  readonly dodgesGiants?: boolean;
  /** What it saves against at +2. */
  readonly against?: readonly string[];
}

const DWARF = { hates: ['goblinoid', 'orc'], dodgesGiants: true, against: ['spell'] } as const;
const GNOME = { hates: ['goblinoid', 'reptilian'] };
const ELF = { immune: ['asleep'], against: ['enchantment'] } as const;

const RACES: ReadonlyMap<string, Race> = new Map<string, Race>([
  ['dwarf', { ...DWARF, against: ['spell', 'poison'] }],
  ['duergar', { ...DWARF, immune: ['paralysed', 'poison'] }],
  ['elf', ELF],
  ['half-elf', ELF],
  ['drow', { ...ELF, against: ['enchantment', 'spell'] }],
  ['gnome', { ...GNOME, dodgesGiants: true, against: ['illusion'] }],
  ['svirfneblin', GNOME],
  ['halfling', { against: ['fear'] }],
]);

/** "Dwarf traits". A subrace that the block also names takes its parent's place. Undefined for no known race. */
export function addRacialTraits(draft: Draft, name: string, immune: Set<string>): Gap | undefined {
  const { specialQualities = '' } = draft.column.fields;
  const subrace = /(duergar|drow|svirfneblin) traits/i.exec(specialQualities)?.[1].toLowerCase();
  const race = RACES.has(name) ? RACES.get(subrace ?? name) : undefined;
  if (!race) return undefined;
  for (const one of race.immune ?? []) immune.add(one);
  if (race.hates) draft.take('racial_hatred', 'traits', { if_tagged: race.hates });
  if (race.dodgesGiants) draft.take('dodging_giants');
  if (race.against) draft.traits.set('racial saves', written({ saves: 2, against: race.against }));
  return null;
}
