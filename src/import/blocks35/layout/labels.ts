/** The rows of a stat block in their usual order, and the ways that each is labelled. */
const LABELS = {
  type: 'Size ?(?:/|and|&) ?Type|Type',
  hitDice: 'Hit Dice|HD',
  hitPoints: 'Hit Points|HP',
  initiative: 'Initiative|Init',
  speed: 'Speed|Spd',
  ac: 'Armou?r Class|AC',
  baseAttack: 'Base (?:Attack|Atk)(?: Bonus)?(?: ?/ ?(?:Grapple|Grp))?|BAB(?: ?/ ?(?:Grapple|Grp))?',
  attack: 'Attacks?|Atk',
  fullAttack: 'Full[ -](?:Attacks?|Atk)',
  damage: 'Damage',
  space: '(?:Space|Face) ?/ ?Reach',
  specialAttacks: 'Special Attacks?|SA',
  specialQualities: 'Special Qualit[a-z]+|SQ',
  saves: 'Saves|Saving Throws|SV',
  abilities: 'Abilities|Ability Scores',
  skills: 'Skills?',
  feats: 'Feats?',
  epicFeats: 'Epic Feats?',
  environment: 'Environment|Climate ?/ ?Terrain',
  organization: 'Organi[sz]ation',
  rating: 'Challenge Ratings?|CR',
  treasure: 'Treasure',
  alignment: 'Alignment',
  advancement: 'Advancement(?: Range)?',
  adjustment: 'Level Adjustment|LA',
} as const;

export type Field = keyof typeof LABELS;

/** One creature's rows, as text. */
export type Fields = Partial<Record<Field, string>>;

export const FIELDS = Object.keys(LABELS) as Field[];

const ANY_LABEL = Object.values(LABELS).join('|');
const LEADING = new RegExp(`^(?:${FIELDS.map((field) => `(${LABELS[field]})`).join('|')})(?: ?(:) ?| |$)`, 'i');
const WITHIN = new RegExp(`(?<!Full|Base|Special|Epic|and|/|&) (?=(?:${ANY_LABEL}) ?:)`);

export interface Labelled {
  readonly field: Field;
  readonly hasColon: boolean;
  /** What follows the label in the same cell. */
  readonly rest: string;
}

export function labelOf(cell: string): Labelled | undefined {
  const match = LEADING.exec(cell);
  if (!match) return undefined;
  const field = FIELDS[match.slice(1).findIndex((group) => group !== undefined)];
  return { field, hasColon: match[FIELDS.length + 1] !== undefined, rest: cell.slice(match[0].length).trim() };
}

/** A block whose line breaks were lost, in rows again. Any other text is one row. */
export function rowsRunTogether(text: string): string[] {
  if (!/(Hit Dice|HD) ?: ?\d/.test(text)) return [text];
  const rows = text.split(WITHIN);
  return rows.length > 4 ? rows : [text];
}

/** "special attacks" for specialAttacks. */
export function fieldName(field: Field): string {
  return field === 'ac' ? 'armor class' : field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
