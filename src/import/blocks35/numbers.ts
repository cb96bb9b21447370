import { DiceError, parseDice } from '../../engine/dice/expression.js';
import { SIZES } from '../../engine/rulebook/bulk.js';
import type { Fields } from './layout/labels.js';
import { numberIn, Unreadable, withoutBrackets } from './text/text.js';

export type Size = (typeof SIZES)[number];

export function sizeIn(text: string): Size | undefined {
  return SIZES.find((size) => size === new RegExp(`\\b(${SIZES.join('|')})\\b`).exec(text.toLowerCase())?.[1]);
}

export interface HitDice {
  readonly count: number;
  /** What the dice come to, where the block gives them. */
  readonly mean: number | undefined;
  readonly hp: number;
}

export function hitDiceOf({ hitDice = '', hitPoints = '' }: Fields): HitDice {
  const dice = withoutBrackets(hitDice).replace(/ ?plus ?/g, '+');
  const counts = [...dice.matchAll(/(?<![/\d])(\d+)(?:d\d| ?HD)/gi)].map((match) => Number(match[1]));
  const mean = meanOf(dice);
  const stated = numberIn(hitPoints, /^(\d[\d,]*)/) ?? numberIn(hitDice, /\((?:hp )?(\d[\d,]*) ?(?:hp|hit points|\))/i);
  const hp = stated ?? (mean === undefined ? undefined : Math.max(1, Math.floor(mean)));
  if (hp === undefined) throw new Unreadable('gives no hit points, and no hit dice to work them out from');
  return {
    count: Math.max(
      1,
      counts.reduce((sum, count) => sum + count, 0),
    ),
    mean,
    hp,
  };
}

function meanOf(dice: string): number | undefined {
  const share = /^1\/([1-9]) ?d(\d+) ?([+-]\d+)?$/.exec(dice);
  if (share) return (Number(share[2]) + 1) / 2 / Number(share[1]) + Number(share[3] ?? 0);
  try {
    return /d\d/.test(dice) ? parseDice(dice).meanHundredths / 100 : undefined;
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

export interface Armour {
  readonly ac: number;
  readonly touch: number | undefined;
  readonly flatFooted: number | undefined;
  /** 10 and the parts in brackets, where there are any. */
  readonly sum: number | undefined;
  readonly hasAlternative: boolean;
  /** What the alternative adds, where that is a shield. */
  readonly shield: number | undefined;
}

export function armourOf({ ac: text = '' }: Fields): Armour {
  const ac = numberIn(text, /^(?:AC )?(-?\d+)/);
  if (ac === undefined) throw new Unreadable('has no armor class');
  const parts = /\(([^()]*)\)/
    .exec(text)?.[1]
    .split(',')
    .map((part) => numberIn(part, /([+-] ?\d+)/));
  return {
    ac,
    touch: numberIn(text, /touch:? (-?\d+)/i),
    flatFooted: numberIn(text, /flat-? ?footed:? (-?\d+)/i),
    sum: parts?.every((part) => part !== undefined) ? parts.reduce((sum, part) => sum + part, 10) : undefined,
    hasAlternative: /\bor \d/.test(text),
    shield: numberIn(text, /\bor \d+ \([^()]*\+(\d) [a-z ]*shield\)/),
  };
}

export function grappleOf({ baseAttack = '' }: Fields): number | undefined {
  return numberIn(baseAttack, /\/ ?([+-] ?\d+)/);
}

/** Null for a save that is a dash. */
export function saveOf({ saves = '' }: Fields, name: 'Fort' | 'Ref' | 'Will'): number | null {
  const written = new RegExp(`\\b${name}[a-z]*\\.?:? ?([+-]? ?\\d+|-)`, 'i').exec(saves)?.[1];
  if (written === undefined) throw new Unreadable(`has no ${name} save`);
  return written === '-' ? null : Number(written.replace(' ', '')) || 0;
}

/** Null for a creature that lacks the ability. */
export function scoreOf(
  { abilities = '' }: Fields,
  name: 'Str' | 'Dex' | 'Con' | 'Int' | 'Wis' | 'Cha',
): number | null | undefined {
  const written = new RegExp(`\\b${name}[a-z]*:? ?(\\d+|-|Ø)`, 'i').exec(abilities)?.[1];
  return written === undefined ? undefined : /\d/.test(written) ? Number(written) : null;
}

/** Of "2 (without pipes) or 4 (with pipes)", the one that fits the abilities in its block. */
export function ratingOf({ rating = '', specialAttacks = '', specialQualities = '' }: Fields): number | undefined {
  const has = `${specialAttacks} ${specialQualities}`.toLowerCase();
  const raised = [...rating.matchAll(/(\d+) \(?with ([^);,]+)/g)].find(([, , what]) =>
    has.includes(what.toLowerCase()),
  );
  const [, above, below = 1] = /^(\d+)(?: ?\/ ?([1-9]\d*))?/.exec(raised?.[1] ?? rating) ?? [];
  return above === undefined ? undefined : Number(above) / Number(below);
}
