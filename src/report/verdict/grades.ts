import type { Grade, ResultCell } from '../../study/result.js';

const LABELS: Readonly<Record<Grade, string>> = {
  safe: 'Safe',
  low_risk: 'Low risk',
  risky: 'Risky',
  deadly: 'Deadly',
  lethal: 'Lethal',
};

export interface Grading {
  readonly grade: Grade | null;
  readonly label: string;
}

export function gradingOf({ verdict }: ResultCell): Grading {
  const grade = verdict?.grade ?? null;
  if (grade === null) return { grade, label: 'No grade' };
  return {
    grade,
    label: verdict?.at_least && grade !== 'lethal' ? `At least ${LABELS[grade].toLowerCase()}` : LABELS[grade],
  };
}
