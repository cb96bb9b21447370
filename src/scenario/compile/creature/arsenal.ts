import { fixed } from '../../../engine/dice/expression.js';
import { Cause } from '../../../engine/program/condition.js';
import {
  Action,
  Aim,
  Duration,
  type Move,
  Operation,
  type Power,
  Resolution,
  Stat,
} from '../../../engine/program/power.js';
import { fault, type KeyPath } from '../../problem.js';
import { type AttackSpec, isArea, PACES, type PowerSpec, TIMINGS, type Usage } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';
import { type Context, keywordBits } from '../context.js';
import { addEffect, compileEffects, ownerOf } from '../effects/effects.js';
import { compileAttack, fullAttack } from './attacks.js';
import { DEFENCE_KEYS, power } from './power.js';
import { compileRoutine } from './routines.js';

const ACTIONS: Record<NonNullable<Usage['action']>, Action> = {
  standard: Action.Standard,
  move: Action.Move,
  minor: Action.Minor,
  free: Action.Free,
  full_round: Action.FullRound,
  follow_up: Action.Never,
};

/** Compiles the attacks and powers of one stat block, and counts out their pools of uses. */
export class Arsenal {
  readonly pools: number[];
  private readonly context: Context;
  private readonly block: StatBlock;
  private readonly at: KeyPath;

  constructor(context: Context, block: StatBlock, at: KeyPath) {
    this.context = context;
    this.block = block;
    this.at = at;
    // Spell slots come first, so a spell's level gives its pool.
    this.pools = [...block.slots];
  }

  addPool(uses: number): number {
    return this.pools.push(uses) - 1;
  }

  /** In file order, which `attack` effects rely on, and then the full attacks. */
  attacks(): Power[] {
    const specs = Object.entries(this.block.attacks);
    const atOf = (name: string): KeyPath => [...this.at, 'attacks', name];
    const usages = new Map<string, Partial<Power>>();
    const usageOf = (name: string, spec: AttackSpec): Partial<Power> => {
      const { shares_with: other } = spec;
      if (other !== undefined && !usages.has(other))
        fault([...atOf(name), 'shares_with'], 'must name an earlier attack');
      if (
        other !== undefined &&
        (spec.use ?? spec.uses ?? spec.recharge ?? spec.cooldown ?? spec.slot ?? spec.action) !== undefined
      )
        fault(
          [...atOf(name), 'shares_with'],
          "takes the other attack's action and uses, so it can have none of its own",
        );
      const usage = (other !== undefined && usages.get(other)) || this.usageOf(spec, atOf(name));
      usages.set(name, usage);
      return spec.move ? { ...usage, move: this.moveOf(spec, spec.move, [...atOf(name), 'move']) } : usage;
    };
    const singles = new Map(
      specs.flatMap(([name, spec]) =>
        spec.routine
          ? []
          : [[name, compileAttack(this.context, this.block, name, usageOf(name, spec), atOf(name))] as const],
      ),
    );
    const attacks = specs.map(
      ([name, spec]) =>
        singles.get(name) ?? compileRoutine(this.context, this.block, singles, name, usageOf(name, spec), atOf(name)),
    );
    return [
      ...attacks,
      ...specs.flatMap(([, spec], index) =>
        spec.routine ? [] : fullAttack(this.context, this.block, attacks[index], spec),
      ),
    ];
  }

  supports(): Power[] {
    const usages = new Map<string, Partial<Power>>();
    return Object.entries(this.block.powers).map(([name, spec]) => {
      const at = [...this.at, 'powers', name];
      const usage =
        spec.shares_with === undefined ? this.usageOf(spec, at) : sharedUsage(spec, usages.get(spec.shares_with), at);
      usages.set(name, usage);
      return this.support(name, spec, usage, at);
    });
  }

  secondWind(): Power {
    const { context } = this;
    const amount = fixed(context.rules.heal.surge.second_wind_defences);
    const guard = { stat: Stat.Defences, amount, duration: Duration.SourceTurnStart };
    return power('second wind', {
      aim: Aim.Self,
      pool: this.addPool(1),
      effects: [addEffect(context, 'second wind', Operation.Heal, { spendsSurge: true })],
      ownEffects: [addEffect(context, 'second wind', Operation.Modifier, guard)],
    });
  }

  /** The attack that a poisoned weapon makes, and the action that poisons it. */
  poison(): { attack: Power; coatings: Power[] } | null {
    const { context } = this;
    const spec = this.block.poison;
    const at = [...this.at, 'poison'];
    if (!spec || !context.plays('poison.weapon', at)) return null;
    if (spec.hit.length === 0) fault([...at, 'hit'], 'needs at least one effect');
    const owner = { label: spec.name, attacks: [], cause: Cause.Poison, rule: 'poison.weapon' };
    // Where Fortitude is a save bonus, the victim saves against 10 plus the poison's bonus.
    const isRolled = spec.vs === 'ac' || context.rules.check.defences.enabled;
    const attack = power(spec.name, {
      keywords: keywordBits(['poison']),
      action: Action.Never,
      resolution:
        spec.bonus === undefined ? Resolution.Automatic : isRolled ? Resolution.AttackRoll : Resolution.TargetSaves,
      bonus: (spec.bonus ?? 0) + (isRolled ? 0 : 10),
      defence: DEFENCE_KEYS.indexOf(spec.vs),
      onHit: compileEffects(context, owner, spec.hit, [...at, 'hit']),
    });
    const coat = addEffect(context, spec.name, Operation.CoatWeapon, {});
    const coatings =
      spec.doses === 0
        ? []
        : [power(`a dose of ${spec.name}`, { aim: Aim.Self, pool: this.addPool(spec.doses), effects: [coat] })];
    return { attack, coatings };
  }

  firstAid(): Power {
    const { injury, dying } = this.context.rules;
    return power('first aid', {
      aim: Aim.Ally,
      provokes: injury.tending.enabled || dying.first_aid.provokes,
      effects: [addEffect(this.context, 'first aid', Operation.FirstAid, {})],
    });
  }

  private moveOf(spec: AttackSpec, { up_to, by, attack }: NonNullable<AttackSpec['move']>, at: KeyPath): Move {
    const first = spec.routine?.[0];
    const { range } = this.block.attacks[typeof first === 'object' ? first.attack : (first ?? '')] ?? spec;
    if (isArea(spec) && !range) fault(at, 'cannot be given for an area that starts at its user');
    if (attack !== 'last' && range) fault([...at, 'attack'], 'needs a melee attack');
    if (attack === 'trampling' && by === 'fly') fault([...at, 'by'], 'cannot be "fly" for a trample');
    if (spec.charge) fault(at, 'cannot be given with "charge"');
    const squares = this.context.squares(up_to, [...at, 'up_to'], 1);
    const sweeps = attack === 'each_in_reach';
    return { squares, pace: PACES.indexOf(by), timing: TIMINGS.indexOf(sweeps ? 'in_passing' : attack), sweeps };
  }

  private support(name: string, spec: PowerSpec, usage: Partial<Power>, at: KeyPath): Power {
    const { context } = this;
    const cause = spec.spell ? Cause.Spell : undefined;
    const owner = Object.assign(ownerOf(name, this.block), {
      attacks: [],
      isSupport: true,
      action: ACTIONS[spec.action],
      cause,
    });
    const effects = compileEffects(context, owner, spec.effects, [...at, 'effects']);
    if (effects.length === 0) fault([...at, 'effects'], 'needs at least one effect');
    if (spec.target === 'allies' && !spec.range)
      fault([...at, 'range'], 'is missing: it says which allies are reached');
    return power(name, {
      ...usage,
      aim: { self: Aim.Self, ally: Aim.Ally, allies: Aim.Allies }[spec.target],
      bands: [spec.range ? context.squares(spec.range, [...at, 'range'], 1) : 1],
      spell: spec.spell,
      provokes: spec.provokes ?? (spec.spell && context.rules.attack.opportunity.casting_provokes),
      effects,
    });
  }

  /** A spell of some level takes a slot of that level, if its caster has one and nothing else limits it. */
  private usageOf(spec: Usage, at: KeyPath): Partial<Power> {
    const { spell_level: level = 0, use, uses, recharge, cooldown } = spec;
    const isSlotted = level > 0 && this.block.slots.length > 0 && (use ?? uses ?? recharge ?? cooldown) === undefined;
    return { spellLevel: spec.slot ?? level, ...this.costOf(isSlotted ? { slot: level, ...spec } : spec, at) };
  }

  private costOf(spec: Usage, at: KeyPath): Partial<Power> {
    const use = spec.use ?? (spec.recharge ? 'recharge' : spec.uses ? 'encounter' : 'at_will');
    const action = ACTIONS[spec.action ?? (spec.routine ? 'full_round' : 'standard')];
    if (spec.cooldown) {
      if (use !== 'at_will' || spec.slot)
        fault([...at, 'cooldown'], 'cannot be given with use, uses, recharge or slot');
      return { action, pool: this.addPool(1), cooldown: this.context.readable(spec.cooldown, [], [...at, 'cooldown']) };
    }
    if (spec.slot !== undefined) {
      if (use !== 'at_will') fault([...at, 'slot'], 'cannot be given with use, uses or recharge');
      if (spec.slot > this.block.slots.length)
        fault([...at, 'slot'], `needs the creature's "slots" to reach level ${spec.slot}`);
      return { action, pool: spec.slot - 1 };
    }
    if ((use === 'recharge') !== (spec.recharge !== undefined)) {
      fault([...at, 'recharge'], use === 'recharge' ? 'is missing' : 'needs "use: recharge"');
    }
    if (spec.uses !== undefined && use !== 'encounter' && use !== 'daily')
      fault([...at, 'uses'], 'is for encounter and daily powers');
    if (use === 'at_will' && action === Action.Free)
      fault([...at, 'action'], 'cannot be free and unlimited: the turn would never end');
    if (use === 'at_will') return { action };
    return { action, pool: this.addPool(spec.uses ?? 1), recharge: spec.recharge, daily: use === 'daily' };
  }
}

/** A power that draws on another's uses keeps its own action. */
function sharedUsage(spec: PowerSpec, other: Partial<Power> | undefined, at: KeyPath): Partial<Power> {
  if (other?.pool === undefined) fault([...at, 'shares_with'], 'must name an earlier power of limited use');
  if ((spec.use ?? spec.uses ?? spec.recharge ?? spec.cooldown ?? spec.slot) !== undefined)
    fault([...at, 'shares_with'], "takes the other power's uses, so it can have none of its own");
  return { ...other, action: ACTIONS[spec.action] };
}
