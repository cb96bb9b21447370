import { History } from '../../engine/program/condition.js';
import { Pool } from '../../engine/program/power.js';
import type { Sheet } from '../../engine/program/program.js';
import { lastPoolOf } from '../../engine/rules/effects/counters.js';
import { hitPointsLeft } from '../../engine/rules/health/health.js';
import { maxReserve } from '../../engine/rules/health/reserve.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import type { Estimate } from '../result.js';
import { wilson } from '../statistics/intervals.js';
import { Means } from './running-mean.js';

export const RESOURCES = ['hp', 'surges', 'reserve', 'dailies', 'actionPoints'] as const;
export type Resource = (typeof RESOURCES)[number];

/** What a fight costs one of the first side's riders and walkers. */
export interface HeroDetail {
  readonly name: string;
  readonly down: Estimate;
  /** What it brings to the fight. */
  readonly has: Readonly<Record<Resource, number>>;
  /** How much less it has when the fight ends. Hit points are counted as `cost` counts them, and the dead have none. */
  readonly spends: Readonly<Record<Resource, Estimate>>;
}

export class HeroCost {
  private readonly fight: Fight;
  private readonly hero: Creature;
  private readonly has: Record<Resource, number>;
  private readonly spent = new Means(RESOURCES);
  private downs = 0;

  constructor(fight: Fight, hero: Creature) {
    const { sheet } = hero;
    this.fight = fight;
    this.hero = hero;
    this.has = {
      hp: sheet.hp + lastPoolOf(fight, hero),
      surges: sheet.surges,
      reserve: maxReserve(fight, hero),
      dailies: dailyUses(sheet),
      actionPoints: Math.min(sheet.actionPoints, sheet.hero ? 1 : Infinity),
    };
  }

  /** Before the aftermath, where rest and cures would blur the cost. */
  endFighting(): void {
    const { fight, hero, has, spent } = this;
    spent.add('hp', has.hp - (hero.isDead ? 0 : hitPointsLeft(fight, hero)));
    spent.add('surges', has.surges - hero.surges);
    spent.add('reserve', has.reserve - hero.reserve);
    spent.add('dailies', hero.dailiesSpent);
    spent.add('actionPoints', Math.min(has.actionPoints, hero.sheet.actionPoints - hero.actionPoints));
  }

  endFight(): void {
    this.spent.endFight();
    if ((this.hero.history & History.Down) !== 0) this.downs++;
  }

  detail(fights: number): HeroDetail {
    const { hero, has, spent, downs } = this;
    return { name: hero.sheet.name, down: wilson(downs, fights), has, spends: spent.over(fights, has) };
  }
}

function dailyUses({ attacks, supports, pools }: Sheet): number {
  const daily = [...attacks, ...supports].filter((power) => power.daily && power.pool !== Pool.Unlimited);
  return [...new Set(daily.map(({ pool }) => pool))].reduce((sum, pool) => sum + pools[pool], 0);
}
