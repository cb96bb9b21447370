/** A band for one metric. It holds from the party's level `from` to its level `to`. */
export interface Band {
  readonly metric: 'win' | 'rounds' | 'any_death';
  readonly least?: number;
  readonly most?: number;
  readonly from?: number;
  readonly to?: number;
}

/** A fight against standard monsters that a book describes. */
export interface PromisedFight {
  readonly name: string;
  readonly heroes: number;
  readonly monsters: number;
  readonly levelsUp: number;
  readonly bands: readonly Band[];
}

/** By base. The books promise in words, such as "hard", and these numbers are our reading of them. */
export const PROMISES: ReadonlyMap<string, readonly PromisedFight[]> = new Map(
  Object.entries<readonly PromisedFight[]>({
    '4e': [
      {
        name: 'five monsters of its level',
        heroes: 5,
        monsters: 5,
        levelsUp: 0,
        bands: [
          { metric: 'win', least: 0.99 },
          { metric: 'rounds', least: 3, most: 8 },
        ],
      },
      {
        name: 'five monsters two levels up',
        heroes: 5,
        monsters: 5,
        levelsUp: 2,
        bands: [{ metric: 'win', least: 0.85 }],
      },
      {
        name: 'five monsters four levels up',
        heroes: 5,
        monsters: 5,
        levelsUp: 4,
        bands: [
          { metric: 'win', least: 0.35, most: 0.99, to: 10 },
          { metric: 'win', least: 0.6, most: 0.99, from: 11 },
        ],
      },
    ],
    '3.5e': [
      {
        name: 'one monster of its level',
        heroes: 4,
        monsters: 1,
        levelsUp: 0,
        bands: [
          { metric: 'win', least: 0.98 },
          { metric: 'any_death', most: 0.08 },
        ],
      },
      {
        name: 'four monsters of its level',
        heroes: 4,
        monsters: 4,
        levelsUp: 0,
        bands: [{ metric: 'win', least: 0.3, most: 0.8 }],
      },
    ],
  }),
);
