import { dice, family, flag, modifier, rule, whole } from './setting.js';

const multiple = whole(1, 10);

export const travel = family({
  pace: rule('Walking, hustling and running, by the round, the dakika, the saat and the gün.', {
    rounds_per_dakika: whole(1, 100).default(20),
    dakika_per_saat: whole(1, 100).default(40),
    saat_per_day: whole(1, 24).default(10),
    whole_miles: flag.default(true),
    hustle_speeds: multiple.default(2),
    run_speeds: multiple.default(4),
    encumbered_run_speeds: multiple.default(3),
    run_feat_speeds: whole(0, 10).default(1),
    run_dc: modifier.default(10),
    run_dc_step: whole(0, 100).default(1),
    breather_rounds: whole(1, 1000).default(10),
    endurance_bonus: modifier.default(4),
    endurance_rounds: whole(0, 100).default(4),
    free_hustle_saat: whole(0, 24).default(1),
    hustle_damage: whole(0, 100).default(1),
    march_dc: modifier.default(12),
    march_dc_step: whole(0, 100).default(2),
    march_damage: dice.prefault('1d6'),
  }),
});
