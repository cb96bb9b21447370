import fc from 'fast-check';

const ROLES = ['skirmisher', 'brute', 'soldier', 'lurker', 'controller', 'artillery'];
const STOCK = {
  '4e': {
    heroes: ['cleric', 'fighter', 'paladin', 'ranger', 'rogue', 'warlock', 'warlord', 'wizard'],
    mounts: ['warhorse', 'dire_wolf', 'dire_boar', 'griffon', 'wyvern', 'giant_spider', 'nightmare'],
    actions: ['shared', 'independent'],
  },
  '3.5e': {
    heroes: ['fighter', 'barbarian', 'rogue', 'cleric', 'wizard'],
    mounts: ['warhorse'],
    actions: ['independent'],
  },
};
const TRICKS = [
  { push: '15 ft' },
  { range: '50 ft', hit: [{ pull: '20 ft' }] },
  { hit: [{ condition: 'prone' }] },
  { burst: '10 ft', push: '10 ft' },
  { blast: '15 ft', hit: [{ condition: 'prone' }] },
  { reach: '10 ft', hit: [{ condition: 'stunned', until: 'end_of_next_turn' }] },
  { hit: [{ ongoing: 5, after: [{ condition: 'dazed', until: 'end_of_target_turn' }] }] },
];
const LEGEND = { '~': { terrain: 'difficult' }, v: { elevation: '-30 ft' }, '^': { elevation: '5 ft' } };
const MIDDLES = {
  open: () => '.',
  corridor: (x, y) => (y === 4 || (x > 2 && y === 5) ? '.' : '#'),
  cliff: (_, y) => (y < 3 || y > 6 ? 'v' : '.'),
  chasm: () => 'v',
};

export const maybe = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
export const pick = (values) => fc.constantFrom(...values);

/** Each side starts in a clear yard, with the ground under test between them. */
function mapWith(middle) {
  const row = (y) => Array.from({ length: 6 }, (_, x) => middle(x, y)).join('');
  const rows = Array.from(
    { length: 10 },
    (_, y) => `.....${y === 4 ? 'A' : '.'}..${row(y)}${y === 4 ? 'B' : '.'}.......`,
  );
  return { grid: rows.join('\n'), legend: LEGEND };
}

const maps = fc.oneof(
  pick(Object.values(MIDDLES)).map(mapWith),
  fc.array(pick([...'....#~v^']), { minLength: 60, maxLength: 60 }).map((cells) => mapWith((x, y) => cells[y * 6 + x])),
);

export function creatures(base, hero) {
  const { heroes, mounts, actions } = STOCK[base];
  const mount = fc.record({
    use: pick(mounts),
    actions: pick(hero ? actions : ['independent']),
    saddle: fc.boolean(),
    mounted: pick([true, true, false]),
  });
  const body = fc.oneof(fc.constant({}), fc.record({ size: pick(['large', 'huge']) }), fc.record({ mount }));
  const stock = hero
    ? fc.record({ use: pick(heroes), feats: pick([[], ['mounted_combat']]) })
    : fc.record({ use: pick(ROLES), rank: pick(['standard', 'minion', 'elite']) });
  const creature = fc.tuple(stock, body, maybe(pick(TRICKS))).map(([block, build, trick]) => ({
    ...block,
    ...build,
    ...(trick && { attacks: { trick: { bonus: 25, damage: '3d8+6', ...trick } } }),
  }));
  return fc
    .array(creature, { minLength: 1, maxLength: 3 })
    .map((list) => Object.fromEntries(list.map((block, index) => [`${hero ? 'hero' : 'foe'}${index}`, block])));
}

export function scenarios(rules) {
  return fc
    .record({
      rules: fc.boolean().map((apart) => (apart ? [...rules, { 'mount.forced.together': false }] : rules)),
      level: fc.integer({ min: 1, max: 20 }),
      environment: fc.record({ indoors: fc.boolean() }),
      sides: fc.record({
        party: fc.record({ creatures: creatures(rules[0], true) }),
        foes: fc.record({ creatures: creatures(rules[0], false), surprised: fc.boolean() }),
      }),
      ground: fc.oneof(
        fc.record({ distance: pick(['5 ft', '60 ft']) }),
        fc.record({ map: maps }),
        fc.record({ map: maps }),
      ),
    })
    .map(({ ground, ...rest }) => ({ ...rest, ...ground }));
}

/** Creatures with one plain attack and no map, whose turns an unlogged trial plays by a short cut. */
export function brawls(rules) {
  const attack = fc.record({
    bonus: fc.nat(10),
    damage: pick(['1d8+4', '2d6', '1d2-4']),
    range: maybe(fc.constant('50 ft')),
    nonlethal: pick([false, false, true]),
  });
  const brawler = fc.record({
    count: fc.integer({ min: 1, max: 3 }),
    hp: fc.integer({ min: 1, max: 30 }),
    ac: fc.integer({ min: 10, max: 18 }),
    con: fc.constant(12),
    fort: fc.constant(12),
    dex: pick([10, 16]),
    conditions: pick([[], [], ['prone']]),
    tactics: fc.record({ target: pick(['best', 'first', 'nearest', 'weakest', 'random']) }),
    attacks: fc.record({ attack }),
  });
  const side = fc.record({ creatures: fc.record({ one: brawler, other: brawler }) });
  return fc.record({
    rules: fc.constant(rules),
    distance: pick(['5 ft', '40 ft']),
    sides: fc.record({ left: side, right: side }),
  });
}
