/** What people write for a key, where it is spelt nothing like ours. */
const OTHER_WORDS: Readonly<Record<string, string>> = {
  hp: 'hitpoints health maxhp',
  start_hp: 'currenthp',
  ac: 'armorclass armourclass armor armour',
  fort: 'fortitude',
  ref: 'reflex',
  str: 'strength',
  dex: 'dexterity',
  con: 'constitution',
  initiative: 'init',
  speed: 'move movement',
  level: 'cr lvl',
  count: 'number quantity qty',
  use: 'class type stock monster',
  at: 'position pos square',
  bonus: 'tohit attack attackbonus hitbonus',
  damage: 'dmg',
  vs: 'defence defense against versus',
  rules: 'edition system ruleset',
  runs: 'trials iterations',
  sides: 'teams',
  creatures: 'members monsters heroes characters',
  include: 'import imports',
};

const MOST_CHOICES = 50;
const NEAREST_SHOWN = 5;

/** "; did you mean ...?" for a near miss, or else the choices. */
export function suggest(wrong: string, choices: readonly string[]): string {
  const typed = wrong.slice(0, 60).toLowerCase();
  const ranked = choices
    .map((choice) => ({ choice, edits: editDistance(typed, choice.toLowerCase()) }))
    .sort((one, other) => one.edits - other.edits);
  if (ranked.length === 0) return '';
  const squeezed = typed.replace(/[\s_-]/g, '');
  const synonym = choices.find(
    (key) => Object.hasOwn(OTHER_WORDS, key) && OTHER_WORDS[key].split(' ').includes(squeezed),
  );
  const meant = synonym ?? (ranked[0].edits <= Math.max(2, typed.length / 3) ? ranked[0].choice : undefined);
  if (meant !== undefined) return `; did you mean "${meant}"?`;
  if (choices.length <= MOST_CHOICES) return `; the choices are ${choices.join(', ')}`;
  const nearest = ranked.slice(0, NEAREST_SHOWN).map(({ choice }) => choice);
  return `; of ${choices.length} choices, the nearest are ${nearest.join(', ')}`;
}

/** Two neighbouring letters in the wrong order count as one slip. */
function editDistance(one: string, other: string): number {
  let before: number[] = [];
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let at = 0; at < one.length; at++) {
    const next = [at + 1];
    for (let index = 0; index < other.length; index++) {
      const edits = Math.min(next[index] + 1, row[index + 1] + 1, row[index] + (one[at] === other[index] ? 0 : 1));
      const isSwap = at > 0 && index > 0 && one[at] === other[index - 1] && one[at - 1] === other[index];
      next.push(isSwap ? Math.min(edits, before[index - 1] + 1) : edits);
    }
    before = row;
    row = next;
  }
  return row[other.length];
}
