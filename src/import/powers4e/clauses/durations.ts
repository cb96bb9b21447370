import type { Kit } from '../kit.js';
import { type Effect, trimmed } from '../written.js';
import type { Subject } from './clauses.js';

/** Whether it means nothing without a duration. */
export function lasts({
  condition,
  ongoing,
  modifier,
  resist,
  vulnerable,
  tag,
  unhealable,
  zone,
  until,
}: Effect): boolean {
  return (
    (condition !== undefined && condition !== 'prone') ||
    (ongoing ?? modifier ?? resist ?? vulnerable ?? tag ?? unhealable) !== undefined ||
    (zone !== undefined && until === undefined)
  );
}

export interface Duration {
  readonly until: string;
  /** Each effect has a save of its own. */
  readonly isEach?: boolean;
  /** What its bearer may do or suffer to end it sooner. */
  readonly breaks?: readonly string[];
  /** What the save that ends it must reach, where that is not 10. */
  readonly dc?: number;
  readonly rest: string;
}

const TIMED =
  /^,? ?(?:\((?:a )?save ends(?: (both|all|each))?\)|until the (start|end) of (@'s|its|their|his|her|the target's) next turn|(until the end of the encounter)(?: or until the target (?:is reduced|drops|falls) to 0 hit points(?: or \w+)?)?|\(?until (?:it |they |the target )?escapes?(?: the grab)?\)?|until the grab ends)/;
const ENDLESS =
  /^ (?:\((?:no save|indefinitely)\)|for the rest of the encounter|until (?:its|their|the target's) next (?:long|extended) rest)/;
const HARD_SAVE = /^ \(save ends,? (?:but )?with an? -(\d+) penalty(?: to the (?:roll|saving throw))?\)/;
const SAVE_OR_DAMAGE = /^ \(save ends, or until it takes damage\)/;
const EFFORT =
  /^ until (?:it|they|the target) (?:spends?|uses?|takes?) a move action (?:escaping|to escape)(?: from)?(?: the \w+)?/;

/** The words, the break, and whether only a creature's own effects can have it. */
const BREAKS = (
  [
    ['moves(?: from its current (?:space|square))?', 'moves', false],
    ['takes? (?:any )?damage', 'damaged', false],
    ['attacks|makes an attack(?: roll)?|hits or misses with an attack', 'attacks', true],
    ['is hit(?: by an attack)?', 'struck', true],
    ['completes a move', 'moved', true],
    ['(?:completes an )?attack', 'attack', true],
  ] as const
).map(([words, name, isOwn]) => [new RegExp(`^(?:${words})(?=$|[,;.)]| or | and )`), name, isOwn] as const);
/** The others are triggers, which a trait must answer. */
const KNOWN_TO_THE_ENGINE = ['moves', 'damaged', 'attacks'];

/** " until it moves, attacks, or is hit", or the same after " or". */
export function breaksAt(words: string, bearer: Subject): { breaks: string[]; rest: string } {
  const who = bearer === 'self' ? '(?:it|@) ' : '(?:it|they|the target) ';
  const joint = new RegExp(`^(?:(?:,? or)? (?:until (?:after )?|after )${who}|,? or (?:${who})?|, )`);
  const breaks: string[] = [];
  let rest = words;
  while (breaks.length > 0 || /^(?:,? or)? until /.test(rest)) {
    const next = rest.replace(joint, '');
    const found = BREAKS.find(([pattern, , isOwn]) => (bearer === 'self' || !isOwn) && pattern.test(next));
    if (!found || next === rest) break;
    breaks.push(found[1]);
    rest = next.replace(found[0], '');
  }
  return { breaks, rest };
}

/** Returns false, having changed nothing, if the effect cannot end so. */
export function endOn(breaks: readonly string[], effect: Effect, kit: Kit): boolean {
  const { condition } = effect;
  const triggers = breaks.filter((one) => !KNOWN_TO_THE_ENGINE.includes(one));
  if (triggers.length > 0 && condition === undefined) return false;
  if (triggers.length < breaks.length) effect.or_until = breaks.filter((one) => !triggers.includes(one));
  if (condition === undefined) return true;
  for (const when of triggers) {
    // An attack in passing is part of a move, which is not yet complete.
    const unless = when === 'attack' ? ['in_passing'] : [];
    const effects: Effect[] = [{ end: [condition], on: 'self' }];
    kit.addOnce(`${condition} ${when}`, trimmed({ when, if_self: [condition], unless, effects }));
  }
  // Tactics would walk on, and end it at once.
  if (triggers.includes('moved')) effect.with = [...(effect.with ?? []), { lose_action: ['move'] }];
  return true;
}

/** The duration that some words start with. "Its next turn" is that of whoever bears the effect. */
export function durationAt(words: string, bearer: Subject): Duration | undefined {
  const first = breaksAt(words, bearer);
  const timed = timeAt(first.breaks.length > 0 ? first.rest.replace(/^,? or(?: until)?/, ' until') : words, bearer);
  if (!timed) {
    if (first.breaks.join() === 'attacks') return { until: 'next_attack', rest: first.rest };
    return first.breaks.length > 0 ? { until: 'encounter', ...first } : undefined;
  }
  const later = breaksAt(timed.rest, bearer);
  return { ...timed, breaks: [...first.breaks, ...(timed.breaks ?? []), ...later.breaks], rest: later.rest };
}

function timeAt(words: string, bearer: Subject): Duration | undefined {
  if (ENDLESS.test(words)) return { until: 'encounter', rest: words.replace(ENDLESS, '') };
  if (SAVE_OR_DAMAGE.test(words))
    return { until: 'save_ends', breaks: ['damaged'], rest: words.replace(SAVE_OR_DAMAGE, '') };
  if (bearer === 'target' && EFFORT.test(words)) return { until: 'move_action', rest: words.replace(EFFORT, '') };
  const [hard, penalty] = HARD_SAVE.exec(words) ?? [];
  if (hard) return { until: 'save_ends', dc: 10 + Number(penalty), rest: words.slice(hard.length) };
  const match = TIMED.exec(words);
  if (!match) return undefined;
  const [all, saves, edge, whose, encounter] = match;
  const isOwn = whose === "@'s" || (bearer === 'self' && whose !== "the target's");
  if (edge && bearer === 'self' && !isOwn) return undefined;
  const timed = edge && `${edge}_of_${isOwn ? 'next' : 'target'}_turn`;
  const until = timed ?? (encounter ? 'encounter' : all.includes('save') ? 'save_ends' : 'escape');
  return { until, isEach: saves === 'each', rest: words.slice(all.length) };
}
