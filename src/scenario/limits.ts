/** What one input may hold. The limits on dice are in dice/expression.ts, and those on maps in grid/place.ts. */
export const LIMITS = {
  fileBytes: 500_000,
  /** A scenario and the rule files that it names, together. */
  totalBytes: 1_000_000,
  /** One included file, which may be a whole bestiary. */
  includedBytes: 10_000_000,
  includedValues: 1_000_000,
  /** All the files that a scenario includes, together. */
  totalIncludedBytes: 30_000_000,
  includes: 100,
  /** Of an included or imported text, but for a Universal VTT map. */
  lines: 1_000_000,
  /** A baseline, a shard or a result. */
  storedBytes: 500_000_000,
  /** In one of those, or in a Universal VTT map. */
  jsonNesting: 100,
  rosterLine: 100_000,
  assignments: 1000,
  rosterColumns: 100,
  nesting: 32,
  aliases: 100,
  /** Values in a file once its aliases are written out. */
  values: 100_000,
  keysInAMap: 5000,
  ruleFileDepth: 8,
  ruleLayers: 100,
  settingsInALayer: 2000,
  conditionRows: 200,
  nameLength: 100,
  sides: 16,
  /** In one fight, mounts included. */
  creatures: 1000,
  creaturesWithExpert: 40,
  /** Of an arrival or an objective. */
  scriptedRounds: 100,
  /** Attacks, powers or traits of one creature. */
  abilities: 50,
  oncePerRoundTraits: 24,
  /** Creatures that one creature can have summoned, of all kinds together. */
  summons: 12,
  /** Abilities, or classes, that rule files may name. */
  catalogue: 500,
  wallSquares: 30,
  effectsInAList: 10,
  /** Different conditions in one fight, beyond those that the rules set themselves. */
  conditions: 16,
  diseases: 8,
  diseaseStages: 20,
  traps: 1000,
  stuntSquares: 100,
  /** Different characters on one map. */
  mapSymbols: 250,
  /** Runs of wall between squares, on one map. */
  walls: 20_000,
  /** Squares along all of them. */
  wallLength: 200_000,
  wallCorners: 1000,
  doors: 2000,
  /** Boxes that one character is painted on. */
  paintedBoxes: 500,
  /** Lasting effects at once, shared out evenly among the creatures of a fight. */
  effectSlots: 64_000,
  /** Effects that one roll on a table, or one move along a track, may set off. */
  effectsSetOff: 10_000,
  /** Cells times variants, over all parts. */
  cells: 100_000,
  sweptPaths: 20,
  variants: 200,
  changesInAVariant: 200,
  parts: 200,
  /** Attacks that one attack may set off, however indirectly. */
  followUps: 200,
  runs: 1_000_000_000,
  hp: 100_000,
  level: 100,
  score: 200,
  initiative: 500,
  feet: 100_000,
  speedSquares: 1000,
  areaSquares: 15,
  strikes: 20,
  uses: 99,
  xp: 10_000_000,
  rounds: 100_000,
} as const;
