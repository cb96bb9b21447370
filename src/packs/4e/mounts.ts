import { roll, type StockEntry, squares, stockOf, type Written } from '../pack.js';
import { hpPerLevel, type RoleName, typicalScores } from './monsters.js';
import { TOP_MONSTER_LEVEL, xpOf } from './tables.js';

/** Makes an attack from its numbers at the mount's own level. */
type Attack = (bonus: number, dice: number, sides: number, flat: number) => Written;

interface Mount {
  readonly level: number;
  readonly role: RoleName;
  readonly hp: number;
  /** AC, Fortitude, Reflex, Will. */
  readonly defences: readonly number[];
  readonly speed: number;
  readonly fly?: number;
  kit(attack: Attack, level: number): Written;
}

const forRider = (trait: Written): Written => ({ for_rider: true, ...trait });

const MOUNT_BLOCKS: Record<string, Mount> = {
  riding_horse: {
    level: 1,
    role: 'brute',
    hp: 36,
    defences: [14, 15, 13, 10],
    speed: 10,
    kit: (attack) => ({ attacks: { kick: attack(4, 1, 6, 4) } }),
  },
  warhorse: {
    level: 3,
    role: 'brute',
    hp: 58,
    defences: [17, 16, 14, 14],
    speed: 8,
    kit: (attack, level) => ({
      attacks: {
        kick: attack(6, 1, 6, 5),
        trample: { ...attack(4, 1, 6, 6), vs: 'ref', hit: [{ condition: 'prone' }] },
      },
      traits: { charger: forRider({ min_level: level, if: ['charge'], damage: 5 }) },
      unmodelled: ["trampling through enemies' spaces (played as one attack) (harmless)"],
    }),
  },
  dire_wolf: {
    level: 5,
    role: 'skirmisher',
    hp: 67,
    defences: [19, 18, 17, 16],
    speed: 8,
    kit: (attack) => ({
      attacks: { bite: attack(10, 2, 8, 4) },
      traits: {
        worry: { if: ['target_prone'], damage: '1d8' },
        drag_down: { when: 'hit', if: ['advantage'], effects: [{ condition: 'prone' }] },
        pack_hunter: forRider({ if: ['target_beset'], advantage: true }),
      },
    }),
  },
  hippogriff: {
    level: 5,
    role: 'skirmisher',
    hp: 64,
    defences: [19, 18, 17, 15],
    speed: 4,
    fly: 10,
    kit: (attack) => ({
      attacks: { bite: attack(10, 2, 6, 6) },
      flight: { flyby: true },
      traits: { nimble_wings: forRider({ if: ['flying'], defences: 1 }) },
    }),
  },
  drake: {
    level: 5,
    role: 'brute',
    hp: 77,
    defences: [17, 18, 15, 16],
    speed: 8,
    kit: (attack) => ({
      attacks: { bite: attack(10, 2, 10, 5) },
      traits: {
        fury: { if: ['bloodied'], attack: 2, damage: 2 },
        shared_fury: forRider({ if: ['melee', 'mount_bloodied'], attack: 2, damage: 2 }),
      },
    }),
  },
  dire_boar: {
    level: 6,
    role: 'brute',
    hp: 85,
    defences: [17, 21, 17, 16],
    speed: 8,
    kit: (attack, level) => ({
      attacks: { gore: attack(11, 2, 10, 4) },
      traits: {
        tusks_first: forRider({ min_level: level, when: 'hit', if: ['charge'], effects: [{ attack: 'gore' }] }),
      },
    }),
  },
  griffon: {
    level: 7,
    role: 'brute',
    hp: 98,
    defences: [19, 21, 19, 17],
    speed: 6,
    fly: 10,
    kit: (attack) => ({
      attacks: { claws: attack(12, 2, 6, 10) },
      traits: {
        pounce: forRider({ when: 'attack', if: ['charge'], effects: [{ attack: 'claws' }, { attack: 'claws' }] }),
      },
    }),
  },
  wyvern: {
    level: 10,
    role: 'skirmisher',
    hp: 106,
    defences: [24, 24, 22, 20],
    speed: 4,
    fly: 8,
    kit: (attack, level) => ({
      attacks: {
        bite: attack(15, 2, 8, 9),
        sting: { ...attack(15, 2, 6, 3), hit: [{ attack: 'venom' }] },
        venom: { bonus: level + 3, vs: 'fort', action: 'follow_up', hit: [{ ongoing: 10, type: 'poison' }] },
      },
      flight: { hover: true },
      traits: { broad_wings: forRider({ if: ['flying'], defences: 2 }) },
    }),
  },
  giant_spider: {
    level: 10,
    role: 'brute',
    hp: 130,
    defences: [22, 21, 20, 18],
    speed: 6,
    kit: (attack, level) => {
      const claw = (ongoing: number): Written => ({
        ...attack(13, 1, 8, 5),
        hit: [
          { ongoing, type: 'poison' },
          { condition: 'weakened', until: 'save_ends' },
        ],
      });
      const joinIn = { when: 'attack', if: ['melee'], limit: 'encounter', effects: [{ attack: 'deep_claw' }] };
      return {
        subterranean: true,
        attacks: { claws: { ...claw(5), strikes: 2 }, deep_claw: { ...claw(10), action: 'follow_up' } },
        traits: { strike_together: forRider({ min_level: level, ...joinIn }) },
        climb: squares(6),
      };
    },
  },
  celestial_steed: {
    level: 10,
    role: 'soldier',
    hp: 111,
    defences: [26, 24, 22, 21],
    speed: 8,
    kit: (attack, level) => ({
      attacks: { kick: attack(16, 1, 8, 6) },
      traits: { charger: forRider({ min_level: level, if: ['charge'], damage: '2d6' }) },
    }),
  },
  nightmare: {
    level: 13,
    role: 'skirmisher',
    hp: 138,
    defences: [27, 26, 25, 24],
    speed: 10,
    kit: (attack) => ({
      attacks: { hooves: { ...attack(18, 2, 8, 7), hit: [{ ongoing: 5, type: 'fire' }] } },
      traits: { fire_ward: forRider({ resist: { fire: 20 } }) },
    }),
  },
  frost_griffon: {
    level: 20,
    role: 'skirmisher',
    hp: 186,
    defences: [34, 34, 32, 31],
    speed: 5,
    fly: 10,
    kit: (attack) => ({
      attacks: { bite: { ...attack(25, 3, 8, 9), hit: [{ damage: '1d10', type: 'cold' }] } },
      traits: { weather_ward: forRider({ resist: { cold: 10, fire: 10 } }) },
    }),
  },
};

/** Each level moves attacks and defences by 1, hit points by the role's step, and damage by half a point. */
function rescaled(mount: Mount, level: number): Written {
  const shift = level - mount.level;
  const [ac, fort, ref, will] = mount.defences.map((defence) => defence + shift);
  const attack: Attack = (bonus, dice, sides, flat) => ({
    group: 'natural',
    bonus: bonus + shift,
    damage: roll(dice, sides, flat + Math.trunc(shift / 2)),
  });
  return {
    level,
    xp: xpOf(level),
    size: 'large',
    hp: mount.hp + shift * hpPerLevel(mount.role),
    ac,
    fort,
    ref,
    will,
    ...typicalScores(level, mount.role),
    speed: squares(mount.speed),
    ...(mount.fly !== undefined && { fly: squares(mount.fly) }),
    ...mount.kit(attack, level),
  };
}

export const MOUNTS: Record<string, StockEntry> = stockOf(MOUNT_BLOCKS, (mount) => ({
  kind: 'mount',
  ownLevel: mount.level,
  topLevel: TOP_MONSTER_LEVEL,
  make: (level) => rescaled(mount, level),
}));
