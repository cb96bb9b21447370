import { bothGuards } from '../clauses/guards.js';
import { addToEffects, addToHit, barOnceSpent, type Kit, plainKey, spending } from '../kit.js';
import type { Section } from '../text/power.js';
import { brief, DICE } from '../text/wording.js';
import type { Attack } from '../written.js';

// What a power says of its attack as a whole, wherever it says it.

/** Changes the attack. Returns false if it cannot be played so. */
type Change = (attack: Attack, parts: readonly string[], kit: Kit, name: string) => boolean;

const sentence = (words: string): RegExp => new RegExp(`(?:^|(?<=\\.) )(?:${words})\\.?(?= |$)`);

const sets =
  (keys: Attack): Change =>
  (attack) => {
    const both = bothGuards(attack, keys);
    Object.assign(attack, both);
    return both !== undefined;
  };

const rulesOut: Change = (attack, [other], kit, name) => {
  const barred = Object.values(kit.traits).filter(({ in_stance }) => in_stance?.startsWith(plainKey(other)));
  const entries = Object.values(kit.powers).flatMap(({ effects }) =>
    effects.filter(({ stance }) => stance?.startsWith(plainKey(other))),
  );
  for (const one of [...barred, ...entries]) barOnceSpent(name, one);
  addToEffects(attack, spending(name));
  return barred.length > 0;
};

/** Each of its kind tags its neighbours. */
const needsCrew: Change = (attack, [words, engine], kit) => {
  const kind = kit.kindNamed(words);
  if (kind === undefined) return false;
  const tag = `beside_${kind}`;
  const effects = [{ tag, until: 'leaves_aura', if_tagged: [kind] }];
  kit.addAura(`${kind} crew`, { radius: 1, affects: 'allies', when: 'always', effects });
  if (engine) kit.assumed.add(`always has a ${engine} at hand`);
  return sets({ if_self_tagged: [tag] })(attack, [], kit, '');
};

const healsKin: Change = (attack, [count, whom, heal], kit) => {
  const origin = kit.body.name.toLowerCase().split(' ')[0];
  const kinds = whom.split(' and ').map((words) => {
    const ancestry = /^creatures with (?:@|the (\w+)) (?:ancestry|origin)$/.exec(words);
    return ancestry ? (ancestry[1] ?? origin) : words === 'undead' ? words : kit.kindNamed(words);
  });
  const range = attack.burst ?? attack.blast;
  if (range === undefined || attack.range || !kinds.every((kind) => kind !== undefined)) return false;
  const cure = { heal, if_tagged: kinds };
  if (count === 'one') addToHit(attack, { ...cure, on: 'self_or_ally', range });
  else addToEffects(attack, { ...cure, on: 'allies', range }, { ...cure, on: 'self' });
  return true;
};

const ASIDES: readonly (readonly [RegExp, Change])[] = [
  [
    sentence(
      "(?:(?:this (?:attack|power)|using this power) (?:does not|doesn't) provoke opportunity attacks|@ does not provoke opportunity attacks with its [\\w ]+)",
    ),
    sets({ provokes: false }),
  ],
  [sentence('@ cannot use [\\w ]+ on a creature it is grabbing'), sets({ unless_target: ['grabbed_by_me'] })],
  [
    sentence('this is (?:considered|always) a critical hit'),
    (attack, _, kit, name) => {
      const isOnly = attack.range !== undefined && !Object.values(kit.attacks).some(({ range }) => range);
      if (isOnly)
        kit.addTrait(`${name} critical`, { when: 'would_hit', if: ['ranged'], effects: [{ critical: true }] });
      return isOnly;
    },
  ],
  [sentence('@ cannot use ([\\w ]+) if it has used [\\w ]+ this encounter'), rulesOut],
  [/; must be adjacent to another ([\w ]+?)(?:, and at an? (\w+))? to use(?=\.?$)/, needsCrew],
  [
    new RegExp(
      `,? and (one|all) ([\\w@ ]+?) within the (?:area(?: of effect)?|burst|blast) (?:heals?|regains?) (${DICE}) (?:damage|hit points)(?=\\.?$)`,
    ),
    healsKin,
  ],
];

export interface Asides {
  /** Without them. */
  readonly sections: readonly Section[];
  /** Returns the words of those that cannot be played. */
  applyTo(attack: Attack): string[];
}

export function asidesIn(name: string, printed: readonly Section[], kit: Kit): Asides {
  const found: [RegExpExecArray, Change][] = [];
  const sections = printed.flatMap((section) => {
    let { text } = section;
    for (const [pattern, change] of ASIDES) {
      const match = pattern.exec(text);
      if (match) found.push([match, change]);
      text = text.replace(pattern, '');
    }
    return text === '' && section.text !== '' ? [] : [{ ...section, text }];
  });
  return {
    sections,
    applyTo: (attack) =>
      found.filter(([match, change]) => !change(attack, match.slice(1), kit, name)).map(([match]) => brief(match[0])),
  };
}
