import type { Kit } from '../kit.js';
import type { Section } from '../text/power.js';
import { type Attack, type Move, trimmed } from '../written.js';

// The move in a power that moves and attacks.

export const MOVE =
  "(?:(?:can |may )?(shifts?|flies|fly|swims?|moves?|jumps?|teleports?) (?:up to )?(\\d+(?: squares?)?|(?:half )?(?:its|@'s) (?:\\w+ )?speed))";
export const DURING = ' at (?:any|one) point during (?:the|that|its|this) move(?:ment)?';
export const UNPROVOKING = ' without provoking (?:an )?opportunity attacks?(?: from the target)?';
const FROM_TARGET = 'from the (?:first )?target(?: of the attack)?';
export const UNPROVOKED = `(?:moving away ${FROM_TARGET} does not provoke opportunity attacks|(?:@|it) (?:does not|doesn't) provoke opportunity attacks when moving away ${FROM_TARGET})`;
export const TRAMPLES = `@ ${MOVE}([^.]* (?:spaces?|enemies)[^.]*)\\.(?: this movement provokes[^.]*\\.)? (?:each time|when|whenever) (?:it|@) enters an? (?:creature|enemy)'s space(?: for the first time during the move)?, (?:@|it) (?:can )?makes? `;

const THE_ROLL = '(?:the following|an?(?: trample)?) attack';
const LED = new RegExp(
  `^(?:@ )?${MOVE},? (?:(?:and )?(?:then )?(?:can )?makes? ${THE_ROLL}(${DURING})?(${UNPROVOKING})?|(?:and )?then)(?:[:.] ?|$)`,
);
const TRAMPLING = new RegExp(`^${TRAMPLES}${THE_ROLL}(?: against that (?:creature|enemy))?(?:[:.] ?|$)`);
const BEFORE = new RegExp(
  `(?:^|(?<=\\.) )(?:before (?:the|this) attack, @ ${MOVE}|@ ${MOVE} before (?:the|making (?:the|this)) attack)\\.?(?= |$)`,
);
const SAFE = new RegExp(`(?:^|(?<=\\.) )${UNPROVOKED}\\.?(?= |$)`);

/** How a move is made, beyond its verb and its distance. */
export interface Manner {
  /** The attack may come at any point in it, and leaving the target provokes nothing. */
  readonly isDuring?: boolean;
  readonly isUnprovoked?: boolean;
  /** What a trample says of whose spaces it enters. */
  readonly over?: string;
  /** It attacks each enemy that it passes. */
  readonly sweeps?: boolean;
}

/** The keys that give an attack its move, and what of that is not played. */
export interface Moving {
  readonly keys: Attack;
  readonly left: readonly string[];
}

export function movingOf(
  verb: string,
  distance: string,
  { isDuring, isUnprovoked, over, sweeps }: Manner,
  { body }: Kit,
): Moving {
  const flies =
    /^fl/.test(verb) || /\bfly\b/.test(distance) || (/^move/.test(verb) && body.speed === 0 && body.fly > 0);
  const swims = /^swim/.test(verb);
  const speed = flies ? body.fly : swims ? body.swim : body.speed;
  const up_to = Number.parseInt(distance, 10) || (distance.startsWith('half') ? speed >> 1 : speed);
  if (/^(?:jump|teleport)/.test(verb) || up_to === 0 || (flies && (body.fly === 0 || over !== undefined)))
    return { keys: {}, left: [`its move (${verb} ${distance})`] };
  const by = verb.startsWith('shift') ? 'shift' : flies ? 'fly' : undefined;
  const passes = isDuring && (isUnprovoked || by === 'shift');
  const move = trimmed<Move>({
    up_to,
    by,
    attack: over !== undefined ? 'trampling' : sweeps ? 'each_in_reach' : passes ? 'in_passing' : undefined,
  });
  const size = /\b(tiny|small|medium|large|huge) or smaller\b/.exec(over ?? '')?.[1];
  const keys = trimmed<Attack>({
    move,
    if_self: swims ? ['in_water'] : undefined,
    up_to_size: size,
    while: !size && over?.includes('smaller') ? 'target.size < size' : undefined,
  });
  return { keys, left: isDuring && !passes ? ['moving on after the attack'] : [] };
}

/** Why the engine could not give this attack this move, if it could not. `first` is the attack, or a routine's first. */
export function refusesMove({ move }: Attack, first: Attack): boolean {
  const isClose = first.range === undefined && (first.burst ?? first.blast) !== undefined;
  return (
    move !== undefined && (isClose || first.charge === true || (first.range !== undefined && move.attack !== undefined))
  );
}

/** Takes the words of a move out of a power that has a roll of its own. */
export function withoutMove(
  sections: readonly Section[],
  kit: Kit,
): { sections: Section[]; moving: Moving } | undefined {
  for (const [at, { label, text }] of sections.entries()) {
    if (label !== '' && label !== 'effect' && label !== 'attack') continue;
    // An Effect line after the roll comes after it, unless it says otherwise.
    const leads = !sections.slice(0, at).some((one) => one.label === 'hit');
    const trample = leads ? TRAMPLING.exec(text) : null;
    const led = leads && !trample ? LED.exec(text) : null;
    const match = trample ?? led ?? BEFORE.exec(text);
    if (!match) continue;
    const isDuring = led?.[3] !== undefined;
    const isUnprovoked = led?.[4] !== undefined || sections.some((one) => SAFE.test(one.text));
    const moving = movingOf(
      match[1] ?? match[3],
      match[2] ?? match[4],
      { isDuring, isUnprovoked, over: trample?.[3] },
      kit,
    );
    const rest = sections.map((one, index) => {
      const words = index === at ? text.replace(match[0], '') : one.text;
      return { ...one, text: (isDuring ? words.replace(SAFE, '') : words).trim() };
    });
    return { sections: rest.filter((one) => one.text !== ''), moving };
  }
  return undefined;
}
