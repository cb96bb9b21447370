/** Names that format 1 reserves for rules that this release does not play. They are no typos. */
export const UNPLAYED = {
  kinds: ['disease', 'travel', 'day'],
  packs: ['2e', 'hdd', 'dunya', 'darkness', 'unstable_ground'],
  scenarioKeys: ['disease'],
};

export const NOT_PLAYED = 'is not played by this release';
