import * as z from 'zod';
import { family, flag, MAX_MODIFIER, modifier, personal, rule, whole, word } from './setting.js';
import { DAMAGE_TYPES } from './types.js';

export const heal = family({
  surge: rule('Healing surges, and a second wind once in an encounter.', {
    percent_of_hp: whole(1, 100).default(25),
    hero_surges: whole(0, 100).default(6),
    second_wind_defences: modifier.default(2),
  }),
  magic: rule('Spells and potions restore hit points, never above the maximum.', {}),
  natural: rule('What a night of rest, or a day of bed rest, restores.', {
    full_in_hours: whole(0, 1000).default(0),
    hp_per_level: whole(0, 100).default(1),
    hp_per_day: personal(0, 100).default(0),
    con_per_night: whole(0, 100).default(1),
    bed_rest_factor: whole(1, 10).default(2),
    bed_rest_before_save: flag.default(true),
  }),
});

export const dying = family({
  death_saves: rule('A dying hero saves each turn, and dies on the third failure or at minus the bloodied value.', {
    dc: personal(-MAX_MODIFIER, MAX_MODIFIER).default(10),
    failures: personal(1, 100).default(3),
    recover_at: modifier.default(20),
    forgotten_after: word('short_rest', 'long_rest').default('short_rest'),
    dead_below_percent: whole(0, 1000).default(50),
  }),
  disabled: rule(
    'At exactly 0 hit points a creature has one action and half its speed, and a strenuous action costs a hit point.',
    {
      strain: whole(0, 100).default(1),
    },
  ),
  countdown: rule('Below 0 a creature may stabilise each round, and otherwise loses a hit point.', {
    stabilise_percent: personal(0, 100).default(10),
    loss: whole(1, 100).default(1),
    dead_at: personal(-1000, 0).default(-10),
    monsters: flag.default(true),
    cure_gives_one: flag.default(false),
  }),
  unaided: rule('A stable creature that nobody tends loses hit points by the hour, and once awake by the day.', {
    wake_percent: whole(0, 100).default(10),
    mend_percent: whole(0, 100).default(10),
    loss: whole(1, 100).default(1),
  }),
  first_aid: rule('A Heal check, or any magical healing, stabilises the dying.', {
    dc: modifier.default(15),
    second_wind_dc: modifier.default(10),
    provokes: flag.default(false),
  }),
});

const improveBy = whole(0, 100).default(5);

export const injury = family({
  entry: rule('Hit points stop at 0, where a Fortitude save decides between disabled and Critical.', {
    base_dc: modifier.default(10),
    damage_per_dc: whole(1, 1000).default(2),
    monsters: flag.default(true),
  }),
  disabled: rule('The disabled have one action; a standard action or more damage repeats the save.', {
    raised_dc_feeds_critical: flag.default(false),
    damage_forces_save: flag.default(true),
    pass_revives: flag.default(false),
  }),
  critical: rule('A save each round, at a rising DC, against more Constitution damage.', {
    base_dc: modifier.default(10),
    dc_per_round: whole(0, 100).default(1),
    improve_by: improveBy,
    first_save_counts: flag.default(true),
  }),
  serious: rule('A save each hour at the last Critical DC.', {
    improve_by: improveBy,
    relapse_adds_round: flag.default(false),
  }),
  fair: rule('A save each day at the last Critical DC; awake, but disabled.', {
    improve_by: improveBy,
    hit_points_end_disability: flag.default(false),
  }),
  saves: rule('How the Fortitude saves of the injury rules are made.', {
    con_lowers_fort: flag.default(true),
    natural_rolls: flag.default(true),
    defence_less: modifier.default(10),
  }),
  tending: rule("A tender's Heal check may stand in for the save.", { roll_both: flag.default(true) }),
  magic: rule('One point of magical healing restores Good condition, but no Constitution.', {}),
  constitution: rule('Changes to Constitution move hit points and reserve. On or off, a score of 0 is death.', {
    no_score_destroyed: flag.default(true),
  }),
  nonlethal: rule('Nonlethal damage comes off hit points, and a failed save drains reserve and knocks out.', {
    drain: word('shortfall', 'damage').default('shortfall'),
    minutes_between_saves: whole(1, 1000).default(10),
    hours_without_reserve: whole(1, 1000).default(8),
    exposure_types: z.array(word(...DAMAGE_TYPES)).default(['fire', 'cold']),
  }),
});

export const reserve = family({
  convert: rule('A second pool of hit points, which refills the first at ease.', {
    percent_of_hp: whole(0, 1000).default(100),
    per_minute: whole(1, 1000).default(1),
  }),
  overflow: rule('Healing beyond the maximum refills the reserve.', {}),
});
