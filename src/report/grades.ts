import type { Estimate, Estimates } from '../study/result.js';

export const GRADES = ['safe', 'low', 'risky', 'deadly', 'lethal'] as const;
export const RISKY = 0.05;
/** The risk from which each grade starts. */
const THRESHOLDS = [0, 0.01, RISKY, 0.2, 0.5];
const LABELS = ['Safe', 'Low risk', 'Risky', 'Deadly', 'Lethal'];

export interface Grading {
  readonly grade: (typeof GRADES)[number];
  readonly label: string;
  /** False while the interval reaches over three grades or more; the label then says so. */
  readonly isSure: boolean;
}

/** The chance of a death, or of defeat where that is greater: a fight that is lost is not safe. */
export function riskOf({ any_death, loss }: Estimates): Estimate | null {
  return loss && any_death && loss.value > any_death.value ? loss : (any_death ?? null);
}

export function gradingOf({ value, low, high }: Estimate): Grading {
  const band = bandOf(value);
  const isSure = bandOf(high ?? 1) - bandOf(low ?? 0) <= 1;
  return { grade: GRADES[band], label: isSure ? LABELS[band] : 'Too few fights to tell', isSure };
}

function bandOf(risk: number): number {
  return THRESHOLDS.findLastIndex((least) => risk >= least);
}
