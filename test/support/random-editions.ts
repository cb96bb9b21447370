import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { LIGHTS } from '../../src/engine/rulebook/surroundings.js';
import { maybe, pick } from './random-encounters.js';

const ROLES = ['skirmisher', 'brute', 'soldier', 'lurker', 'controller', 'artillery'];
const BASES = {
  '4e': { heroes: ['cleric', 'fighter', 'paladin', 'ranger', 'rogue', 'warlock', 'warlord', 'wizard'], mild: 'dazed' },
  '3.5e': { heroes: ['fighter', 'barbarian', 'rogue', 'cleric', 'wizard'], mild: 'shaken' },
  '2e': { heroes: ['fighter', 'ranger', 'rogue', 'cleric', 'wizard'], mild: 'shaken' },
  hdd: { heroes: ['fighter', 'rogue', 'cleric', 'wizard'], mild: 'shaken' },
};
const GROUNDS = ['rolling_deck', 'storm_tossed_deck', 'major_earthquake'];

const FOLDER = new URL('../../house-rules/', import.meta.url);
const HOUSE_RULES = readdirSync(FOLDER).map((file) => {
  const { name: _, rules: base, ...settings } = parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  return { base, settings };
});
const houseRulesFor = (pack) => HOUSE_RULES.filter(({ base = pack }) => base === pack).map(({ settings }) => settings);
const BORROWED = [
  { 'attack.flanking': { enabled: true, by: 'numbers' } },
  { 'size.crowding': true },
  { 'cover.destroy': true },
  { 'turn.initiative.each_round': true },
  { 'turn.delay': true },
  { 'sunder.attempt': { enabled: true, counter: true }, 'sunder.damage': { enabled: true, at_zero: 'degraded' } },
  { 'move.squeeze.close_formation': true },
  { 'attack.nonlethal': true },
];

const LEGEND = {
  '~': { terrain: 'difficult' },
  v: { elevation: '-30 ft' },
  '^': { elevation: '5 ft' },
  b: { cover: true, cover_hp: 5 },
  f: { concealment: 'partial' },
};
const WIDTH = 16;
const DOOR = (x, y) => (y === 3 || x !== 1 ? '.' : '#');

/** The same from either end, so that it serves mirrored sides too. */
function mapWith(middle) {
  const rows = Array.from({ length: 8 }, (_, y) => {
    const half = [...`...${y === 3 ? 'A' : '.'}..${middle(0, y)}${middle(1, y)}`];
    return [...half, ...half.toReversed()].join('').replace(/A([^A]*)$/, 'B$1');
  });
  return { grid: rows.join('\n'), legend: LEGEND };
}

const maps = fc.oneof(
  pick([() => '.', DOOR]).map(mapWith),
  fc
    .array(pick([...'.....#~v^bf']), { minLength: 16, maxLength: 16 })
    .map((cells) => mapWith((x, y) => cells[2 * y + x])),
);

/** What a creature may have on top of its stock block. */
function abilities(base) {
  const { mild } = BASES[base];
  const blow = (more) => ({ bonus: 20, damage: '2d8+8', ...more });
  const area = base === '3.5e' || base === '2e' ? { save_dc: 16, vs: 'ref' } : { bonus: 12, vs: 'ref' };
  const helpless = base === '4e' || base === 'hdd' ? 'unconscious' : 'paralysed';
  const trait = (own) => ({ traits: { own } });
  const attack = (own) => ({ attacks: { own } });
  return [
    attack(blow({ hit: { grab: true } })),
    attack(blow({ reach: '10 ft', hit: { grab: true, with: { ongoing: 5, until: 'escape' } } })),
    attack(blow({ hit: { trip: 6 } })),
    attack(blow({ push: '15 ft' })),
    attack(blow({ hit: { condition: helpless, rounds: 2 } })),
    attack(blow({ hit: { condition: 'blinded', rounds: 2 } })),
    attack(blow({ hit: { ability_damage: '2d6', ability: 'dex' } })),
    attack(blow({ hit: { ability_damage: '2d6', ability: 'str' } })),
    attack(blow({ hit: { delay: 2, after: { con_damage: '1d6' } } })),
    attack(blow({ hit: [{ lose_surge: 1 }, { shift: '10 ft' }] })),
    attack(blow({ hit: { flee: true, save: { dc: 11 } } })),
    attack(blow({ hit: { die: true, if_target: 'bloodied' } })),
    attack(blow({ nonlethal: true })),
    attack(blow({ charge: true, damage_if: { damage: '4d8', if_target: 'prone' } })),
    attack(blow({ range: '50 ft', min_range: '15 ft', strikes: 2 })),
    attack({ ...area, damage: '4d6', blast: '15 ft', miss: 'half', cooldown: '1d4' }),
    {
      feats: ['multiattack', 'pounce'],
      attacks: {
        paw: blow({ hit: { grab: true, up_to_size: 'medium' } }),
        fang: blow({ secondary: true }),
        own: { routine: ['paw', 'paw', 'fang'], rend: { hits: 'paw', damage: '2d6' }, all_hit: { condition: 'prone' } },
      },
    },
    {
      attacks: { own: { ...area, damage: '3d6', burst: '10 ft', push: '10 ft', action: 'follow_up' } },
      ...trait({ when: 'bloodied', effects: { attack: 'own' } }),
    },
    {
      attacks: { own: blow({ action: 'follow_up' }) },
      ...trait({ when: 'missed', if: 'melee', immediate: true, effects: { attack: 'own' } }),
    },
    {
      attacks: { own: blow({ action: 'follow_up' }) },
      ...trait({ when: 'kill', limit: 'round', effects: { attack: 'own' } }),
    },
    trait({ when: 'struck', if: 'melee', effects: { damage: '2d6', type: 'fire' } }),
    trait({ when: 'struck', if: 'melee', effects: { push: '10 ft' } }),
    trait({ when: 'missed', effects: { shift: '10 ft' } }),
    trait({ when: 'dropped', limit: 'encounter', effects: { heal: 10 } }),
    trait({ when: 'ally_dropped', effects: { temporary_hp: 5 } }),
    trait({ when: 'turn_start', if: 'bloodied', effects: { flee: true, save: { dc: 8 } } }),
    trait({ when: 'fight_start', effects: { con_boost: 4, rounds: 2 } }),
    { auras: { heat: { radius: '5 ft', effects: { damage: '2d6', type: 'fire' } } } },
    { auras: { gale: { radius: '10 ft', affects: 'all', when: 'end_of_turn', effects: { push: '5 ft' } } } },
    { auras: { dread: { radius: '30 ft', once: true, effects: { condition: mild, rounds: 3 } } } },
    { weapon: { hardness: 2, hp: 3 }, feats: ['improved_sunder'] },
    { senses: 'infravision' },
    { concealed: 'total' },
    { size: 'large' },
    { size: 'tiny' },
    { mount: { use: 'brute', size: 'large' } },
    { mount: { use: 'skirmisher', size: 'large', fly: '50 ft', attacks: { own: blow({ hit: { grab: true } }) } } },
    { fly: '40 ft', ...attack(blow({ hit: { grab: true } })) },
    { con: 'none', immune: 'critical' },
    attack({ ...area, damage: '(level)d6', line: '60 ft' }),
    attack({ ...area, damage: '3d6 + target.hp / 4', cone: '30 ft' }),
    attack({
      automatic: true,
      range: '50 ft',
      use: 'encounter',
      effects: { zone: { radius: '10 ft', effects: [{ damage: 12 }, { slide: '5 ft' }] }, sustain: 'minor' },
    }),
    attack({
      automatic: true,
      range: '50 ft',
      burst: '5 ft',
      damage: 20,
      effects: { zone: { wall: '30 ft', solid: true }, rounds: 2 },
    }),
    attack({
      automatic: true,
      range: '50 ft',
      damage: 20,
      effects: { zone: { radius: '10 ft', conceals: true }, rounds: 2 },
    }),
    attack(blow({ hit: { swallow: 20, with: { ongoing: 5, type: 'acid' } } })),
    attack(blow({ hit: [{ teleport: '20 ft', on: 'target' }, { teleport: '15 ft' }] })),
    attack(
      blow({
        hit: [
          { damage: 'damage / 2', on: 'enemy' },
          { heal: 'damage', on: 'ally', range: '25 ft' },
        ],
      }),
    ),
    attack(
      blow({
        hit: [
          { lose: { max_hp: 'damage', attack: 1 } },
          { extra_action: 'standard', on: 'self', while: 'natural > 14' },
        ],
      }),
    ),
    attack(
      blow({
        hit: [
          { condition: 'invisible', on: 'self', until: 'next_attack' },
          { modifier: { speed: '-10 ft' }, rounds: 2 },
        ],
      }),
    ),
    {
      summons: { pet: { use: 'brute', size: 'large', count: 2 } },
      powers: { own: { uses: 3, effects: { summon: 'pet', range: '30 ft', rounds: 3 } } },
    },
    trait({ when: 'would_be_hit', limit: 'round', effects: [{ reroll: true }, { teleport: '10 ft' }] }),
    trait({ when: 'ally_would_take', effects: [{ damage: 'damage', on: 'self' }, { cancel: true }] }),
    trait({ when: 'would_fail_save', effects: { add_to_roll: '1d6' } }),
    trait({
      when: 'ally_struck',
      limit: 'round',
      effects: [{ grant_save: 2 }, { resist: 5, rounds: 1 }, { ally_attacks: true }],
    }),
  ];
}

function side(base, hero) {
  const stock = hero
    ? fc.record({ use: pick(BASES[base].heroes) })
    : fc.record({ use: pick(ROLES), rank: pick(['standard', 'standard', 'minion', 'elite']) });
  const creature = fc
    .tuple(stock, maybe(pick(abilities(base))), pick([1, 1, 2]))
    .map(([block, ability, count]) => ({ ...block, ...ability, count }));
  return fc.record({
    tactics: fc.record({
      style: pick(['careless', 'steady', 'ruthless']),
      blows: pick(['as_written', 'as_written', 'subdue']),
      sunder: pick(['when_it_pays', 'always']),
    }),
    creatures: fc
      .array(creature, { minLength: 1, maxLength: 3 })
      .map((list) => Object.fromEntries(list.map((block, index) => [`${hero ? 'hero' : 'foe'}${index}`, block]))),
  });
}

/** Everything but the sides. */
function settings(packs) {
  const shakes = packs.includes('2e') || packs.includes('unstable_ground');
  return fc
    .record({
      rules: fc
        .tuple(fc.subarray(houseRulesFor(packs[0]), { maxLength: 2 }), fc.subarray(BORROWED, { maxLength: 2 }))
        .map((layers) => [...packs, ...layers.flat()]),
      level: fc.integer({ min: 1, max: 16 }),
      environment: fc.record({ light: maybe(pick(LIGHTS)), ground: maybe(pick(shakes ? GROUNDS : [undefined])) }),
      place: fc.oneof(fc.record({ distance: pick(['5 ft', '60 ft']) }), fc.record({ map: maps })),
    })
    .map(({ place, ...rest }) => ({ ...rest, ...place }));
}

/** Stock creatures with added abilities, under these packs, some example house rules and some borrowed mechanisms. */
export function mixedFights(packs) {
  return fc
    .tuple(settings(packs), side(packs[0], true), side(packs[0], false), pick([false, false, true]))
    .map(([rest, party, foes, surprised]) => ({ ...rest, sides: { party, foes: { ...foes, surprised } } }));
}

/** Gives each creature its own place in a yard, and a name of its own, on which its dice are keyed. */
function drawnUp(one, end, hasMap) {
  const creatures = Object.entries(one.creatures).map(([name, block], nth) => {
    const span = block.size === 'large' || block.mount ? 2 : 1;
    const at = [3, 0].slice(0, block.count).map((x) => [end === 'west' ? x : WIDTH - span - x, 2 * nth + 1]);
    return [`${end} ${name}`, hasMap ? { ...block, at } : block];
  });
  return { ...one, creatures: Object.fromEntries(creatures) };
}

/** The same, where each side is the mirror image of the other. */
export function mirroredFights(packs) {
  return fc.tuple(settings(packs), fc.oneof(side(packs[0], true), side(packs[0], false))).map(([rest, one]) => ({
    ...rest,
    sides: { west: drawnUp(one, 'west', 'map' in rest), east: drawnUp(one, 'east', 'map' in rest) },
  }));
}
