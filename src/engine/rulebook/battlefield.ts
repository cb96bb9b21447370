import * as z from 'zod';
import { dice, family, flag, modifier, rule, whole, word } from './setting.js';
import { LIGHTS } from './surroundings.js';

export const concealment = family({
  effects: rule('Poor light, or fog in the square of the target, spoils melee and ranged attacks, but not areas.', {
    attack: modifier.default(-2),
    total_attack: modifier.default(-5),
    miss_percent: whole(0, 100).default(0),
    total_miss_percent: whole(0, 100).default(0),
    distant_guess_percent: whole(0, 100).default(100),
    total_stops_opportunity: flag.default(false),
    invisible_attack: modifier.default(0),
    invisible_denies: word('advantage', 'dex', 'nothing').default('advantage'),
    only_reflex: flag.default(false),
    dim_lights: z.array(word(...LIGHTS)).default(['moderate_fog', 'light_fog', 'full_moon', 'twilight']),
    dark_lights: z.array(word(...LIGHTS)).default(['dense_fog', 'no_moon', 'total_darkness']),
  }),
});

export const water = family({
  attacks: rule('In deep water, fire and most weapons attack at a penalty.', {
    fire: modifier.default(-2),
    weapon: modifier.default(-2),
    unhindered_groups: z.array(z.string()).default(['spear', 'crossbow', 'natural', 'implement']),
    penalties_stack: flag.default(true),
  }),
  aquatic: rule('In the water, the aquatic have the edge on those who are not.', { bonus: modifier.default(2) }),
  swim: rule('A swim speed, or Athletics at half speed. Held breath runs out.', {
    dc: modifier.default(10),
    sink_by: whole(1, 100).default(5),
    breath_rounds: whole(0, 10_000).default(30),
    breath_dc: modifier.default(20),
    breath_dc_step: whole(0, 100).default(5),
  }),
  current: rule('A current or a wind slides a creature, which may spend movement to resist it.', {}),
});

export const flight = family({
  move: rule('Flight is in three dimensions and provokes; a flier makes no opportunity attacks.', {}),
  minimum: rule('A flier that moves too little in its turn crashes.', { squares: whole(1, 100).default(2) }),
  crash: rule('A flier that is knocked prone or hits an object drops its fly speed safely, and falls the rest.', {
    damage_beyond_safe_only: flag.default(true),
    stunned_crashes: flag.default(true),
    rider_shares_safe_distance: flag.default(true),
  }),
  high_altitude: rule('A long fall takes rounds, and a flier can pull out of it.', {
    squares_per_round: whole(1, 1000).default(100),
    halt_dc: modifier.default(30),
  }),
  altitude_limit: rule('A flier that has been above its limit crashes at the end of its turn.', {}),
  clumsy: rule('Some fight badly in the air, and some on the ground.', { penalty: modifier.default(-4) }),
  hover: rule('A hoverer need not move, and can shift and make opportunity attacks.', {}),
  overland: rule('An overland flier does nothing but move while it flies.', {}),
});

export const vehicle = family({
  reference: rule('A moving deck stays put on the map, and whatever is in the air shifts the other way.', {}),
});

const dcs = z.array(modifier).length(3);
const sixColumns = z.array(dice).length(6);

export const improvise = family({
  check: rule('Easy, moderate and hard DCs by level, for stunts, terrain and leaping onto a flier.', {
    table: word('first_printing', 'errata', 'essentials', 'quick').default('first_printing'),
    skill_adds: modifier.default(5),
    first_printing: z.array(dcs).default([]),
    errata: z.array(dcs).default([]),
    essentials: z.array(dcs).default([]),
    quick: dcs.default([10, 15, 20]),
    leap_squares: whole(0, 10).default(1),
  }),
  damage: rule('Normal and limited damage, from low to high, in bands of three levels.', {
    table: z.array(sixColumns).default([]),
  }),
});

export const disease = family({
  infection: rule('A saving throw after a fight with a carrier; an attack roll for other exposure, once a day.', {
    dc: modifier.default(10),
  }),
  track: rule('An Endurance check after each extended rest, or the Heal check of an attendant if that is better.', {}),
});

export const poison = family({
  vector: rule('Poison attacks from a trap, by touch, in the air, or in food.', {}),
  weapon: rule('A poisoned weapon makes its own attack after its next damaging hit.', {
    lasts_rounds: whole(1, 10_000).default(50),
  }),
});
