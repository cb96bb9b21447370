import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULE_IDS } from '../src/study/rules/rule-list.js';
import { folderWith, perilous, resultOf } from './support/cli.js';

const flags = (sets) => sets.flatMap((set) => ['--set', set]);
const ids = (family, names) => names.split(' ').map((name) => `${family}.${name}`);

/** A shipped scenario, the paths that cut it to one cell, the rules whose switches show there, and the trials that a rare one needs. */
const SHOWN_BY = [
  [
    'delve',
    [],
    [
      ...ids('turn', 'actions surprise'),
      ...ids('attack', 'critical advantage sneak area'),
      ...ids('condition', 'effects duration'),
      ...ids('heal', 'surge natural'),
      ...ids('dying', 'death_saves first_aid'),
      ...ids('rest', 'carry short extended milestone'),
      ...ids('disease', 'infection track'),
      'fall.acrobatics',
    ],
  ],
  [
    'ghouls',
    [],
    [
      ...ids('turn', 'initiative flat_footed'),
      ...ids('attack', 'opportunity charge coup_de_grace touch'),
      'heal.magic',
    ],
  ],
  // Most blows on the helpless are coups de grace.
  ['ghouls', [], ['attack.helpless'], 300],
  ['ghouls', ['level=1'], ['attack.high_ground']],
  ['narrow-door', ['level=2'], ['injury.saves'], 300],
  ['crypt', ['level=5'], ['cover.area'], 600],
  ['storm-deck', ['environment.ground=storm_tossed_deck'], [...ids('dying', 'disabled countdown'), 'ground.unstable']],
  ['narrow-door', [], [...ids('attack', 'nonlethal secondary grab'), 'injury.nonlethal', 'move.squeeze']],
  ['iterative-attacks', ['level=11'], ['attack.iterative', 'damage.resistance']],
  ['critical', ['tended.heal=6'], ids('injury', 'entry critical serious fair tending')],
  [
    'reserve-points',
    ['parts=null'],
    [...ids('injury', 'disabled magic constitution'), ...ids('reserve', 'convert overflow')],
  ],
  [
    'barricade',
    [],
    ['turn.delay', 'cover.destroy', 'damage.armour', 'size.modifiers', ...ids('modifier', 'stacking circumstance')],
  ],
  ['crypt', [], ['damage.subdual']],
  ['guardroom', [], ['move.doors']],
  ['other-dice', [], ['check.d20', 'damage.dice']],
  ['critical', ['rules=[3.5e, { dying.unaided: true }]'], ['dying.unaided']],
  ['siege', [], ['turn.ready', ...ids('cover', 'melee features effects'), 'damage.temporary_hp']],
  ['poisoners-ambush', [], ['cover.ranged', 'damage.ongoing', ...ids('poison', 'vector weapon')]],
  ['moonless', [], ['attack.range', ...ids('vision', 'penalty infravision')]],
  [
    'mobs-and-giants',
    ['sides.mob.creatures.villager.count=10', 'sides.giant.creatures.giant.size=medium'],
    ['attack.roll', 'attack.flanking', 'size.crowding'],
  ],
  ['counter-sunder', ['sides.guard.creatures.guard.weapon.hardness=10'], ids('sunder', 'attempt damage')],
  ['fall', ['feet=200', 'rules=3.5e', 'creature={hero: true, hp: 150, fort: 5}'], ['fall.damage', 'damage.massive']],
  ['fall', ['feet=60', 'rules=[4e, injury]', 'creature={hero: true, hp: 31, con: 12, fort: 14}'], ['check.defences']],
  [
    'cliff-road',
    ['rules.forced.carry_over=true'],
    ['move.terrain', ...ids('forced', 'path challenging edge_save large carry_over')],
    600,
  ],
  ['stables', [], ids('mount', 'mounting no_saddle feat shared_actions forced confined prone')],
  // Steady knights wait at the door.
  ['stables', ['sides.knights.tactics.style=careless'], ['mount.charge']],
  ['cliff-riders', [], ids('mount', 'independent targeting')],
  ['aerial-duel', [], ['move.elevation', 'concealment.effects', ...ids('flight', 'minimum crash high_altitude')]],
  ['tavern', [], ids('improvise', 'check damage')],
  ['airship', [], ['flight.clumsy', 'vehicle.reference']],
  ['plague-swamp', ['sides.party.level=1'], ids('flight', 'altitude_limit hover overland'), 400],
  ['plague-swamp', ['sides.vermin.creatures.wisp.at=[16, 6]'], ['flight.move']],
  ['sunken-wreck', [], ['check.skills', ...ids('water', 'attacks aquatic swim current')]],
];

/** These name or price things, and play no part in a trial. */
const SAID_BY = [
  ['fall.severity', 'cliff-road', /ft drops are painful/],
  ['mount.xp', 'stables', /less \d+ for the party\S+s mounts/],
];

const RUNS = 40;

/** The metrics with nothing changed, and then with each setting in turn, all on the same dice. */
function metricsWith(scenario, sets, settings, runs = RUNS) {
  const variants = settings.map((setting, index) => `v${index}: { rules.${setting.replace('=', ': ')} }`);
  const all = [...sets, `variants={ ${variants.join(', ')} }`];
  const { cells } = resultOf([scenario, '--runs', String(runs), '--workers', '1', ...flags(all)]);
  expect(cells.map(({ variant }) => variant)).toEqual(['base', ...settings.map((_, index) => `v${index}`)]);
  return cells.map(({ metrics }) => JSON.stringify(metrics));
}

describe('switching a rule off', () => {
  test('is tried for every rule', () => {
    const tried = [...SHOWN_BY.flatMap(([, , rules]) => rules), ...SAID_BY.map(([rule]) => rule), 'travel.pace'];
    expect(tried.toSorted()).toEqual(RULE_IDS.toSorted());
  });

  test.each(SHOWN_BY)('changes the result of %s %j', (scenario, sets, rules, runs = RUNS) => {
    // The last variant restates a default, to show that equal rules give equal numbers.
    const settings = [...rules.map((rule) => `${rule}=false`), 'rest.extended.hours=8'];
    const [on, ...others] = metricsWith(scenario, sets, settings, runs);
    expect(settings.filter((_, index) => others[index] === on)).toEqual(settings.slice(-1));
  });

  test.each(SAID_BY)('takes what %s says out of the report of %s', (rule, scenario, words) => {
    const report = (sets) => {
      const folder = folderWith();
      expect(perilous(['run', scenario, '--runs', '5', '--out', folder, ...flags(sets)]).status).toBe(0);
      return readFileSync(join(folder, `${scenario}.html`), 'utf8');
    };
    expect(report([])).toMatch(words);
    expect(report([`rules.${rule}=false`])).not.toMatch(words);
  });

  test('is refused for travel.pace, which is all that a journey plays; its settings move the result', () => {
    const { status, stderr } = perilous(['run', 'chase', '--json', '--set', 'rules.travel.pace=false']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('the rule travel.pace')]);
    const [usual, changed] = metricsWith('chase', [], ['travel.pace.run_dc=30']);
    expect(changed).not.toBe(usual);
  });
});
