import { Purpose } from '../../dice/keyed.js';
import { Cause, Health } from '../../program/condition.js';
import { type Disease, Skill } from '../../program/field.js';
import type { Effect } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { checkBonus, savingThrow } from '../checks.js';
import { rollCheck } from '../d20.js';
import { setCondition } from '../effects/conditions.js';
import { setHealth } from './health.js';

/** House numbers can make a disease endless. */
const MOST_DAYS = 365;

/** The nights to wait for a cure that will never come. */
export const NO_REMEDY = 0x3fffffff;

export enum Course {
  Cured,
  Final,
  Unresolved,
}

/** At the end of a fight: one save against each disease, however many times its carriers hit. */
export function saveAgainstExposure(fight: Fight, creature: Creature, index: number): void {
  const rule = fight.rules.disease.infection;
  if ((creature.exposed & ~creature.infected & (1 << index)) === 0) return;
  if (!savingThrow(fight, creature, Purpose.Disease, 'disease.infection', rule.dc)) creature.infected |= 1 << index;
}

/** Ends every disease and exposure, and their conditions. Their modifiers are lasting effects, and end as such. @rare */
export function cureDiseases(fight: Fight, creature: Creature, { rule, label }: Effect): void {
  const { diseases } = fight.program;
  const { sheet } = creature;
  for (let index = 0; index < diseases.length; index++) {
    if (((creature.infected | creature.exposed) & (1 << index)) === 0) continue;
    fight.log?.note(rule, creature, `is cured of ${diseases[index].name} (${label})`);
    if ((creature.infected & (1 << index)) === 0) continue;
    const { symptoms } = diseases[index];
    // A sheet holds the symptoms only of the disease that is written on it.
    setCondition(fight, creature, sheet.disease === index ? symptoms : symptoms & ~sheet.conditions, false);
  }
  creature.infected = 0;
  creature.exposed = 0;
}

/** Follows a disease from one stage, a check after each extended rest. */
export class DiseaseTrack {
  /** How many checks the last course took. */
  days = 0;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  /** `attendant` is a Heal bonus, or null. A remedy cures it after `nightsToWait` checks. */
  run(
    patient: Creature,
    disease: Disease,
    firstStage: number,
    attendant: number | null,
    nightsToWait = NO_REMEDY,
    worstSoFar = firstStage,
  ): Course {
    const { fight } = this;
    let stage = firstStage;
    let worst = worstSoFar;
    for (this.days = 0; stage > 0 && stage < disease.checks.length; ) {
      if (this.days === nightsToWait) {
        fight.log?.note('disease.track', patient, `is cured of ${disease.name} by a healer`);
        return Course.Cured;
      }
      if (this.days === MOST_DAYS || !fight.rules.disease.track.enabled) return Course.Unresolved;
      this.days++;
      if (fight.log !== null) fight.log.when = `${disease.name}, day ${this.days}`;
      stage = this.advance(patient, disease, stage, worst, attendant);
      worst = Math.max(worst, stage);
    }
    if (stage === 0) return Course.Cured;
    this.succumb(patient, disease);
    return Course.Final;
  }

  /** One check. Returns the new stage; a fatal final state kills. */
  advance(patient: Creature, disease: Disease, stage: number, worst: number, attendant: number | null): number {
    const total = this.check(patient, disease, checkModifier(disease, stage, worst), attendant);
    const next = stage + (total >= disease.improve ? -1 : total >= disease.maintain ? 0 : 1);
    this.fight.log?.note(
      'disease.track',
      patient,
      next === 0 ? 'is cured' : `is at stage ${next} of ${disease.checks.length}`,
    );
    if (next === disease.checks.length) this.succumb(patient, disease);
    return next;
  }

  private succumb(patient: Creature, disease: Disease): void {
    if (!disease.fatal) return;
    patient.cause = Cause.Disease;
    setHealth(this.fight, patient, Health.Dead, 'disease.track');
  }

  private check(patient: Creature, disease: Disease, modifier: number, attendant: number | null): number {
    const { fight } = this;
    const natural = rollCheck(fight, patient, Purpose.Disease);
    const own = natural + checkBonus(patient, Skill.Endurance) + modifier;
    fight.log?.beginRoll();
    fight.log?.roll(
      'disease.track',
      patient,
      `${own >= disease.maintain ? 'makes' : 'fails'} an Endurance check`,
      natural,
      own,
      disease.maintain,
    );
    if (attendant === null) return own;
    const tended = rollCheck(fight, patient) + attendant;
    fight.log?.note('disease.track', patient, `is attended, with a Heal check of ${tended}`);
    return Math.max(own, tended);
  }
}

/** That of its stage, and those of the lasting stages that it has been through. */
function checkModifier({ checks, lasting }: Disease, stage: number, worst: number): number {
  let total = 0;
  for (let other = 1; other <= worst; other++) if (other === stage || lasting[other - 1]) total += checks[other - 1];
  return total;
}
