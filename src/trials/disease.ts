import { Help } from '../engine/program/program.js';
import { Course, DiseaseTrack } from '../engine/rules/health/disease.js';
import { isOutOfAction } from '../engine/rules/health/lasting-harm.js';
import { isHitBy } from '../engine/rules/terrain/hazards.js';
import type { Creature } from '../engine/state/creature.js';
import type { Fight } from '../engine/state/fight.js';
import { ABSENT, type Exposure, type Trial } from './job.js';
import { DiseaseMetric } from './metrics.js';

/** One creature, infected or else exposed for some days, is followed to the end of one disease. */
export class DiseaseTrial implements Trial {
  readonly fight: Fight;
  private readonly exposure: Exposure | null;
  private readonly attendant: number | null;
  private readonly track: DiseaseTrack;

  constructor(fight: Fight, exposure: Exposure | null, attendant: number | null) {
    this.fight = fight;
    this.exposure = exposure;
    this.attendant = attendant;
    this.track = new DiseaseTrack(fight);
  }

  play(trial: number, observed: Int32Array): void {
    const { fight, track } = this;
    const patient = fight.creatures[0];
    fight.beginTrial(trial);
    const infected = this.catches(patient);
    const course = infected
      ? track.run(patient, fight.program.diseases[0], patient.sheet.diseaseStage, this.attendant)
      : null;
    observed[DiseaseMetric.infected] = infected ? 1 : 0;
    observed[DiseaseMetric.final] = course === Course.Final ? 1 : 0;
    observed[DiseaseMetric.cured] = course === Course.Cured ? 1 : 0;
    observed[DiseaseMetric.unresolved] = course === Course.Unresolved ? 1 : 0;
    observed[DiseaseMetric.days] = infected ? track.days : ABSENT;
  }

  private catches(patient: Creature): boolean {
    if (this.exposure === null) return true;
    const { hazard, days } = this.exposure;
    for (let day = 0; day < days && this.fight.rules.disease.infection.enabled; day++) {
      if (hazard.bonus === null || isHitBy(this.fight, patient, hazard, hazard.bonus)) return true;
    }
    return false;
  }
}

/** The best Heal bonus among the others who can give help, and do. */
export function attendantOf(party: readonly Creature[], patient: Creature): number | null {
  let best: number | null = null;
  for (const other of party) {
    const { sheet } = other;
    if (other === patient || isOutOfAction(other) || sheet.help === Help.None) continue;
    if (best === null || sheet.healSkill > best) best = sheet.healSkill;
  }
  return best;
}
