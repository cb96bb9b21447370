import { roll, squares, type Written } from '../../pack.js';
import { FOR_A_ROUND, type Hero, type HeroClass, PATH, utility } from './hero.js';
import { ELF, FIEND_BLOODED, HALFLING } from './races.js';

/** A striker's signature feat makes its extra dice larger. */
const extraDice = (hero: Hero, count: number): string => roll(count, hero.has('signature') ? 8 : 6, 0);

const dodge = (bonus: number): Written =>
  utility({ effects: { modifier: { defences: bonus }, if: 'bloodied', ...FOR_A_ROUND } });

export const ranger: HeroClass = {
  race: ELF,
  scores: [14, 12, 16, 11, 14, 8],
  raised: ['dex', 'wis'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 6,
  defences: { fort: 1, ref: 1 },
  armour: 3,
  protection: 0,
  shield: 0,
  melee: 'short_sword',
  missile: 'longbow',
  trained: ['acrobatics', 'athletics', 'heal'],
  kit: (hero) => {
    const { second, tier, atWillDice, encounterDice, dailyDice } = hero;
    const weapon = hero.chosen ?? 'longbow';
    const isMelee = weapon === hero.melee;
    const aim = isMelee ? Math.max(hero.main, hero.modifier('str')) : hero.main;
    const shot = (dice: number, toDamage = aim): Written => hero.strike(weapon, dice, aim, toDamage);
    return {
      attacks: {
        [weapon]: shot(atWillDice),
        paired_arrows: { ...shot(atWillDice, 0), strikes: 2 },
        ...hero.sidearm(isMelee ? hero.missile : hero.melee),
        ...hero.encounterPowers({
          volley: { ...shot(encounterDice[0] >> 1), strikes: 2 },
          pinning_shot: { ...shot(encounterDice[1] + 1), hit: [{ condition: 'slowed', ...FOR_A_ROUND }] },
          snap_shot: { ...shot(encounterDice[2] >> 1), action: 'minor' },
          hail_of_arrows: { ...shot(encounterDice[3] - 1), strikes: 3 },
        }),
        ...hero.dailyPowers({
          storm_of_arrows: { ...shot(Math.ceil(dailyDice[0] / 2)), strikes: 2 },
          barbed_arrow: { ...shot(dailyDice[1]), hit: [{ ongoing: 5 * tier }] },
        }),
      },
      powers: hero.from(2, { give_ground: dodge(2) }),
      traits: {
        quarry: { limit: 'round', damage: extraDice(hero, tier) },
        ...hero.from(16, { run_to_ground: { if: 'target_bloodied', damage: second } }),
      },
    };
  },
};

export const rogue: HeroClass = {
  race: HALFLING,
  scores: [14, 13, 16, 8, 10, 14],
  raised: ['dex', 'cha'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 6,
  defences: { ref: 2 },
  protection: 1,
  armour: 2,
  shield: 0,
  melee: 'short_sword',
  missile: 'thrown_dagger',
  trained: ['acrobatics', 'athletics'],
  kit: (hero) => {
    const { main, second, tier, atWillDice, encounterDice, dailyDice } = hero;
    const weapon = hero.chosen ?? hero.melee;
    const other = weapon === hero.melee ? 'thrown_dagger' : hero.melee;
    const stab = (name: string, dice: number, more = 0): Written =>
      hero.strike(name, dice, main + (name.endsWith('dagger') ? 1 : 0), main + more);
    const cut = (dice: number, more = 0): Written => stab(weapon, dice, more);
    return {
      sneak: extraDice(hero, [2, 3, 5][tier - 1]),
      attacks: {
        [weapon]: cut(atWillDice),
        feinting_cut: cut(atWillDice, second),
        gap_in_the_mail: { ...cut(atWillDice), vs: 'ref' },
        [other]: stab(other, atWillDice),
        ...hero.encounterPowers({
          cruel_twist: cut(encounterDice[0], second),
          pommel_to_the_temple: { ...cut(encounterDice[1] - 1), hit: [{ condition: 'dazed', ...FOR_A_ROUND }] },
          low_cut: { ...cut(encounterDice[2] >> 1), action: 'minor' },
          killers_opening: { ...cut(encounterDice[3] + 1, second), hit: [{ condition: 'exposed', ...FOR_A_ROUND }] },
        }),
        ...hero.dailyPowers({
          opened_vein: { ...cut(dailyDice[0] - 1), hit: [{ ongoing: 5 * tier }] },
          blinding_slash: { ...cut(dailyDice[1] - 1), hit: [{ condition: 'blinded', until: 'save_ends' }] },
        }),
      },
      powers: hero.from(2, { duck_and_weave: dodge(second) }),
      traits: hero.from(PATH, { killers_eye: { if: 'advantage', damage: second } }),
    };
  },
};

export const warlock: HeroClass = {
  race: FIEND_BLOODED,
  scores: [8, 14, 12, 14, 11, 16],
  raised: ['cha', 'int'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 6,
  defences: { ref: 1, will: 1 },
  protection: 0,
  armour: 2,
  shield: 0,
  melee: 'dagger',
  trained: [],
  kit: (hero) => {
    const { main, second, tier, level, atWillDice, encounterDice, dailyDice } = hero;
    const hex = (dice: number, vs: string, type: string): Written => ({
      ...hero.spell(dice, 8, vs, 10, main + second),
      type,
    });
    return {
      attacks: {
        dark_bolt: hero.spell(atWillDice, 10, 'ref', 10),
        ...hero.sidearm(hero.melee),
        ...hero.sidearm(hero.missile),
        ...hero.encounterPowers({
          dread_whisper: {
            ...hex(encounterDice[0], 'will', 'psychic'),
            hit: [{ modifier: { attack: -2 }, ...FOR_A_ROUND }],
          },
          life_drain: { ...hex(encounterDice[1], 'fort', 'necrotic'), hit: [{ temporary_hp: 5 * tier, on: 'self' }] },
          black_gale: { ...hex(encounterDice[2], 'fort', 'cold'), burst: 1 },
          soul_rend: { ...hex(encounterDice[3], 'will', 'psychic'), strikes: 2 },
        }),
        ...hero.dailyPowers({
          clinging_fire: {
            ...hero.spell(dailyDice[0], 10, 'ref', 10),
            type: 'fire',
            effects: [{ ongoing: 5 * tier, type: 'fire' }],
          },
          waking_nightmare: {
            ...hero.spell(dailyDice[1] - 1, 10, 'will', 10),
            type: 'psychic',
            hit: [{ condition: 'dazed', until: 'save_ends' }],
          },
        }),
      },
      powers: {
        ...hero.from(2, { shadow_step: { action: 'move', use: 'encounter', effects: { teleport: squares(3) } } }),
        ...hero.from(6, { shroud: utility({ effects: { condition: 'concealed', ...FOR_A_ROUND } }) }),
      },
      traits: {
        curse: { limit: 'round', damage: extraDice(hero, tier) },
        dark_bargain: { when: 'kill', effects: { temporary_hp: level, on: 'self' } },
        ...hero.from(16, { deepening_curse: { if: 'target_bloodied', damage: second } }),
      },
    };
  },
};
