import { Course, DiseaseTrack, saveAgainstExposure } from '../../engine/rules/health/disease.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { attendantOf } from '../disease.js';
import { EncounterMetric } from '../metrics.js';
import { Remedies } from '../remedies.js';

/** The diseases that the first side's survivors take away from a fight, followed to the end. */
export class Sickbed {
  private readonly fight: Fight;
  private readonly party: readonly Creature[];
  private readonly track: DiseaseTrack;
  private readonly remedies: Remedies;

  constructor(fight: Fight, party: readonly Creature[]) {
    this.fight = fight;
    this.party = party;
    this.track = new DiseaseTrack(fight);
    this.remedies = new Remedies(fight, party);
  }

  play(observed: Int32Array): void {
    const { fight } = this;
    const { diseases } = fight.program;
    observed[EncounterMetric.any_infected] = 0;
    observed[EncounterMetric.any_final] = 0;
    this.remedies.begin();
    for (const patient of this.party) {
      let nights = -1;
      for (let index = 0; index < diseases.length && !patient.isDead; index++) {
        if (fight.log !== null) fight.log.when = 'Aftermath';
        saveAgainstExposure(fight, patient, index);
        if ((patient.infected & (1 << index)) === 0) continue;
        fight.log?.note('disease.infection', patient, `has ${diseases[index].name}`);
        const stage = patient.sheet.disease === index ? patient.sheet.diseaseStage : 1;
        if (nights < 0) nights = this.remedies.book(patient);
        const course = this.track.run(patient, diseases[index], stage, attendantOf(this.party, patient), nights);
        observed[EncounterMetric.any_infected] = 1;
        if (course === Course.Final) observed[EncounterMetric.any_final] = 1;
        if (course === Course.Unresolved) observed[EncounterMetric.unresolved] = 1;
      }
    }
  }
}
