/** The headings that people use, without case, spaces or punctuation. */
const CREATURE_HEADINGS = {
  name: 'name character charactername charname creature creaturename monster monstername heroname pcname npc npcname combatant',
  hp: 'hp hps hitpoints hitpoint hitpts maxhp hpmax maximumhp maxhitpoints maximumhitpoints hitpointsmax hitpointmaximum totalhp health hits',
  start_hp: 'currenthp hpcurrent curhp starthp startinghp currenthitpoints hpleft hpnow',
  hit_dice: 'hd hitdice hitdie',
  ac: 'ac armorclass armourclass',
  fort: 'fort fortitude fortsave fortitudesave fortdefense fortdefence fortitudedefense fortitudedefence',
  ref: 'ref reflex refsave reflexsave refdefense refdefence reflexdefense reflexdefence',
  will: 'will willsave willdefense willdefence',
  save: 'save saves savingthrow savingthrows sv',
  level: 'level lvl lv classlevel characterlevel',
  rating: 'cr challengerating challenge',
  xp: 'xp xpvalue exp experience',
  initiative: 'init initiative initbonus initiativebonus initmod initiativemodifier',
  speed: 'speed spd move movement mv movementrate',
  fly: 'fly flyspeed',
  swim: 'swim swimspeed',
  climb: 'climbspeed',
  size: 'size',
  str: 'str strength',
  dex: 'dex dexterity',
  con: 'con constitution',
  count: 'count qty quantity copies',
  surges: 'surges healingsurges surgesperday',
  base_attack: 'bab baseattack baseattackbonus',
  sneak: 'sneak sneakattack',
  regeneration: 'regeneration regen',
  hero: 'hero pc ishero ispc',
  allegiance: 'side team type kind role class',
  senses: 'senses vision',
  edition: 'edition system rules',
  label:
    'id no number race player playername alignment gender sex age deity background config source page book url ' +
    'int intelligence wis wisdom cha charisma languages treasure gold environment',
} as const;

const ATTACK_HEADINGS = {
  attack: 'attack atk att weapon attackname weaponname mainattack',
  bonus: 'tohit hit hitbonus tohitbonus attackbonus atkbonus attbonus attackmod attackmodifier attackroll bonus ab',
  thac0: 'thac0 thaco',
  damage: 'damage dmg dam damagedice damageroll dmgdice damageattack dmgattack damageperattack weapondamage',
  type: 'damagetype dmgtype',
  vs: 'vs versus against targetdefense targetdefence',
  range: 'range rangeincrement',
  reach: 'reach',
  strikes: 'attacks numattacks noattacks noofattacks numberofattacks ofattacks attacksperround attacksround strikes',
  critical: 'crit critical critrange threat',
} as const;

export type CreatureField = keyof typeof CREATURE_HEADINGS;
export type AttackField = keyof typeof ATTACK_HEADINGS;

export interface Column {
  /** As written. */
  readonly title: string;
  /** Null for a heading that means nothing here. */
  readonly field: CreatureField | AttackField | null;
  /** Which attack it describes: a number, "melee" or "ranged". Empty for the creature's own columns. */
  readonly slot: string;
  /** From a heading such as "Speed (ft)". */
  readonly unit: string | undefined;
}

function indexOf<Field extends string>(headings: Readonly<Record<Field, string>>): Map<string, Field> {
  const entries = Object.entries(headings) as [Field, string][];
  return new Map(entries.flatMap(([field, words]) => words.split(' ').map((word): [string, Field] => [word, field])));
}

const CREATURE_FIELDS = indexOf(CREATURE_HEADINGS);
const ATTACK_FIELDS = indexOf(ATTACK_HEADINGS);
const UNIT = /[\s_([]+(?:in )?(ft|feet|yd|yards|sq|squares)\W*$/;
const SLOT = /melee|ranged|(?<!thac|\d)\d{1,2}(?:st|nd|rd|th(?!ac|r))?|(?<=thac0)\d/;

function columnOf(title: string): Column {
  const text = title.slice(0, 100).toLowerCase();
  const unit = UNIT.exec(text)?.[1];
  const squeezed = (heading: string): string => heading.replace(/^#\s*at\w*$/, 'attacks').replace(/[^a-z0-9]/g, '');
  // As in "Armor Class (AC)".
  for (const word of [text.replace(UNIT, ''), text.replace(/\((?:hp|ac|hd|cr|max|avg|average|score)\)/, '')].map(
    squeezed,
  )) {
    const field = CREATURE_FIELDS.get(word);
    if (field) return { title, field, slot: '', unit };
    const slot = SLOT.exec(word)?.[0] ?? '';
    const rest = word.replace(SLOT, '');
    const inner = rest.replace(/^(attack|atk|weapon)/, '');
    const ofAttack =
      ATTACK_FIELDS.get(rest) ?? ATTACK_FIELDS.get(inner) ?? (/^\D/.test(slot) && rest === '' ? 'attack' : undefined);
    if (ofAttack) return { title, field: ofAttack, slot: slot.replace(/(?<=\d)\D+/, '') || '1', unit };
  }
  return { title, field: null, slot: '', unit };
}

/** A repeated attack heading starts another attack. With no heading for names, they are under "Hero", or first. */
export function columnsOf(titles: readonly string[]): Column[] {
  const seen = new Map<string, number>();
  const read = titles.map(columnOf);
  const hasRanged = read.some(({ slot }) => slot === 'ranged');
  const columns = read.map((column) => {
    if (hasRanged && column.field === 'range' && !/\d|melee/i.test(column.title)) return { ...column, slot: 'ranged' };
    const key = `${column.slot} ${column.title.toLowerCase()}`;
    const repeats = seen.get(key) ?? 0;
    seen.set(key, repeats + 1);
    return column.slot === '1' && repeats > 0 ? { ...column, slot: String(repeats + 1) } : column;
  });
  if (columns.some(({ field }) => field === 'name')) return columns;
  const first = columns.findIndex(
    ({ field, title }, index) => field === 'hero' || (title === '' && columns[index + 1]?.title),
  );
  return first < 0 ? columns : columns.with(first, { ...columns[first], field: 'name' });
}

/** How much a row looks like a header; 0 if it cannot be one. */
export function headerScore(columns: readonly Column[]): number {
  const has = (...fields: Column['field'][]): boolean => columns.some(({ field }) => fields.includes(field));
  return has('name') && has('hp', 'hit_dice', 'start_hp') ? columns.filter(({ field }) => field !== null).length : 0;
}
