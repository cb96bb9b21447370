import { roll, type StockEntry, squares, stockOf, type Written } from '../pack.js';
import { Hero, type HeroClass } from './advancement.js';

const forARound = { until: 'end_of_next_turn' };
const marking = { when: 'attack', effects: [{ condition: 'marked', ...forARound }] };

const sword = (hero: Hero, dice: number, talent = 0): Written => ({
  ...hero.strike(3 + talent, dice, 8),
  group: 'blade',
});
const javelin = (hero: Hero): Written => ({ ...hero.strike(2, hero.atWillDice, 6), range: [squares(10), squares(20)] });
const spell = (hero: Hero, dice: number, sides: number, vs: string, range: number): Written => ({
  ...hero.strike(0, dice, sides),
  vs,
  spell: true,
  ...(range > 0 && { range: squares(range) }),
});
const sidearm = (hero: Hero, proficiency: number, sides: number): Written =>
  hero.strike(proficiency, hero.atWillDice, sides, hero.modifier('str'));
const strikerDice = (hero: Hero): Written => ({ limit: 'round', damage: roll(hero.tier, 6, 0) });

function leadersWord(hero: Hero, bonus: number): Written {
  return {
    action: 'minor',
    use: 'encounter',
    uses: hero.level >= 16 ? 3 : 2,
    target: 'ally',
    range: squares(5 * hero.tier),
    effects: [{ heal: roll(Math.ceil(hero.level / 5), 6, bonus), surge: true }],
  };
}

const cleric: HeroClass = {
  scores: [14, 12, 10, 10, 18, 14],
  raised: ['wis', 'str'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 7,
  defences: { will: 2 },
  armour: 6,
  shield: 0,
  trained: ['heal'],
  kit: (hero) => ({
    attacks: {
      mace: sidearm(hero, 2, 8),
      guiding_ray: {
        ...spell(hero, hero.atWillDice, 8, 'ref', 5),
        type: 'radiant',
        hit: [{ modifier: { defences: -1 }, until: 'start_of_next_turn' }],
      },
      ...hero.encounterPowers({
        dazzling_ray: {
          ...spell(hero, hero.encounterDice, 8, 'will', 10),
          type: 'radiant',
          hit: [{ modifier: { attack: -2 }, ...forARound }],
        },
        halo: { ...spell(hero, hero.encounterDice - 1, 8, 'ref', 5), type: 'radiant', burst: 1, spares_allies: true },
      }),
      column_of_flame: hero.daily({
        ...spell(hero, hero.dailyDice - 1, 8, 'ref', 10),
        type: 'fire',
        burst: 2,
        spares_allies: true,
      }),
    },
    powers: { mending_prayer: leadersWord(hero, hero.main) },
  }),
};

const fighter: HeroClass = {
  scores: [18, 16, 12, 10, 13, 10],
  raised: ['str', 'wis'],
  firstHp: 15,
  hpPerLevel: 6,
  surges: 9,
  defences: { fort: 2 },
  armour: 7,
  shield: 2,
  trained: ['athletics', 'endurance'],
  kit: (hero) => ({
    attacks: {
      longsword: sword(hero, hero.atWillDice, 1),
      grazing_cut: { ...sword(hero, hero.atWillDice, 1), miss: 'half' },
      shield_shove: { ...sword(hero, hero.atWillDice, 1), push: 1 },
      javelin: javelin(hero),
      ...hero.encounterPowers({
        felling_blow: { ...sword(hero, hero.encounterDice, 1), hit: [{ condition: 'prone' }] },
        wide_sweep: { ...sword(hero, hero.encounterDice - 1, 1), burst: 1, spares_allies: true },
      }),
      mighty_blow: hero.daily(sword(hero, hero.dailyDice, 1)),
    },
    traits: {
      challenge: marking,
      riposte: { when: 'mark_ignored', if: ['melee'], immediate: true, effects: [{ attack: 'longsword' }] },
    },
  }),
};

const paladin: HeroClass = {
  scores: [18, 13, 10, 10, 13, 16],
  raised: ['str', 'cha'],
  firstHp: 15,
  hpPerLevel: 6,
  surges: 10,
  defences: { fort: 1, ref: 1, will: 1 },
  armour: 8,
  shield: 2,
  trained: ['heal', 'endurance'],
  kit: (hero) => ({
    attacks: {
      longsword: sword(hero, hero.atWillDice),
      steadying_cut: { ...sword(hero, hero.atWillDice), hit: [{ temporary_hp: hero.modifier('wis'), on: 'self' }] },
      javelin: javelin(hero),
      ...hero.encounterPowers({
        shining_smite: { ...sword(hero, hero.encounterDice), type: 'radiant', hit: [{ damage: hero.modifier('wis') }] },
        ringing_smite: { ...sword(hero, hero.encounterDice), hit: [{ condition: 'dazed', ...forARound }] },
      }),
      day_of_judgement: hero.daily({ ...sword(hero, hero.dailyDice), type: 'radiant' }),
    },
    powers: {
      healing_touch: {
        action: 'minor',
        use: 'daily',
        uses: hero.modifier('wis'),
        target: 'ally',
        effects: [{ heal: 0, surge: true }],
      },
    },
    traits: {
      challenge: { ...marking, limit: 'round' },
      rebuke: {
        when: 'mark_ignored',
        limit: 'round',
        effects: [{ damage: 3 * hero.tier + hero.modifier('cha'), type: 'radiant' }],
      },
    },
  }),
};

const bow = (hero: Hero, dice: number, damageBonus = hero.main): Written => ({
  ...hero.strike(2, dice, 10, hero.main, damageBonus),
  group: 'bow',
  range: [squares(20), squares(40)],
});

const ranger: HeroClass = {
  scores: [14, 12, 18, 10, 14, 10],
  raised: ['dex', 'wis'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 6,
  defences: { fort: 1, ref: 1 },
  armour: 3,
  shield: 0,
  trained: ['acrobatics', 'athletics', 'heal'],
  kit: (hero) => ({
    attacks: {
      short_sword: sidearm(hero, 3, 6),
      paired_arrows: { ...bow(hero, hero.atWillDice, 0), strikes: 2 },
      ...hero.encounterPowers({
        volley: { ...bow(hero, hero.encounterDice - 1), strikes: 2 },
        pinning_shot: { ...bow(hero, hero.encounterDice + 1), hit: [{ condition: 'slowed', ...forARound }] },
      }),
      storm_of_arrows: hero.daily({ ...bow(hero, Math.ceil(hero.dailyDice / 2)), strikes: 2 }),
    },
    traits: { quarry: strikerDice(hero) },
  }),
};

const rogue: HeroClass = {
  scores: [12, 12, 18, 10, 10, 16],
  raised: ['dex', 'cha'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 6,
  defences: { ref: 2 },
  armour: 2,
  shield: 0,
  trained: ['acrobatics', 'athletics'],
  kit: (hero) => {
    const flourish = hero.main + hero.modifier('cha');
    return {
      sneak: roll([2, 3, 5][hero.tier - 1], 6, 0),
      attacks: {
        short_sword: sidearm(hero, 3, 6),
        feinting_cut: hero.strike(3, hero.atWillDice, 6, hero.main, flourish),
        gap_in_the_mail: { ...hero.strike(3, hero.atWillDice, 6), vs: 'ref' },
        thrown_dagger: { ...hero.strike(4, hero.atWillDice, 4), range: [squares(5), squares(10)] },
        ...hero.encounterPowers({
          cruel_twist: hero.strike(3, hero.encounterDice, 6, hero.main, flourish),
          pommel_to_the_temple: {
            ...hero.strike(3, hero.encounterDice - 1, 6),
            hit: [{ condition: 'dazed', ...forARound }],
          },
        }),
        opened_vein: hero.daily({ ...hero.strike(3, hero.dailyDice - 1, 6), hit: [{ ongoing: 5 * hero.tier }] }),
      },
    };
  },
};

const warlock: HeroClass = {
  scores: [10, 14, 10, 16, 10, 18],
  raised: ['cha', 'int'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 6,
  defences: { ref: 1, will: 1 },
  armour: 2,
  shield: 0,
  trained: [],
  kit: (hero) => ({
    attacks: {
      dagger: sidearm(hero, 3, 4),
      dark_bolt: spell(hero, hero.atWillDice, 10, 'ref', 10),
      ...hero.encounterPowers({
        dread_whisper: {
          ...spell(hero, hero.encounterDice, 8, 'will', 10),
          type: 'psychic',
          hit: [{ modifier: { attack: -2 }, ...forARound }],
        },
        life_drain: {
          ...spell(hero, hero.encounterDice, 8, 'fort', 10),
          type: 'necrotic',
          hit: [{ temporary_hp: 5 * hero.tier, on: 'self' }],
        },
      }),
      clinging_fire: hero.daily({
        ...spell(hero, hero.dailyDice, 10, 'ref', 10),
        type: 'fire',
        effects: [{ ongoing: 5 * hero.tier, type: 'fire' }],
      }),
    },
    traits: { curse: strikerDice(hero) },
  }),
};

const warlord: HeroClass = {
  scores: [18, 12, 10, 14, 10, 14],
  raised: ['str', 'cha'],
  firstHp: 12,
  hpPerLevel: 5,
  surges: 7,
  defences: { fort: 1, will: 1 },
  armour: 6,
  shield: 1,
  trained: ['athletics', 'heal'],
  kit: (hero) => ({
    attacks: {
      longsword: sword(hero, hero.atWillDice),
      call_the_opening: { automatic: true, hit: [{ ally_attacks: true }] },
      javelin: javelin(hero),
      ...hero.encounterPowers({
        two_as_one: { ...sword(hero, hero.encounterDice - 1), hit: [{ ally_attacks: true }] },
        break_the_guard: { ...sword(hero, hero.encounterDice), hit: [{ modifier: { defences: -2 }, ...forARound }] },
      }),
      follow_me: hero.daily({
        ...sword(hero, hero.dailyDice),
        hit: [{ modifier: { defences: -2 }, until: 'encounter' }],
      }),
    },
    powers: { rallying_shout: leadersWord(hero, 0) },
  }),
};

const wizard: HeroClass = {
  scores: [10, 12, 14, 18, 14, 10],
  raised: ['int', 'wis'],
  firstHp: 10,
  hpPerLevel: 4,
  surges: 6,
  defences: { will: 2 },
  armour: 0,
  shield: 0,
  trained: [],
  kit: (hero) => ({
    attacks: {
      staff: sidearm(hero, 2, 8),
      force_dart: { ...spell(hero, 2 * hero.atWillDice, 4, 'ref', 20), type: 'force' },
      spark_burst: { ...spell(hero, hero.atWillDice, 6, 'ref', 10), type: 'fire', burst: 1 },
      thunderclap: {
        ...spell(hero, hero.atWillDice, 6, 'fort', 0),
        type: 'thunder',
        blast: 3,
        push: hero.modifier('wis'),
      },
      ...hero.encounterPowers({
        hoarfrost: {
          ...spell(hero, hero.encounterDice, 6, 'fort', 10),
          type: 'cold',
          burst: 1,
          hit: [{ condition: 'slowed', ...forARound }],
        },
        numbing_ray: {
          ...spell(hero, hero.encounterDice, 8, 'fort', 10),
          type: 'cold',
          hit: [{ condition: 'dazed', ...forARound }],
        },
      }),
      firestorm: hero.daily({ ...spell(hero, hero.dailyDice, 6, 'ref', 20), type: 'fire', burst: 2 }),
    },
  }),
};

export const HEROES: Record<string, StockEntry> = stockOf(
  { cleric, fighter, paladin, ranger, rogue, warlock, warlord, wizard },
  (heroClass) => ({ kind: 'hero', topLevel: 30, make: (level) => new Hero(heroClass, level).write() }),
);
