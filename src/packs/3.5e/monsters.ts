import { type Rank, roll, type StockEntry, stockOf, type Written } from '../pack.js';
import { averaging, ROLES, type Role } from '../roles.js';

/** Doubling the opposition adds 2 to its rating, so a rank is a shift in rating. */
const RATING_SHIFT: Record<Rank, number> = { minion: -4, standard: 0, elite: 2, solo: 4 };

function monster(role: Role, level: number, rank: Rank): Written {
  const rating = Math.max(1, level + RATING_SHIFT[rank]);
  const strikes = rating < 3 ? 1 : rating < 9 ? 2 : 3;
  const perRound = (3 + 4 * rating) * role.damage;
  const strike = (share: number): Written => ({
    group: 'natural',
    bonus: Math.round(2 + 1.4 * rating) + role.attack,
    damage: averaging((share * perRound) / strikes),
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
    hp: Math.round((6 + 7 * rating + 0.35 * rating ** 2) * role.hp),
    con: 13 + (rating >> 1),
    str: Math.round((12 + rating) * role.damage),
    dex: role.dex,
    grapple: Math.round((2 + 1.8 * rating) * role.damage),
    ac: 14 + rating + role.ac,
    fort: 2 + rating,
    ref: 1 + Math.floor(0.7 * rating),
    will: Math.floor(0.8 * rating),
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

export const MONSTERS: Record<string, StockEntry> = stockOf(ROLES, (role) => ({
  kind: 'monster',
  topLevel: 30,
  make: (level, rank) => monster(role, level, rank),
}));

/** A heavy warhorse. Each step of rating adds what it adds to a brute. */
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
      unmodelled: ['Ride checks and lances'],
    };
  },
};
