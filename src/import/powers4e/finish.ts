import { addBurrowing } from './abilities/states.js';
import { bothGuards } from './clauses/guards.js';
import { isArea, type Kit, needsGrab } from './kit.js';
import { type Effect, trimmed } from './written.js';

// What can be settled only once all of a creature's powers have been read.

export function finish(kit: Kit): void {
  if (kit.body.burrow > 0) addBurrowing('Go under', {}, kit);
  joinStances(kit);
  reachTheHeld(kit);
  guardLast(kit);
  if (kit.declared?.length) {
    const lapse = kit.declared.map(({ tag }): Effect => ({ untag: tag }));
    kit.addTrait('Declaration', { when: 'turn_end', effects: [...lapse, { one_of: kit.declared }] });
  }
}

/** Tactics would take the same stance every time, so dice choose among those that would do some good. */
function joinStances(kit: Kit): void {
  if (kit.stances.length < 2) return;
  const one_of = kit.stances.flatMap((key) => kit.powers[key].effects);
  for (const key of kit.stances) delete kit.powers[key];
  kit.addPower('Stances', { action: 'minor', cooldown: 1, effects: [{ one_of }] });
}

/** Tactics spend a move action on a boon before they think of walking, so one that only protects waits for the attack. */
function guardLast({ attacks, powers }: Kit): void {
  const protects = ({ temporary_hp, resist, modifier }: Effect): boolean =>
    (temporary_hp ?? resist ?? modifier?.ac ?? modifier?.defences) !== undefined && !modifier?.attack;
  for (const { action, effects } of Object.values(powers))
    if (action === 'move' && effects.some(protects) && effects.every((one) => protects(one) || one.shift))
      for (const effect of effects) effect.unless = [...(effect.unless ?? []), 'standard_left'];
  // One that lasts through its next turn waits too, and for any attack that a hit has opened the way to.
  const sequels = Object.values(attacks).flatMap(({ if_self_tagged = [] }) => if_self_tagged);
  for (const { action, effects } of Object.values(powers))
    if (action === 'move' && effects.every(({ tag, until }) => tag && until === 'end_of_next_turn'))
      for (const effect of effects)
        Object.assign(effect, bothGuards(effect, trimmed({ unless: ['standard_left'], unless_self_tagged: sequels })));
}

/** An attack on whoever it holds reaches as far as the hold, and knows a hold that a save ends. */
function reachTheHeld({ attacks }: Kit): void {
  const all = Object.values(attacks);
  const grabs = all.filter(({ hit }) => hit?.some(({ grab }) => grab));
  const reach = Math.max(1, ...grabs.map((one) => one.reach ?? (one.range ? 1 : (one.burst ?? 1))));
  const isLoose = grabs.length === 0 && all.some(({ hit }) => hit?.some(({ condition }) => condition === 'grabbed'));
  for (const attack of all.filter(needsGrab)) {
    if (isLoose) attack.if_target = ['grabbed'];
    if (attack.automatic && reach > 1 && attack.range === undefined && !isArea(attack)) attack.reach ??= reach;
  }
}
