/** What routines, auras and house rules may hold. The first two are the bits of a word. */
export const RULE_LIMITS = {
  routineStrikes: 30,
  onceAuras: 31,
  houseRules: 100,
  trackStates: 12,
  tableRows: 100,
} as const;
