import type { Entry, Icon } from '../layout/block.js';
import { splitOutsideBrackets } from '../layout/lines.js';
import type { Use } from '../written.js';
import { countOf } from './wording.js';

/** A labelled part of a power's text. What comes before any label has the label ''. */
export interface Section {
  readonly label: string;
  readonly text: string;
}

/** An entry in the plain wording, with its use read and its text split at its labels. */
export interface Power {
  readonly name: string;
  readonly icon?: Icon;
  readonly keywords: string;
  /** Undefined for a trait. */
  readonly action?: Action;
  readonly use: Use;
  readonly rechargesWhenBloodied: boolean;
  /** What else its use says, which may be a trigger or a requirement. */
  readonly terms: readonly string[];
  readonly left: readonly string[];
  readonly sections: readonly Section[];
}

export type Action = 'standard' | 'move' | 'minor' | 'full_round' | 'free' | 'reaction' | 'interrupt' | 'triggered';

const ACTIONS: readonly (readonly [RegExp, Action])[] = [
  [/^standard and move$/, 'full_round'],
  [/^standard$/, 'standard'],
  [/^move$/, 'move'],
  [/^minor$/, 'minor'],
  [/^(?:free|no|none)$/, 'free'],
  [/^(?:immediate )?(?:reaction|\(react\))$/, 'reaction'],
  [/^(?:immediate )?(?:interrupt|counter|\(counter\))$|^opportunity$/, 'interrupt'],
  [/^(?:triggered|immediate)$/, 'triggered'],
];

const LABEL =
  /\b((?:(?:Primary|Secondary|Tertiary) )?(?:Attack|Targets?)|Hit|Miss|Effect|Trigger|Requirements?|Special|Maintain|Sustain(?: \w+)?|After-?[Ee]ffect|(?:(?:First|Second|Third|Each) )?Failed Sav(?:e|ing Throw)|Level \d+)(?: \(([^()]+)\))?:|(?<=\. )(Secondary Attack|Effect)(?= [+A-Z])|(?<=[;.] )[Oo]n a (miss),/g;

const OR_AS_A_REACTION = /^@ can use this power as an? \w+ action or (?:as )?an immediate reaction\.$/;
const RECHARGES = /(?<=\.) this power recharges when @ is first bloodied\.?$/;
const OTHER_ACTIONS = 'its use on its own turn';

export function powerOf(entry: Entry, word: (text: string) => string): Power {
  const sections: Section[] = [];
  const actions: string[] = [];
  let label = '';
  let start = 0;
  const close = (end?: number): void => {
    const said = word(entry.text.slice(start, end)).trim().replace(/;$/, '');
    if (RECHARGES.test(said)) actions.push('recharges when first bloodied');
    const text = said.replace(RECHARGES, '');
    if (label === 'special' && /^@ can (?:only )?use this power (?:only )?once per round\.$/.test(text))
      actions.push('once per round');
    else if (label === 'special' && OR_AS_A_REACTION.test(text)) actions.push('reaction', OTHER_ACTIONS);
    else if (text !== '' || label !== '') sections.push({ label, text });
  };
  for (const match of entry.text.matchAll(LABEL)) {
    close(match.index);
    label = (match[1] ?? match[3] ?? match[4]).toLowerCase().replace(/^primary |(?<=t)s$|-/g, '');
    if (match[2] !== undefined && label !== 'secondary attack') actions.push(match[2]);
    start = match.index + match[0].length;
  }
  close();
  const { name, icon, keywords } = entry;
  return {
    name,
    icon,
    keywords: keywords.toLowerCase(),
    sections,
    ...usageOf(word([...actions, entry.usage].join('; '))),
  };
}

type Usage = Pick<Power, 'action' | 'use' | 'rechargesWhenBloodied' | 'terms' | 'left'>;

function usageOf(text: string): Usage {
  const spaced = text
    .replace(/\brecharges ([\d ,-]|or )+/g, (dice) => `recharges ${dice.match(/\d/g)?.join('') ?? ''}; `)
    .replace(/\bat[- ]*will\b|\b(?:once per round|1 ?\/ ?round)\b/g, '; $&;')
    .replace(/\(; (.*?);\)/g, '; $1')
    .replace(/(?<=^|; )((?:\w+ per )?encounter|daily) /, '$1; ');
  const use: Use = {};
  const terms: string[] = [];
  const left: string[] = [];
  let action: Action | undefined;
  let rechargesWhenBloodied = false;
  for (const part of splitOutsideBrackets(spaced, /[;,]/)) {
    const named = ACTIONS.find(([pattern]) => pattern.test(part.replace(/ actions?$/, '')))?.[1];

    const times = /^(\w+)(?: per | ?\/ ?)encounter$/.exec(part)?.[1];
    const uses = times && (countOf(times) ?? ['', 'once', 'twice', 'thrice'].indexOf(times));
    if (named) action ??= named;
    else if (part === 'encounter' || part === 'daily') use.use = part;
    else if (uses && uses > 0) Object.assign(use, { use: 'encounter', uses });
    else if (/^recharges (?:[2-6]|56|456|3456|23456|[234]6)$/.test(part)) use.recharge = Number(part[10]);
    else if (/^(?:once per round|1 ?\/ ?round)$/.test(part)) use.cooldown = 1;
    else if (/^recharges (?:when|if) (?:@ is )?first bloodied$/.test(part)) rechargesWhenBloodied = true;
    else if (part.startsWith('recharges')) {
      left.push(part === 'recharges' ? 'its recharge, for which no dice are given' : part);
      use.use = 'encounter';
    } else if (part.startsWith('sustain') || part === OTHER_ACTIONS) left.push(part);
    else if (!/^at[- ]*will$/.test(part) && !(part === 'special action' && action)) terms.push(part);
  }
  if (rechargesWhenBloodied) use.use ??= 'encounter';
  if (use.recharge) delete use.use;
  if (use.recharge ?? use.use) delete use.cooldown;
  return { action, use, rechargesWhenBloodied, terms, left };
}

/** A trait, from its words alone. */
export function traitNamed(name: string, text: string): Power {
  const sections = [{ label: '', text }];
  return { name, keywords: '', use: {}, rechargesWhenBloodied: false, terms: [], left: [], sections };
}

export function withText(power: Power, text: string): Power {
  return { ...power, sections: [{ label: '', text }] };
}

export function isImmediate({ action }: Power): boolean {
  return action === 'reaction' || action === 'interrupt';
}

export function isOnItsTurn(action: Action | undefined): boolean {
  return action === 'standard' || action === 'move' || action === 'minor' || action === 'full_round';
}

/** The keys for an attack or power that is used on the creature's own turn. */
export function useOf({ action, use }: Power): Use {
  return { ...(action !== undefined && action !== 'standard' && { action }), ...use };
}
