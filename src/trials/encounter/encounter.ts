import { Cause, Health, History } from '../../engine/program/condition.js';
import { Trigger } from '../../engine/program/power.js';
import { Goal, isPrincipal, Style } from '../../engine/program/program.js';
import { markTimeForAll } from '../../engine/rules/effects/events.js';
import { endTimedEffects } from '../../engine/rules/effects/lasting.js';
import { rejoin, setHealth } from '../../engine/rules/health/health.js';
import { noteLastingHarm, retireIfMaimed } from '../../engine/rules/health/lasting-harm.js';
import { finishFalling } from '../../engine/rules/movement/flight.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { heroesOf, Settled, Stage } from '../../engine/state/fight.js';
import { Cost } from '../cost.js';
import { ABSENT, MOST_OBSERVED, type Trial } from '../job.js';
import { COST_SCALE, EncounterMetric, METRICS } from '../metrics.js';
import type { RecoveryTrial } from '../recovery.js';
import { Aftermath } from './aftermath.js';
import { PowersSpent } from './powers-spent.js';
import { Rounds } from './rounds.js';
import { Sickbed } from './sickbed.js';

/** One fight, from initiative to the end of its aftermath. */
export class EncounterTrial implements Trial {
  readonly fight: Fight;
  readonly rounds: Rounds;
  private readonly aftermath: Aftermath;
  /** The first side's riders and walkers. */
  private readonly party: readonly Creature[];
  /** Those of them whose fate is told. */
  private readonly heroes: readonly Creature[];
  private readonly sickbed: Sickbed;
  private readonly cost: Cost;
  private readonly powers: PowersSpent;
  /** Takes the place of the aftermath, in a fight that is played only to see who drops first. */
  private readonly recovery: RecoveryTrial | null;
  private readonly unused = new Int32Array(METRICS.encounter.length);

  constructor(fight: Fight, recovery: RecoveryTrial | null = null) {
    this.recovery = recovery;
    this.fight = fight;
    this.rounds = new Rounds(fight);
    this.rounds.endsAtFirstDrop = recovery !== null;
    this.aftermath = new Aftermath(fight);
    this.party = fight.creatures[0].allies.filter((creature) => isPrincipal(creature.sheet));
    this.heroes = heroesOf(fight);
    this.sickbed = new Sickbed(fight, this.party);
    this.powers = new PowersSpent(this.heroes);
    this.cost = new Cost(fight, this.heroes);
  }

  play(trial: number, observed: Int32Array): void {
    const { fight } = this;
    fight.beginTrial(trial);
    if (this.recovery !== null) {
      this.fightOut(this.unused);
      this.recovery.followFirstDropped(trial, observed);
      return;
    }
    this.fightOut(observed);
    observed[EncounterMetric.powers_spent] = this.powers.share(COST_SCALE);
    observed[EncounterMetric.unresolved] = this.aftermath.play() ? 0 : 1;
    if (fight.program.diseases.length > 0) this.sickbed.play(observed);
    for (const creature of this.party) retireIfMaimed(fight, creature);
    if (fight.program.objective?.goal === Goal.Protect) this.judgeTheWard(observed);
    this.observeParty(observed);
  }

  /** From initiative to the last blow, in a trial that has been begun. */
  fightOut(observed: Int32Array): void {
    const { fight } = this;
    this.rounds.begin();
    this.rounds.playOut();
    const ending = fight.stage;
    if (fight.board !== null) for (const creature of fight.creatures) finishFalling(fight, creature);
    const won = fight.isWonBy(0);
    const isBeaten = !won && fight.sidesStanding > 0 && (fight.standing[0] === 0 || !this.isAnyHeroUp());
    const hasGivenUp = (fight.beaten & 1) !== 0;
    const lost = isBeaten || fight.settled === Settled.Lost || (!won && hasGivenUp);
    observed[EncounterMetric.win] = won ? 1 : 0;
    observed[EncounterMetric.loss] = lost ? 1 : 0;
    observed[EncounterMetric.draw] = won || lost ? 0 : 1;
    observed[EncounterMetric.stalemate] = !lost && ending === Stage.Stalemate ? 1 : 0;
    observed[EncounterMetric.round_cap] = !lost && ending === Stage.RoundCap ? 1 : 0;
    observed[EncounterMetric.rounds] = fight.round;
    if (isBeaten) this.finishTheBeaten();
    if (fight.hasEvents) markTimeForAll(fight, Trigger.FightEnd);
    if (fight.lastingEffects !== 0) {
      for (const creature of this.party) {
        noteLastingHarm(fight, creature);
        endTimedEffects(fight, creature);
      }
    }
    observed[EncounterMetric.cost] = this.cost.share();
    // Those who ran are not there to help the fallen.
    if (hasGivenUp && !fight.program.sides[0].surrenders) return;
    for (const creature of this.party) rejoin(fight, creature);
  }

  /** One who dies of its wounds afterwards was not protected. */
  private judgeTheWard(observed: Int32Array): void {
    for (const { sheet, isLost } of this.party) {
      if (!sheet.isAtStake || !isLost) continue;
      observed[EncounterMetric.win] = observed[EncounterMetric.draw] = 0;
      observed[EncounterMetric.stalemate] = observed[EncounterMetric.round_cap] = 0;
      observed[EncounterMetric.loss] = 1;
    }
  }

  private isAnyHeroUp(): boolean {
    for (const hero of this.heroes) if (hero.isUp) return true;
    return false;
  }

  /** Ruthless winners leave nobody alive, and nobody gets out of a winner's belly. */
  private finishTheBeaten(): void {
    for (let index = 0; this.fight.canSwallow && index < this.party.length; index++)
      if (this.party[index].inside !== 0) setHealth(this.fight, this.party[index], Health.Dead, 'turn.actions');
    // Too rarely run to be optimised, and until then `for of` allocates.
    const { enemies } = this.party[0];
    for (let index = 0; index < enemies.length; index++) {
      const winner = enemies[index];
      if (!winner.isUp || winner.sheet.style !== Style.Ruthless) continue;
      for (const creature of this.party) {
        if (creature.isGone) continue;
        this.fight.log?.note('turn.actions', winner, `finishes ${creature.sheet.name}`);
        creature.cause = Cause.Weapon;
        setHealth(this.fight, creature, Health.Dead, 'turn.actions');
      }
    }
  }

  private observeParty(observed: Int32Array): void {
    let history = 0;
    let deaths = 0;
    let conLost = 0;
    let recovered = false;
    let isAnyLost = false;
    for (const creature of this.heroes) {
      isAnyLost ||= creature.isLost;
      history |= creature.history;
      conLost += creature.conLost;
      if (creature.isDead) deaths++;
      else if ((creature.history & History.Critical) !== 0) recovered = true;
    }
    observed[EncounterMetric.any_down] = (history & History.Down) !== 0 ? 1 : 0;
    observed[EncounterMetric.any_critical] = (history & History.Critical) !== 0 ? 1 : 0;
    observed[EncounterMetric.any_death] = deaths > 0 ? 1 : 0;
    observed[EncounterMetric.all_dead] = deaths === this.heroes.length ? 1 : 0;
    observed[EncounterMetric.any_lost] = isAnyLost ? 1 : 0;
    observed[EncounterMetric.risk] = isAnyLost ? 1 : observed[EncounterMetric.loss];
    observed[EncounterMetric.deaths] = deaths;
    observed[EncounterMetric.con_lost] = Math.min(conLost, MOST_OBSERVED);
    observed[EncounterMetric.hours_to_good] = recovered ? this.aftermath.longestRecovery : ABSENT;
  }
}
