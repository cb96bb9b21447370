import { type Rank, roll, type StockEntry, stockOf, type Written } from '../pack.js';
import { averaging, ROLES, type Role } from '../roles.js';

/** Doubling the opposition adds 2 to its rating, so a rank is a shift in rating. */
const RATING_SHIFT: Record<Rank, number> = { minion: -4, standard: 0, elite: 2, solo: 4 };

/** The SRD's medians at these ratings, with each row put in rising order. docs/editions.md gives the method. */
const MEDIANS = {
  rating: [1, 2, 3, 5, 7, 8, 11, 14, 18],
  hp: [11, 19, 26, 50.5, 75.5, 108, 138, 142, 225],
  ac: [15, 15.5, 16, 16, 18, 20, 22, 28, 35],
  fort: [3, 4, 5, 8, 9, 11, 14, 14.5, 19],
  ref: [4, 4, 4.5, 5.5, 7, 8, 8, 11, 14],
  will: [1, 2, 3, 4, 6, 8, 10, 13, 19],
  attack: [3, 5, 6, 9, 12, 15, 20, 22, 30],
  damage: [5, 7.75, 8.5, 17.25, 24, 24.5, 31.5, 47.75, 105],
  grapple: [2, 4, 4, 13.5, 17.5, 22, 25, 27, 35],
};

/** How the median of each role stands to that of its rating. */
const DEPARTURES: Record<string, Partial<Role>> = {
  brute: { hp: 1.15, ac: -1, attack: 0, damage: 1.23 },
  soldier: { hp: 1.02, ac: 2, attack: 0, damage: 0.99 },
  skirmisher: { hp: 1.01, ac: 0, attack: 0, damage: 1.04 },
  lurker: { hp: 1.04, ac: 0, attack: 0, damage: 0.97 },
  controller: { hp: 0.73, ac: 1, attack: -1, damage: 0.88 },
  artillery: { hp: 0.99, ac: 0.5, attack: 0, damage: 1.03 },
};

/** Between two ratings it goes in a straight line, and past the last at its average pace. */
function medianAt(key: keyof typeof MEDIANS, rating: number): number {
  const row = MEDIANS[key];
  const next = MEDIANS.rating.findIndex((one) => one >= Math.max(2, rating));
  const [low, high] = next < 0 ? [0, row.length - 1] : [next - 1, next];
  const [from, to] = [MEDIANS.rating[low], MEDIANS.rating[high]];
  return row[low] + ((row[high] - row[low]) * (rating - from)) / (to - from);
}

function monster(role: Role, level: number, rank: Rank): Written {
  const rating = Math.max(1, level + RATING_SHIFT[rank]);
  const usual = (key: keyof typeof MEDIANS, times = 1, plus = 0): number =>
    Math.round(medianAt(key, rating) * times + plus);
  const strikes = rating < 3 ? 1 : rating < 9 ? 2 : 3;
  const perRound = medianAt('damage', rating) * role.damage;
  const strike = (share: number): Written => ({
    group: 'natural',
    bonus: usual('attack', 1, role.attack),
    damage: averaging((share * perRound) / strikes),
    ...(rating >= 9 && { counts_as: 'magic' }),
  });
  const routine = (name: string, attack: Written): Written => ({
    [name]: attack,
    ...(strikes > 1 && { [`${name}_routine`]: { ...attack, strikes, action: 'full_round' } }),
  });
  const hex = {
    vs: 'will',
    save_dc: 12 + Math.floor(0.75 * rating),
    damage: averaging(perRound / 2),
    miss: 'half',
    spell: true,
    range: '60 ft',
    burst: '5 ft',
    use: 'recharge',
    recharge: 5,
    hit: [{ condition: 'shaken', rounds: 3 }],
  };
  return {
    level: rating,
    xp: 300 * rating,
    hp: usual('hp', role.hp),
    con: 13 + (rating >> 1),
    str: Math.round((12 + rating) * role.damage),
    dex: role.dex,
    int: role.int,
    grapple: usual('grapple'),
    ac: usual('ac', 1, role.ac),
    fort: usual('fort'),
    ref: usual('ref'),
    will: usual('will'),
    initiative: (role.dex - 10) >> 1,
    speed: `${role.feet} ft`,
    ...(role.sneaks && { sneak: roll(Math.ceil(rating / 3), 6, 0) }),
    attacks: {
      ...routine('claw', strike(role.shoots ? 0.6 : 1)),
      ...(role.shoots && routine('spine', { ...strike(1), range: '60 ft' })),
      ...(role.hexes && { hex }),
    },
  };
}

const MEASURED_ROLES = Object.fromEntries(
  Object.entries(ROLES).map(([name, role]) => [name, { ...role, ...DEPARTURES[name] }]),
);

export const MONSTERS: Record<string, StockEntry> = stockOf(MEASURED_ROLES, (role) => ({
  kind: 'monster',
  topLevel: 30,
  make: (level, rank) => monster(role, level, rank),
}));

/** A heavy warhorse. It grows about as a brute does. */
export const WARHORSE: StockEntry = {
  kind: 'mount',
  ownLevel: 2,
  topLevel: 30,
  make: (level) => {
    const shift = level - 2;
    const attack = (bonus: number, sides: number, flat: number): Written => ({
      group: 'natural',
      bonus: bonus + Math.round(1.4 * shift),
      damage: roll(1, sides, flat + Math.trunc(1.5 * shift)),
    });
    return {
      level,
      xp: 300 * level,
      size: 'large',
      hp: 30 + Math.round(1.2 * (7 * shift + 0.35 * (level ** 2 - 4))),
      con: 17,
      dex: 13,
      ac: 14 + shift,
      fort: 7 + shift,
      ref: 5 + Math.trunc(0.7 * shift),
      will: 2 + Math.trunc(0.8 * shift),
      initiative: 1,
      speed: '50 ft',
      attacks: {
        hoof: attack(6, 6, 4),
        hooves: { ...attack(6, 6, 4), strikes: 2, action: 'full_round' },
        bite: { ...attack(1, 4, 2), secondary: true, action: 'follow_up' },
        hooves_and_bite: { routine: ['hoof', 'hoof', 'bite'] },
      },
      unmodelled: ['Ride checks (harmless)'],
    };
  },
};
