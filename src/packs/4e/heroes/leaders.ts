import { roll, squares, type Written } from '../../pack.js';
import { FOR_A_ROUND, type Hero, type HeroClass, PATH, utility } from './hero.js';
import { human } from './races.js';

function leadersWord(hero: Hero, bonus: number): Written {
  return utility({
    uses: hero.level >= 16 ? 3 : 2,
    target: 'ally',
    range: squares(5 * hero.tier),
    effects: [
      {
        heal: roll(Math.ceil(hero.level / 5), 6, bonus),
        surge: true,
        // It may be spoken once in a round. Tactics value any tag, so the guards keep it for those whom it would heal.
        with: { tag: 'word_spoken', on: 'self', until: 'start_of_next_turn' },
        unless_self_tagged: 'word_spoken',
        if_target: 'bloodied',
        unless_target: 'unhealing',
        while: 'target.surges > 0 or target.hp <= 0',
      },
    ],
  });
}

const savingWord = (bonus: number): Written =>
  utility({ target: 'ally', range: squares(10), effects: { grant_save: bonus } });

const NEARBY = { on: 'allies', range: squares(5) };

export const cleric: HeroClass = {
  race: human('wis'),
  scores: [14, 13, 10, 8, 16, 14],
  raised: ['wis', 'cha'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 7,
  defences: { will: 2 },
  armour: 6,
  protection: 1,
  shield: 0,
  melee: 'mace',
  trained: ['heal'],
  kit: (hero) => {
    const { main, second, tier, atWillDice, encounterDice, dailyDice } = hero;
    const light = (dice: number, vs: string, range: number): Written => ({
      ...hero.spell(dice, 8, vs, range),
      // A prayer is not arcane.
      keywords: [],
      type: 'radiant',
    });
    const lore = Math.max(0, main) + (hero.has('signature') ? second : 0);
    return {
      attacks: {
        guiding_ray: {
          ...light(atWillDice, 'ref', 5),
          hit: [{ modifier: { defences: -1 }, until: 'start_of_next_turn' }],
        },
        ...hero.sidearm(hero.melee),
        ...hero.sidearm(hero.missile),
        ...hero.encounterPowers({
          dazzling_ray: { ...light(encounterDice[0], 'will', 10), hit: [{ modifier: { attack: -2 }, ...FOR_A_ROUND }] },
          halo: { ...light(encounterDice[1] - 1, 'ref', 5), burst: 1, spares_allies: true },
          searing_glare: { ...light(encounterDice[2], 'ref', 5), hit: [{ condition: 'blinded', ...FOR_A_ROUND }] },
          sunburst: { ...light(encounterDice[3], 'will', 5), burst: 2, spares_allies: true },
        }),
        ...hero.dailyPowers({
          beacon: {
            ...light(dailyDice[0] - 2, 'will', 5),
            burst: 1,
            spares_allies: true,
            hit: [{ condition: 'weakened', ...FOR_A_ROUND }],
            effects: [
              { modifier: { attack: 1 }, bonus_type: 'morale', on: 'allies', range: squares(20), until: 'encounter' },
            ],
          },
          column_of_flame: {
            ...light(dailyDice[1] - 1, 'ref', 10),
            type: 'fire',
            burst: 2,
            spares_allies: true,
          },
          hallowed_ground: {
            ...light(dailyDice[2] - 2, 'will', 5),
            burst: 1,
            spares_allies: true,
            effects: {
              zone: { radius: 1, affects: 'enemies', effects: { damage: roll(tier, 6, second), type: 'radiant' } },
              sustain: 'minor',
            },
          },
        }),
      },
      powers: {
        mending_prayer: leadersWord(hero, lore),
        ...hero.from(2, { freeing_prayer: savingWord(second) }),
        ...hero.from(6, {
          restoring_touch: { use: 'daily', target: 'ally', effects: { heal: `2 * target.surge_value + ${lore}` } },
        }),
        ...hero.from(16, {
          mending_for_all: {
            use: 'daily',
            target: 'allies',
            range: squares(5),
            effects: { heal: `target.surge_value + ${lore}` },
          },
        }),
      },
      traits: hero.from(PATH, { searing_light: { if: 'target_bloodied', damage: second } }),
    };
  },
};

export const warlord: HeroClass = {
  race: human('str'),
  scores: [16, 13, 10, 14, 8, 14],
  raised: ['str', 'cha'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 7,
  defences: { fort: 1, will: 1 },
  armour: 6,
  protection: 1,
  shield: 1,
  melee: 'longsword',
  missile: 'javelin',
  trained: ['athletics', 'heal'],
  kit: (hero) => {
    const { melee, second, tier, atWillDice, encounterDice, dailyDice } = hero;
    const blow = (dice: number): Written => hero.strike(melee, dice);
    return {
      attacks: {
        [melee]: blow(atWillDice),
        call_the_opening: { automatic: true, hit: [{ ally_attacks: true }] },
        ...hero.sidearm(hero.missile),
        ...hero.encounterPowers({
          two_as_one: { ...blow(encounterDice[0] - 1), hit: [{ ally_attacks: true }] },
          break_the_guard: { ...blow(encounterDice[1]), hit: [{ modifier: { defences: -2 }, ...FOR_A_ROUND }] },
          war_cry: { ...blow(encounterDice[2]), hit: [{ modifier: { damage: second }, ...NEARBY, ...FOR_A_ROUND }] },
          all_together: { ...blow(encounterDice[3]), hit: [{ ally_attacks: true, ...NEARBY }] },
        }),
        ...hero.dailyPowers({
          follow_me: { ...blow(dailyDice[0]), hit: [{ modifier: { defences: -2 }, until: 'encounter' }] },
          hold_the_line: { ...blow(dailyDice[1]), effects: [{ heal: 5 * tier + second, ...NEARBY }] },
        }),
      },
      powers: {
        rallying_shout: leadersWord(hero, hero.has('signature') ? second : 0),
        ...hero.from(2, { shake_it_off: savingWord(second) }),
        ...hero.from(6, {
          stand_tall: utility({
            use: 'daily',
            target: 'allies',
            range: squares(5),
            effects: { heal: 10 * tier + second },
          }),
        }),
      },
      traits: hero.from(PATH, {
        first_orders: { when: 'fight_start', effects: { modifier: { attack: 2 }, ...NEARBY, ...FOR_A_ROUND } },
      }),
    };
  },
};
