import { sum } from 'simple-statistics';
import { type Data, own, without } from '../../scenario/data.js';
import { readAttackLine, type Strike } from './attack-line.js';
import { blowOf } from './blow.js';
import { type Draft, WHOLE, written } from './draft.js';
import { COUNT, countOf, DICE, diceOf, numberIn } from './text.js';

/** One blow of a routine: an attack's name, with what differs from it here. */
type Step = string | Data;

const FULL_ATTACK = 'full attack';

/** Adds the attacks of the Attack and Full Attack rows, and the specials that change a routine. */
export function addAttacks(draft: Draft): void {
  const single = readAttackLine(draft.column.fields.attack ?? '');
  const full = readAttackLine(draft.column.fields.fullAttack ?? '');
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
    draft.addAttack(name, written({ routine: steps, action, rend: rendOf(draft, steps) }));
  }
  markSecondaries(draft, [...routines.values()]);
  addPounce(draft, [...routines.values()][0] ?? [...draft.attacks.keys()].slice(0, 1));
  addRakeInGrapple(draft);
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
    if (!fits && steps.length > 1) draft.unmodelled.add(`${attackOf(step)} as part of a full attack`);
    return fits;
  });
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
      if (!keys) draft.unmodelled.add(`the attack ${name}${strike.effect && ` (${strike.effect.toLowerCase()})`}`);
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
  const rend = draft.special('rend');
  const text = draft.describe('rend');
  const damage = rend && DICE.exec(`${rend.text} ${text}`)?.[0];
  const weapon = text === '' ? 'claw' : /(?:both|two(?: or more)?) (?:of its )?([a-z]+?)s?\b/.exec(text)?.[1];
  const hits = steps.map(attackOf).filter((name) => weapon && name.endsWith(weapon));
  if (!rend || !damage || hits.length < 2) return undefined;
  draft.settle(rend, null);
  return { hits: hits[0], damage: diceOf(damage) };
}

/** A charge that ends in the whole routine, and in the rakes. */
function addPounce(draft: Draft, routine: readonly Step[]): void {
  const pounce = draft.special('pounce');
  if (!pounce || routine.length === 0) return;
  const rake = draft.special('rake');
  const text = draft.describe('rake');
  const bonus = numberIn(text, /attack bonus ([+-]\d+)/i);
  const damage = DICE.exec(`${rake?.text} ${text}`)?.[0];
  const steps = [...routine];
  if (rake && bonus !== undefined && damage) {
    const claw = draft.attacks.get('claw') ?? {};
    const keys = { bonus, damage: diceOf(damage), type: ['piercing', 'slashing'], reach: claw.reach, group: 'natural' };
    const name = draft.addAttack('rake', written({ ...keys, counts_as: claw.counts_as, action: 'follow_up' }));
    steps.push(...Array(countOf(new RegExp(`^(${COUNT}) claws`, 'i').exec(text)?.[1] ?? '2')).fill(name));
    draft.settle(rake, null);
  }
  draft.addAttack('pounce', { routine: steps, action: 'follow_up', charge: true });
  draft.settle(pounce, null);
}

/** Two more claws at whoever it holds, once in a round. */
function addRakeInGrapple(draft: Draft): void {
  const rake = draft.special('rake');
  if (!rake || !draft.special('improved grab')) return;
  const text = draft.describe('rake');
  const bonus = numberIn(text, /attack bonus ([+-]\d+)/i) ?? [...draft.attacks.values()][0]?.bonus;
  const damage = DICE.exec(`${rake.text} ${text}`)?.[0];
  if (bonus === undefined || !damage) return;
  if (!draft.attacks.has('rake'))
    draft.addAttack('rake', {
      bonus,
      damage: diceOf(damage),
      type: ['piercing', 'slashing'],
      group: 'natural',
      action: 'follow_up',
    });
  const effects = [{ attack: 'rake' }, { attack: 'rake' }];
  draft.traits.set('rake', { when: 'attack', if_target: 'grabbed_by_me', unless: 'charge', limit: 'round', effects });
  draft.settle(rake, null);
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
