import { reached, roll, squares, type Written } from '../../pack.js';
import { FOR_A_ROUND, type HeroClass, PATH, utility } from './hero.js';
import { DRAGON_BLOODED, human } from './races.js';

const marking = { when: 'attack', effects: [{ condition: 'marked', ...FOR_A_ROUND }] };

export const fighter: HeroClass = {
  race: human('str'),
  scores: [16, 16, 12, 8, 12, 10],
  raised: ['str', 'wis'],
  firstHp: 15,
  hpPerLevel: 6,
  surges: 9,
  defences: { fort: 2 },
  armour: 7,
  protection: 1,
  shield: 2,
  melee: 'longsword',
  missile: 'javelin',
  trained: ['athletics', 'endurance'],
  kit: (hero) => {
    const { melee, main, second, tier, atWillDice, encounterDice, dailyDice } = hero;
    const talent = main + 1;
    const blow = (dice: number): Written => hero.strike(melee, dice, talent, main);
    return {
      attacks: {
        [melee]: blow(atWillDice),
        grazing_cut: { ...blow(atWillDice), miss: 'half' },
        shield_shove: { ...blow(atWillDice), push: 1 },
        ...hero.sidearm(hero.missile),
        ...hero.encounterPowers({
          felling_blow: { ...blow(encounterDice[0]), hit: [{ condition: 'prone' }] },
          wide_sweep: hero.sweep(encounterDice[1] - 1, talent + Math.max(0, main >> 1), main),
          rain_of_steel: { ...blow(encounterDice[2] >> 1), strikes: 2 },
          masters_stroke: { ...blow(encounterDice[3]), hit: [{ condition: 'dazed', ...FOR_A_ROUND }] },
        }),
        ...hero.dailyPowers({
          mighty_blow: {
            ...blow(dailyDice[0] - 1),
            hit: [{ modifier: { attack: 1, damage: 2 }, on: 'self', until: 'encounter' }],
          },
          reaping_storm: { ...hero.sweep(dailyDice[1] - 1, talent, main), hit: [{ ongoing: 5 * tier }] },
        }),
      },
      powers: {
        ...hero.from(2, {
          dig_in: utility({ effects: { temporary_hp: roll(2, 6, Math.max(0, hero.modifier('con'))) } }),
        }),
        ...hero.from(10, { fight_on: utility({ use: 'daily', effects: { heal: roll(2, 6, 0), surge: true } }) }),
      },
      traits: {
        challenge: marking,
        riposte: { when: 'mark_ignored', if: ['melee'], immediate: true, effects: [{ attack: melee }] },
        parting_cut: {
          when: 'enemy_shifts',
          if_target: 'marked_by_me',
          within: squares(1),
          immediate: true,
          effects: [{ attack: melee }],
        },
        no_way_past: { if: 'opportunity', attack: second, ...(hero.has('signature') && { damage: second }) },
        ...hero.from(16, { press_the_mark: { if_target: 'marked', damage: second } }),
      },
    };
  },
};

export const paladin: HeroClass = {
  race: DRAGON_BLOODED,
  scores: [16, 13, 10, 8, 14, 14],
  raised: ['str', 'cha'],
  firstHp: 15,
  hpPerLevel: 6,
  surges: 10,
  defences: { fort: 1, ref: 1, will: 1 },
  armour: 8,
  protection: 0,
  shield: 2,
  melee: 'longsword',
  missile: 'javelin',
  trained: ['heal', 'endurance'],
  kit: (hero) => {
    const { melee, main, second, tier, atWillDice, encounterDice, dailyDice } = hero;
    const wisdom = Math.max(1, hero.modifier('wis'));
    const blow = (dice: number, more = 0): Written => hero.strike(melee, dice, main, main + more);
    return {
      attacks: {
        [melee]: blow(atWillDice),
        steadying_cut: { ...blow(atWillDice), hit: [{ temporary_hp: wisdom, on: 'self' }] },
        ...hero.sidearm(hero.missile),
        ...hero.encounterPowers({
          shining_smite: { ...blow(encounterDice[0], wisdom), type: 'radiant' },
          ringing_smite: { ...blow(encounterDice[1]), hit: [{ condition: 'dazed', ...FOR_A_ROUND }] },
          heartening_smite: {
            ...blow(encounterDice[2]),
            hit: [{ temporary_hp: 5 * tier + wisdom, on: 'allies', range: squares(5) }],
          },
          champions_smite: {
            ...blow(encounterDice[3]),
            type: 'radiant',
            hit: [{ condition: 'weakened', ...FOR_A_ROUND }],
          },
        }),
        ...hero.dailyPowers({
          day_of_judgement: { ...blow(dailyDice[0]), type: 'radiant' },
          ring_of_light: {
            ...hero.sweep(dailyDice[1] - 1),
            type: 'radiant',
            effects: [{ modifier: { defences: 1 }, on: 'allies', range: squares(3), until: 'encounter' }],
          },
        }),
      },
      powers: {
        healing_touch: utility({
          use: 'daily',
          uses: wisdom,
          target: 'ally',
          effects: [{ heal: hero.has('signature') ? second : 0, surge: true }],
        }),
        steady_nerve: utility({ target: 'ally', range: squares(10), effects: { grant_save: second } }),
        ...hero.from(6, { holy_wrath: utility({ effects: { modifier: { damage: main }, ...FOR_A_ROUND } }) }),
      },
      traits: {
        challenge: { ...marking, limit: 'round' },
        rebuke: {
          when: 'mark_ignored',
          limit: 'round',
          effects: [{ damage: 3 * tier + second, type: 'radiant' }],
        },
        ...hero.from(PATH, {
          zeal: { if_target: 'marked', limit: 'round', damage: roll(reached(hero.level, [PATH, 16]), 6, 0) },
        }),
      },
    };
  },
};
