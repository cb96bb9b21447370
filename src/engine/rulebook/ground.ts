import * as z from 'zod';
import { dice, family, flag, modifier, rule, share, whole, word } from './setting.js';

export const move = family({
  terrain: rule('Difficult, challenging and hindering squares, climbing, and the cost of diagonals.', {
    diagonals: word('equal', 'alternating').default('equal'),
    difficult_cost: whole(1, 5).default(2),
    bare_numbers_are_squares: flag.default(false),
    climb_dc: modifier.default(15),
    climb_fall_by: whole(1, 100).default(5),
    slippery_dc: modifier.default(10),
  }),
  elevation: rule('Range is the larger of the horizontal and vertical distances. Off, it is the horizontal one.', {}),
  doors: rule('Whoever stands at a door that is not locked can open it. It then stays open.', {
    action: word('minor', 'move', 'standard').default('move'),
  }),
  squeeze: rule('A big creature fits a space one square narrower, slowly and at a penalty.', {
    cost: whole(1, 5).default(2),
    attack: modifier.default(-5),
    ac: modifier.default(0),
    grants_advantage: flag.default(true),
    close_formation: flag.default(false),
  }),
});

export const fall = family({
  damage: rule('Dice for each step of height, up to a cap. A fall that hurts leaves the creature prone.', {
    dice: dice.prefault('1d10'),
    per_feet: whole(1, 1000).default(10),
    curve: word('linear', 'cumulative').default('linear'),
    cap: whole(0, 1000).default(50),
    harms: word('hp', 'con', 'percent_of_hp').default('hp'),
    prone: flag.default(true),
  }),
  acrobatics: rule('Training softens a fall: by half the check, or by some feet on a check against a DC.', {
    mode: word('half_check', 'dc').default('half_check'),
    skills: z.array(z.string()).default(['acrobatics']),
    dc: modifier.default(15),
    feet_ignored: whole(0, 1000).default(10),
    feet_nonlethal: whole(0, 1000).default(10),
  }),
  severity: rule('The thresholds at which a fall is called painful, perilous or deadly.', {
    significant_share: share.default(0.25),
    might: share.default(0.05),
    could: share.default(0.25),
    probably: share.default(0.5),
    kill: word('outright', 'untended').default('outright'),
  }),
});

export const forced = family({
  path: rule('Pushes, pulls and slides ignore difficult ground, and stop at walls and creatures.', {}),
  challenging: rule('Ice may trip a creature that is forced across it, and mud may shorten the move.', {}),
  edge_save: rule('A saving throw leaves the creature prone at the edge of a drop or a hazard.', {
    dc: modifier.default(10),
  }),
  large: rule('A big creature left hanging over an edge spends its next move action on its footing.', {}),
  carry_over: rule('A push that is long enough carries the creature clear over a pit or a hazard.', {}),
});

export const mount = family({
  mounting: rule('A mount is Large or more and bigger than its rider; getting on or off is a standard action.', {}),
  no_saddle: rule('Riding bareback.', { penalty: modifier.default(-2) }),
  feat: rule("Mounted Combat unlocks a mount's abilities and lends it skills; without it the mount attacks badly.", {
    penalty: modifier.default(-2),
    monsters_have_it: flag.default(true),
  }),
  shared_actions: rule('A hero and mount have one set of actions between them.', {
    mount_takes_opportunities: flag.default(false),
  }),
  independent: rule("Monsters, and heroes by option, act in full beside their mounts, on the rider's count.", {
    one_blow_after_moving: flag.default(false),
  }),
  xp: rule("A hero's independent mount near the party's level adds its XP to the budget, not to the award.", {
    levels_below: whole(0, 100).default(2),
  }),
  targeting: rule('An attacker picks the rider or the mount; areas catch both.', {}),
  forced: rule('A pushed rider takes the mount along, or is carried out of the saddle.', {
    together: flag.default(true),
  }),
  charge: rule("A charge goes at the mount's speed, and either one attacks.", {}),
  confined: rule('A squeezing mount hampers its rider, and an outdoor mount dislikes a small room.', {
    penalty: modifier.default(-2),
    room_feet: whole(5, 1000).default(50),
  }),
  prone: rule('A mount that goes down unseats its rider; a rider knocked prone saves to stay on.', {
    dc: modifier.default(10),
  }),
});
