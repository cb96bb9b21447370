import { signed } from '../../packs/pack.js';
import { LIMITS } from '../../scenario/limits.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { Fields } from '../powers4e/layout/block.js';
import type { ReadCreature } from '../reader.js';
import { assemble, joined, refuseManyPowers } from './assemble.js';
import { conditionsOf } from './conditions.js';
import type { Node } from './document.js';
import { HeroPower } from './hero-powers.js';
import { Sheet } from './sheet.js';
import { wieldingsOf } from './weapons.js';

/** Totals that may have bonuses beside them, which hold only sometimes. */
const CONDITIONAL = [
  'AC',
  'Fortitude Defense',
  'Reflex Defense',
  'Will Defense',
  'Saving Throws',
  'Speed',
  'Initiative',
];
/** Features that are only a total, or have no bearing on a fight. */
const SETTLED = /\bBonus$|Proficiency\b|^(?:Skill (?:Focus|Training)|Ritual Cast|Trance|Sneak Attack$)|Origin$/;

/** A Character Builder `.dnd4e` file. Its totals are taken as they are stored. */
export function characterOf(root: Node): ReadCreature {
  const node = root.at('CharacterSheet');
  if (node.tag === '') root.refuse('has no CharacterSheet, which holds the totals; save it again in Character Builder');
  const sheet = new Sheet(node);
  const written = node.all('PowerStats/Power');
  refuseManyPowers(written, node.at('PowerStats'));
  for (const items of [sheet.equipped, ...written.map((power) => power.all('Weapon'))])
    items.at(IMPORT_LIMITS.xmlItems)?.refuse(`is over the limit of ${IMPORT_LIMITS.xmlItems} items in use`);
  const names = written.map((power) => power.attribute('name'));
  const melee = written
    .filter((_, index) => names[index] === 'Melee Basic Attack')
    .flatMap((power) => wieldingsOf(power, sheet));
  // A power that is granted twice is still one power.
  const powers = written
    .filter((_, index) => names.indexOf(names[index]) === index)
    .map((power) => new HeroPower(power, sheet, names, melee));
  const wielded = powers.flatMap((power) => power.wielded);
  if (wielded.length === 0) node.refuse('stores no attack that can be played; save it again in Character Builder');
  const conditions = conditionsOf(wielded);
  const scores = { int: sheet.stat('Intelligence'), wis: sheet.stat('Wisdom'), cha: sheet.stat('Charisma') };
  const kind = joined([...sheet.chosen('Race'), ...sheet.chosen('Class')]).slice(0, LIMITS.nameLength);
  return assemble(root, {
    name: node.at('Details/name').text || kind || 'Hero',
    isHero: true,
    fields: fieldsOf(sheet),
    keys: {
      ...Object.fromEntries(Object.entries(scores).filter(([, score]) => score !== undefined)),
      ...conditions.keys,
    },
    powers: [...powers.flatMap((power) => power.powers), ...conditions.cards],
    missing: [
      ...conditions.missing,
      ...wielded.flatMap((wielding) => wielding.missing),
      ...besideTotals(sheet),
      ...featuresOf(sheet, [...names, ...conditions.cards.map(({ entry }) => entry.name)]),
    ],
    notes: [
      ...powers.flatMap((power) => power.notes),
      ...(sheet.chosen('Class Feature').some((name) => /Spellbook/.test(name))
        ? ['It can use every power that the file lists, though a spellbook holds more than can be prepared.']
        : []),
    ],
  });
}

function fieldsOf(sheet: Sheet): Fields {
  const total = (...names: string[]): string | undefined => sheet.stat(...names)?.toString();
  const bonus = (name: string): string | undefined => (sheet.stat(name) ? total(name) : undefined);
  const amounts = (prefix: string): string =>
    [...sheet.stats.keys()]
      .filter((name) => name.startsWith(prefix) && sheet.stat(name))
      .map((name) => `${total(name)} ${name.slice(prefix.length)}`)
      .join(', ');
  const skills = ['Acrobatics', 'Athletics', 'Endurance', 'Heal'].map((skill) => {
    const number = sheet.stat(skill);
    return number === undefined ? '' : `${skill} ${signed(number)}`;
  });
  return {
    level: String(sheet.level),
    kind: sheet.chosen('Size')[0],
    hp: total('Hit Points'),
    ac: total('AC', 'Armor Class'),
    fort: total('Fortitude Defense', 'Fortitude'),
    ref: total('Reflex Defense', 'Reflex'),
    will: total('Will Defense', 'Will'),
    str: total('Strength'),
    con: total('Constitution'),
    dex: total('Dexterity'),
    initiative: total('Initiative'),
    surges: total('Healing Surges'),
    speed: total('Speed'),
    saves: bonus('Saving Throws'),
    resist: amounts('resist:'),
    vulnerable: amounts('vulnerable:'),
    senses: sheet
      .chosen('Vision')
      .filter((sense) => !/^normal/i.test(sense))
      .map((sense) => sense.replace(/^low-light$/i, '$& vision'))
      .join(', '),
    skills: joined(skills, ', '),
  };
}

function besideTotals(sheet: Sheet): string[] {
  const totals = new Map<string, Set<string>>();
  for (const name of CONDITIONAL)
    for (const part of sheet.stats.get(name.toLowerCase())?.all('statadd') ?? []) {
      const when = part.attribute('conditional');
      if (when !== '') totals.set(when, (totals.get(when) ?? new Set<string>()).add(name.replace(' Defense', '')));
    }
  return [
    ...[...totals].map(([when, names]) => `its bonus to ${[...names].join(', ')} ${when}`),
    ...['Healing Surge Value', 'Death Saving Throws', 'Regeneration']
      .filter((name) => sheet.stat(name))
      .map((name) => `its bonus to ${name}`),
    ...(sheet.node.at('Companions').children.length > 0 ? ['its companion'] : []),
  ];
}

/** The file names these, and has no more of them than what they add to its totals. */
function featuresOf(sheet: Sheet, known: readonly string[]): string[] {
  const items = sheet.equipped
    .flatMap((loot) => loot.all('RulesElement'))
    .filter((part) => part.attribute('type') === 'Magic Item');
  const lists = {
    features: sheet.chosen('Racial Trait', 'Class Feature'),
    feats: sheet.chosen('Feat'),
    'magic items': items.map((item) => item.attribute('name')),
  };
  return Object.entries(lists).flatMap(([kind, all]) => {
    const names = [...new Set(all)].filter((name) => !SETTLED.test(name) && !known.includes(name));
    return names.length === 0 ? [] : [`its ${kind}, beyond what they add to its totals (${names.join(', ')})`];
  });
}
