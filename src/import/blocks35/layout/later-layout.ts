import { splitOutside } from '../text/text.js';
import type { Block } from './block.js';
import { SIZE_WORDS } from './columns.js';
import type { Fields } from './labels.js';
import type { Line } from './lines.js';
import { isDescription } from './prose.js';
import { titleAbove } from './tables.js';

const KEYS = [
  'Init|Senses|Aura|Languages?|AC|hp|HP|DR|SR|PR|Immune|Resist|Fort|Weakness(?:es)?|Vulnerable|Defensive Abilities|Speed',
  'Melee|Ranged|Space|Reach|Base Atk|Grp|CMB|Atk Options|Attack Options|Special Actions|Special Attacks|Combat Gear',
  'Abilities|Str|SQ|Feats|Skills|Possessions|Gear|Advancement|Miss Chance|Spell-Like Abilities',
  String.raw`(?:[A-Z]\w+ )?(?:Spells|Powers) (?:Known|Prepared)`,
].join('|');
const KEYED = new RegExp(`^(${KEYS})(?::| |$) ?(.*)`);
const NEXT_KEY = new RegExp(`; (?=(?:${KEYS})[: ])`);
const TYPE = new RegExp(`\\b(?:${SIZE_WORDS}) [A-Za-z].*`);
const MOST_LINES = 120;
/** How far above its initiative a block's name can be. */
const HEAD_LINES = 4;

const LATER_START = /^Init:? ?[+-] ?\d+/;

/** The block that starts on this line in the layout of the later books: Init, Senses, AC, hp, Melee. */
export function laterBlockAt(lines: readonly Line[], at: number, floor: number): Block | undefined {
  if (!LATER_START.test(lines[at].text)) return undefined;
  const { values, end } = gather(lines, at);
  if (!/touch/.test(values.get('AC') ?? '')) return undefined;
  const head = lines.slice(Math.max(floor, at - HEAD_LINES), at);
  const rated = head.findLastIndex(({ text }) => /\bCR:? [\d/]+\)?$/.test(text));
  const typed = head.findLastIndex(({ text }, index) => index > rated && TYPE.test(text));
  const top = rated >= 0 ? rated : typed >= 0 ? typed : head.length;
  const start = at - head.length + top;
  const [, title, rating] = /^(.*?)[ (,]*CR:? ([\d/]+)\)?$/.exec(head[rated]?.text ?? '') ?? [];
  const name = title || titleAbove(lines, start);
  if (values.has('CMB'))
    return {
      start,
      end,
      columns: [],
      skipped: [{ name, reason: 'is a Pathfinder block, whose numbers are not 3.5e' }],
    };
  const fields = { ...fieldsOf(values), rating, type: TYPE.exec(head[typed]?.text ?? '')?.[0] };
  return { start, end, columns: [{ name, fields, remarks: [] }], skipped: [] };
}

function gather(lines: readonly Line[], at: number): { values: Map<string, string>; end: number } {
  const rows: string[] = [];
  let end = at;
  let next = at;
  for (const line of lines.slice(at, at + MOST_LINES)) {
    if (line.level > 0 || (isDescription(line) && !KEYED.test(line.text)) || (next > at && LATER_START.test(line.text)))
      break;
    next++;
    const last = rows.at(-1) ?? '';
    const isWrapped = /([,;]|\b(and|or))$|\([^)]*$/.test(last) || /^[a-z(+\d-]/.test(line.text);
    if (KEYED.test(line.text)) rows.push(line.text);
    else if (isWrapped && end === next - 1) rows[rows.length - 1] += ` ${line.text}`;
    else continue;
    end = next;
  }
  const values = new Map<string, string>();
  for (const piece of rows.flatMap((row) => splitOutside(row, NEXT_KEY))) {
    const [, key, value] = KEYED.exec(piece) ?? [];
    if (key === undefined) continue;
    const name = key === 'HP' ? 'hp' : key.replace(/^(Weakness)es|^.*(Spells|Powers) .*/, '$1$2');
    values.set(
      name,
      values.has(name) && /Melee|Ranged/.test(name) ? `${values.get(name)} or ${value}` : (values.get(name) ?? value),
    );
  }
  return { values, end };
}

function fieldsOf(values: ReadonlyMap<string, string>): Fields {
  const value = (key: string): string => values.get(key) ?? '';
  const each = (key: string, prefix: string): string[] =>
    splitOutside(value(key), /[,;]/).map((item) => (/^(vulnerab|\+\d)/i.test(item) ? item : prefix + item));
  const [hp, ...healing] = splitOutside(value('hp'), /;/);
  const [senses = ''] = value('Senses').split(/;? ?\bListen\b/);
  const resists = each('Resist', '').map((item) => (/^\w+ \d+$/.test(item) ? `resistance to ${item}` : item));
  const attacks = [withMode(value('Melee'), 'melee'), withMode(value('Ranged'), 'ranged')];
  const magic = ['Spells', 'Powers', 'Spell-Like Abilities', 'Combat Gear'].filter((key) => values.has(key));
  const joined = (items: readonly string[], joiner = ', '): string => items.filter((item) => item !== '').join(joiner);
  return {
    hitDice: /\((.*)\)/.exec(hp ?? '')?.[1] ?? '',
    hitPoints: hp,
    initiative: value('Init'),
    speed: value('Speed'),
    ac: value('AC'),
    baseAttack: `${value('Base Atk')}/${value('Grp')}`,
    fullAttack: joined(attacks, '; or '),
    space: values.has('Reach') ? `${value('Space')}/${value('Reach')}` : undefined,
    specialAttacks: joined([
      ...['Atk Options', 'Attack Options', 'Special Actions', 'Special Attacks', 'Aura'].map(value),
      ...magic,
    ]),
    specialQualities: joined([
      ...[senses, ...healing, value('Defensive Abilities'), value('SQ'), value('Weakness'), ...resists],
      ...each('Immune', 'immunity to '),
      ...each('Vulnerable', 'vulnerability to '),
      ...each('DR', 'damage reduction '),
      ...each('SR', 'spell resistance '),
      ...each('PR', 'power resistance '),
      ...each('Miss Chance', 'miss chance '),
    ]),
    saves: `Fort ${value('Fort')}`,
    abilities: values.has('Abilities') ? value('Abilities') : `Str ${value('Str')}`,
    skills: value('Skills'),
    feats: value('Feats'),
  };
}

/** This layout says "melee" once, before all of the attacks. */
function withMode(attacks: string, mode: string): string {
  return attacks.replace(
    /(?<=[a-z)] )([+-]\d+(?:\/[+-]\d+)*)(?: each)?( touch)?(?= \(|$|,| or | and )/g,
    `$1 ${mode}$2`,
  );
}
