import { setCondition } from '../../engine/rules/effects/conditions.js';
import { startEffect } from '../../engine/rules/effects/lasting.js';
import { Course, DiseaseTrack, saveAgainstExposure } from '../../engine/rules/health/disease.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { attendantOf } from '../disease.js';
import { Remedies } from '../remedies.js';
import type { Burdens, Itinerary } from './itinerary.js';

/** The diseases of the party's riders and walkers, from one step to the next. */
export class Sickness {
  anyInfected = false;
  anyFinal = false;
  private readonly camp: Fight;
  private readonly party: readonly Creature[];
  private readonly itinerary: Itinerary;
  private readonly track: DiseaseTrack;
  private readonly remedies: Remedies;
  private readonly count: number;
  /** By creature and then by disease: its stage, or 0, and the worst that it has been through. */
  private readonly stages: Int32Array;
  private readonly worst: Int32Array;

  constructor(camp: Fight, party: readonly Creature[], itinerary: Itinerary) {
    this.camp = camp;
    this.party = party;
    this.itinerary = itinerary;
    this.track = new DiseaseTrack(camp);
    this.remedies = new Remedies(camp, party);
    this.count = camp.program.diseases.length;
    this.stages = new Int32Array(camp.creatures.length * this.count);
    this.worst = new Int32Array(this.stages.length);
  }

  begin(): void {
    this.anyInfected = false;
    this.anyFinal = false;
    if (this.count === 0) return;
    this.stages.fill(0);
    for (const patient of this.party) {
      const { disease, stage } = this.itinerary.members[patient.index];
      if (stage > 0) this.infect(patient, disease, stage);
    }
  }

  /** After a step: the exposed save, and whoever is newly infected suffers the initial effect. */
  catchDiseases(): void {
    this.forgetCured();
    for (const patient of this.party) {
      for (let disease = 0; disease < this.count && !patient.isDead; disease++) {
        saveAgainstExposure(this.camp, patient, disease);
        if ((patient.infected & (1 << disease)) !== 0 && this.stageOf(patient, disease) === 0)
          this.infect(patient, disease, 1);
      }
      patient.exposed = 0;
      patient.tested = 0;
    }
  }

  /** Catches up with what magic has cured, in a fight or a rest. */
  forgetCured(): void {
    const { burdens } = this.itinerary;
    for (const patient of this.party) {
      const before = this.symptomsOf(patient, burdens);
      for (let disease = 0; disease < this.count; disease++)
        if ((patient.infected & (1 << disease)) === 0) this.stages[patient.index * this.count + disease] = 0;
      const gone = before & ~this.symptomsOf(patient, burdens) & ~patient.sheet.conditions;
      if (gone !== 0) setCondition(this.camp, patient, gone, false);
    }
  }

  /** Puts the modifiers of its diseases on one of the party, or on its twin in a fight. */
  sustainEffects(fight: Fight, patient: Creature, { stages }: Burdens): void {
    for (let disease = 0; disease < this.count && !patient.isDead; disease++) {
      for (let stage = 1; stage <= stages[disease].length; stage++) {
        if (!this.bears(patient, disease, stage)) continue;
        for (const effect of stages[disease][stage - 1].effects) startEffect(fight, patient, patient, effect);
      }
    }
  }

  /** The conditions that its diseases give it. */
  symptomsOf(patient: Creature, { stages }: Burdens): number {
    let conditions = 0;
    for (let disease = 0; disease < this.count; disease++) {
      for (let stage = 1; stage <= stages[disease].length; stage++) {
        if (this.bears(patient, disease, stage)) conditions |= stages[disease][stage - 1].conditions;
      }
    }
    return conditions & ~patient.immuneConditions;
  }

  /** One check along each track. */
  afterNight(): void {
    const { diseases, rules } = this.camp.program;
    this.forgetCured();
    for (const patient of this.party) {
      setCondition(
        this.camp,
        patient,
        this.symptomsOf(patient, this.itinerary.burdens) & ~patient.sheet.conditions,
        false,
      );
      for (let disease = 0; disease < this.count && !patient.isDead && rules.disease.track.enabled; disease++) {
        const at = patient.index * this.count + disease;
        const last = diseases[disease].checks.length;
        if (this.stages[at] === 0 || this.stages[at] === last) continue;
        const attendant = attendantOf(this.party, patient);
        this.stages[at] = this.track.advance(patient, diseases[disease], this.stages[at], this.worst[at], attendant);
        this.worst[at] = Math.max(this.worst[at], this.stages[at]);
        if (this.stages[at] === 0) patient.infected &= ~(1 << disease);
        this.anyFinal ||= this.stages[at] === last;
      }
      setCondition(this.camp, patient, this.symptomsOf(patient, this.itinerary.burdens), true);
      patient.surges = Math.min(patient.surges, Math.max(0, patient.sheet.surges + this.surgesLost(patient)));
    }
  }

  /** Follows every disease to its end. Returns false if one has none. */
  runCourses(): boolean {
    let settled = true;
    this.remedies.begin();
    for (const patient of this.party) {
      if (patient.infected === 0 || patient.isDead) continue;
      const nights = this.remedies.book(patient);
      for (let disease = 0; disease < this.count && !patient.isDead; disease++) {
        const at = patient.index * this.count + disease;
        if (this.stages[at] === 0) continue;
        const attendant = attendantOf(this.party, patient);
        const track = this.camp.program.diseases[disease];
        const course = this.track.run(patient, track, this.stages[at], attendant, nights, this.worst[at]);
        this.anyFinal ||= course === Course.Final;
        settled &&= course !== Course.Unresolved;
      }
    }
    return settled;
  }

  private infect(patient: Creature, disease: number, stage: number): void {
    const before = this.surgesLost(patient);
    this.stages[patient.index * this.count + disease] = stage;
    this.worst[patient.index * this.count + disease] = stage;
    patient.infected |= 1 << disease;
    patient.surges = Math.max(0, patient.surges + this.surgesLost(patient) - before);
    setCondition(this.camp, patient, this.symptomsOf(patient, this.itinerary.burdens), true);
    this.anyInfected = true;
    this.camp.log?.note('disease.infection', patient, `has ${this.camp.program.diseases[disease].name}`);
  }

  private stageOf(patient: Creature, disease: number): number {
    return this.stages[patient.index * this.count + disease];
  }

  /** It bears its own stage, and the lasting ones that it has been through. */
  private bears(patient: Creature, disease: number, stage: number): boolean {
    const own = this.stageOf(patient, disease);
    if (own === 0 || stage > this.worst[patient.index * this.count + disease]) return false;
    return stage === own || this.camp.program.diseases[disease].lasting[stage - 1];
  }

  /** 0 or less. */
  private surgesLost(patient: Creature): number {
    const { stages } = this.itinerary.burdens;
    let total = 0;
    for (let disease = 0; disease < this.count; disease++) {
      for (let stage = 1; stage <= stages[disease].length; stage++) {
        if (this.bears(patient, disease, stage)) total += stages[disease][stage - 1].surges;
      }
    }
    return total;
  }
}
