import { type Draft, type Gap, gapOfSaveAgainst } from './draft.js';

/** What a race has that a block's numbers do not hold. */
interface Race {
  readonly immune?: readonly string[];
  readonly hates?: readonly string[];
  readonly dodgesGiants?: boolean;
  /** The saves that have its bonus against spells. Nearly all that heroes call for are against those. */
  readonly warded?: 'saves' | 'will';
  /** What else it saves better against, which is not played. */
  readonly resists?: string;
}

const DWARF = { hates: ['goblinoid', 'orc'], dodgesGiants: true, warded: 'saves' } as const;
const GNOME = { hates: ['goblinoid', 'reptilian'] };
const ELF = { immune: ['asleep'], warded: 'will' } as const;

const RACES: ReadonlyMap<string, Race> = new Map<string, Race>([
  ['dwarf', { ...DWARF, resists: 'poison' }],
  ['duergar', { ...DWARF, immune: ['paralysed', 'poison'] }],
  ['elf', ELF],
  ['half-elf', ELF],
  ['drow', ELF],
  ['gnome', { ...GNOME, dodgesGiants: true, resists: 'illusions' }],
  ['svirfneblin', GNOME],
  ['halfling', { resists: 'fear' }],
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
  if (race.warded) draft.traits.set('resisting spells', { [race.warded]: 2 });
  return gapOfSaveAgainst(race.resists ?? '') ?? null;
}
