import { CAUSE_NAMES, Cause } from '../../engine/program/condition.js';
import type { Power } from '../../engine/program/power.js';
import type { Sheet } from '../../engine/program/program.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Blame } from '../../engine/state/log.js';
import type { Estimate } from '../result.js';
import { Means } from './running-mean.js';

const FIGURES = ['uses', 'damage', 'healing', 'downs', 'kills'] as const;
type Figure = (typeof FIGURES)[number];

/**
 * What one power did, as means for a fight. An attack is used once for each strike at each target. Damage, downs and kills
 * count the other sides only. With no owner it is a fall, a hazard or a stray blow, and counts the first side only.
 */
export interface Contribution extends Readonly<Record<Figure, Estimate>> {
  readonly owner: string | null;
  readonly side: number | null;
  readonly power: string;
  /** It stands for the falls that the power's pushes, pulls and slides led to. */
  readonly isFall: boolean;
}

interface Entry {
  readonly owner: Sheet | null;
  readonly power: string;
  readonly isFall: boolean;
  readonly means: Means<Figure>;
}

/** "orc 2" is one of the orcs, and "orc 2's wolf" one of their wolves. */
export function kindOf({ name }: Sheet): string {
  return name.replace(/ \d+(?=$|'s )/, '');
}

/** Credits damage, healing and knock-outs to the powers behind them. */
export class Contributions {
  private readonly entries = new Map<string, Entry>();
  private readonly lastBlows = new Map<Creature, { readonly entry: Entry | null; readonly cause: Cause }>();

  use(user: Creature, power: Power): void {
    this.entry(user.sheet, power.name).means.add('uses', 1);
  }

  damage(target: Creature, amount: number, cause: Cause, blame: Blame | null): void {
    const entry = this.culprit(target, cause, blame);
    entry?.means.add('damage', amount);
    // One who strains a wound dies of the blow that made it.
    if (blame === null && this.lastBlows.get(target)?.cause === cause && cause !== Cause.Fall) return;
    this.lastBlows.set(target, { entry, cause });
  }

  afflict(blame: Blame): void {
    this.damage(blame.target, 0, blame.target.cause, blame);
  }

  healing(amount: number, blame: Blame | null): void {
    if (blame !== null) this.entry(blame.source.sheet, blame.label).means.add('healing', amount);
  }

  /** Harm that nobody is behind, such as drowning, goes by its cause. */
  credit(creature: Creature, figure: 'downs' | 'kills'): void {
    const blow = this.lastBlows.get(creature);
    const entry = blow?.cause === creature.cause ? blow.entry : this.culprit(creature, creature.cause, null);
    entry?.means.add(figure, 1);
  }

  endFight(): void {
    for (const { means } of this.entries.values()) means.endFight();
    this.lastBlows.clear();
  }

  contributions(fights: number): Contribution[] {
    return [...this.entries.values()].map(({ owner, power, isFall, means }) => ({
      isFall,
      owner: owner && kindOf(owner),
      side: owner?.side ?? null,
      power,
      ...means.over(fights),
    }));
  }

  private culprit(target: Creature, cause: Cause, blame: Blame | null): Entry | null {
    if (blame !== null && blame.source.sheet.side !== target.sheet.side)
      return this.entry(blame.source.sheet, blame.label, blame.isFall);
    if (target.sheet.side !== 0) return null;
    if (blame === null || blame.isFall) return this.entry(null, CAUSE_NAMES[cause]);
    // A hazard's effects come from its victim.
    return this.entry(null, blame.source === target ? blame.label : 'friendly fire');
  }

  private entry(owner: Sheet | null, power: string, isFall = false): Entry {
    const key = owner === null ? `.${power}` : `${owner.side}.${kindOf(owner)}.${isFall}.${power}`;
    const entry = this.entries.get(key) ?? { owner, power, isFall, means: new Means(FIGURES) };
    this.entries.set(key, entry);
    return entry;
  }
}
