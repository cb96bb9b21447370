import { HELD } from '../clauses/clauses.js';
import { isArea, isUnlimited, type Kit, type Outcome, played } from '../kit.js';
import { isOnItsTurn, type Power, useOf } from '../text/power.js';
import { guardFor } from '../triggers/answers.js';
import type { Effect, Use } from '../written.js';
import { SURE_HIT } from './traits.js';

// Abilities that put a creature in a passing state, which a stance then stands for. It can have only one such.

const IMAGES =
  /^@ gains a \+(\d+) bonus to (ac|all defences)\. (?:each time|whenever) an attack misses (?:@|it), the bonus (?:decreases|is reduced) by (\d+)$/;
const SURE = /^@ (?:automatically )?hits with (?:its|their) next ([\w ]+?) this turn$/;
const DOUSED = /^if @ is (?:doused|immersed|submerged) in water[\w ,]*, it loses the ([\w ]+) power \(save ends\)$/;
const BURROWS =
  /^(?:while in this stance, )?@ gains (?:burrow|a burrow speed of) \d+(?: \(earth glide\))?(?:\. this stance ends when| until) (?:@|it) (?:next )?(?:emerges|surfaces)(?: from [\w@/ ]+)?\.?$/;
/** Each step of a dwindling bonus is a stance. */
const MOST_STEPS = 5;

export function readState(power: Power, kit: Kit): Outcome | undefined {
  if (power.sections.length !== 1 || power.terms.length > 0 || kit.hasStance) return undefined;
  const text = power.sections[0].text.replace(/\.$/, '');
  if (power.action === undefined) return readDousing(power, text, kit);
  return isOnItsTurn(power.action) ? (readImages(power, text, kit) ?? readSureHit(power, text, kit)) : undefined;
}

/** It goes under with the move that follows its attack, and comes up with the next. */
export function addBurrowing(name: string, use: Use, kit: Kit): void {
  const under: Effect = {
    condition: 'out_of_reach',
    until: 'start_of_next_turn',
    if: ['bloodied'],
    unless_target: [...HELD, 'airborne', 'in_water'],
    after: [{ lose_action: ['move'] }],
  };
  kit.addPower(name, { ...use, action: 'move', provokes: true, effects: [under] });
}

export function readBurrowing({ name, action, use, terms, sections }: Power, kit: Kit): Outcome | undefined {
  if (!isOnItsTurn(action) || terms.length > 0 || sections.length !== 1 || !BURROWS.test(sections[0].text))
    return undefined;
  addBurrowing(name, use, kit);
  return played();
}

function readImages(power: Power, text: string, kit: Kit): Outcome | undefined {
  const [, most, what, step] = IMAGES.exec(text) ?? [];
  if (most === undefined || Number(most) > MOST_STEPS * Number(step)) return undefined;
  let lesser: Effect = { stance: kit.freeKey(`${power.name} spent`), until: 'start_of_next_turn' };
  // The least comes first, so that one miss takes one step.
  for (let bonus = Number(most) % Number(step) || Number(step); bonus <= Number(most); bonus += Number(step)) {
    const in_stance = kit.freeKey(`${power.name} ${bonus}`);
    kit.addTrait(power.name, { in_stance, [what === 'ac' ? 'ac' : 'defences']: bonus });
    kit.addTrait(`${power.name} fades`, { when: 'missed', in_stance, effects: [lesser] });
    lesser = { stance: in_stance, until: 'encounter' };
  }
  kit.powers[kit.freeKey(power.name, 'power')] = { ...useOf(power), effects: [lesser] };
  return played();
}

function readSureHit(power: Power, text: string, kit: Kit): Outcome | undefined {
  const name = SURE.exec(text)?.[1];
  const guard = name === undefined ? undefined : guardFor(name, kit);
  if (!guard) return undefined;
  const stance = kit.freeKey(power.name);
  kit.powers[stance] = { ...useOf(power), effects: [{ stance, until: 'start_of_next_turn', or_until: ['attacks'] }] };
  kit.addTrait(power.name, { ...guard, in_stance: stance, attack: SURE_HIT });
  return played();
}

/** The attack can still be made, so this plays only one that does all of its harm by its effects. */
function readDousing({ name }: Power, text: string, kit: Kit): Outcome | undefined {
  const attack = kit.attacks[kit.attackNamed(DOUSED.exec(text)?.[1] ?? '') ?? ''];
  if (!attack?.hit || attack.damage || attack.effects || isArea(attack) || !isUnlimited(attack)) return undefined;
  const stance = kit.freeKey(`${name} dry`);
  const dry: Effect[] = [{ stance, until: 'encounter' }];
  attack.hit = attack.hit.map((effect) => ({ ...effect, in_stance: stance }));
  kit.addTrait(`${name} start`, { when: 'fight_start', effects: dry });
  const wet: Effect = { stance: `${stance}_no_more`, until: 'save_ends', after: dry };
  for (const when of ['turn_start', 'would_hit']) kit.addTrait(name, { when, if_self: ['in_water'], effects: [wet] });
  return played();
}
