import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { IMPORT_LIMITS } from '../../src/import/limits.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/xml/${name}`, import.meta.url), 'utf8');
const HERO = fixture('scout.dnd4e');
const MONSTER = fixture('lurker.monster');

function only(text) {
  const { creatures, skipped } = importTexts([{ file: 'pasted', text }]);
  expect(skipped).toEqual([]);
  return creatures[0];
}

const weapon = (name, bonus, damage, defence, more = '') =>
  `<Weapon name="${name}"><RulesElement name="${name}" /><AttackBonus>${bonus}</AttackBonus><Damage>${damage}</Damage><Defense>${defence}</Defense>${more}</Weapon>`;
const PROFICIENT = '<HitComponents>+3 proficiency bonus.</HitComponents>';

function withPower(name, lines, ...weapons) {
  const specifics = Object.entries({ 'Power Usage': 'Encounter', 'Action Type': 'Standard Action', ...lines }).map(
    ([label, text]) => `<specific name="${label}"> ${text} </specific>`,
  );
  const power = `<Power name="${name}">${specifics.join('')}${weapons.join('')}</Power>`;
  const { creature, notes, abilities } = only(HERO.replace('</PowerStats>', `${power}$&`));
  const left = creature.unmodelled.filter((line) => line.includes(name));
  return { ...creature, notes, left, played: abilities.find((one) => one.name === name)?.played };
}

describe('a character', () => {
  test('has its stored totals, with the weapon in hand', () => {
    const { key, creature, notes } = only(HERO);
    expect(key).toBe('will');
    expect(creature).toEqual({
      edition: '4e',
      hero: true,
      level: 6,
      size: 'small',
      hp: 48,
      ac: 20,
      fort: 16,
      ref: 19,
      will: 17,
      initiative: 7,
      surges: 8,
      speed: 6,
      resist: { cold: 5 },
      skills: { athletics: -1 },
      attacks: {
        melee_basic_attack: { bonus: 10, damage: '1d4+4', basic: true },
        ranged_basic_attack: { bonus: 9, damage: '1d8+4', range: [15, 30] },
      },
      unmodelled: [
        'its bonus to AC against opportunity attacks',
        'its feats, beyond what they add to its totals (Quick Hands)',
      ],
    });
    expect(notes).toEqual(['The file gives no range for its Shortbow, so it has 15/30 squares.']);
  });

  test('plays the roll and damage of a power with no text, and says what is missing', () => {
    const { attacks, left, played } = withPower(
      'Flurry',
      {},
      weapon('Dagger', 11, '2d4+4', 'Will, two attacks', PROFICIENT),
    );
    expect(attacks.flurry).toEqual({ bonus: 11, vs: 'will', damage: '2d4+4', use: 'encounter', strikes: 2 });
    expect(left).toEqual(['part of Flurry (any area or effect, which the file does not give)']);
    expect(played).toBe('in_part');
  });

  test('lists what matters of a power apart from what is harmless', () => {
    const lines = { Hit: '1[W] damage, and the target is deafened.', Special: 'You may sing.' };
    const { left } = withPower('Clang', lines, weapon('Dagger', 11, '1d4+4', 'AC', PROFICIENT));
    expect(left).toEqual(['part of Clang (is deafened) (harmless)', 'part of Clang (You may sing)']);
  });

  test('says what range it assumes for an implement', () => {
    const { attacks, notes } = withPower(
      'Ray',
      {},
      weapon('Orb', 6, '1d6+3', 'Reflex', '<DamageType>Radiant</DamageType>'),
    );
    expect(attacks.ray).toMatchObject({
      bonus: 6,
      vs: 'ref',
      damage: '1d6+3',
      type: ['radiant'],
      range: 5,
      spell: true,
    });
    expect(notes.join()).toContain('within 5 squares');
  });

  test('gets one use of a limited power, and an at-will one in melee and at range', () => {
    const weapons = [weapon('Shortbow', 9, '2d8', 'AC'), weapon('Rapier', 10, '2d8', 'AC')];
    const keys = (usage, ...own) =>
      Object.entries(withPower('Jab', { 'Power Usage': usage }, ...own).attacks)
        .slice(2)
        .map(([key, { range }]) => [key, range]);
    expect(keys('Daily', ...weapons)).toEqual([['jab', undefined]]);
    expect(keys('At-Will', ...weapons)).toEqual([
      ['jab', undefined],
      ['jab_with_shortbow', [15, 30]],
    ]);
    // With a bow and a dagger, but not the rapier, it can only be a ranged power.
    expect(keys('Daily', weapons[0], weapon('Dagger', 10, '2d4', 'AC'))).toEqual([['jab', [5, 10]]]);
  });

  test.each([
    ['no damage', {}, '', 'it deals no damage'],
    [
      'an unknown trigger',
      { 'Power Usage': 'At-Will', 'Action Type': 'Opportunity Action' },
      '4',
      'when it can be used',
    ],
    ['a free action', { 'Action Type': 'Free Action' }, '1d6', 'when it can be used'],
    [
      'an at-will minor action',
      { 'Power Usage': 'At-Will', 'Action Type': 'Minor Action' },
      '1d6',
      'when it can be used',
    ],
    ['words for damage', {}, 'As Above', 'no dice'],
    ['a requirement', { Requirement: 'You must be raging.', Attack: 'Strength vs. Will' }, '1d6', 'raging'],
  ])('lists an attack with %s', (_, lines, damage, why) => {
    const { attacks, left, played } = withPower('Hex', lines, weapon('Orb', 6, damage, 'Will'));
    expect([attacks.hex, played]).toEqual([undefined, 'unmodelled']);
    expect(left).toEqual([expect.stringContaining(why)]);
  });

  test("reads a power's text with its own numbers", () => {
    const { attacks, left } = withPower(
      'Gale',
      {
        'Attack Type': 'Close blast 3 (5 at 11th level)',
        Target: 'Each enemy in the blast',
        Attack: 'Wisdom vs. Fortitude',
        Hit: '1d8 + Wisdom modifier thunder damage, and you push the target a number of squares equal to 1 + your Wisdom modifier.\nLevel 21: 2d8 + Wisdom modifier thunder damage.',
        Miss: 'Half damage.',
        ' Storm Born': 'The target is stunned (save ends).',
      },
      weapon('Orb', 8, '1d8+5', 'Fortitude', '<CritDamage>15+2d6</CritDamage><CritRange>19</CritRange>'),
    );
    expect(attacks.gale).toEqual({
      bonus: 8,
      vs: 'fort',
      damage: '1d8+5',
      type: ['thunder'],
      miss: 'half',
      hit: [{ push: 4 }],
      blast: 3,
      spares_allies: true,
      use: 'encounter',
      critical_damage: '2d6+2',
      threat: 19,
      group: 'implement',
      spell: true,
    });
    expect(left).toEqual(['part of Gale (Storm Born)']);
  });

  test('keeps a charge a charge', () => {
    const lines = {
      'Attack Type': 'Melee 1',
      Effect: 'You charge and make the following attack in place of a melee basic attack.',
      ' Attack': 'Strength vs. AC',
      ' Hit': '1d6 + Strength modifier damage.',
    };
    expect(withPower('Ram', lines, weapon('Dagger', 9, '1d6+2', 'AC')).attacks.ram.charge).toBe(true);
  });

  test("heals as a leader does, by a power's text or else its name", () => {
    const minor = { 'Power Usage': 'Encounter (Special)', 'Action Type': 'Minor Action' };
    const healing = { action: 'minor', use: 'encounter', target: 'ally', range: 5 };
    expect(withPower('Healing Word', minor).powers.healing_word).toEqual({
      ...healing,
      uses: 2,
      effects: [{ heal: '2d6', surge: true }],
    });
    const text = {
      'Attack Type': 'Close burst 5 (10 at 11th level)',
      Target: 'You or one ally in the burst',
      Effect:
        'The target can spend a healing surge.\nLevel 6: 1d8 additional hit points.\nLevel 11: 2d8 additional hit points.',
    };
    const bonus = weapon('Unarmed', 0, '', 'Unknown', '<Healing>regain an additional 3 hit points.</Healing>');
    const { powers, left } = withPower('Balm', { ...minor, ...text }, bonus);
    expect(powers.balm).toEqual({ ...healing, effects: [{ heal: '1d8+3', surge: true }] });
    expect(left).toEqual(['part of Balm (any use after the first)']);
  });

  test('plays the bonuses beside its totals only where they can be tested', () => {
    const lines = [
      '+2d8 to damage once per round (Sneak Attack)',
      "+1d6 to damage once per round (Hunter's Quarry)",
      '+2 to damage rolls against bloodied targets - Gloves.',
      '+4 to damage rolls while raging - Fury.',
    ];
    const { creature } = only(HERO.replaceAll('</Weapon>', `<Conditions>${lines.join('\n')}</Conditions>$&`));
    expect(creature.sneak).toBe('2d8');
    expect(Object.values(creature.traits)).toEqual([
      { damage: '1d6', limit: 'round' },
      { if_target: ['bloodied'], damage: '2' },
    ]);
    expect(creature.unmodelled).toContain('+4 to damage rolls while raging - Fury');
  });
});

describe('a monster', () => {
  test('has its stored numbers, and the damage of its Expression', () => {
    const { key, creature, notes } = only(MONSTER);
    expect(key).toBe('fen_horror');
    expect(creature).toMatchObject({
      level: 5,
      rank: 'elite',
      role: 'lurker',
      xp: 400,
      size: 'large',
      tags: ['undead'],
    });
    expect(creature).toMatchObject({
      hp: 102,
      ac: 19,
      fort: 18,
      ref: 17,
      will: 16,
      initiative: -1,
      saves: 2,
      action_points: 1,
    });
    expect(creature).toMatchObject({
      speed: 4,
      fly: 7,
      flight: { hover: true },
      resist: { cold: 5 },
      damage_percent: { all: 50 },
    });
    expect(creature.attacks).toMatchObject({
      bite: {
        bonus: 10,
        damage: '2d6+5',
        type: ['cold'],
        reach: 2,
        miss: 'half',
        basic: true,
        hit: [{ attack: 'bite_secondary' }],
      },
      bite_secondary: {
        bonus: 8,
        vs: 'fort',
        hit: [{ condition: 'slowed', worsens_to: [{ condition: 'immobilised' }] }],
      },
    });
    // Its default damage is no part of it.
    expect(creature.powers).toEqual({
      cake_of_mud: { action: 'minor', recharge: 5, effects: [{ temporary_hp: '6' }] },
    });
    expect(creature.auras.chill).toMatchObject({ radius: 2, effects: [{ damage: '3', type: ['cold'] }] });
    expect(creature.unmodelled).toEqual(['saving throws +5 against charm']);
    expect(notes).toEqual([expect.stringContaining('"the eel"')]);
  });

  test('rounds a fraction down, with a comma or a point', () => {
    for (const hp of ['102,5', '102.75']) expect(only(MONSTER.replace('"102"', `"${hp}"`)).creature.hp).toBe(102);
  });

  test.each([
    ['a margin', `\n  ${MONSTER}`],
    ["Windows' marks", `\uFEFF${MONSTER.replaceAll('\n', '\r\n')}`],
    ['one line', MONSTER.replaceAll('\n', '')],
    ['CDATA', MONSTER.replace('Half damage.', '<![CDATA[$&]]><!-- <a> -->')],
    [
      'a stat block in its notes',
      MONSTER.replace(
        '<Level>',
        '<Notes>\nOgre Level 8 Brute\nHP 111; Bloodied 55\nAC 19; Fortitude 21, Reflex 16, Will 16\n</Notes>$&',
      ),
    ],
  ])('is the same with %s', (_, text) => {
    expect(only(text).creature).toEqual(only(MONSTER).creature);
  });
});

const { xmlCharacters, xmlElements, xmlNesting, xmlPowers } = IMPORT_LIMITS;

test.each([
  ['cut short', MONSTER.split('\n').slice(0, 9).join('\n'), 9, 'is not well-formed XML: Missing end tag for element'],
  ['with a bare ampersand', `\n\n${HERO.replace('&amp;', '&')}`, 3, 'is not well-formed XML'],
  ['with an unknown entity', HERO.replace(' Will ', '&name;'), 3, "Named entity isn't defined: &name;"],
  [
    'with its own entities',
    MONSTER.replace('<Monster ', '<!DOCTYPE Monster [<!ENTITY a "b">]>\n$&'),
    2,
    'no entity is expanded or fetched',
  ],
  ['with an outside DTD', `<!DOCTYPE D20Character SYSTEM "sheet.dtd">${HERO}`, 1, 'has a DOCTYPE'],
  ['of another kind', '<?xml version="1.0"?>\n<project />', 2, 'holds <project>'],
  ['that is no XML', 'hit points 30', 1, 'is not well-formed XML'],
  ['with a word for a number', HERO.replace('"48"', '"many"'), 6, 'Hit Points must be a number, not "many"'],
  ['with no hit points', MONSTER.replace(/<HitPoints.*/, ''), 2, 'gives no number for'],
  ['with no totals', '<D20Character><Level /></D20Character>', 1, 'has no CharacterSheet'],
  ['with no attacks', HERO.replace(/<PowerStats>.*<\/PowerStats>/s, ''), 2, 'stores no attack'],
  ['too long', `<Monster>\n${'x'.repeat(xmlCharacters)}`, 2, `limit of ${xmlCharacters} characters`],
  ['too wide', `<Monster>\n${'<a/>'.repeat(xmlElements)}`, 2, `limit of ${xmlElements} elements`],
  ['too deep', `<Monster>\n${'<a b="/>"><!-- </a> -->'.repeat(50_000)}`, 2, `limit of ${xmlNesting} levels`],
  [
    'with too many powers',
    MONSTER.replace('<Powers>', `$&${'<MonsterTrait/>'.repeat(xmlPowers)}`),
    15,
    `limit of ${xmlPowers}`,
  ],
  [
    'with too many attacks',
    MONSTER.replace('<Attacks>', `$&${'<MonsterAttack/>'.repeat(51)}`),
    19,
    'limit of 50 attacks',
  ],
])('a file %s is refused, with its line and cause', (_, text, line, cause) => {
  const { creatures, skipped } = importTexts([{ file: 'bad.monster', text }]);
  expect(creatures).toEqual([]);
  expect(skipped).toEqual([{ name: 'bad.monster', file: 'bad.monster', line, reason: expect.stringContaining(cause) }]);
});
