import { readAttack } from './attack.js';
import { readEffects } from './effects.js';
import { readChoices, readLedAttack, readStance } from './forms.js';
import { bothGuards, isGuarded } from './guards.js';
import { type Kit, type Outcome, played, unplayed } from './kit.js';
import { isOnItsTurn, type Power, useOf } from './power.js';
import { readRoutine } from './routine.js';
import { type Terms, termsOf } from './terms.js';
import { readTrait } from './traits.js';
import { AIMED, addTriggered, type Trigger } from './triggers.js';
import { brief } from './wording.js';
import { trimmed } from './written.js';

const RECHARGES_AND_USES = /^(.+) recharges,? and @ (?:immediately )?uses it(?: immediately)?/;

/** Any power or trait but an aura. */
export function readAbility(power: Power, kit: Kit): Outcome {
  // A mount's power holds only with a rider.
  if (/\bmount\b/.test(power.keywords)) return unplayed();
  const outcome = /\bstance\b/.test(power.keywords)
    ? readStance(power, kit)
    : (readStanding(power, kit) ??
      readChoices(power, kit) ??
      readLedAttack(power, kit) ??
      readAttack(power, kit) ??
      readUnrolled(power, kit));
  return outcome.isPlayed ? played([...outcome.left, ...power.left.map(brief)]) : outcome;
}

/** Tried first, as "if it is bloodied" is a state here and an event elsewhere. */
function readStanding({ name, action, use, terms, sections }: Power, kit: Kit): Outcome | undefined {
  const isPassive = action === undefined && Object.keys(use).length + terms.length === 0 && sections.length === 1;
  const outcome = isPassive ? readTrait(name, sections[0].text, kit) : undefined;
  return outcome?.isPlayed ? outcome : undefined;
}

function readUnrolled(power: Power, kit: Kit): Outcome {
  const terms = termsOf(power);
  const body: string[] = [];
  const left: string[] = [];
  for (const { label, text } of power.sections) {
    if (label === 'target') terms.takeAll(text);
    else if (label === '' || label === 'effect') body.push(terms.takeLeading(`${text.replace(/\.$/, '')}. `).trim());
    else if (label !== 'trigger' && label !== 'requirement') left.push(brief(`${label}: ${text}`));
  }
  const whole = body.filter((part) => part !== '').join(' ');
  const [crowd = ''] = (terms.shape.burst && /^(?:each ally|(?:all )?allies) in the burst /.exec(whole)) || [];
  if (crowd !== '') terms.takeAll(crowd.trim());
  const text = whole.slice(crowd.length);
  if (terms.unknown.length > 0) return unplayed(brief(terms.unknown[0]));
  const outcome = terms.trigger
    ? readReaction(power, terms, terms.trigger, text, kit)
    : readAction(power, terms, text, kit);
  return outcome.isPlayed ? played([...terms.left, ...outcome.left, ...left]) : outcome;
}

function readReaction(power: Power, terms: Terms, trigger: Trigger, text: string, kit: Kit): Outcome {
  const { burst, blast } = terms.shape;
  if ((burst ?? blast) && trigger.when !== 'mark_ignored') return unplayed('it gives no attack roll');
  const { effects, left } = readEffects(
    text.replace(RECHARGES_AND_USES, '@ uses $1'),
    kit,
    AIMED.includes(trigger.when) ? undefined : 'self',
  );
  // What is not understood in a reaction is often its price.
  if (effects.length === 0 || left.length > 0 || terms.friends || effects.some(({ attack }) => attack === ''))
    return unplayed();
  // Only a blow struck hand to hand is sure to leave its target within a melee range.
  const guard =
    terms.hasRange && !(terms.shape.range ?? burst ?? blast) ? bothGuards(terms.guard, { if: ['melee'] }) : terms.guard;
  return addTriggered(power, trigger, guard ?? terms.guard, effects, kit);
}

function readAction(power: Power, terms: Terms, text: string, kit: Kit): Outcome {
  const isUsable = isOnItsTurn(power.action) || (power.action === 'free' && power.use.use !== undefined);
  if (power.action !== undefined && !isUsable) return unplayed();
  const routine = readRoutine(power, terms, text, kit);
  if (routine) return routine;
  return isGuarded(terms.guard) || power.action === undefined ? unplayed() : readSupport(power, terms, text, kit);
}

/** Healing and boons, for itself or its allies. */
function readSupport(power: Power, { friends, shape, hasRange }: Terms, text: string, kit: Kit): Outcome {
  if (hasRange && !friends) return unplayed(/\d damage|\bthe target\b/.test(text) ? 'it gives no attack roll' : '');
  const { effects, left } = readEffects(text, kit, friends ? 'target' : 'self');
  const isOwn = effects.every(({ on, shift }) => (on ?? shift) !== undefined);
  const isPlain = effects.every((effect) => (effect.attack ?? effect.recharge) === undefined && !isGuarded(effect));
  // Tactics would never spend an action on a shift alone.
  if (effects.every(({ shift }) => shift !== undefined) || !isPlain || !(friends || isOwn)) return unplayed();
  const range = friends && (shape.burst ?? [shape.range ?? 1].flat()[0]);
  const own = friends ? effects : effects.map((effect) => trimmed({ ...effect, on: undefined }));
  kit.powers[kit.freeKey(power.name)] = trimmed({ ...useOf(power), target: friends, range, effects: own });
  return played([...left, ...(power.rechargesWhenBloodied ? ['its recharge'] : [])]);
}
