/** Names that format 1 reserves for rules that this release does not play. They are no typos. */
export const UNPLAYED = {
  kinds: ['travel', 'day'],
  packs: ['2e', 'hdd', 'dunya', 'darkness', 'unstable_ground'],
};

export const NOT_PLAYED = 'is not played by this release';
