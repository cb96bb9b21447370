import type { Data } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { keyOf } from '../key.js';
import { isGuarded } from './clauses/guards.js';
import { type Kin, NO_KIN } from './kin.js';
import type { Power } from './text/power.js';
import { reworded } from './text/wording.js';
import type { Attack, Aura, Effect, Guard, Support, Trait, Use } from './written.js';
import { trimmed } from './written.js';

/** What came of one power, trait or aura. */
export interface Outcome {
  readonly isPlayed: boolean;
  /** In short words: the parts left out, or why all of it is. */
  readonly left: readonly string[];
}

export const played = (left: readonly string[] = []): Outcome => ({ isPlayed: true, left });
export const unplayed = (...left: string[]): Outcome => ({ isPlayed: false, left });

/** What its powers may need to know of a creature. */
export interface Body {
  readonly name: string;
  readonly isHero: boolean;
  readonly tags: readonly string[];
  readonly hp: number;
  readonly speed: number;
  readonly fly: number;
  readonly swim: number;
  readonly burrow: number;
  readonly defences: Readonly<Record<'ac' | 'fort' | 'ref' | 'will', number>>;
  readonly bluff: number;
  readonly resist: Data;
  /** The words after its bloodied value, which may name what that sets off. */
  readonly whenBloodied: string;
  /** The names of its powers that only another can recharge. */
  readonly spentUntilTold: readonly string[];
}

/** What a creature's powers have come to so far. A power can name only attacks already here, so none can loop. */
export class Kit {
  readonly attacks: Record<string, Attack> = {};
  readonly powers: Record<string, Support> = {};
  readonly traits: Record<string, Trait> = {};
  readonly auras: Record<string, Aura> = {};
  readonly immune: string[] = [];
  readonly feats: string[] = [];
  /** Those that it must have for its own words about its kind to hold. */
  readonly tags: string[] = [];
  readonly conditions: string[] = [];
  /** The keys of its powers that enter a stance at will. */
  readonly stances: string[] = [];
  /** What it may declare as its turn ends, if it does that. */
  declared: Effect[] | undefined;
  light: number | undefined;
  /** What had to be assumed of the ability being read. */
  readonly assumed = new Set<string>();
  readonly body: Body;
  /** False once it is known that nothing of the creature is played as a grab. */
  readonly canGrab: boolean;
  flyby = false;
  splits = false;
  /** Its block says how many summons it keeps at once. */
  limitsSummons = false;

  readonly summons: Record<string, Data> = {};
  /** What the blocks that came with it offer. */
  kin: Kin = NO_KIN;
  private readonly keys = new Set<string>();
  private readonly named = new Map<string, string>();

  constructor(body: Body, canGrab = true) {
    this.canGrab = canGrab;
    this.body = body;
  }

  /** Takes back whatever a reading added, unless it is played. */
  attempt(read: () => Outcome): Outcome {
    const tables = [this.attacks, this.powers, this.traits, this.auras, this.summons];
    const known = new Set(this.keys);
    const lists = [this.immune, this.feats, this.tags, this.conditions, this.stances];
    const lengths = lists.map(({ length }) => length);
    const { light } = this;
    const outcome = read();
    if (outcome.isPlayed) return outcome;
    this.light = light;
    for (const [index, list] of lists.entries()) list.length = lengths[index];
    for (const key of [...this.keys].filter((one) => !known.has(one))) {
      this.keys.delete(key);
      for (const table of tables) delete table[key];
      for (const [name, named] of this.named) if (named === key) this.named.delete(name);
    }
    return outcome;
  }

  /** A key that nothing else of the creature has. A namesake gets the qualifier, or else a number. */
  freeKey(name: string, qualifier = ''): string {
    const plain = plainKey(name);
    let key = this.keys.has(plain) && qualifier !== '' ? `${plain}_${qualifier}` : plain;
    for (let number = 2; this.keys.has(key); number++) key = `${plain}_${number}`;
    this.keys.add(key);
    return key;
  }

  addAttack(name: string, attack: Attack): string {
    const key = this.freeKey(name, attack.range === undefined ? '' : 'ranged');
    this.attacks[key] = attack;
    const words = reworded(name.toLowerCase());
    if (!this.named.has(words)) this.named.set(words, key);
    return key;
  }

  /** A charge ends in melee. One that cannot always be made needs a plain attack to fall back on. */
  refusesCharge(attack: Attack): boolean {
    if (!attack.charge) return false;
    const isMelee = (one: Attack): boolean => one.range === undefined && !isArea(one);
    const isPlain = (one: Attack): boolean => isMelee(one) && isUnlimited(one) && !isGuarded(one);
    const isBasic = (one: Attack): boolean => isPlain(one) && one.bonus !== undefined && one.action === undefined;
    return !isMelee(attack) || !(isPlain(attack) || Object.values(this.attacks).some(isBasic));
  }

  /** The tag for words such as "other cave rats", if they name its own kind or that of a block which came with it. */
  kindNamed(words: string): string | undefined {
    const singular = (name: string): string =>
      name
        .toLowerCase()
        .replace(/ies\b/g, 'y')
        .replace(/e?s\b|e\b/g, '');
    const tag = this.body.tags.find((one) => singular(one) === singular(words));
    if (tag !== undefined || singular(words) !== singular(this.body.name)) return tag ?? this.kin.kindNamed(words);
    this.tags.push(keyOf(this.body.name));
    return keyOf(this.body.name);
  }

  /** That of its basic attack. */
  get reach(): number {
    return this.attacks[this.attackNamed('basic') ?? '']?.reach ?? 1;
  }

  /** One that it does not take up anew in each turn. */
  get hasLastingStance(): boolean {
    return this.hasStance && this.stances.length === 0;
  }

  get hasStance(): boolean {
    return [...Object.values(this.traits), ...Object.values(this.powers)].some(({ effects }) =>
      effects?.some(({ stance }) => stance),
    );
  }

  /** Whether an attack waits for a grab that nothing here makes. */
  get waitsForAGrab(): boolean {
    const grabs = (effects: readonly Effect[] = []): boolean =>
      effects.some((one) => one.grab ?? (one.condition === 'grabbed' || grabs(one.with)));
    const attacks = Object.values(this.attacks);
    return (
      attacks.some(needsGrab) &&
      !attacks.some(({ hit, effects, on_miss, all_hit }) => [hit, effects, on_miss, all_hit].some(grabs)) &&
      ![...Object.values(this.traits), ...Object.values(this.auras)].some(({ effects }) => grabs(effects))
    );
  }

  rechargeWhenBloodied({ name, rechargesWhenBloodied }: Power, key: string): void {
    if (rechargesWhenBloodied)
      this.addTrait(`${name} recharge`, { when: 'bloodied', limit: 'encounter', effects: [{ recharge: key }] });
  }

  addPower(name: string, power: Support): string {
    const key = this.freeKey(name, 'power');
    this.powers[key] = power;
    return key;
  }

  /** Returns the key of a creature that it can now summon or become. It can have one kind. */
  addSummons(name: string, creature: Data | undefined, count: number): string | undefined {
    if (!creature || Object.keys(this.summons).length > 0) return undefined;
    const key = this.freeKey(name);
    this.summons[key] = trimmed({ ...creature, count, copies: undefined });
    return key;
  }

  /** A copy of an attack, which only an effect can set off. */
  addFollowUp(name: string, attack: Attack): string {
    const key = this.freeKey(name, 'follow_up');
    this.attacks[key] = trimmed({ ...attack, ...NO_USE, basic: undefined, move: undefined, action: 'follow_up' });
    return key;
  }

  addTrait(name: string, trait: Trait): void {
    this.traits[this.freeKey(name, 'trigger')] = trait;
  }

  addAura(name: string, aura: Aura): void {
    this.auras[this.freeKey(name)] = aura;
  }

  /** For a trait that several powers rely on. */
  addOnce(name: string, trait: Trait): void {
    if (!Object.values(this.traits).some((one) => JSON.stringify(one) === JSON.stringify(trait)))
      this.addTrait(name, trait);
  }

  /** The key of the attack that words such as "its claw" or "basic melee" name. */
  attackNamed(words: string): string | undefined {
    const name = words.replace(/^(?:an?|one|the|its|@'s) (?:immediate )?/, '');
    const bare = name.replace(/ (?:attack|power)s?$/, '');
    const known = [name, bare, `${bare}s`, bare.replace(/s$/, '')].find((one) => this.named.has(one));
    if (known !== undefined) return this.named.get(known);
    if (bare === 'basic ranged')
      return Object.keys(this.attacks).find(
        (key) =>
          this.attacks[key].range &&
          isUnlimited(this.attacks[key]) &&
          !isArea(this.attacks[key]) &&
          !this.attacks[key].action,
      );
    if (!/^(?:basic|basic melee|melee)$/.test(bare)) return undefined;
    const all = Object.entries(this.attacks);
    const isPlain = ({ bonus, action, use, recharge, range, burst, blast, move }: Attack): boolean =>
      bonus !== undefined && (action ?? use ?? recharge ?? range ?? burst ?? blast ?? move) === undefined;
    return (all.find(([, attack]) => attack.basic) ?? all.find(([, attack]) => isPlain(attack)))?.[0];
  }
}

export const NO_USE: Use = {
  action: undefined,
  use: undefined,
  uses: undefined,
  recharge: undefined,
  cooldown: undefined,
};

export function isUnlimited({ use, recharge, cooldown }: Use): boolean {
  return (use ?? recharge ?? cooldown) === undefined;
}

export function isArea({ burst, blast, wall }: Attack): boolean {
  return (burst ?? blast ?? wall) !== undefined;
}

export function needsGrab({ if_target }: Guard): boolean {
  return if_target?.join() === 'grabbed_by_me';
}

export function addToHit(attack: Attack, ...effects: Effect[]): void {
  attack.hit = [...(attack.hit ?? []), ...effects];
}

/** These follow whether or not it hits. */
export function addToEffects(attack: Attack, ...effects: Effect[]): void {
  attack.effects = [...(attack.effects ?? []), ...effects];
}

/** The engine counts each ability's uses by itself, so a tag stands for one that several share or restore. */
export function spentTag(name: string): string {
  return `${plainKey(name)}_spent`;
}

export function spending(name: string): Effect {
  return { tag: spentTag(name), on: 'self', until: 'encounter' };
}

export function barOnceSpent(name: string, guard: Guard): void {
  guard.unless_self_tagged = [...(guard.unless_self_tagged ?? []), spentTag(name)];
}

/** A tag that a trait waits for, at the start of its bearer's turn. */
export function dueTag(name: string): string {
  return `${plainKey(name)}_due`;
}

/** Short enough to leave room for a qualifier. */
export function plainKey(name: string): string {
  return keyOf(name).slice(0, LIMITS.nameLength / 2);
}
