import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { block, creaturesIn, grue, importText } from './blocks35-support.js';

const MARSH = readFileSync(new URL('../fixtures/import/marsh.md', import.meta.url), 'utf8');
const poison = (dc) => {
  const keys = { type: 'poison', save: { vs: 'fort', dc } };
  return [
    { ability_damage: '1d4', ability: 'dex', ...keys },
    { delay: 10, type: 'poison', after: { con_damage: '1d6', ...keys } },
  ];
};

describe('tables in Markdown', () => {
  const { bog_lurker, elder_bog_lurker, fen_spark } = creaturesIn(MARSH);

  test('give every number of a block', () => {
    const natural = { group: 'natural' };
    expect(bog_lurker).toEqual({
      ...{ edition: '3.5e', level: 4, xp: 1200, size: 'large', tags: ['giant', 'aquatic'], hp: 42, hit_dice: 5 },
      ...{ ac: 15, touch_ac: 8, fort: 8, ref: 0, will: -1, str: 21, dex: 8, con: 18, initiative: -1, grapple: 12 },
      ...{ speed: '30 ft', swim: '40 ft', skills: { swim: 13 }, aquatic: true, senses: 'scent' },
      ...{ damage_reduction: 5, reduction_beaten_by: 'slashing', regeneration: 3 },
      ...{
        int: 6,
        wis: 7,
        cha: 6,
        base_attack: 3,
        abilities: 'power_attack',
        regeneration_beaten_by: ['fire', 'acid'],
      },
      attacks: {
        claw: { bonus: 7, damage: '1d6+5', type: ['piercing', 'slashing'], reach: '10 ft', ...natural },
        javelin: { bonus: 1, damage: '1d8+5', type: 'piercing', range: '30 ft', thrown: true, group: 'spear' },
        bite: {
          bonus: 2,
          damage: '1d8+2',
          type: ['bludgeoning', 'piercing', 'slashing'],
          ...natural,
          hit: poison(16),
          secondary: true,
        },
        'full attack': { routine: ['claw', 'claw', 'bite'], rend: { hits: 'claw', damage: '2d6+7' } },
      },
    });
  });

  test('give the second column its own numbers, and its own DC for the text that they share', () => {
    expect(elder_bog_lurker).toMatchObject({
      ...{ hp: 126, feats: 'combat_reflexes', spell_resistance: 19, unmodelled: 'mire call' },
      ...{ damage_reduction: 10, reduction_beaten_by: ['magic', 'cold_iron'], reduction_needs_all: true },
      ...{
        immune: ['acid', 'cold', 'paralysed'],
        resist: { electricity: 10, sonic: 5 },
        damage_percent: { fire: 150 },
      },
      attacks: {
        'greataxe +1': { bonus: 17, damage: '4d6+14', threat: 19, multiplier: 3, reach: '15 ft', counts_as: 'magic' },
        bite: { hit: poison(22) },
        'full attack': { routine: ['greataxe +1', { attack: 'greataxe +1', bonus: 12 }, 'bite'] },
        'full attack with claw': { routine: ['claw', 'claw', 'bite'], rend: { damage: '2d8+13' } },
      },
    });
  });

  test("never lend one column another's DC", () => {
    const unstated = MARSH.replace(/The save DC for.*/, '');
    // Its own hit dice and Constitution give it, where the text says what it is based on.
    expect(creaturesIn(unstated).elder_bog_lurker.attacks.bite.hit[0].save.dc).toBe(22);
    const { attacks, unmodelled } = creaturesIn(unstated.replace(/The save DC is Con.*/, '')).elder_bog_lurker;
    expect(attacks.bite.hit).toBeUndefined();
    expect(unmodelled).toContain('poison');
  });

  test('bear fractions, dashes for scores, and a row that spills over', () => {
    expect(fen_spark).toMatchObject({
      ...{ level: 1, xp: 150, hp: 2, ac: 15, touch_ac: 14, con: 'none', mindless: true, grapple: -11 },
      ...{ fly: '40 ft', flight: { hover: true }, damage_percent: { cold: 150 } },
      immune: [
        ...['poison', 'critical', 'asleep', 'paralysed', 'stunned', 'fire'],
        ...['shaken', 'frightened', 'panicked', 'cowering', 'charmed', 'dominated', 'confused'],
      ],
      attacks: {
        spark: { bonus: 4, touch: true, damage: '1d3', type: 'fire', reach: '0 ft' },
        breath: {
          save_dc: 11,
          vs: 'ref',
          damage: '2d4',
          type: 'fire',
          miss: 'half',
          cone: '15 ft',
          cooldown: '1d4+1',
        },
      },
    });
  });

  test('count a template as skipped, and give each creature its line', () => {
    const { creatures, skipped } = importText(MARSH);
    expect(creatures.map(({ line }) => line)).toEqual([5, 5, 21]);
    expect(skipped).toMatchObject([
      { name: 'Creating a Drowned One', reason: expect.stringContaining('template'), line: 29 },
    ]);
  });
});

describe('the same entries give the same creatures', () => {
  const rowsOf = (table) =>
    table
      .match(/<tr>.*?<\/tr>/g)
      .map((row) => row.match(/<t[hd]>.*?<\/t[hd]>/g).map((cell) => cell.replace(/<[^>]*>/g, '')));
  const retabled = (write) => MARSH.replace(/<table>.*/g, (table) => rowsOf(table).map(write).join('\n'));
  const plain = (text) => text.replace(/^#+ |\*\*/gm, '');
  const wrapped = (text) => text.replace(/(.{30,45}) /g, '$1\n');
  const page = MARSH.replace(/^(#+) (.*)/gm, (_, marks, title) => `<h${marks.length}>${title}</h${marks.length}>`)
    .replace(/^\*\*(.*?)\*\*(.*)/gm, '<p>\n<b>$1</b>\n$2</p>')
    .replace(/<td>/g, '\n  <td valign="top"><p>\n');

  test.each([
    [
      'a pipe table',
      retabled((row, index) => `| ${row.join(' | ')} |${index === 0 ? `\n|${'---|'.repeat(row.length)}` : ''}`),
    ],
    ['tabs', plain(retabled((row) => row.join('\t')))],
    ['runs of spaces', plain(retabled((row) => row.join('    ')))],
    ['Windows line ends and a byte-order mark', `\uFEFF${MARSH.replaceAll('\n', '\r\n')}`],
    ['a web page', `<!doctype html><script>if (a < b) "<td>Hit Dice: 1d8"</script>${page}`],
    ['a stray angle bracket', MARSH.replace('It waits', 'When HD <level it waits')],
    ['a private-use multiplication sign', MARSH.replaceAll('×', '\uf0d7')],
  ])('in %s', (_, text) => {
    expect(creaturesIn(text)).toEqual(creaturesIn(MARSH));
  });

  test('with single spaces between columns, but for the feats, which it says that it lost', () => {
    const read = creaturesIn(plain(retabled((row) => row.join(' '))));
    for (const [key, { feats: _, abilities: __, unmodelled: ___, ...keys }] of Object.entries(creaturesIn(MARSH)))
      expect(read[key]).toMatchObject(keys);
    expect(read.bog_lurker.unmodelled).toContain('feats (the columns could not be told apart)');
  });

  const lone = block({ 'Special Qualities': 'Resistance to fire 5, scent, spell-like abilities, spell resistance 12' });
  test.each([
    ['wrapped', wrapped(lone)],
    ['without colons', lone.replaceAll(':', '')],
    ['in bold paragraphs', lone.replace(/^(.*?:)/gm, '\n**$1**').replace('Grue', '## Grue')],
    ['as a list', lone.replace(/^(.*?:)/gm, '- **$1**')],
    ['with values under their labels', lone.replaceAll(': ', ':\n')],
    ['on one line', lone.replaceAll('\n', ' ')],
    ['with a label on its type', lone.replace('Medium', 'Size/Type: Medium')],
  ])('in one column, %s', (_, text) => {
    expect(creaturesIn(lone).grue.spell_resistance).toBe(12);
    expect(creaturesIn(text)).toEqual(creaturesIn(lone));
  });
});

describe('other layouts', () => {
  const usual = creaturesIn(
    block({
      Attack: 'Claw +6 melee (1d4+3) or shortbow +4 ranged (1d6/x3)',
      'Full Attack': '2 claws +6 melee (1d4+3) and bite +1 melee (1d8+1); or shortbow +4 ranged (1d6/x3)',
      'Special Attacks': 'Rend 2d4+4',
      'Special Qualities':
        'Scent, fast healing 2, resistance to cold 5, immunity to acid, damage reduction 5/magic, spell resistance 13',
      Skills: 'Climb +7',
      Feats: 'Dodge',
    }),
  );
  const later = `Grue CR 2
Always N Medium magical beast
Init +1; Senses scent; Listen +3, Spot +3
AC 15, touch 11, flat-footed 14
(+1 Dex, +4 natural)
hp 26 (4 HD); fast healing 2; DR 5/magic
Immune acid
Resist cold 5; SR 13
Fort +6, Ref +5, Will +2
Speed 30 ft. (6 squares)
Melee 2 claws +6 each (1d4+3) and
bite +1 (1d8+1)
Ranged shortbow +4 (1d6/×3)
Space 5 ft.; Reach 5 ft.
Base Atk +3; Grp +6
Atk Options rend 2d4+4
Abilities Str 17, Dex 13, Con 15, Int 2, Wis 12, Cha 6
Feats Dodge
Skills Climb +7`;

  test("the later books' gives what the SRD's does", () => {
    expect(creaturesIn(later)).toEqual(usual);
    expect(Object.keys(creaturesIn(`${later}\n\n${later.replace('Grue', 'Snark')}`))).toEqual(['grue', 'snark']);
  });

  test("an adventure's gives what the SRD's does", () => {
    const inline = `Grue (3): CR 2; Medium magical beast; HD 4d8+8; hp 26; Init +1; Spd 30 ft.; AC 15, touch 11,
flat-footed 14; Base Atk +3; Grp +6; Atk +6 melee (1d4+3, claw) or +4 ranged (1d6/x3, shortbow); Full Atk +6 melee
(1d4+3, 2 claws) and +1 melee (1d8+1, bite); or +4 ranged (1d6/x3, shortbow); SA rend 2d4+4; SQ scent, fast healing 2,
resistance to cold 5, immunity to acid, damage reduction 5/magic, spell resistance 13; AL N; SV Fort +6, Ref +5, Will +2;
Str 17, Dex 13, Con 15, Int 2, Wis 12, Cha 6.
Skills and Feats: Climb +7; Dodge.`;
    expect(creaturesIn(inline)).toEqual(usual);
  });

  test('a dragon by age keeps what it gained when younger', () => {
    const { creatures, skipped } = importText(`Peat Dragon
Dragon (Water)
Challenge Ratings: Wyrmling 2; young 5; young adult 8; adult 10
Peat Dragons by Age
Age\tSize\tHit Dice (hp)\tStr\tDex\tCon\tInt\tWis\tCha\tBase Attack/Grapple\tAttack\tFort Save\tRef Save\tWill Save\tBreath Weapon (DC)\tFrightful Presence DC
Wyrmling\tT\t3d12+3 (22)\t11\t10\t13\t8\t11\t8\t+3/–5\t+5\t+4\t+3\t+3\t1d8 (12)\t—
Young\tM\t9d12+18 (76)\t15\t10\t15\t8\t11\t8\t+9/+11\t+11\t+8\t+6\t+6\t3d8 (16)\t—
Adult\tL\t18d12+72 (189)\t25\t10\t19\t10\t11\t12\t+18/+29\t+24\t+15\t+11\t+11\t6d8 (23)\t20
Age\tSpeed\tInitiative\tAC\tSpecial Abilities\tCaster Level\tSR
Wyrmling\t40 ft., fly 100 ft. (average)\t+0\t14 (+2 size, +2 natural), touch 12, flat-footed 14\tImmunity to acid\t—\t—
Adult\t40 ft., fly 150 ft. (poor)\t+0\t26 (–1 size, +17 natural), touch 9, flat-footed 26\tDR 5/magic\t1st\t18
Breath Weapon (Su): It breathes a cone of acid.`);
    expect(creatures.map(({ key }) => key)).toEqual(['peat_dragon_wyrmling', 'peat_dragon_adult']);
    expect(skipped).toMatchObject([{ name: 'Peat Dragon, young' }]);
    expect(creatures[1].creature).toMatchObject({
      ...{ level: 10, size: 'large', hp: 189, ac: 26, damage_reduction: 5, spell_resistance: 18 },
      immune: ['asleep', 'paralysed', 'acid'],
      attacks: {
        bite: { bonus: 24, damage: '2d6+7', reach: '10 ft', counts_as: 'magic' },
        claw: { bonus: 19, damage: '1d8+3' },
        wing: { bonus: 19, damage: '1d6+3' },
        'tail slap': { bonus: 19, damage: '1d8+10' },
        'full attack': { routine: ['bite', 'claw', 'claw', 'wing', 'wing', 'tail slap'] },
        breath: { save_dc: 23, damage: '6d8', type: 'acid', cone: '40 ft', cooldown: '1d4' },
      },
      abilities: expect.arrayContaining(['frightful_presence']),
      auras: { frightful_presence: { radius: '180 ft', effects: { save: { dc: 20 } } } },
    });
  });

  test.each([
    ['Pathfinder', later.replace('Grp +6', 'CMB +6; CMD 17')],
    ['3.0', block({ Attack: 'Bite +6 melee', 'Full Attack': null }).replace('Space/', 'Damage: Bite 1d8+4\nFace/')],
    ['no row of hit dice', block({ 'Hit Dice': null })],
    ['no Ref save', block({ Saves: 'Fort +6, Will +2' })],
    ['no armor class', block({ 'Armor Class': 'see below' })],
    ['no Attack', block({ Attack: null, 'Full Attack': null })],
    ['limit of 2000', block({ Attack: 'Bite '.repeat(500) })],
    ['hp: must be', block({ 'Hit Dice': '4d8 (999999 hp)' })],
  ])('a block is skipped with the reason "%s"', (reason, text) => {
    expect(importText(text)).toMatchObject({
      creatures: [],
      skipped: [{ name: 'Grue', reason: expect.stringContaining(reason) }],
    });
  });
});

test('numbers that disagree with their parts are played as given, with a note', () => {
  expect(grue().notes).toEqual([]);
  expect(
    grue({ 'Hit Dice': '4d8+8 (62 hp)', 'Armor Class': '18 (+1 Dex, +4 natural), touch 11, flat-footed 17' }),
  ).toMatchObject({
    hp: 62,
    ac: 18,
    notes: [expect.stringMatching(/62 hit points.*average 26/), expect.stringMatching(/AC 18.*come to 15/)],
  });
});

test('abilities past the limit are not called harmless for the last of them', () => {
  const names = Array.from({ length: 60 }, (_, at) => `hex${String.fromCharCode(97 + (at % 26), 97 + at / 26)}`);
  const { unmodelled } = grue({ 'Special Attacks': [...names, 'berserk'].join(', ') });
  expect(unmodelled.at(-1)).toMatch(/^hex.*; berserk \(it changes only [^()]*\)$/);
});
