import {
  Chain,
  type Effect,
  Mode,
  Operation,
  Pool,
  type Power,
  Situation,
  type Trait,
  Trigger,
} from '../../../engine/program/power.js';
import type { Sheet } from '../../../engine/program/program.js';
import { attackNamedBy } from '../../../engine/rules/attack/free-attacks.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import type { Context } from '../context.js';
import { Cascades, effectsWithin } from './cascades.js';

/** One entry of a side, or its mount. */
export interface Fighter {
  readonly sheet: Sheet;
  readonly count: number;
  readonly at: KeyPath;
  readonly mount?: Fighter;
}

/** The most that one attack can set off: how many attacks, and how deep. */
interface Reach {
  readonly attacks: number;
  readonly depth: number;
}

const NOTHING: Reach = { attacks: 0, depth: 0 };
const MODES = Situation.Melee | Situation.Ranged | Situation.Area;
const MODE_FACTS = { [Mode.Melee]: Situation.Melee, [Mode.Ranged]: Situation.Ranged, [Mode.Area]: Situation.Area };

/** Refuses attacks that could set each other off for ever, or further than a trial will follow. */
export function refuseEndlessChains(context: Context, fighters: readonly Fighter[]): void {
  const grants = new Cascades(
    context.effects,
    context.house.finished(),
    ({ operation }) => operation === Operation.GrantAttack,
  );
  const known = new Map<Power, Reach>();
  const granted = new Map<Fighter, Reach>();
  const trail: Power[] = [];

  const ofAttack = (fighter: Fighter, power: Power): Reach => {
    const wrong = (cause: string): never => fault([...fighter.at, 'attacks', power.name], cause);
    const done = known.get(power);
    if (done) return done;
    if (trail.includes(power)) {
      const names = [...trail.slice(trail.indexOf(power)), power].map(({ name }) => name).join(', then ');
      wrong(`could set itself off for ever (${names}); move a step into a trait with "limit: round"`);
    }
    if (trail.length > Chain.Depth) wrong(TOO_DEEP);
    trail.push(power);
    const traits = fighter.sheet.reactions.filter((trait) => alwaysFollows(trait, power));
    const effects = [...[power, ...power.parts].flatMap(effectsOf), ...traits.flatMap((one) => one.effects)];
    const { attacks, depth } = ofEffects(fighter, effects);
    trail.pop();
    if (depth > Chain.Depth) wrong(TOO_DEEP);
    if (attacks > LIMITS.followUps) wrong(`sets off more than the limit of ${LIMITS.followUps} other attacks`);
    const reach = { attacks: attacks + 1, depth: depth + 1 };
    known.set(power, reach);
    return reach;
  };

  const ofEffects = (fighter: Fighter, effects: readonly Effect[]): Reach =>
    effects.reduce((sum, effect) => {
      const { attacks, depth } = ofEffect(fighter, effect);
      return { attacks: sum.attacks + attacks, depth: Math.max(sum.depth, depth) };
    }, NOTHING);

  const ofEffect = (fighter: Fighter, effect: Effect): Reach => {
    if (effect.operation === Operation.Attack) {
      const power = attackNamedBy(fighter.sheet, effect);
      return power === null ? NOTHING : ofAttack(fighter, power);
    }
    if (effect.operation === Operation.GrantAttack) return ofAllies(fighter);
    const own = ofEffects(fighter, effectsWithin(effect, context.effects));
    const times = grants.behind(effect);
    if (times === 0) return own;
    const { attacks, depth } = ofAllies(fighter);
    return { attacks: own.attacks + times * attacks, depth: Math.max(own.depth, depth) };
  };

  const ofAllies = (leader: Fighter): Reach => {
    const reach =
      granted.get(leader) ??
      fighters.reduce((most, ally) => {
        const { side, basic } = ally.sheet;
        if (side !== leader.sheet.side || basic === null || (ally === leader && ally.count === 1)) return most;
        const { attacks, depth } = ofAttack(ally, basic);
        return { attacks: Math.max(most.attacks, attacks), depth: Math.max(most.depth, depth) };
      }, NOTHING);
    granted.set(leader, reach);
    return reach;
  };

  for (const fighter of fighters) for (const power of fighter.sheet.attacks) ofAttack(fighter, power);

  // Whether these go too far depends on the dice.
  const markingSides = new Set<number>();
  let isLong = false;
  for (const fighter of fighters) {
    let depth = 0;
    for (const trait of fighter.sheet.reactions) {
      const isOwn = OWN_ATTACK.includes(trait.trigger);
      const actor = (trait.fromMount && fighter.mount) || fighter;
      const reach = isOwn || trait.trigger === Trigger.MarkIgnored ? ofEffects(actor, trait.effects) : NOTHING;
      if (isOwn && runsOut(trait)) depth += reach.depth;
      else if (!isOwn && !runsOut(trait) && reach.attacks > 0) markingSides.add(fighter.sheet.side);
    }
    isLong ||= depth > Chain.Depth;
  }
  if (isLong || markingSides.size > 1)
    context.notes.add(
      `Traits here could set off a chain of attacks over the limit of ${Chain.Depth} deep or ${Chain.Attacks} long; attacks past it are not made.`,
    );
}

const OWN_ATTACK = [Trigger.Attack, Trigger.Hit, Trigger.Miss, Trigger.Kill];

function runsOut({ roundBit, pool, immediate }: Trait): boolean {
  return roundBit !== 0 || pool !== Pool.Unlimited || immediate;
}

function effectsOf({ onHit, onMiss, effects, ownEffects, combos }: Power): Effect[] {
  return [...onHit, ...onMiss, ...effects, ...ownEffects, ...combos.flatMap((combo) => combo.effects)];
}

const TOO_DEEP = `is in a chain of attacks over the limit of ${Chain.Depth} deep`;

/** A trait with a limit runs out, a mount's trait is not set off by the mount, and a follow-up is never a charge. */
function alwaysFollows(trait: Trait, power: Power): boolean {
  // Each link of a chain of kills takes an enemy, so it ends.
  if (!OWN_ATTACK.includes(trait.trigger) || trait.trigger === Trigger.Kill || runsOut(trait) || trait.fromMount)
    return false;
  return (trait.requires & (Situation.Charge | Situation.Opportunity | (MODES & ~MODE_FACTS[power.mode]))) === 0;
}
