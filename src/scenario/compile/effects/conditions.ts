import { Condition, type ConditionRow } from '../../../engine/program/condition.js';
import { Defence, Mode } from '../../../engine/program/power.js';
import { type ConditionSettings, LIMIT_NAMES, PLAIN_CONDITION } from '../../../engine/rulebook/combat.js';
import type { RuleId, RuleSet } from '../../../engine/rulebook/rule-set.js';
import { snakeCase } from '../../../engine/rulebook/setting.js';
import { Memo } from '../../data.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath, suggest } from '../../problem.js';

interface Entry {
  readonly name: string;
  readonly rule: RuleId;
  readonly settings: ConditionSettings;
}

const SPELLINGS: Readonly<Record<string, string>> = { immobilized: 'immobilised', paralyzed: 'paralysed' };

/** Gives each condition that a scenario uses a bit. The rules' own come first, in the order of Condition. */
export class ConditionTable {
  private readonly rules: RuleSet;
  private readonly entries: Entry[];
  private readonly shared: Shared;
  private readonly watchers: { readonly name: string; readonly take: (bit: number) => void }[] = [];

  constructor(rules: RuleSet) {
    this.rules = rules;
    this.shared = sharedFor(rules);
    this.entries = [...this.shared.own];
  }

  spelling(written: string): string {
    const spelled = snakeCase(written);
    return Object.hasOwn(SPELLINGS, spelled) && !Object.hasOwn(this.rules.condition.effects.table, spelled)
      ? SPELLINGS[spelled]
      : spelled;
  }

  bitOf(written: string, at: KeyPath): number {
    const { table } = this.rules.condition.effects;
    const name = this.spelling(written);
    if (name === 'flat_footed' && this.rules.turn.flat_footed.enabled) return Condition.FlatFooted;
    if (!Object.hasOwn(table, name))
      fault(at, `these rules have no condition "${written}"${suggest(name, Object.keys(table))}`);
    const index = this.entries.findIndex((entry) => entry.name === name);
    if (index >= 0) return 1 << index;
    if (this.entries.length - this.shared.own.length === LIMITS.conditions) {
      fault(at, `one fight is over the limit of ${LIMITS.conditions} different conditions`);
    }
    const bit = 1 << (this.entries.push(fromTable(this.rules, name)) - 1);
    for (const watcher of this.watchers) if (watcher.name === name) watcher.take(bit);
    return bit;
  }

  /** Whether the rules have it, and nothing has used it so far. */
  isUnused(written: string): boolean {
    const name = this.spelling(written);
    return Object.hasOwn(this.rules.condition.effects.table, name) && !this.entries.some((one) => one.name === name);
  }

  /** Hands over the bit of a condition now, or if it is unused, once it gets one. */
  watch(written: string, take: (bit: number) => void): void {
    if (this.isUnused(written)) this.watchers.push({ name: this.spelling(written), take });
    else take(this.bitOf(written, []));
  }

  rows(): ConditionRow[] {
    const added = this.entries.slice(this.shared.own.length).map(({ name }) => name);
    return this.shared.rows.get(added.join('.'), () => this.makeRows());
  }

  private makeRows(): ConditionRow[] {
    const ladders = this.rules.condition.effects.worst_of_ladder_only;
    return this.entries.map(({ name, rule, settings }) => ({
      name,
      rule,
      attack: [settings.melee_attack, settings.ranged_attack, 0].map((value) => settings.attack + value),
      defence: [Mode.Melee, Mode.Ranged, Mode.Area].flatMap((mode) =>
        defencesAgainst(settings, mode, this.rules.attack.roll.usual_defence),
      ),
      distantDefence: settings.distant_defences,
      saves: settings.saves,
      damage: settings.damage,
      resist: settings.resist,
      topSpeed: settings.top_speed,
      limits: settings.limits.reduce((bits, limit) => bits | (1 << LIMIT_NAMES.indexOf(limit)), 0),
      supersedes: this.entries.reduce(
        (bits, other, index) => (ladders && settings.supersedes.includes(other.name) ? bits | (1 << index) : bits),
        0,
      ),
    }));
  }
}

/** What every fight under one rule set has in common, so that a sweep works it out once. */
interface Shared {
  readonly own: readonly Entry[];
  readonly rows: Memo<ConditionRow[]>;
}

const sharedByRules = new WeakMap<RuleSet, Shared>();

function sharedFor(rules: RuleSet): Shared {
  const shared = sharedByRules.get(rules) ?? { own: ownEntries(rules), rows: new Memo<ConditionRow[]>() };
  sharedByRules.set(rules, shared);
  return shared;
}

function ownEntries(rules: RuleSet): Entry[] {
  const { move, attack, mount, flight } = rules;
  const own = (name: string, rule: RuleId, settings: Partial<ConditionSettings>): Entry => ({
    name,
    rule,
    settings: { ...PLAIN_CONDITION, ...settings },
  });
  const { penalty: bareback } = mount.no_saddle;
  return [
    ...['prone', 'unconscious', 'marked', 'surprised'].map((name) => fromTable(rules, name)),
    own('flat-footed', 'turn.flat_footed', {}),
    own('disabled', 'dying.disabled', { limits: ['one_action', 'half_speed'] }),
    own('squeezing', 'move.squeeze', {
      attack: move.squeeze.attack,
      ac: move.squeeze.ac,
      limits: move.squeeze.grants_advantage ? ['grants_advantage'] : [],
    }),
    own('charging', 'attack.charge', { ac: attack.charge.ac }),
    own('bareback', 'mount.no_saddle', { attack: bareback, ac: bareback, ref: bareback }),
    own('confined', 'mount.confined', { attack: mount.confined.penalty, defences: mount.confined.penalty }),
    own('ridden without Mounted Combat', 'mount.feat', { attack: mount.feat.penalty }),
    own('airborne', 'flight.move', {}),
    own('clumsy', 'flight.clumsy', { attack: flight.clumsy.penalty, defences: flight.clumsy.penalty }),
    own('climbing', 'move.terrain', { limits: [rules.attack.advantage.enabled ? 'grants_advantage' : 'loses_dex'] }),
    own('in the water', 'water.attacks', {}),
  ];
}

function fromTable(rules: RuleSet, name: string): Entry {
  const { enabled, table } = rules.condition.effects;
  return { name, rule: 'condition.effects', settings: (enabled && table[name]) || PLAIN_CONDITION };
}

function defencesAgainst(settings: ConditionSettings, mode: Mode, usual: 'ac' | 'ref'): number[] {
  const all = settings.defences + [settings.melee_defences, settings.ranged_defences, 0][mode];
  const defences = [all, all, all, all];
  // Where weapons are aimed at Reflex, so is whatever would have changed AC.
  defences[usual === 'ac' ? Defence.Ac : Defence.Reflex] += usual === 'ac' || settings.ref === 0 ? settings.ac : 0;
  defences[Defence.Reflex] += settings.ref + (mode === Mode.Melee ? settings.melee_ref : 0);
  return defences;
}
