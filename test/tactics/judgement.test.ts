import { describe, expect, test } from 'vitest';
import { distance, xOf, yOf } from '../../src/engine/grid/geometry/place.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { bout } from '../support/bout.js';
import { resultOfScenario } from '../support/cli.js';
import { archer, body, bow, sword, swordsman, turn } from '../support/turns.js';

const stock = (...names) => Object.fromEntries(names.map((name) => [name, { use: name }]));
const sides = (party, foes, more = {}) => ({ party: { creatures: party }, foes: { creatures: foes, ...more } });
const winsOf = (scenario) => resultOfScenario(scenario).cells.map(({ metrics }) => metrics.win.value);
const hero = (at, more) => swordsman(at, { hero: true, ...more });

describe('all that an option does is valued', () => {
  test('a house rule that makes a dart kill', () => {
    const rules = ['4e', { house: { darts: { for: 'heroes', when: 'hit', if: 'ranged', effects: { die: true } } } }];
    const attacks = { sword, dart: { bonus: 5, damage: '1d4', range: 5 } };
    const [wins] = winsOf({
      rules,
      runs: 300,
      sides: sides({ hero: { ...body, hero: true, attacks } }, { ogre: { ...body, hp: 100, attacks: { sword } } }),
    });
    expect(wins).toBeGreaterThan(0.97);
  });

  test('damage on a miss', () => {
    const attacks = { plain: sword, better: { ...sword, on_miss: { damage: 3 } } };
    expect(turn({ hero: hero([4, 3], { attacks }) }, { orc: swordsman([5, 3]) }).story).toMatch(/with better/);
  });

  test.each([
    [1, 'fuse'],
    [10, 'plain'],
  ])('harm that waits for %i rounds', (delay, choice) => {
    const attacks = {
      plain: { ...sword, damage: 6 },
      fuse: { ...sword, damage: 1, hit: { delay, after: { damage: 12 } } },
    };
    expect(turn({ hero: hero([4, 3], { attacks }) }, { orc: swordsman([5, 3]) }).story).toContain(`with ${choice}`);
  });

  test('a condition that worsens', () => {
    const worsens_to = { condition: 'unconscious', until: 'save_ends' };
    const hit = { condition: 'slowed', until: 'save_ends', worsens_to };
    const sleep = { bonus: 5, vs: 'will', range: 20, burst: 2, use: 'daily', hit };
    const orcs = { a: swordsman([12, 2]), b: swordsman([12, 3]), c: swordsman([12, 4]), d: swordsman([13, 3]) };
    expect(turn({ hero: hero([0, 3], { attacks: { bow, sleep } }) }, orcs).story).toMatch(/sleep/);
  });
});

describe('limited powers', () => {
  const smite = { ...sword, damage: '4d8+2', use: 'daily' };
  const story = (orc) =>
    turn({ hero: hero([4, 3], { attacks: { sword, smite } }) }, { orc }, { tactics: { dailies: 0 } }).story;

  test('a daily is saved against a weak enemy, and spent against a strong one', () => {
    expect(story(swordsman([5, 3], { hp: 25, attacks: { sword: { bonus: 0, damage: '1d4' } } }))).not.toMatch(/smite/);
    expect(story(swordsman([5, 3], { hp: 120 }))).toMatch(/smite/);
  });

  test('neither a blast nor an action point is spent on one minion, while a real enemy is to come', () => {
    const blast = { bonus: 5, vs: 'ref', damage: '3d6+4', blast: 3, use: 'encounter' };
    const minion = (at) => swordsman(at, { rank: 'minion', hp: 1 });
    const { story } = turn(
      { hero: hero([4, 3], { attacks: { sword, blast }, action_points: 1 }) },
      { first: minion([5, 3]), second: minion([1, 3]), chief: swordsman([23, 3], { hp: 90 }) },
    );
    expect(story).toMatch(/hero hits first/);
    expect(story).not.toMatch(/blast|action point/);
  });
});

describe('the party works together', () => {
  test("a defender leaves a friend's mark alone", () => {
    const traits = { mark: { when: 'attack', effects: { condition: 'marked', until: 'encounter' } } };
    const set = bout('4e', { fighter: { traits }, paladin: { traits } }, { orc: {} });
    expect(set.turn('fighter')).toMatch(/orc gains marked/);
    expect(set.turn('paladin')).not.toMatch(/marked/);
  });

  test('an enemy is not slid away from the friends who are fighting it', () => {
    const attacks = { bow: { ...bow, hit: { slide: 3 } } };
    const { who, story } = turn({ hero: hero([0, 3], { attacks }), guard: hero([7, 3]) }, { orc: swordsman([8, 3]) });
    expect(story).toMatch(/hero hits orc/);
    expect(distance(who.guard.place, who.orc.place)).toBe(1);
  });

  test('outnumbered heroes keep to their side of a doorway', () => {
    const grid = ['.....#......', '.....#......', '............', '.....#......', '.....#......'].join('\n');
    const orcs = Object.fromEntries([0, 1, 2, 3].map((row) => [`orc${row}`, swordsman([10, row])]));
    const { who, story } = turn({ hero: hero([2, 2]) }, orcs, { grid });
    expect(story).not.toMatch(/charges/);
    expect(distance(who.hero.place, who.orc2.place)).toBeGreaterThan(5);
  });

  describe('a doorway', () => {
    const grid = ['.....#......', '.....#......', '............', '.....#......', '.....#......'].join('\n');
    const orcs = Object.fromEntries([0, 1, 2].map((row) => [`orc${row}`, swordsman([10, row])]));
    const placeOf = ({ who }) => [xOf(who.hero.place), yOf(who.hero.place)];

    test('is plugged even by one who has an enemy at hand', () => {
      expect(placeOf(turn({ hero: hero([1, 1]) }, { ...orcs, first: swordsman([0, 0]) }, { grid }))).toEqual([4, 2]);
    });

    test('is not left for an enemy who has got through', () => {
      expect(placeOf(turn({ hero: hero([4, 2]) }, { ...orcs, first: swordsman([0, 0]) }, { grid }))).toEqual([4, 2]);
    });

    test('is held by a shooter only if it is sturdy', () => {
      const shooter = hero([1, 1], { attacks: { bow, knife: { bonus: 5, damage: '1d4' } } });
      expect(placeOf(turn({ hero: shooter, friend: hero([0, 4]) }, orcs, { grid }))).toEqual([4, 2]);
      expect(placeOf(turn({ hero: { ...shooter, hp: 20 }, friend: hero([0, 4]) }, orcs, { grid }))).not.toEqual([4, 2]);
    });

    test('is not held against one enemy', () => {
      expect(turn({ hero: hero([2, 2]) }, { orc: swordsman([7, 2]) }, { grid }).story).toMatch(/hero hits orc/);
    });
  });

  test('a hero works round an enemy, away from its friend', () => {
    const { who } = turn({ hero: hero([4, 2]), friend: hero([4, 3]) }, { orc: swordsman([5, 3]) });
    expect([xOf(who.hero.place), yOf(who.hero.place)]).toEqual([5, 2]);
  });

  test.each([
    [1, /hero charges/],
    [4, /^hero readies sword$/],
  ])('a hero charges an enemy only if it has no full attack to answer with: %i blows', (blows, deed) => {
    const attacks = { claw: sword, ...(blows > 1 && { claws: { routine: Array(blows).fill('claw') } }) };
    const us = { hero: hero([0, 3], { attacks: { sword, bow: { bonus: 5, damage: '1d4', range: '100 ft' } } }) };
    expect(turn(us, { orc: swordsman([9, 3], { attacks }) }, { rules: '3.5e' }).story).toMatch(deed);
  });

  test('a hireling leaves the first blow to the heroes', () => {
    const story = (friend) => turn({ hero: swordsman([0, 3]), friend: hero(friend) }, { orc: swordsman([6, 3]) }).story;
    expect(story([0, 1])).not.toMatch(/hero (hits|charges|moves)/);
    expect(story([5, 2])).toMatch(/hero hits orc/);
  });

  test('minions do not hide which of the others is the frailer', () => {
    const minions = Object.fromEntries(
      [0, 1, 2, 3, 4, 5].map((row) => [`rat${row}`, swordsman([23, row], { rank: 'minion', hp: 1 })]),
    );
    const them = { ogre: swordsman([5, 3], { hp: 200 }), orc: swordsman([3, 3], { hp: 90 }), ...minions };
    expect(turn({ hero: hero([4, 3]) }, them).story).toMatch(/hero hits orc/);
  });

  test.each([
    [{}, 'orc'],
    [{ fly: 6 }, 'bowman'],
  ])('with a shooter that has %j, the first target is the %s', (wings, target) => {
    const us = { hero: archer([0, 3], { hero: true, ...wings }) };
    expect(turn(us, { bowman: archer([15, 2]), orc: swordsman([15, 4]) }).story).toMatch(`hero hits ${target}`);
  });

  test('a trifling cure does not take the place of a blow', () => {
    const powers = { touch: { target: 'ally', effects: { heal: 1 } } };
    const before = ({ fight, who }) => loseHitPoints(fight, who.hero, 25);
    expect(turn({ hero: hero([4, 3], { powers }) }, { orc: swordsman([12, 3]) }, { before }).story).not.toMatch(
      /touch/,
    );
  });
});

describe('monsters', () => {
  const victim = (more) => {
    const before = ({ fight, who }) => loseHitPoints(fight, who.hurt, 38);
    const them = { near: hero([5, 3]), hurt: hero([4, 6]) };
    const { story } = turn({ hero: swordsman([4, 3], { attacks: { sword: { ...sword, reach: 3 } }, ...more }) }, them, {
      before,
    });
    return /hero hits (\w+)/.exec(story)[1];
  };

  test('a brawler moves to use a deadly glare, and does not charge', () => {
    const glare = { automatic: true, range: 5, use: 'daily', hit: { die: true } };
    const hag = swordsman([0, 3], { attacks: { sword, glare } });
    expect(turn({ hero: hag }, { ann: hero([7, 3]) }).story).toMatch(/ann is dead/);
  });

  test('a beast goes for what is near, and the ruthless for the hurt', () => {
    expect(victim({ int: 2 })).toBe('near');
    expect(victim({ mindless: true })).toBe('near');
    expect(victim({ tactics: { style: 'ruthless' } })).toBe('hurt');
  });

  test.each([
    ['4e', 5, 3, stock('fighter', 'cleric', 'rogue', 'wizard', 'ranger')],
    ['3.5e', 5, 0, stock('fighter', 'cleric', 'rogue', 'wizard')],
  ])('under %s the ruthless are the harder opponent', (rules, level, level_offset, party) => {
    const foes = stock('soldier', 'brute', 'artillery', 'skirmisher', ...(rules === '4e' ? ['controller'] : []));
    const variants = { hard: { 'sides.foes.tactics.style': 'ruthless' } };
    const { cells } = resultOfScenario({
      rules,
      level,
      runs: 1500,
      sides: sides(party, foes, { level_offset }),
      variants,
    });
    expect(cells[1].differences.win.high).toBeLessThan(0);
    expect(cells[1].differences.any_death.low).toBeGreaterThan(0);
  });

  test('a guard who is shot at comes out', () => {
    const boss = { use: 'brute', rank: 'solo', level: 3, tactics: { hold: true } };
    const map = { grid: `${'.'.repeat(20)}\nA${'.'.repeat(18)}B\n${'.'.repeat(20)}` };
    expect(winsOf({ rules: '4e', runs: 100, map, sides: sides(stock('wizard'), { boss }) })).toEqual([0]);
  });

  test('a giant closes to use its best weapon, and does not stand off with a feeble one', () => {
    const attacks = { sword: { ...sword, damage: '4d8+10' }, whip: { ...sword, damage: '1d4', reach: 4 } };
    expect(turn({ hero: swordsman([2, 3], { attacks }) }, { orc: swordsman([6, 3]) }).story).toMatch(/with sword/);
  });
});

test('a monster that could keep its enemy stunned for ever kills it instead', () => {
  const glare = { automatic: true, range: 10, hit: { condition: 'stunned', rounds: 1 } };
  const hero = { ...body, hp: 20, hero: true, attacks: { sword: { ...sword, bonus: 20, damage: '10d10' } } };
  const tyrant = { ...body, hp: 900, initiative: 30, attacks: { glare, sword } };
  const [{ metrics }] = resultOfScenario({ rules: '4e', runs: 50, sides: sides({ hero }, { tyrant }) }).cells;
  expect(metrics.draw.value).toBe(0);
  expect(metrics.loss.value).toBeGreaterThan(0.5);
});

test.each([
  [8, /^hero hits/],
  [200, /^hero uses war_cry/],
])('against %i hit points, a hero judges whether a lasting bonus is worth its turn', (hp, story) => {
  const powers = { war_cry: { uses: 1, effects: { modifier: { damage: 2 }, until: 'encounter' } } };
  expect(turn({ hero: hero([4, 3], { powers }) }, { orc: swordsman([5, 3], { hp }) }).story).toMatch(story);
});

test('a hero who has struck down its enemy lets the next one come', () => {
  const foes = { orc: swordsman([5, 3], { hp: 1 }), ogre: swordsman([14, 3]) };
  const { story } = turn({ hero: hero([4, 3], { action_points: 0 }) }, foes);
  expect(story).toMatch(/orc is dead/);
  expect(story).not.toMatch(/moves/);
});

describe('a shooter with a move to spare', () => {
  const grid = Array.from({ length: 9 }, () => '.'.repeat(30)).join('\n');
  const play = (party, foes) => turn(party, foes, { grid });

  test('stays where it is, when no enemy is near and its friends are', () => {
    const { story } = play({ hero: archer([2, 4]), friend: swordsman([4, 4]) }, { orc: swordsman([12, 4]) });
    expect(story).toMatch(/with bow/);
    expect(story).not.toMatch(/moves from/);
  });

  test('takes a long shot from behind the front line, and not a better one from in front of it', () => {
    const sling = { bow: { ...bow, range: [10, 40] } };
    const { story } = play(
      { hero: archer([2, 4], { attacks: sling }), friend: swordsman([4, 4]) },
      { orc: swordsman([18, 4]) },
    );
    expect(story).toMatch(/^hero hits/);
  });

  test('comes back to its friends', () => {
    const { story } = play({ hero: archer([2, 4]), friend: swordsman([14, 4]) }, { orc: swordsman([19, 4]) });
    expect(story).toMatch(/hero moves from \[2, 4\] to \[8, /);
  });
});

test('a horse archer keeps away from slower enemies, and wins unhurt', () => {
  const row = '.'.repeat(120);
  const grid = [row, row, `..B${'.'.repeat(19)}A${'.'.repeat(97)}`, row, row].join('\n');
  const ranger = { use: 'ranger', feats: ['mounted_combat'], mount: { use: 'riding_horse' } };
  const foes = { soldier: { use: 'soldier', count: 2 } };
  const [wins] = winsOf({ rules: '4e', level: 5, runs: 100, map: { grid }, sides: sides({ ranger }, foes) });
  expect(wins).toBeGreaterThan(0.95);
});

test('no arrow is readied for an enemy that it cannot hurt', () => {
  const grid = ['.....#......', '.....#......', '.....#......'].join('\n');
  const story = (more) =>
    turn(
      { hero: archer([0, 1], { attacks: { bow: { ...bow, type: 'fire' } } }) },
      { orc: swordsman([9, 1], more) },
      { grid },
    ).story;
  expect(story({})).toMatch(/readies/);
  expect(story({ immune: ['fire'] })).not.toMatch(/readies/);
});

test('more healing costs neither wins nor lives', () => {
  const powers = 'sides.party.creatures.fighter.powers';
  const { cells } = resultOfScenario({
    rules: '3.5e',
    level: 4,
    runs: 2000,
    sides: sides(stock('fighter', 'cleric', 'rogue', 'wizard'), stock('brute', 'soldier', 'artillery'), { level: 5 }),
    variants: {
      wand: { [powers]: { wand: { target: 'ally', use: 'daily', uses: 50, effects: { heal: '1d8+1' } } } },
      feeble: { [powers]: { touch: { target: 'ally', effects: { heal: 1 } } } },
      'no magic': { 'sides.party.tactics': { help: 'heal_check' } },
    },
  });
  const [, wand, feeble, none] = cells.map(({ differences }) => differences);
  expect(Math.min(wand.win.value, feeble.win.value)).toBeGreaterThan(-0.015);
  expect(none.win.high).toBeLessThan(0);
  expect(none.any_death.high).toBeGreaterThan(0);
});

describe('a condition is worth what it takes from this enemy', () => {
  const giving = (condition) => ({ ...bow, hit: { condition, until: 'save_ends' } });
  const targetOf = (condition, orcs) =>
    /hero (?:hits|misses) (\w+)/.exec(
      turn({ hero: hero([0, 3], { attacks: { ray: giving(condition) } }), friend: hero([4, 0]) }, orcs).story,
    )[1];

  test('it pins the one who has yet to arrive', () => {
    expect(targetOf('immobilised', { engaged: swordsman([5, 0]), coming: swordsman([8, 5]) })).toBe('coming');
  });

  test('it spares its stunning shot from one who is nearly down', () => {
    const attacks = { bow, ray: { ...giving('stunned'), damage: 1, use: 'encounter' } };
    const story = (start_hp) =>
      turn({ hero: hero([0, 3], { attacks }), friend: hero([0, 0]) }, { orc: swordsman([9, 3], { start_hp }) }).story;
    expect(story(40)).toMatch(/with ray/);
    expect(story(3)).toMatch(/with bow/);
  });
});

test.each([
  [8, 'flame'],
  [1, 'heavy'],
])('a stance is worth the %i damage that it deals in each turn', (damage, choice) => {
  const attacks = {
    heavy: { ...sword, damage: 14 },
    flame: { ...sword, damage: 1, effects: { stance: 'flame', until: 'encounter' } },
  };
  const traits = { burns: { when: 'turn_end', in_stance: 'flame', effects: { damage, on: 'enemy', range: 5 } } };
  expect(turn({ hero: hero([4, 3], { attacks, traits }) }, { orc: swordsman([5, 3]) }).story).toContain(
    `with ${choice}`,
  );
});

test('a caster moves to catch several in its cone', () => {
  const cone = { bonus: 5, vs: 'ref', damage: '4d6', cone: 4, use: 'encounter' };
  const archers = { a: archer([9, 3]), b: archer([9, 4]), c: archer([9, 2]) };
  expect(turn({ hero: hero([2, 3], { attacks: { bow, cone } }) }, archers).story).toMatch(
    /hero moves.*hero catches 3 with cone/,
  );
});

test('a hero walks up to a helpless enemy, to finish it next turn', () => {
  const ogre = swordsman([5, 3], { hp: 200, conditions: ['paralysed'] });
  const attacks = { sword, bow: { ...bow, damage: '1d8', range: '100 ft' } };
  const orc = swordsman([12, 3], { hp: 20, attacks: { bow: attacks.bow } });
  const { who } = turn({ hero: hero([1, 3], { attacks }) }, { ogre, orc }, { rules: '3.5e' });
  expect(distance(who.hero.place, who.ogre.place)).toBe(1);
});
