import { abilityModifier } from '../../../engine/rules/health/constitution.js';
import { type Build, reached, roll, SCORES, type Score, type Written } from '../../pack.js';
import { SPELLS } from '../abilities.js';
import { BOWS, gearAt, oddments, oilFor, potions, qualitiesAt, WEAPONS } from './gear.js';

export interface HeroClass {
  readonly hitDie: number;
  /** Base attack bonus for each level. */
  readonly attackRate: number;
  readonly goodSaves: readonly string[];
  /** At level 1. Any other is 10. */
  readonly scores: Readonly<Partial<Record<Score, number>>>;
  /** The score that it raises. */
  readonly main: Score;
  /** At level 1, and once it can afford better at level 3. */
  readonly armour: readonly [number, number];
  readonly topDexBonus: number;
  readonly hasShield?: boolean;
  readonly feet: number;
  readonly weapon: string;
  readonly bow: string;
  /** It puts its money and feats into its bow. */
  readonly isArcher?: boolean;
  /** What its feats add to hit and to damage with its best weapon, and whether they widen its threat. */
  training?(level: number): { readonly toHit: number; readonly toDamage: number; readonly isKeen?: boolean };
  kit(hero: Numbers): Kit;
}

export interface Numbers extends Readonly<Record<Score, number>> {
  readonly level: number;
  readonly isTwoHanded: boolean;
}

export interface Kit {
  readonly attacks?: Written;
  readonly powers?: Written;
  readonly traits?: Written;
  /** Added to all three of its saves. */
  readonly grace?: number;
  readonly [key: string]: unknown;
}

/** Those of the catalogue's spells, under the hero's own names for them, that it has slots for. */
export function spellbook(slots: readonly number[], names: Readonly<Record<string, string>>): Kit {
  const known = Object.entries(names).filter(([, spell]) => SPELLS[spell].level <= slots.length);
  const ofKind = (kind: string): Written =>
    Object.fromEntries(
      known.flatMap(([name, spell]) => {
        const { level, keys } = SPELLS[spell];
        return SPELLS[spell].kind === kind ? [[name, { ...keys, spell: true, slot: level }]] : [];
      }),
    );
  const summons = Object.assign({}, ...known.map(([, spell]) => SPELLS[spell].summons));
  return {
    slots,
    attacks: ofKind('attacks'),
    powers: ofKind('powers'),
    ...(Object.keys(summons).length > 0 && { summons }),
  };
}

/** Those that it has by this level. */
export function gained(level: number, from: Readonly<Record<string, number>>): string[] {
  return Object.keys(from).filter((name) => level >= from[name]);
}

function scoresOf(heroClass: HeroClass, level: number, build: Build): Record<Score, number> {
  const gear = gearAt(level);
  const raised = (name: Score): number =>
    name === heroClass.main ? (level >> 2) + gear.main : name === 'con' ? gear.con : name === 'dex' ? gear.dex : 0;
  const entries = SCORES.map((name) => [name, build.scores?.[name] ?? (heroClass.scores[name] ?? 10) + raised(name)]);
  return Object.fromEntries(entries);
}

export function heroOf(heroClass: HeroClass, level: number, build: Build = {}): Written {
  const scores = scoresOf(heroClass, level, build);
  const mods = Object.fromEntries(SCORES.map((name) => [name, abilityModifier(scores[name])])) as Record<Score, number>;
  const gear = gearAt(level);
  const name = build.weapon ?? heroClass.weapon;
  const weapon = WEAPONS[name];
  const isTwoHanded = weapon.kind === 'two_handed';
  const hasShield = heroClass.hasShield === true && !isTwoHanded;
  const baseAttack = Math.floor(level * heroClass.attackRate);
  const { grace = 0, ...kit } = heroClass.kit({ level, isTwoHanded, ...mods });
  const save = (which: string, ability: number): number =>
    (heroClass.goodSaves.includes(which) ? 2 + (level >> 1) : Math.floor(level / 3)) + ability + gear.cloak + grace;
  const dodge = Math.min(mods.dex, heroClass.topDexBonus) + gear.deflection;
  const armour = heroClass.armour[level >= 3 ? 1 : 0] + gear.armour + (hasShield ? 2 + gear.armour : 0) + gear.amulet;
  const { toHit = 0, toDamage = 0, isKeen = false } = heroClass.training?.(level) ?? {};
  const fights = heroClass.attackRate > 0.5;

  const armed = (isBest: boolean, aim: number, [count, sides]: readonly [number, number], might: number): Written => {
    const plus = isBest && fights ? gear.weapon : gear.weapon >> 1;
    return {
      bonus: baseAttack + aim + Math.max(plus, level >= 2 ? 1 : 0) + (isBest ? toHit : 0),
      damage: roll(count, sides, might + plus + (isBest ? toDamage : 0)),
      ...(level >= 4 && { counts_as: qualitiesAt(level) }),
    };
  };
  const { isArcher = false } = heroClass;
  const isNimble = heroClass.main === 'dex' && level >= 3 && !isTwoHanded;
  const { dice, ...bow } = BOWS[heroClass.bow];
  const pull = bow.group === 'crossbow' || heroClass.bow === 'shortbow' || level < 2 ? 0 : Math.min(mods.str, 4);
  const threat = weapon.threat ?? 20;
  const melee = {
    ...armed(
      !isArcher,
      isNimble ? mods.dex : mods.str,
      weapon.dice,
      Math.floor(mods.str * (isTwoHanded && mods.str > 0 ? 1.5 : 1)),
    ),
    type: weapon.type,
    threat: isKeen ? 2 * threat - 21 : threat,
    multiplier: weapon.multiplier ?? 2,
  };
  // Boots of speed give the fighting classes one more blow in a round.
  const haste = { when: 'attack', if: 'melee', unless: 'opportunity', limit: 'round', effects: { attack: 'basic' } };
  return {
    hero: true,
    level,
    ...scores,
    hp: heroClass.hitDie + Math.floor(((level - 1) * (heroClass.hitDie + 1)) / 2) + Math.max(-level, level * mods.con),
    tags: ['humanoid', ...(hasShield ? ['shield'] : [])],
    ac: 10 + armour + dodge,
    touch_ac: 10 + dodge,
    fort: save('fort', mods.con),
    ref: save('ref', mods.dex),
    will: save('will', mods.wis),
    base_attack: baseAttack,
    weapon: {
      kind: weapon.kind,
      hardness: (weapon.isHafted ? 5 : 10) + 2 * gear.weapon,
      hp: { light: 2, one_handed: 5, two_handed: 10 }[weapon.kind] + 10 * gear.weapon,
      quality: level >= 2 ? 'masterwork' : 'journeyman',
    },
    initiative: mods.dex + 4 * reached(level, [9]),
    speed: `${heroClass.feet + 10 * reached(level, [9])} ft`,
    // A ring of free movement.
    ...(level >= 17 && { immune: ['grappled', 'paralysed', 'webbed', 'slowed'] }),
    ...kit,
    attacks: {
      [name]: melee,
      [heroClass.bow]: { ...armed(isArcher, mods.dex, dice, pull), type: 'piercing', ...bow },
      ...kit.attacks,
      ...oddments(level, { melee: baseAttack + mods.str, ranged: baseAttack + mods.dex, might: mods.str }, weapon),
      ...(fights && level >= 2 && gear.weapon === 0 && oilFor(name, melee)),
    },
    powers: {
      ...(kit.slots && heroClass.main === 'wis' ? {} : potions(level)),
      ...kit.powers,
      wake: { target: 'ally', effects: { end: 'asleep' } },
    },
    traits: { ...(level >= 12 && heroClass.attackRate === 1 && !isArcher && { boots_of_speed: haste }), ...kit.traits },
  };
}
