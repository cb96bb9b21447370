/** What the rules say of a weapon and a stat block does not. */
export interface Weapon {
  readonly types: readonly string[];
  /** In feet. */
  readonly increment?: number;
  readonly isThrown?: boolean;
  readonly group?: 'natural' | 'spear' | 'crossbow';
  /** It doubles its wielder's reach. */
  readonly isLong?: boolean;
}

const B = ['bludgeoning'];
const P = ['piercing'];
const S = ['slashing'];

function natural(...types: string[]): Weapon {
  return { types, group: 'natural' };
}

function thrown(types: readonly string[], increment: number): Weapon {
  return { types, increment, isThrown: true };
}

/** The first that matches a weapon's name is the one. */
const WEAPONS: readonly (readonly [RegExp, Weapon])[] = [
  [/composite.*longbow/, { types: P, increment: 110 }],
  [/composite.*shortbow/, { types: P, increment: 70 }],
  [/longbow/, { types: P, increment: 100 }],
  [/shortbow/, { types: P, increment: 60 }],
  [/hand crossbow/, { types: P, increment: 30, group: 'crossbow' }],
  [/heavy.*crossbow/, { types: P, increment: 120, group: 'crossbow' }],
  [/crossbow/, { types: P, increment: 80, group: 'crossbow' }],
  [/\bsling\b/, { types: B, increment: 50 }],
  [/javelin/, { ...thrown(P, 30), group: 'spear' }],
  [/longspear|ranseur|(?<!sonic )\blance\b/, { types: P, group: 'spear', isLong: true }],
  [/spear/, { ...thrown(P, 20), group: 'spear' }],
  [/trident/, { ...thrown(P, 10), group: 'spear' }],
  [/\bdart/, thrown(P, 20)],
  [/shuriken/, thrown(P, 10)],
  [/dagger/, thrown([...P, ...S], 10)],
  [/throwing axe/, thrown(S, 10)],
  [/light hammer/, thrown(B, 20)],
  [/\bclub/, thrown(B, 10)],
  [/\bnet\b/, thrown([], 10)],
  [/\b(rock|boulder)/, { types: B, isThrown: true }],
  [/glaive|guisarme/, { types: S, isLong: true }],
  [/spiked chain/, { types: P, isLong: true }],
  [/morningstar/, { types: [...B, ...P] }],
  [/halberd|scythe/, { types: [...P, ...S] }],
  [/short ?sword|rapier|\bpick\b/, { types: P }],
  [/sword|axe\b|scimitar|falchion|sickle|kukri|kama|whip/, { types: S }],
  [/mace|hammer|flail|club|staff|\bsap\b|maul|nunchaku|unarmed/, { types: B }],
  [/\b(bite|beak|jaw|snake)/, natural(...B, ...P, ...S)],
  [/\b(claw|foreclaw|talon|rake|pincer)/, natural(...P, ...S)],
  [/\b(gore|horn|tusk|sting|quill|spike)/, natural(...P)],
  [/\b(slam|slap|tail|tentacle|tendril|hoof|wing|stamp|butt|ram|arm|fist|vine)s?\b/, natural(...B)],
];

export function weaponNamed(name: string): Weapon {
  return WEAPONS.find(([pattern]) => pattern.test(name))?.[1] ?? { types: [] };
}
