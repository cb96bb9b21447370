import * as z from 'zod';
import { lowestOf } from '../dice/expression.js';
import { dice, family, flag, MAX_MODIFIER, modifier, personal, rule, whole, word } from './setting.js';

export const turn = family({
  initiative: rule(
    'Each creature rolls, once or each round; ties go to the higher modifier, then to file order. A side rolls with no modifier.',
    {
      die: whole(2, 100).default(20),
      by: word('creature', 'side').default('creature'),
      each_round: flag.default(false),
    },
  ),
  actions: rule('Standard, move, minor and immediate actions. The switch covers action points.', {
    action_points: whole(0, 9).default(0),
    standing_up: word('move', 'standard').default('move'),
  }),
  surprise: rule('A side that is caught unaware gives the others one standard action first.', {}),
  ready: rule('A standard action holds an attack for the first enemy to come within reach.', {
    moves_initiative: flag.default(true),
  }),
  delay: rule('A creature may put off its turn, and keeps its new place in the order.', {}),
  flat_footed: rule('Until its first turn a creature loses its Dexterity bonus to AC.', {}),
});

export const attack = family({
  roll: rule('A d20 and a bonus against a defence. The switch covers natural rolls: 1 misses and 20 hits.', {
    descending_ac: flag.default(false),
    usual_defence: word('ac', 'ref').default('ac'),
  }),
  critical: rule('A high natural roll deals its maximum, or multiplies its damage if a second roll confirms it.', {
    mode: word('maximise', 'confirm', 'maximise_and_roll').default('maximise'),
    multiplier: whole(1, 10).default(2),
    highest_multiplier: whole(1, 10).default(10),
    multiply_flat: flag.default(true),
    multiply_extra_dice: flag.default(false),
  }),
  opportunity: rule('Leaving a threatened square, shooting or casting draws a free melee attack.', {
    once_per: word('turn', 'round').default('turn'),
    uses_reach: flag.default(false),
    step: word('move_action', 'free').default('move_action'),
    standing_provokes: flag.default(false),
    casting_provokes: flag.default(false),
    withdraw: flag.default(false),
    concentration: flag.default(false),
    tumbling: flag.default(false),
  }),
  flanking: rule(
    'Allies on opposite sides of an enemy, on a map; or outnumbering the enemy in melee, with or without one.',
    {
      by: word('position', 'numbers').default('position'),
      ratio: whole(1, 20).default(2),
      bonus: modifier.default(0),
      grants_advantage: flag.default(true),
    },
  ),
  advantage: rule('Combat advantage, once, whatever its causes.', { bonus: modifier.default(2) }),
  sneak: rule('Extra dice against a target that is flanked or off its guard.', {
    once_per_round: flag.default(true),
    ranged_squares: whole(0, 1000).default(1000),
    needs_sight: flag.default(false),
  }),
  charge: rule('A run at an enemy that ends in one melee attack, and ends the turn.', {
    action: word('standard', 'full_round').default('standard'),
    speeds: whole(1, 4).default(1),
    least_squares: whole(1, 20).default(2),
    straight: flag.default(false),
    attack: modifier.default(1),
    ac: modifier.default(0),
  }),
  range: rule('Each band of range after the first worsens the attack: by `penalty` a band, or as `penalties` lists.', {
    penalty: modifier.default(-2),
    penalties: z.array(modifier).max(20).default([]),
    increments: whole(1, 20).default(1),
    thrown_increments: whole(1, 20).default(1),
    into_melee: modifier.default(0),
  }),
  area: rule('Bursts and blasts roll damage once and attack everyone inside.', {
    caught_percent_of_side: whole(0, 1000).default(70),
  }),
  high_ground: rule('A melee attack from above has the edge, as has a rider on someone smaller than the mount.', {
    bonus: modifier.default(1),
    mounted: flag.default(true),
  }),
  coup_de_grace: rule('A blow to a helpless creature that is a critical hit, and may kill outright.', {
    action: word('standard', 'full_round').default('standard'),
    provokes: flag.default(false),
    rolls_to_hit: flag.default(true),
    kills: word('by_damage', 'by_save', 'always').default('by_damage'),
    percent_of_hp: whole(1, 1000).default(50),
    base_dc: modifier.default(10),
  }),
  nonlethal: rule('A melee weapon can subdue, and a fist can kill, at a penalty. Unarmed blows subdue.', {
    penalty: modifier.default(-4),
  }),
  secondary: rule('Secondary natural attacks need Multiattack, and are worse with it than a stat block says.', {
    penalty: modifier.default(-5),
    improved_penalty: modifier.default(-2),
    typed_penalty: modifier.default(-2),
    typed_improved_penalty: modifier.default(0),
  }),
  grab: rule('A held creature escapes by a skill against a defence, or by an opposed check. Trips are opposed too.', {
    opposed: flag.default(false),
    per_size: modifier.default(4),
  }),
  touch: rule('A touch attack ignores armour.', {}),
  helpless: rule('A helpless creature counts as having Dexterity 0, and is easier still to hit in melee.', {
    dex_modifier: modifier.default(-5),
    melee_ac: modifier.default(-4),
    always_hit: flag.default(false),
  }),
  iterative: rule('A full-round attack gains a strike for each step of base attack bonus, each worse by that step.', {
    step: whole(1, 20).default(5),
    most: whole(1, 10).default(4),
    damage_per_two_levels: whole(0, 100).default(0),
  }),
});

export const cover = family({
  melee: rule('Any corner-to-corner line that a wall blocks gives cover from a melee attack.', {}),
  ranged: rule('From the best corner, one or two blocked lines are cover, and three superior cover.', {
    creatures: word('none', 'enemies', 'any').default('enemies'),
    creatures_superior: flag.default(false),
    in_melee: flag.default(false),
  }),
  area: rule('Cover from an area is measured from its origin, and creatures give none.', {}),
  features: rule('A pillar or tree in the square is cover; a grate or an arrow slit is superior cover.', {}),
  effects: rule('What cover does. Four blocked lines allow no attack, whatever the switches.', {
    attack: modifier.default(-2),
    superior_attack: modifier.default(-5),
    reflex_save: modifier.default(0),
    stops_opportunity: flag.default(false),
    only_reflex: flag.default(false),
    superior_stops_attacks: flag.default(false),
  }),
  destroy: rule(
    'Cover with hit points can be smashed, and what is left of the blow goes on if its roll would have hit.',
    {},
  ),
});

/** What an attack can be, beyond its type, that gets past damage reduction. */
export const QUALITIES = [
  'magic',
  'epic',
  'silver',
  'cold_iron',
  'adamantine',
  'good',
  'evil',
  'lawful',
  'chaotic',
  'bludgeoning',
  'piercing',
  'slashing',
] as const;

export const damage = family({
  resistance: rule(
    'Resistance, vulnerability, immunity and damage reduction. Mixed types meet the lowest resistance.',
    {
      least_damage: whole(0, 100).default(0),
    },
  ),
  ongoing: rule('Ongoing damage and regeneration, at the start of a turn.', {}),
  temporary_hp: rule('Temporary hit points go first, do not stack, and are never healed back.', {}),
  massive: rule('One large blow calls for a Fortitude save against death.', {
    threshold: personal(1, 100_000).default(50),
    dc: personal(-MAX_MODIFIER, MAX_MODIFIER).default(15),
    falls: flag.default(true),
  }),
  dice: rule('Every damage die explodes, is rolled again when low, or has a least value.', {
    explode: flag.default(false),
    reroll_up_to: whole(0, 100).default(0),
    at_least: whole(1, 100).default(1),
  }),
  armour: rule('AC is no defence: it comes off the damage of every weapon.', {}),
  subdual: rule('Nonlethal damage has its own total, and knocks out a creature once above its hit points.', {
    healed_per_level_per_hour: whole(1, 100).default(1),
    staggers: flag.default(false),
  }),
});

export const LIMIT_NAMES = [
  'grants_advantage',
  'grants_melee_advantage',
  'loses_dex',
  'helpless',
  'no_actions',
  'one_action',
  'no_reactions',
  'no_flanking',
  'no_charge',
  'immobile',
  'unmovable',
  'half_speed',
  'half_damage',
  'no_healing',
  'blind',
  'lasting',
  'concealed',
  'invisible',
  'held',
  'no_spells',
  'flees',
  'cowers',
  'attacks_allies',
  'confused',
  'no_shift',
  'no_opportunities',
  'half_healing',
  'basic_only',
  'at_will_only',
  'out_of_reach',
  'formless',
  'no_flight',
] as const;

const conditionRow = z.strictObject({
  attack: modifier.default(0),
  melee_attack: modifier.default(0),
  ranged_attack: modifier.default(0),
  defences: modifier.default(0),
  melee_defences: modifier.default(0),
  ranged_defences: modifier.default(0),
  distant_defences: modifier.default(0),
  ac: modifier.default(0),
  ref: modifier.default(0),
  melee_ref: modifier.default(0),
  saves: modifier.default(0),
  damage: modifier.default(0),
  resist: whole(0, 1000).default(0),
  top_speed: whole(0, 1000).default(1000),
  limits: z.array(word(...LIMIT_NAMES)).default([]),
  supersedes: z.array(z.string()).default([]),
});

export type ConditionSettings = z.output<typeof conditionRow>;

export const PLAIN_CONDITION: ConditionSettings = conditionRow.parse({});

export const condition = family({
  effects: rule('What each condition does to attacks, defences, saves, speed and actions.', {
    table: z.record(z.string(), conditionRow).default({}),
    worst_of_ladder_only: flag.default(true),
  }),
  duration: rule('Conditions end on a saving throw, at a turn of their source, or after some rounds.', {
    save_dc: modifier.default(10),
    zones_outlast_user: flag.default(false),
  }),
});

export const check = family({
  d20: rule(
    'Other dice take the place of the d20. Their lowest total is a natural 1, and their highest a natural 20.',
    {
      dice: dice
        .refine(
          (read) => read.terms.length > 0 && read.max <= 100 && lowestOf(read) >= -100,
          'must be dice whose totals lie from -100 to 100',
        )
        .prefault('1d20'),
      for: z.array(word('attacks', 'saves', 'checks')).default(['attacks', 'saves', 'checks']),
    },
  ),
  defences: rule('On, Fortitude, Reflex and Will are defences to roll against. Off, they are save bonuses.', {}),
  skills: rule('The bonus of a skill that is listed as `trained`, and of one that is not listed.', {
    trained_bonus: modifier.default(5),
    trained_per_two_levels: whole(0, 10).default(1),
    untrained_per_two_levels: whole(0, 10).default(1),
  }),
});
