/** Where a rule text is unclear or silent: the setting that decides, and what its default means. */
export const RULINGS: Readonly<Record<string, string>> = {
  'attack.critical.multiply_flat': 'A multiplied critical hit multiplies flat bonuses too.',
  'attack.critical.multiply_extra_dice': 'A multiplied critical hit does not multiply sneak dice.',
  'condition.effects.worst_of_ladder_only': 'Only the worst of shaken, frightened and panicked counts.',
  'condition.effects.table':
    'Footnote marks in the hdd tables are read off their numbers, so -51 is -5. In 3.5e, fear and dazzling spoil the attacks of the one who has them.',
  'modifier.stacking.worst_penalty_only': 'Of several penalties of one type, only the worst counts.',
  'vision.penalty.table':
    "The table's first number is for melee and its second for each step of range, as in its examples. Range penalties apply too, and no distance of sight forbids a shot.",
  'vision.penalty.blind_as': 'The blind fight as in total darkness.',
  'vision.infravision.helps_in': 'Infravision helps only where its column is above 0, and so not in fog.',
  'sunder.damage.excess_eats_hardness':
    'What is left of the blow that brings a weapon to 0 hit points comes off its hardness.',
  'cover.effects.only_reflex':
    'In hdd, cover and concealment help only against attacks on Reflex, and only total cover cuts the line of effect.',
  'travel.pace.whole_miles':
    "A journey of a saat or more rounds a saat's walk to whole miles before multiplying, as the table does.",
  'travel.pace.free_hustle_saat': 'A saat takes the place of an hour, for hustling and for a forced march.',
  'travel.pace.march_dc': 'The first check of a forced march already has the 2 for its extra saat.',
  'rest.short.minutes': 'Between fights, a friend can bring a stable hero round to spend its surges.',
  'cover.ranged.enabled': 'A line along the seam of two wall squares is blocked.',
  'heal.natural.bed_rest_factor':
    'Nobody is on bed rest unless the scenario says so, and so no Constitution returns before Good condition.',
  'injury.entry.enabled':
    'The injury rules replace dying, subdual damage and massive damage, and keep the coup de grace.',
  'water.attacks.penalties_stack': 'The penalties for fire and for a weapon stack.',
  'water.attacks.unhindered_groups': 'Natural and implement attacks escape the penalty for weapons.',
  'flight.crash.damage_beyond_safe_only': 'A crash deals damage only for the height beyond the safe distance.',
  'flight.crash.stunned_crashes': 'A stunned flier crashes unless it can hover.',
  'flight.crash.rider_shares_safe_distance': "A rider shares the mount's safe distance, unless unseated aloft.",
  'cover.ranged.creatures': 'Creatures by themselves give at most ordinary cover.',
  'damage.massive.falls': 'A fall counts as one blow for massive damage.',
  'heal.natural.bed_rest_before_save': "A day's bed rest heals before that day's save.",
  'injury.entry.monsters': 'The injury rules cover monsters too. Otherwise they die at 0 hit points.',
  'injury.disabled.raised_dc_feeds_critical': 'The raised DC of the save at 0 does not feed the Critical saves.',
  'injury.disabled.damage_forces_save': 'Damage to the Critical, Serious or Fair forces the save at 0 again.',
  'injury.critical.first_save_counts': 'The first Critical save counts its own round, so it is DC 11.',
  'injury.serious.relapse_adds_round': 'After a relapse the next Critical save is 1 higher, not 2.',
  'injury.fair.hit_points_end_disability': 'Hit points from the reserve or from rest leave the Fair disabled.',
  'injury.saves.con_lowers_fort': 'Constitution damage lowers the Fortitude bonus at once.',
  'injury.saves.natural_rolls': 'A natural 1 fails by at least 1, and a natural 20 at least passes.',
  'injury.saves.defence_less': 'Where Fortitude is a defence, the save bonus is that minus 10.',
  'injury.tending.roll_both': 'Both the Heal check and the save are rolled, and the better counts.',
  'injury.constitution.no_score_destroyed': 'A creature with no Constitution score is destroyed at 0 hit points.',
  'injury.nonlethal.drain': 'A failed nonlethal save drains the reserve by its shortfall.',
  'mount.feat.monsters_have_it': 'Monsters count as having Mounted Combat.',
  'mount.shared_actions.mount_takes_opportunities':
    'A mount on shared actions makes no opportunity attacks of its own.',
  'mount.forced.together': 'A pushed rider always chooses to take the mount along.',
  'mount.confined.room_feet': 'A room is big enough for an outdoor mount when it is 50 ft across each way.',
  'fall.severity.significant_share': 'Significant damage is a quarter of full hit points, on average.',
  'fall.severity.might': '"Might" means a chance of 5%.',
  'fall.severity.could': '"Could" means a chance of 25%.',
  'fall.severity.probably': '"Probably" means a chance of 50%.',
  'fall.severity.kill': '"Kill" means killed outright, since a party tends its dying.',
};
