import { isHarmless } from '../../../scenario/unplayed.js';
import { isArea, type Kit } from '../kit.js';
import { splitOutsideBrackets } from '../layout/lines.js';
import { harmless, isHarmlessSentence } from '../text/harmless.js';
import { brief } from '../text/wording.js';
import { changesTheMoment } from '../triggers/interrupts.js';
import { type Effect, type Guard, trimmed } from '../written.js';
import { amends } from './amendments.js';
import { type Clause, clausesAt, type Doer } from './clauses.js';
import { type Duration, durationAt, endOn, lasts } from './durations.js';
import { bothGuards, guardOf, isGuarded, leadingGuard } from './guards.js';
import { type Aim, othersAt } from './others.js';

/** The effects in some sentences, and in short words what could not be played. */
export interface Effects {
  readonly effects: Effect[];
  readonly left: string[];
}

/** How to read what a power does for its own user. */
export interface OwnReading {
  /** How long an effect on itself lasts, where its sentence does not say. */
  readonly until?: string;
  /** A second reading, for a sentence of which nothing is understood. */
  readonly otherwise?: (sentence: string) => Effect | undefined;
}

/** Words that may make what stands near them depend on something. */
export const HEDGE =
  /\b(?:if|unless|when|whenever|while|instead|only|either|or|choose|chooses|choice|except|otherwise|provided|must|as long as|each time|any time|on a|on @'s|at the (?:start|end)|next time)\b/;
/** A sentence that may cut short or cancel what came before it. */
const RETRACTION = /\bno longer\b|\brecovers from\b|\b(?:this|the) effect ends\b|\bimmune to this\b/;
/** Conditions that no power gives for good. */
const FLEETING = /^(?:blinded|dazed|immobilised|rattled|slowed|stunned|weakened)$/;
const CHOICE = /^@ chooses one(?: of the following)?: (the target .+)$/;
const CHECK = /^(?:@|it) makes a bluff check against [\w' ]*passive (?:perception|insight), and on a success, (.+)$/;
const JOINT = /^(?:[,;]? (?:and then|and|then|plus|but) |[,;] )/;
const SUBJECT = /^(?:(?:the |each )?target |(@) |(it|they) )(?:also |then )?/;
const DEALT_TO =
  /\b(?:do|deals?) (\d[\w+]* (?:\w+ )?damage) to ((?:an?|one|each) (?:creature|enemy) (?:adjacent|within) [^,]+)$/;
const SAVE_AFTERWARDS =
  /at the end of the encounter, the target makes a saving throw\. on a failure, the target contracts ([\w ]+?)(?: \(stage \d\))?(?=\.|$)/;
const FOLLOW_UP =
  /^(?:(?:@ )?makes?|the target is subject to) a secondary attack(?: (?:against|on) the (?:same )?target)?/;

/** What follows from a blow or an aura, which can set off no burst or blast. */
export function readFollowing(text: string, kit: Kit): Effects {
  const { effects, left } = readEffects(text, kit);
  const areas = effects.filter(
    (one) => (one.attack && !one.spend && isArea(kit.attacks[one.attack])) || changesTheMoment(one),
  );
  return {
    effects: effects.filter((effect) => !areas.includes(effect)),
    left: [
      ...left,
      ...areas.map(({ attack }) => (attack ? `setting off ${attack}` : 'a change to a roll or its damage')),
    ],
  };
}

/** Reads sentence by sentence and clause by clause. `first` is who acts where the words do not say. */
export function readEffects(text: string, kit: Kit, first?: Doer, own?: OwnReading): Effects {
  let effects: Effect[] = [];
  const left: string[] = [];
  let isInDoubt = false;
  let pronoun: Doer | undefined = first ?? 'target';
  const sentences = sentencesIn(text.replace(SAVE_AFTERWARDS, 'the target contracts $1'));
  for (const [index, words] of sentences.entries()) {
    if (!isInDoubt && left.every(isHarmless) && amends(words, effects, kit)) continue;
    // What follows a condition that was not understood may hang on it.
    if (isHarmlessSentence(words)) {
      left.push(harmless(words));
      continue;
    }
    const choice = isInDoubt ? undefined : (choiceIn(words, kit) ?? checkIn(words, kit));
    if (choice) {
      effects.push(...choice.effects);
      left.push(...choice.left);
      continue;
    }
    const sentence = new Sentence(kit, first, pronoun, effects);
    sentence.isLast = index === sentences.length - 1;
    if (isInDoubt) sentence.left.push(brief(words));
    else sentence.read(words, own?.until);
    const isUnread = !isInDoubt && sentence.effects.length === 0 && !sentence.left.every(isHarmless);
    const other = isUnread ? own?.otherwise?.(words) : undefined;
    if (other) {
      effects.push(other);
      continue;
    }
    if (!sentence.left.every(isHarmless)) {
      pronoun = undefined;
      isInDoubt ||= HEDGE.test(words);
    }
    if (sentence.left.length > 0 && RETRACTION.test(words)) {
      left.push(...effects.filter(lasts).map(nameOf));
      effects = effects.filter((effect) => !lasts(effect));
    }
    effects.push(...sentence.effects);
    left.push(...sentence.left);
  }
  return { effects, left };
}

/** "It chooses one: ...", with each choice that can be played whole. */
function choiceIn(words: string, kit: Kit): Effects | undefined {
  const choices = CHOICE.exec(words)?.[1].split(/(?:,? or |, )(?=the target )/) ?? [];
  const whole = choices
    .map((choice) => (CHOICE.test(choice) ? undefined : readEffects(choice, kit)))
    .map((one) => (one?.left.length === 0 ? one.effects : []));
  const one_of = whole.filter(({ length }) => length > 0).map((all_of) => (all_of.length > 1 ? { all_of } : all_of[0]));
  const left = choices.filter((_, index) => whole[index].length === 0).map((choice) => `the choice "${brief(choice)}"`);
  return one_of.length > 0 ? { effects: one_of.length > 1 ? [{ one_of }] : one_of, left } : undefined;
}

/** What it gains if it fools its enemies. */
function checkIn(words: string, kit: Kit): Effects | undefined {
  const gain = CHECK.exec(words)?.[1];
  if (gain === undefined || CHECK.test(gain)) return undefined;
  const { effects, left } = readEffects(gain, kit, 'self');
  if (effects.length !== 1 || effects[0].on !== 'self') return undefined;
  kit.assumed.add("is rolled against its target's untrained Perception");
  const check = { bonus: kit.body.bluff, dc: '10 + target.level / 2 + target.wis_mod' };
  return { effects: [{ ...effects[0], check }], left };
}

export function sentencesIn(text: string): string[] {
  return splitOutsideBrackets(text, /\.(?: |$)/).map((sentence) => sentence.replace(/[;,]$/, ''));
}

/** Effects that one save ends: the first, with the others tied to it. */
export function joined([first, ...others]: readonly Effect[], until: string): Effect {
  return trimmed({ ...first, until, with: others.map(bare) });
}

function bare({ condition, ongoing, resist, vulnerable, type, modifier, tag, unhealable }: Effect): Effect {
  return trimmed({ condition, ongoing, resist, vulnerable, type, modifier, tag, unhealable });
}

function nameOf({ condition, ongoing }: Effect): string {
  return condition ?? (ongoing === undefined ? 'a modifier' : `ongoing ${ongoing}`);
}

class Sentence {
  effects: Effect[] = [];
  readonly left: string[] = [];
  /** No later sentence could give a duration. */
  isLast = false;
  private readonly kit: Kit;
  private readonly earlier: Effect[];
  /** Who acts where the words do not say. */
  private readonly first: Doer | undefined;
  private doer: Doer | undefined;
  private pronoun: Doer | undefined;
  /** Whom the clauses fall on, if the subject is neither its user nor its target. */
  private aims: readonly Aim[] | undefined;
  /** What the sentence's "if" demands of all that follows it. */
  private guard: Guard = {};
  /** Effects that wait for a duration, which may come several clauses later. */
  private waiting: Effect[] = [];
  /** The effects since the last subject or comma, which a condition after them bears on. */
  private group: Effect[] = [];

  constructor(kit: Kit, doer: Doer | undefined, pronoun: Doer | undefined, earlier: Effect[]) {
    this.first = doer;
    this.kit = kit;
    this.doer = doer;
    this.pronoun = pronoun;
    this.earlier = earlier;
  }

  /** `lasting` is the duration of whatever falls on its user and is given none. */
  read(words: string, lasting?: string): void {
    let rest = words
      .replace(/^(?:in addition|also|then|however), /, '')
      .replace(/^(?:@|it) (?:may|can) also (?=do|deal)/, '')
      .replace(/^each time (?:@|it|an? \w+) changes (?:shape|form),? (?:it|@) /, '@ ')
      .replace(DEALT_TO, '$2 takes $1');
    while (rest !== '') {
      const joint = JOINT.exec(rest)?.[0] ?? '';
      rest = rest.slice(joint.length);
      if (SUBJECT.test(rest) || /^(?:if|an?|one) /.test(rest)) this.group = [];
      rest = this.clause(rest) ?? this.skip(rest);
    }
    // "If it is already slowed, it is dazed instead" lasts as long as what it replaces.
    const until = /\binstead\b/.test(words) ? this.earlier.findLast((effect) => effect.condition)?.until : undefined;
    if (until && this.waiting.length > 0) this.settle({ until, rest: '' });
    const own = this.waiting.find(({ on }) => on === 'self');
    if (lasting && own) this.settle({ until: lasting, rest: '' }, own);
    for (const effect of this.waiting.filter(({ ongoing }) => ongoing === undefined)) {
      if (!this.isLast || effect.on || !FLEETING.test(effect.condition ?? ''))
        this.drop([effect], ', which has no duration');
      else {
        effect.until = 'end_of_target_turn';
        this.kit.assumed.add(
          `does not say how long the target is ${effect.condition}, so that ends with its next turn`,
        );
      }
    }
    if (/\binstead\b/.test(words)) this.replaceEarlier(words);
  }

  /** Returns the words after the clause, or undefined if it is not understood. */
  private clause(words: string): string | undefined {
    const cure = words.startsWith('if @ is ') ? clausesAt(words, 'self', this.kit)[0] : undefined;
    if (cure) return this.accept(cure, {});
    const leading = words.startsWith('while ') ? undefined : leadingGuard(words);
    const both = leading && bothGuards(this.guard, leading.guard);
    if (leading && both) {
      this.guard = both;
      this.doer = undefined;
      if (/^(?:if @|in )/.test(words)) this.pronoun = 'self';
      return leading.rest.replace(/^also /, '');
    }
    const followUp = FOLLOW_UP.exec(words)?.[0];
    if (followUp)
      return this.accept({ effects: [{ attack: '' }], on: 'target', rest: words.slice(followUp.length) }, {});
    const others = othersAt(words, this.first !== 'self', this.kit);
    if (others) return this.ofOthers(others.aims, others.rest);
    const [sized = '', size] = /^an? (\w+ or smaller target) /.exec(words) ?? [];
    const sizeGuard = size === undefined ? {} : guardOf(size);
    const subject = SUBJECT.exec(words);
    const target = this.first === 'friend' ? 'friend' : 'target';
    const named = subject ? (subject[1] ? 'self' : subject[2] ? this.pronoun : target) : sized ? target : undefined;
    if (named && !subject?.[2]) this.aims = undefined;
    if (!sizeGuard || (subject && !named)) return undefined;
    const predicate = words.slice(subject?.[0].length ?? sized.length);
    for (const clause of clausesAt(predicate, named ?? this.doer, this.kit)) {
      const rest = this.accept(clause, sizeGuard);
      if (rest === undefined) continue;
      if (named) [this.doer, this.pronoun] = [named, named];
      return rest;
    }
    return undefined;
  }

  private ofOthers(aims: readonly Aim[], words: string): string | undefined {
    const doer = aims.every(({ on }) => on?.startsWith('all')) ? 'friend' : 'target';
    // A guard would judge each of them, in place of the target.
    if (isGuarded({ ...this.guard, ...(/^held\b[^a-z]*$/.test(this.guard.while ?? '') && { while: undefined }) }))
      return undefined;
    this.aims = aims;
    for (const clause of clausesAt(words, doer, this.kit)) {
      const rest = this.accept(clause, {});
      if (rest === undefined) continue;
      [this.doer, this.pronoun] = [doer, doer];
      return rest;
    }
    this.aims = undefined;
    return undefined;
  }

  /** Takes a clause if all that trails it is understood: a duration, "instead", a condition. */
  private accept(clause: Clause, own: Guard): string | undefined {
    const instead = /^ instead(?: of (?:being )?\w+)?/;
    const duration = durationAt(clause.rest.replace(instead, ''), clause.on);
    let rest = (duration?.rest ?? clause.rest).replace(instead, '');
    const trailing = /^,? (?:if|against) /.test(rest) ? guardOf(rest.replace(/^,? /, '')) : undefined;
    if (trailing) rest = '';
    const guard = bothGuards(this.guard, own);
    const fits = guard && [guard, ...this.group].every((one) => bothGuards(one, trailing ?? {}));
    if (!fits || (rest !== '' && !JOINT.test(rest)) || /^, (?:if|unless|but only) [^,]*$/.test(rest)) return undefined;
    const aims: readonly Aim[] = (clause.on === 'target' && this.aims) || [{}];
    const effects = clause.effects.flatMap((effect) =>
      aims.map((aim): Effect | undefined => {
        const isOwn = clause.on === 'self' && effect.shift === undefined;
        const aimed = bothGuards(effect, isOwn ? { on: 'self' as const } : aim);
        return aimed && bothGuards(aimed, guard);
      }),
    );
    if (!effects.every((effect) => effect !== undefined)) return undefined;
    // A duration must have something to time.
    if (duration && effects.length > 0 && ![...this.waiting, ...effects].some((effect) => lasts(effect) || effect.grab))
      return undefined;
    if (clause.left) this.left.push(clause.left);
    this.effects.push(...effects);
    this.group.push(...effects);
    this.waiting.push(...effects.filter((effect) => lasts(effect) && effect.until === undefined));
    if (duration) for (const effect of aims.length > 1 ? effects : [effects[0]]) this.settle(duration, effect);
    if (trailing) for (const effect of this.group) Object.assign(effect, bothGuards(effect, trailing));
    return rest;
  }

  private settle({ until, isEach, breaks = [], dc }: Duration, last?: Effect): void {
    const bearer = last ?? this.waiting.at(-1);
    const members = this.waiting.filter((effect) => effect.on === bearer?.on);
    this.waiting = this.waiting.filter((effect) => !members.includes(effect));
    const canEnd = members.every((effect) => endOn(breaks, effect, this.kit));
    if (dc) for (const effect of members) effect.ends_on = { dc };
    if (last?.grab && until !== 'escape') {
      delete last.grab;
      last.condition = 'grabbed';
      members.push(last);
    }
    if (!canEnd || (until === 'escape' && bearer?.on)) this.drop(members);
    else if (until !== 'save_ends' || isEach || members.length < 2) for (const effect of members) effect.until = until;
    else if (members.slice(1).some((effect) => JSON.stringify(guardIn(effect)) !== JSON.stringify(guardIn(members[0]))))
      this.drop(members);
    else {
      Object.assign(members[0], joined(members, until));
      this.effects = this.effects.filter((effect) => !members.slice(1).includes(effect));
    }
  }

  /** Passes over a clause that is not understood, and over all that might depend on it. */
  private skip(words: string): string {
    const isHedged = HEDGE.test(words.replace(/\bor (?:below|lower|fewer|smaller)\b/g, ''));
    const end = isHedged ? -1 : words.search(/,? and (?=the target |@ )/);
    const unknown = end < 0 ? words : words.slice(0, end);
    this.left.push(brief(unknown));
    if (isHedged) this.drop(this.group);
    // "Dazed and cannot shift (save ends both)" still says how long the daze lasts.
    const at = isHedged ? -1 : unknown.search(/ \(save ends| until /);
    const duration =
      at < 0 || this.group.length === 0
        ? undefined
        : durationAt(unknown.slice(at), this.doer === 'self' ? 'self' : 'target');
    if (duration?.rest === '' && !duration.breaks?.length) this.settle(duration);
    this.drop(this.waiting);
    this.pronoun = undefined;
    return words.slice(unknown.length);
  }

  private drop(effects: readonly Effect[], why = ''): void {
    const dropped = this.effects.filter((effect) => effects.includes(effect));
    this.left.push(...dropped.filter(lasts).map((effect) => nameOf(effect) + why));
    if (!dropped.every(lasts)) this.left.push('what goes with that');
    this.effects = this.effects.filter((effect) => !dropped.includes(effect));
    this.waiting = this.waiting.filter((effect) => !dropped.includes(effect));
  }

  /** "If the target is already slowed, it is stunned instead": the earlier conditions are for other targets. */
  private replaceEarlier(words: string): void {
    const { if_target: states, if_tagged: tags, ...others } = this.guard;
    if (this.effects.length === 0 || !isGuarded(this.effects[0])) return;
    const named = /\binstead of (?:being )?(\w+)/.exec(words)?.[1];
    const replaced = this.earlier.filter(({ condition }) => condition && condition === (named ?? condition));
    if (!states !== !tags && !isGuarded(others) && replaced.length > 0 && !replaced.some((effect) => effect.with))
      for (const effect of replaced)
        Object.assign(effect, bothGuards(effect, trimmed({ unless_target: states, unless_tagged: tags })));
    else {
      this.left.push(brief(words));
      this.effects = [];
    }
  }
}

function guardIn(effect: Effect): unknown[] {
  return [
    effect.if,
    effect.unless,
    effect.if_target,
    effect.unless_target,
    effect.if_self,
    effect.if_tagged,
    effect.unless_tagged,
    effect.up_to_size,
    effect.while,
  ];
}
