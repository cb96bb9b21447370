import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { POWERS_4E } from '../../src/import/powers4e/reader.js';

import { ungrouped } from './ungrouped.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/powers4e/${name}`, import.meta.url), 'utf8');
const imported = (text) => importTexts([{ file: 'blocks', text }], [POWERS_4E]);
const creaturesIn = (text) =>
  Object.fromEntries(imported(text).creatures.map(({ key, creature }) => [key, ungrouped(creature)]));
const skippedIn = (text) => imported(text).skipped.map(({ name, reason }) => `${name} ${reason}`);
const saveEnds = { until: 'save_ends' };

describe('the 2008 layout', () => {
  const text = fixture('first-layout.txt');

  test('is read through wrapped lines, split ligatures and icon letters', () => {
    expect(creaturesIn(text).cinder_wyrm).toEqual({
      edition: '4e',
      ...{ level: 6, rank: 'solo', role: 'soldier', xp: 1250, size: 'large', tags: ['dragon', 'immune_to_sleep'] },
      ...{ hp: 292, ac: 24, fort: 22, ref: 19, will: 18, str: 21, con: 17, dex: 15 },
      ...{ initiative: 7, saves: 5, action_points: 2, speed: 6, fly: 8, flight: { hover: true } },
      ...{ immune: ['poison'], resist: { fire: 15 }, vulnerable: { cold: 5 } },
      ...{ skills: { athletics: 13 }, senses: ['darkvision'] },
      attacks: {
        bite: { bonus: 13, damage: '2d6+5', hit: [{ damage: '1d6', type: ['fire'] }], reach: 2, basic: true },
        claw: { bonus: 13, damage: '1d8+5', reach: 2 },
        rake_and_snap: { routine: ['claw', 'claw', 'bite'], action: 'standard', all_hit: [{ condition: 'prone' }] },
        tail_flick: { bonus: 11, vs: 'ref', damage: '1d6+5', hit: [{ push: 1 }], action: 'follow_up' },
        ash_breath: {
          ...{ bonus: 11, vs: 'ref', damage: '2d8+4', type: ['fire'], miss: 'half', blast: 5, recharge: 5 },
          hit: [{ ongoing: 5, type: ['fire'], ...saveEnds, with: [{ condition: 'slowed' }] }],
        },
        dreadful_roar: {
          ...{ bonus: 11, vs: 'will', burst: 5, spares_allies: true, use: 'encounter', keywords: ['fear'] },
          hit: [
            {
              ...{ condition: 'stunned', until: 'end_of_next_turn', unless_tagged: ['immune_to_fear'] },
              after: [{ modifier: { attack: -2 }, ...saveEnds }],
            },
          ],
        },
      },
      traits: {
        tail_flick_trigger: { when: 'missed', if: ['melee'], immediate: true, effects: [{ attack: 'tail_flick' }] },
        spiteful_breath: { when: 'bloodied', limit: 'encounter', effects: [{ attack: 'ash_breath' }] },
      },
      auras: {
        hearth_heat: {
          radius: 2,
          affects: 'enemies',
          when: 'start_of_turn',
          effects: [{ damage: '5', type: ['fire'] }],
        },
      },
      unmodelled: ['overland flight 12 (harmless)'],
    });
  });

  test('is read with no icons', () => {
    const { attacks, traits, unmodelled } = creaturesIn(text).ditch_skulker;
    expect(attacks).toEqual({
      hatchet: { bonus: 7, damage: '1d8+3', critical_damage: '1d8' },
      dart: { bonus: 7, damage: '1d4+3', hit: [{ attack: 'dart_secondary' }], range: [6, 12], recharge: 4 },
      dart_secondary: {
        ...{ bonus: 5, vs: 'fort', range: [6, 12], action: 'follow_up' },
        hit: [{ condition: 'slowed', ...saveEnds, worsens_to: [{ condition: 'immobilised', ...saveEnds }] }],
      },
    });
    expect(traits).toEqual({ combat_advantage: { if: ['melee', 'advantage'], damage: '1d6' } });
    expect(unmodelled).toEqual(['Mud Bath', 'swamp walk']);
  });

  test('takes an attack with no Weapon keyword as natural, which water does not hinder', () => {
    const [wyrm, skulker] = imported(text.replace('Dart (', 'Hand Crossbow (')).creatures.map(
      ({ creature }) => creature.attacks,
    );
    expect([wyrm.bite.group, skulker.hatchet.group, skulker.hand_crossbow.group]).toEqual([
      'natural',
      undefined,
      'crossbow',
    ]);
  });

  test('counts every block, a minion and a trap among them', () => {
    expect(Object.keys(creaturesIn(text))).toEqual(['cinder_wyrm', 'ditch_skulker', 'ditch_runt']);
    expect(creaturesIn(text).ditch_runt).toMatchObject({ rank: 'minion', hp: 1, initiative: -1 });
    expect(skippedIn(text)).toEqual([expect.stringMatching(/^Swinging Log is a trap/)]);
  });

  test('gives the same with Windows line ends and a blank line after each line', () => {
    expect(creaturesIn(text.replaceAll('\n', '\r\n\r\n'))).toEqual(creaturesIn(text));
  });

  test('keeps a block that has lost its heading out of the block before it', () => {
    const cut = text.replace(/Alignment Evil.*?Ditch Skulker Level 2 Lurker\n/s, '');
    expect(creaturesIn(cut).cinder_wyrm.attacks).toEqual(creaturesIn(text).cinder_wyrm.attacks);
    expect(skippedIn(cut)[0]).toMatch(/has defences, but no heading/);
  });

  test('skips a block that lacks a defence', () => {
    expect(skippedIn(text.replace('Refl ex 19, ', ''))[0]).toMatch(/^Cinder Wyrm gives no number for Reflex;/);
  });
});

describe('the later layout', () => {
  const text = fixture('later-layout.txt');
  const warden = creaturesIn(text).bog_warden;

  test('takes statistics from both columns, and actions from the headings', () => {
    expect(warden).toMatchObject({ hp: 160, initiative: 5, will: 19, speed: 5, swim: 4, saves: 2, action_points: 1 });
    expect(warden.attacks).toEqual({
      vine: { bonus: 12, damage: '2d6+8', hit: [{ grab: true }], reach: 2, basic: true },
      wring: { automatic: true, damage: '2d8+9', reach: 2, if_target: ['grabbed_by_me'] },
      double_attack: { routine: ['vine', 'vine'], action: 'standard' },
      spore_cloud: {
        ...{ bonus: 10, vs: 'fort', damage: '1d10+5', type: ['poison'], miss: 'half', use: 'encounter' },
        ...{ burst: 1, range: 10, spares_allies: true },
        hit: [{ ongoing: 5, type: ['poison'], ...saveEnds }],
        effects: [{ slide: 2 }],
      },
      beckon: {
        ...{ bonus: 10, vs: 'will', range: 5, action: 'minor', cooldown: 1 },
        hit: [
          { pull: 3, unless_tagged: ['immune_to_charm'] },
          { condition: 'exposed', until: 'end_of_next_turn', unless_tagged: ['immune_to_charm'] },
        ],
        keywords: ['charm'],
      },
      lash_out: { bonus: 12, damage: '1d6+8', advantage: true, action: 'follow_up' },
      burst_of_thorns: { bonus: 10, vs: 'ref', damage: '2d6+3', burst: 2, action: 'follow_up' },
    });
    expect(warden.powers).toEqual({
      mend: { action: 'minor', use: 'encounter', uses: 2, effects: [{ heal: '10', on: 'ally', range: 5 }] },
    });
    expect(warden.traits).toEqual({
      deep_roots: { if: ['bloodied'], defences: 2 },
      spore_cloud_recharge: { when: 'bloodied', limit: 'encounter', effects: [{ recharge: 'spore_cloud' }] },
      burst_of_thorns_trigger: { when: 'dropped', limit: 'encounter', effects: [{ attack: 'burst_of_thorns' }] },
      lash_out_trigger: { when: 'enemy_stands', within: 1, immediate: true, effects: [{ attack: 'lash_out' }] },
    });
    expect(warden.auras.sucking_mud.effects).toEqual([{ condition: 'slowed', until: 'start_of_target_turn' }]);
    expect(warden.unmodelled).toBeUndefined();
  });

  test.each([
    ['no icons', (all) => all.replace(/^\w (?=[A-Z])/gm, '')],
    ['digits for icons', (all) => all.replace(/^\w (?=[A-Z])/gm, '5 ')],
    ['private glyphs', (all) => all.replace(/^\w (?=[A-Z])/gm, '\uf06d ').replaceAll('✦', '\uf046')],
    ['icons in brackets', (all) => all.replace(/^(\w) (?=[A-Z])/gm, '($1) ').replaceAll('✦', '+')],
    ['no diamonds', (all) => all.replaceAll('✦ ', '')],
    ['a letter for the diamond', (all) => all.replaceAll('✦', 'F')],
    ['broken small capitals', (all) => all.replace('MINOR ACTIONS', 'Mi nor Acti ons')],
    ['a count before the name', (all) => `2 ${all}`],
    ['the level under the kind', (all) => all.replace(/ (Level.*)\n(.*) (XP 600)/, '\n$2\n$1 $3')],
  ])('gives the same with %s', (_, change) => {
    const unmarked = (creature) => JSON.stringify(creature).replace(',"basic":true', '');
    expect(change(text)).not.toBe(text);
    expect(unmarked(creaturesIn(change(text)).bog_warden)).toBe(unmarked(warden));
  });
});

describe('Orcus', () => {
  const text = fixture('monsters.md');
  const strangler = creaturesIn(text).reed_strangler;

  test("Markdown is put in 4e's terms", () => {
    expect(strangler).toMatchObject({ rank: 'elite', role: 'soldier', aquatic: true, skills: { endurance: 10 } });
    expect(strangler).toMatchObject({ resist: { acid: 5, cold: 5 }, damage_percent: { all: 50 } });
    expect(strangler.attacks).toEqual({
      coil: { bonus: 9, damage: '1d10+4', hit: [{ grab: true, up_to_size: 'medium' }], reach: 2, basic: true },
      squeeze: {
        ...{ bonus: 7, vs: 'fort', damage: '2d6+4', action: 'minor', recharge: 5, if_target: ['grabbed_by_me'] },
        hit: [
          { condition: 'dazed', ...saveEnds, unless_target: ['dazed'] },
          { condition: 'stunned', ...saveEnds, if_target: ['dazed'] },
        ],
      },
      spray: {
        ...{ bonus: 7, vs: 'ref', damage: '5', type: ['acid'], blast: 3, unless_tagged: ['reptile'] },
        ...{ action: 'full_round', use: 'encounter' },
        hit: [{ slide: 2 }, { ongoing: 5, type: ['acid'], ...saveEnds }],
      },
    });
    expect(strangler.unmodelled).toEqual(['Sink']);
    expect(strangler.tags).toContain('immune_to_charm');
    expect(imported(text).skipped.map(({ name }) => name)).toEqual(['Salt Strangler', 'Sinkhole']);
  });

  test("a variant's powers stay out of a block that is pasted without its markup", () => {
    const pasted = text.replace(/^> ?/gm, '').replace(/^#+ |\*/gm, '');
    expect(creaturesIn(pasted).reed_strangler.attacks).toEqual(strangler.attacks);
  });

  test('the sheet gives what the Markdown does, and counts a row with no name', () => {
    const power = ['Type', 'Name', 'Action', 'Frequency', 'Range', 'Attack Bonus', 'Defense', 'Rider', 'Effect'];
    const cells = '90,20,18,16,15,6,"4, swim 6",Basic Melee,Coil,standard,at-will,Reach 2,9,AC,,';
    const hit = '"1d10+4 damage, and a Medium or smaller target is grappled."';
    const sheet = [
      `Name,Rank,Role,Level,HP,AC,Fort,Ref,Will,Initiative,Spd,${power.map((column) => `Power 1 - ${column}`)}`,
      'Chapter,,,0',
      `Reed Strangler,Elite,Blocker,4,${cells}${hit}`,
      `Chapter,Elite,Blocker,4,${cells}${hit}`,
    ].join('\n');
    const { attacks, ...numbers } = creaturesIn(sheet).reed_strangler;
    expect(attacks).toEqual({ coil: strangler.attacks.coil });
    expect(strangler).toMatchObject(numbers);
    expect(Object.keys(numbers)).toHaveLength(12);
    const loose = `${sheet}\nTotal,,,8,${cells}`.replace(/,(?! )/g, ', ').replaceAll('90,', '90.0,');
    expect(creaturesIn(loose)).toEqual(creaturesIn(sheet));
    expect(skippedIn(sheet)).toEqual(['the row at line 4 has statistics, but no name of its own']);
  });

  test.each([
    ['in Markdown', (all) => all],
    ['pasted', (all) => all.replace(/^> ?/gm, '').replace(/^#+ |^\* |\*/gm, '')],
  ])('a hero is read %s', (_, change) => {
    const { creatures, skipped } = imported(change(fixture('hero.md')));
    const [{ creature, notes }] = creatures;
    expect(creature).toMatchObject({ hero: true, level: 1, hp: 29, surges: 11, ac: 18, fort: 16, ref: 12, will: 11 });
    expect(creature.skills).toEqual({ athletics: 8, heal: 6 });
    expect(creature.attacks).toEqual({
      maul: { bonus: 6, damage: '2d6r1+4', basic: true },
      sling: { bonus: 3, damage: '1d6+1', range: [10, 20] },
      breakwater: { bonus: 6, vs: 'fort', damage: '4d6r1+4', miss: 'half', hit: [{ push: 1 }], use: 'daily' },
    });
    expect(creature.powers.second_breath).toMatchObject({ uses: 2, range: 3, effects: [{ heal: '1d4', surge: true }] });
    expect(creature.unmodelled).toEqual(['Sure Footing']);
    expect(notes).toEqual([expect.stringContaining('10/20')]);
    expect(skipped.map(({ name }) => name)).toEqual(['OTTER']);
  });

  test('a hero of a high level has the damage for it', () => {
    const hero = creaturesIn(fixture('hero.md').replace('(Level 1)', '(Level 21)')).wenna_of_the_ford;
    expect(hero.attacks.breakwater).toMatchObject({ damage: '6d6r1+4', hit: [{ push: 1 }] });
  });
});
