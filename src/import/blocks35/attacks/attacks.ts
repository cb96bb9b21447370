import { sum } from 'simple-statistics';
import { type Data, own, without } from '../../../scenario/data.js';
import { type Draft, WHOLE, written } from '../draft.js';
import { COUNT, countOf, DICE, diceOf, numberIn } from '../text/text.js';
import { readAttackLine, type Strike, withPairs } from './attack-line.js';
import { blowOf, supplyIn } from './blow.js';
import { addBlowInHold, addRake } from './holds.js';

/** One blow of a routine: an attack's name, with what differs from it here. */
type Step = string | Data;

const FULL_ATTACK = 'full attack';

/** Adds the attacks of the Attack and Full Attack rows, and the specials that change a routine. */
export function addAttacks(draft: Draft): void {
  const single = readAttackLine(draft.column.fields.attack ?? '');
  const full = withPairs(readAttackLine(draft.column.fields.fullAttack ?? ''), single);
  const armoury = new Armoury(draft);
  const volleys = single.routines.filter((routine) => countBlows(routine) > 1);
  for (const strike of single.routines.flat()) {
    // A single attack may leave its damage to the full attack.
    const effect = strike.effect || full.routines.flat().find(({ weapon }) => weapon === strike.weapon)?.effect;
    armoury.steps({ ...strike, effect: effect ?? '' });
  }
  const routines = new Map<string, Step[]>();
  const shots = full.routines
    .filter((routine) => routine.some(({ isRanged }) => !isRanged))
    .map((routine) => routine.filter(({ isRanged }) => isRanged));
  for (const routine of [...volleys, ...full.routines, ...shots]) {
    const steps = playableOf(
      draft,
      routine.flatMap((strike) => armoury.steps(strike)),
    );
    const key = JSON.stringify(steps);
    if (steps.length < 2 || routines.has(key)) continue;
    routines.set(key, steps);
    const action = volleys.includes(routine) ? 'standard' : undefined;
    const lead = attackOf(steps[0]);
    const name = action
      ? `${lead} volley`
      : draft.attacks.has(FULL_ATTACK)
        ? `${FULL_ATTACK} with ${lead}`
        : FULL_ATTACK;
    draft.addAttack(
      name,
      written({
        routine: steps,
        action,
        uses: volleysOf(draft, steps),
        rend: rendOf(draft, steps),
      }),
    );
  }
  for (const strike of full.routines.flat()) addFurtherBlows(draft, strike);
  markSecondaries(draft, [...routines.values()]);
  addPounce(draft, [...routines.values()][0] ?? [...draft.attacks.keys()].slice(0, 1), addRake(draft));
  addBlowInHold(draft);
  addFlurries(draft);
  addPowerfulCharge(draft);
  for (const piece of new Set([...single.unread, ...full.unread])) {
    draft.unmodelled.add(`the attack "${piece}", which could not be read`);
    draft.abilities.push({ name: piece, kind: 'attack', played: 'unmodelled' });
  }
}

/** A routine is all melee or all ranged, and has nothing that must be waited for. */
function playableOf(draft: Draft, steps: readonly Step[]): Step[] {
  const attack = (step: Step): Data => draft.attacks.get(attackOf(step)) ?? {};
  const isMelee = steps.some((step) => attack(step).range === undefined);
  return steps.filter((step) => {
    const fits = (attack(step).range === undefined) === isMelee && attack(step).cooldown === undefined;
    // A free action is taken beside the routine, and a limb that the reach row names brings the routine after it.
    const isBeside = attack(step).action === 'free' || (!fits && followWithMelee(draft, attackOf(step), steps));
    if (!fits && !isBeside && steps.length > 1) draft.unmodelled.add(`${attackOf(step)} as part of a full attack`);
    return fits;
  });
}

/** "1d4 quills" is one, and then a chance of each further one that makes every number as likely. */
function addFurtherBlows(draft: Draft, { weapon, rolledCount = '' }: Strike): void {
  const sides = numberIn(rolledCount, /^1d(\d)$/);
  const first = draft.attacks.get(weapon);
  if (!sides || !first || first.effects) return;
  const attack = draft.addAttack(`further ${weapon}`, { ...first, action: 'follow_up' });
  const more = (left: number): Data[] =>
    left < 2 ? [] : [written({ attack, check: { bonus: 0, dc: 1 + Math.round(20 / left) }, with: more(left - 1) })];
  draft.attacks.set(weapon, written({ ...first, effects: more(sides) }));
}

function followWithMelee(draft: Draft, limb: string, steps: readonly Step[]): boolean {
  const melee = steps.map(attackOf).filter((name) => draft.attacks.get(name)?.range === undefined);
  if (melee.length === 0 || !draft.column.fields.space?.includes(`with ${limb}`)) return false;
  const within = draft.attacks.get(melee[0])?.reach ?? '5 ft';
  const texts = draft.specials.map(({ name }) => draft.describe(name)).join(' ');
  const effects = melee.map((name) => {
    const edge = numberIn(texts, new RegExp(`draw in [^.]* ${name.replace(/\W/g, '.')} with a \\+(\\d+) attack bonus`));
    const usual = draft.attacks.get(name);
    if (!edge) return { attack: name };
    const attack = `${name} at its catch`;
    draft.attacks.set(attack, { ...usual, bonus: Number(usual?.bonus) + edge, action: 'follow_up' });
    return { attack };
  });
  draft.traits.set(
    `${melee[0]} after ${limb}`,
    written({ when: 'attack', if: 'ranged', within, limit: 'round', effects }),
  );
  return true;
}

/** "It can launch only twenty-four spikes in any 24-hour period." Nobody would shoot them singly. */
function volleysOf(draft: Draft, steps: readonly Step[]): number | undefined {
  const name = attackOf(steps[0]);
  const supply = supplyIn(draft.describe(name));
  if (supply === undefined) return undefined;
  draft.attacks.set(name, { ...draft.attacks.get(name), action: 'follow_up' });
  return Math.max(1, Math.floor(supply / steps.length));
}

/** Some rules treat apart a natural weapon that only ever follows another, at a lower bonus. */
function markSecondaries({ attacks }: Draft, routines: readonly Step[][]): void {
  const bonusOf = (step: Step): number => Number(own(step, 'bonus') ?? attacks.get(attackOf(step))?.bonus);
  for (const [name, attack] of attacks) {
    const lags = routines.flatMap((steps) =>
      steps.filter((step) => attackOf(step) === name).map((step) => bonusOf(step) < bonusOf(steps[0])),
    );
    if (attack.group === 'natural' && lags.length > 0 && lags.every(Boolean))
      attacks.set(name, { ...attack, secondary: true });
  }
}

function countBlows(routine: readonly Strike[]): number {
  return sum(routine.map(({ bonuses }) => bonuses.length));
}

function attackOf(step: Step): string {
  return typeof step === 'string' ? step : String(step.attack);
}

/** Makes each weapon an attack the first time that it is named, and accounts for it once. */
class Armoury {
  private readonly draft: Draft;
  private readonly keys = new Map<string, string | null>();
  private firstWeapon: string | undefined;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  steps(strike: Strike): Step[] {
    const { draft } = this;
    this.firstWeapon ??= strike.weapon;
    const { keys, isRough } = blowOf(draft, strike, strike.weapon === this.firstWeapon);
    const identity = JSON.stringify([strike.weapon, strike.isRanged, keys && without(keys, 'damage')]).replace(
      /"grab":\w+/,
      '',
    );
    const earlier = this.keys.get(identity);
    // Several of one limb can hold as many.
    if (earlier && keys && strike.bonuses.length > 1 && keys.hit)
      draft.attacks.set(earlier, { ...draft.attacks.get(earlier), hit: keys.hit });
    if (!this.keys.has(identity)) {
      const isOther = strike.isRanged && draft.attacks.has(strike.weapon);
      const name = isOther ? `thrown ${strike.weapon}` : strike.weapon;
      this.keys.set(identity, keys && draft.addAttack(name, written({ bonus: strike.bonuses[0], ...keys })));
      draft.abilities.push({ name, kind: 'attack', played: !keys ? 'unmodelled' : isRough ? 'in_part' : 'in_full' });
      const entry = `the attack ${name}${strike.effect && ` (${strike.effect.toLowerCase()})`}`;
      if (!keys) draft.unmodelled.add(entry);
      if (!keys) draft.bare.set(name, { bonus: strike.bonuses[0], entry });
    }
    const attack = this.keys.get(identity);
    if (!attack || !keys) return [];
    const usual = draft.attacks.get(attack);
    const damage = keys.damage === usual?.damage ? undefined : keys.damage;
    return strike.bonuses.map((listed) => {
      const bonus = listed === usual?.bonus ? undefined : listed;
      return bonus === undefined && damage === undefined ? attack : written({ attack, bonus, damage });
    });
  }
}

function rendOf(draft: Draft, steps: readonly Step[]): Data | undefined {
  const rend =
    draft.special('rend') ??
    draft.specials.find(({ name }) => /both claw attacks, it automatically hits/.test(draft.describe(name)));
  const text = draft.describe(rend?.name ?? 'rend');
  const damage = rend && DICE.exec(`${rend.text} ${text}`)?.[0];
  const weapon = text === '' ? 'claw' : /(?:both|two(?: or more)?) (?:of its )?([a-z]+?)s?\b/.exec(text)?.[1];
  const hits = steps.map(attackOf).filter((name) => weapon && name.endsWith(weapon));
  if (!rend || !damage || hits.length < 2) return undefined;
  draft.settle(rend, null);
  return { hits: hits[0], damage: diceOf(damage) };
}

/** A charge that ends in the whole routine, and in the rakes. */
function addPounce(draft: Draft, routine: readonly Step[], rakes: readonly Step[]): void {
  const pounce = draft.special('pounce');
  if (!pounce || routine.length === 0) return;
  draft.addAttack('pounce', { routine: [...routine, ...rakes], action: 'follow_up', charge: true });
  draft.settle(pounce, null);
}

/** "It can make four claw attacks instead of two, each with a +15 attack bonus", or "control up to four chains". */
function addFlurries(draft: Draft): void {
  for (const special of draft.unsettled()) {
    const text = draft.describe(special.name);
    const [, count, noun] =
      new RegExp(`(?:make|control up to) (${COUNT}) ([a-z]+?)(?: attacks|s within)`).exec(text) ?? [];
    if (!draft.attacks.has(noun)) continue;
    const usual = draft.attacks.get(noun) ?? {};
    const longer = numberIn(text, /length by up to (\d+) feet/);
    const reach = `${Number.parseInt(String(usual.reach ?? 5), 10) + (longer ?? 0)} ft`;
    const attack = longer ? draft.addAttack(`long ${noun}`, { ...usual, reach, action: 'follow_up' }) : noun;
    const step = written({ attack, bonus: numberIn(text, /([+-]\d+) attack bonus/) });
    const action = /standard action/.test(text) ? 'standard' : undefined;
    draft.addAttack(special.name, written({ routine: Array(countOf(count)).fill(step), action }));
    draft.settle(special, null);
  }
}

function addPowerfulCharge(draft: Draft): void {
  const special = draft.special('powerful charge');
  if (!special) return;
  const text = draft.describe(special.name);
  const damage = DICE.exec(`${special.text} ${text}`)?.[0];
  const melee = [...draft.attacks].filter(([, attack]) => attack.bonus !== undefined && !attack.range);
  const [, attack] =
    melee.find(([name]) => text.includes(name)) ?? melee.find(([name]) => name === 'gore') ?? melee[0] ?? [];
  if (damage && attack)
    draft.addAttack(special.name, { ...attack, damage: diceOf(damage), action: 'follow_up', charge: true });
  draft.settle(special, damage && attack ? null : WHOLE);
}
