export const DEFAULT_BASELINE = 'perilous-baseline.json';
/** The stem of the files that `check --out` gets. */
export const VERDICT_STEM = 'perilous-check';
