import { roll, squares, type Written } from '../../pack.js';
import { FOR_A_ROUND, type HeroClass, utility } from './hero.js';
import { HIGH_ELF } from './races.js';

export const wizard: HeroClass = {
  race: HIGH_ELF,
  scores: [8, 12, 12, 16, 15, 12],
  raised: ['int', 'wis'],
  firstHp: 10,
  hpPerLevel: 4,
  surges: 6,
  defences: { will: 2 },
  // Its staff gives it 1.
  armour: 1,
  protection: 2,
  shield: 0,
  melee: 'staff',
  trained: [],
  kit: (hero) => {
    const { main, second, tier, atWillDice, encounterDice, dailyDice } = hero;
    const burst = (dice: number, vs: string, type: string, radius: number, range = 10): Written => ({
      ...hero.spell(dice, 6, vs, range),
      type,
      burst: radius,
    });
    return {
      attacks: {
        force_dart: { ...hero.spell(2 * atWillDice, 4, 'ref', 20), type: 'force' },
        spark_burst: burst(atWillDice, 'ref', 'fire', 1),
        thunderclap: { ...hero.spell(atWillDice, 6, 'fort', 0), type: 'thunder', blast: 3, push: second },
        ...hero.sidearm(hero.melee),
        ...hero.sidearm(hero.missile),
        ...hero.encounterPowers({
          hoarfrost: { ...burst(encounterDice[0], 'fort', 'cold', 1), hit: [{ condition: 'slowed', ...FOR_A_ROUND }] },
          numbing_ray: {
            ...hero.spell(encounterDice[1], 8, 'fort', 10),
            type: 'cold',
            hit: [{ condition: 'dazed', ...FOR_A_ROUND }],
          },
          forked_lightning: { ...hero.spell(encounterDice[2], 6, 'ref', 10), type: 'lightning', strikes: 2 },
          dazzling_storm: {
            ...burst(encounterDice[3], 'will', 'radiant', 2),
            spares_allies: true,
            hit: [{ condition: 'dazed', ...FOR_A_ROUND }],
          },
        }),
        ...hero.dailyPowers({
          rolling_flame: {
            ...hero.spell(dailyDice[0] - 1, 6, 'ref', 10),
            type: 'fire',
            effects: { stance: 'rolling_flame', sustain: 'minor' },
          },
          firestorm: burst(dailyDice[1], 'ref', 'fire', 2, 20),
          choking_cloud: {
            ...burst(dailyDice[2] - 2, 'fort', 'poison', 1, 20),
            effects: {
              zone: { radius: 1, effects: { damage: 5 * tier + Math.max(0, main), type: 'poison' } },
              sustain: 'minor',
            },
          },
        }),
      },
      powers: hero.from(10, { mirror_shapes: utility({ effects: { modifier: { ac: 4 }, ...FOR_A_ROUND } }) }),
      traits: {
        flame_rolls_on: {
          when: 'turn_end',
          in_stance: 'rolling_flame',
          effects: { damage: roll(1, 4, Math.max(0, main)), type: 'fire', on: 'enemy', range: squares(10) },
        },
        ...hero.from(2, {
          ward: {
            when: 'would_be_hit',
            limit: 'encounter',
            immediate: true,
            effects: { modifier: { ac: 4, ref: 4 }, on: 'self', ...FOR_A_ROUND },
          },
        }),
        ...hero.from(16, { battle_magic: { if: 'area', damage: second } }),
      },
    };
  },
};
