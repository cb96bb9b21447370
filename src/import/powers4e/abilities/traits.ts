import { KEYWORDS } from '../../../engine/rulebook/types.js';
import { MODIFIER, modifiersOf, RESISTANCE, resistanceOf } from '../clauses/clauses.js';
import { bothGuards, CONDITIONS, guardOf, isGuarded, leadingGuard } from '../clauses/guards.js';
import { addToHit, type Kit, type Outcome, played, spending, spentTag, unplayed } from '../kit.js';
import { ANY_TYPES, DICE, GAP, NAME, NO_HP, typesIn } from '../text/wording.js';
import { type Effect, type Guard, type Trait, trimmed } from '../written.js';
import { takeQuality } from './qualities.js';

/** A trait, and the conditions in words that it hangs on. */
type Read = readonly [trait: Trait | undefined, ...conditions: (string | undefined)[]];
type Rule = readonly [pattern: string, read: (parts: readonly string[]) => Read];

const OWNER = '(?:@|it|they)';
const ATTACKS = "(?:(?:@'s|its) )?(?:(melee|ranged) )?attacks";
const KIND = `(?:${KEYWORDS.join('|')})`;
const AGAINST_A_KIND = ` against (${KIND}(?:(?:,? (?:and|or) |, )${KIND})*) (?:attacks|effects|powers)`;
const ADVANTAGE = 'combat advantage (?:against|over) (?:it|(?:an?|the) (?:target|creature|enemy)|that \\w+)';
const WHERE = '(?: (.+))?';
/** Enough for any roll but a natural 1. */
export const SURE_HIT = 50;

const extraDamage = ([mode, dice, later, where]: readonly string[]): Read => [{ damage: dice }, mode, later, where];

const RULES: readonly (readonly [RegExp, Rule[1]])[] = (
  [
    [
      `(?:a|any) critical hit(?: (?:to|on|against) @| automatically)? (?:reduces|drops) ${OWNER} to ${NO_HP}(?: instantly| at once)?`,
      () => [{ when: 'struck', if: ['critical'], while: 'damage > 0', effects: [{ die: true, on: 'self' }] }],
    ],
    [
      `(?=.*(?:\\bextra\\b|\\+\\d))(?:${OWNER}|${ATTACKS}) (?:do|does|deals?|gains?) (?:extra |\\+(?=\\d))?(${DICE}) (?:extra )?damage(?: on a hit| (?:on|with) (?:(melee|ranged)|melee and ranged|all|its) attacks)?${WHERE}`,
      extraDamage,
    ],
    [
      `${OWNER} gains? a \\+(\\d+) bonus to (attack|damage)(?: rolls)? (?:for each|per) (?:\\w+ )?ally adjacent to (?:the|its|their) target`,
      ([amount, stat]) => [{ [stat]: `${amount} * allies_at_target` }],
    ],
    [
      `${OWNER} (?:gains?|has) ${MODIFIER}${AGAINST_A_KIND}`,
      ([amount, stats, kinds]) => [
        /attack|damage|speed|skill/.test(stats)
          ? undefined
          : { ...bonusOf(modifiersOf(amount, stats)), against: kinds.split(/,? (?:and|or) |, /) },
      ],
    ],
    [
      `(?:when|while|if) @${GAP} cover or concealment, (?:enemies|attackers) take${GAP} -(\\d+) penalty to (?:attack|hit|attacks against) (?:@|it|them)`,
      ([amount]) => [
        {
          when: 'would_be_hit',
          if: ['sheltered'],
          while: `margin < ${amount}`,
          effects: [{ add_to_roll: -Number(amount) }],
        },
      ],
    ],
    [
      '(?:@|\\w+s) (?:does|do) not (?:gain|have) an? (move|minor) action(?: \\([^()]*\\))?',
      ([action]) => [{ when: 'turn_start', effects: [{ lose_action: [action] }] }],
    ],
    [
      `${OWNER} (?:gains?|has) ${MODIFIER} against (?:attacks (?:from|by|made by) )?enemies within (\\d+) squares(?: of (?:@|it))?`,
      ([amount, stats, squares]) => {
        const bonus = /saving/.test(stats) ? undefined : bonusOf(modifiersOf(amount, stats));
        return [bonus && { ...bonus, within: Number(squares) }];
      },
    ],
    [
      `(?:${OWNER}|${ATTACKS}) ignores? (?:the penalty for )?(?:cover(?: (?:and|or) concealment)?|concealment)`,
      ([mode]) => [
        { when: 'would_miss', if: ['sheltered'], while: 'margin >= -2', effects: [{ add_to_roll: 2 }] },
        mode,
      ],
    ],
    [
      "(?:(?:all )?enemies|each enemy) adjacent to @(?:'s new square)? grants? (?:@ combat advantage|combat advantage to (?:@|it))",
      () => [{ advantage: true, within: 1 }],
    ],
    [
      `${OWNER} (?:gains?|has|takes?) ${MODIFIER}(?: and ${MODIFIER})?${WHERE}`,
      ([amount, stats, second, others, where]) => [
        bonusOf({ ...modifiersOf(amount, stats), ...(second && modifiersOf(second, others)) }),
        where,
      ],
    ],
    [
      `(?:(melee|ranged) )?attack(?:s| rolls) against ${OWNER} take a -(\\d+) penalty${WHERE}`,
      ([mode, amount, where]) => [{ defences: Number(amount) }, mode, where],
    ],
    [`${OWNER} (?:has|gains) combat advantage (against .+)`, ([where]) => [{ advantage: true }, where]],
    [
      `(?:while|when|if) @ has ${ADVANTAGE}, (?:its )?allies within (\\d+) squares (?:do too|share it|(?:also )?(?:have|gain) ${ADVANTAGE})`,
      ([squares]) => [{ lends_advantage: Number(squares) }],
    ],
    [
      `${OWNER} (?:cannot|can't) shift`,
      () => [{ when: 'fight_start', effects: [{ condition: 'cannot_shift', until: 'encounter' }] }],
    ],
    [
      `${OWNER} (?:is immune to|ignores) attacks(?: made)? from${GAP} (\\d+) (?:squares or more|or more squares)(?: away)?`,
      ([squares]) => [{ when: 'would_be_hit', while: `distance >= ${squares}`, effects: [{ cancel: true }] }],
    ],
    [`${OWNER} automatically hits (.+)`, ([whom]) => [{ attack: SURE_HIT }, whom]],
    [
      `${OWNER} (?:makes two attack rolls|rolls twice(?: (?:for|on) (?:its )?attack rolls)?) and (?:uses|takes) (?:the (?:better|higher)|either) (?:result|roll)${WHERE}`,
      ([where]) => [{ attack_roll: 'better' }, where],
    ],
    [
      `(?:${OWNER}|${ATTACKS}) (?:can )?scores? (?:a )?critical hits? on (?:an? )?(?:natural |roll of |rolls of |result of )+(1\\d)(?:-| or )20${WHERE}`,
      ([mode, least, where]) => [
        { when: 'would_hit', while: `natural >= ${least}`, effects: [{ critical: true }] },
        mode,
        where,
      ],
    ],
    [
      `${OWNER} (?:(?:has|gains) regeneration (\\d+)|regains (\\d+) hit points (?:whenever|when|as|at)${GAP} turn,? (?:and|if)${GAP} 1 hit point)${WHERE}`,
      ([one, other, where]) => [
        { when: 'turn_start', effects: [{ heal: one ?? other, magical: false, on: 'self' }] },
        where,
      ],
    ],
    [
      `${OWNER} (?:has|gains) ${RESISTANCE}${WHERE}`,
      (parts) => {
        const { resist, type } = resistanceOf(parts);
        return [
          trimmed({ when: 'would_take', if_type: type, effects: [{ set_damage: `damage - ${resist}` }] }),
          parts[4],
        ];
      },
    ],
    [
      `${OWNER} takes half damage from (?:all damage sources|all attacks|any damage source)(?:,? except (?:those that deal )?(${ANY_TYPES})(?: damage)?)?`,
      ([types]) => [
        trimmed({ when: 'would_take', unless_type: typesIn(types), effects: [{ set_damage: 'damage / 2' }] }),
      ],
    ],
    [
      `${OWNER} (?:can take|takes|gains|has) an (?:additional|extra) (standard|move|minor) action (?:each (?:round|turn)|(?:on|during) (?:its|each of its) turns?)${WHERE}`,
      ([action, where]) => [{ when: 'turn_start', effects: [{ extra_action: action, on: 'self' }] }, where],
    ],
  ] satisfies Rule[]
).map(([pattern, read]) => [new RegExp(`^${pattern}$`), read]);

const UNTIL_A_HIT = new RegExp(`^(?:until ${OWNER} hits with ${NAME}, (.+)|(.+) until ${OWNER} hits with ${NAME})$`);
const IN_THE_LIGHT = new RegExp(
  `^(?:while|if|when|any time) (?:@ is )?(?:in|exposed to) bright light, ${OWNER} (?:is (${CONDITIONS})( \\(save ends\\))?|grants combat advantage)$`,
);
const NEXT_GIFT = /,? and (?=(?:can|has|gains|deals|takes) |a [+-]\d|(?:it|@) (?:gains|has|deals) )/;
/** A defence is worked out with only the kind of attack in view, and a save with none. */
const OWN_FACTS = ['bloodied', 'flying', 'mounted', 'ally_adjacent'];
const KINDS = ['melee', 'ranged', 'area'];

/** One sentence that holds all the time, or whenever its condition and the outer one do. */
export function readTrait(name: string, sentence: string, outer: Guard, kit: Kit): Outcome {
  const isPlain = Object.keys(outer).length === 0;
  if (isPlain && takeQuality(name, sentence, kit)) return played();
  const [, before, leading, trailing, after] = UNTIL_A_HIT.exec(sentence) ?? [];
  const attack = kit.attacks[kit.attackNamed(before ?? after ?? '') ?? ''];
  const traits = attack
    ? traitsOf(leading ?? trailing, { ...outer, unless_self_tagged: [spentTag(name)] })
    : (isPlain && dazzled(sentence)) || traitsOf(sentence, outer);
  for (const trait of traits) kit.addTrait(name, trait);
  if (attack && traits.length > 0) addToHit(attack, spending(name));
  return traits.length > 0 ? played() : unplayed();
}

/** The light never changes in a fight, so what it does comes back each turn. */
function dazzled(sentence: string): Trait[] | undefined {
  const match = IN_THE_LIGHT.exec(sentence);
  if (!match) return undefined;
  const effect: Effect = { condition: match[1] ?? 'exposed', until: match[2] ? 'save_ends' : 'encounter', on: 'self' };
  return (match[2] ? ['fight_start', 'turn_start'] : ['fight_start']).map((when) => ({
    when,
    unless: ['dim_light'],
    effects: [effect],
  }));
}

function traitsOf(sentence: string, outer: Guard): Trait[] {
  const once = /^once per (round|encounter), /.exec(sentence);
  const words = sentence.slice(once?.[0].length ?? 0);
  const { guard: leading, rest } = leadingGuard(words) ?? { guard: {}, rest: words };
  const guard = bothGuards(outer, leading);
  if (!guard) return [];
  const whole = traitOf(rest, guard);
  if (once) return whole?.damage && !whole.attack ? [{ ...whole, limit: once[1] as Trait['limit'] }] : [];
  if (whole) return [whole];
  // A condition at the end may bear on every part, so parts are read only where there is none.
  const [first, ...others] = rest.split(NEXT_GIFT);
  if (
    others.length === 0 ||
    / (?:while|if|when|against) /.test(others.at(-1)?.replace(new RegExp(AGAINST_A_KIND), '') ?? '')
  )
    return [];
  const parts = [first, ...others.map((one) => `@ ${one.replace(/^(?:it|@) /, '').replace(/^a /, 'gains a ')}`)].map(
    (one) => traitOf(one, guard),
  );
  return parts.every((part) => part !== undefined) ? parts : [];
}

function traitOf(words: string, leading: Guard): Trait | undefined {
  for (const [pattern, read] of RULES) {
    const match = pattern.exec(words);
    if (!match) continue;
    const [trait, ...conditions] = read(match.slice(1));
    let guard: Guard | undefined = leading;
    for (const condition of conditions.filter((one) => one !== undefined)) {
      const next = /^(?:melee|ranged)$/.test(condition)
        ? { if: [condition] }
        : guardOf(condition.replace(/^(while|when) it /, '$1 @ '));
      guard = guard && next && bothGuards(guard, next);
    }
    if (guard && trait && suits(trait, guard)) return bothGuards(guard, trait);
    // Only the moment of a hit can ask whether an attack is one of opportunity.
    const bonus = trait?.ac ?? trait?.defences ?? 0;
    if (guard?.if?.join() === 'opportunity' && bonus > 0 && Object.keys(trait ?? {}).length === 1)
      return bothGuards(guard, {
        when: 'would_be_hit',
        while: `margin < ${bonus}`,
        effects: [{ add_to_roll: -bonus }],
      });
  }
  return undefined;
}

function bonusOf({
  damage,
  speed,
  regeneration,
  checks,
  ...others
}: ReturnType<typeof modifiersOf>): Trait | undefined {
  return (damage ?? 0) < 0 || (speed ?? regeneration ?? checks)
    ? undefined
    : trimmed({ ...others, damage: damage?.toString() });
}

function suits(trait: Trait, guard: Guard): boolean {
  const { if: facts = [], unless = [], if_self: _, if_self_tagged: __, unless_self_tagged: ___, ...target } = guard;
  const { defences, ac, fort, ref, will, saves, when, attack, damage } = trait;
  // It would be asked only once.
  if (when === 'fight_start') return !isGuarded(guard);
  const isDefence = (defences ?? ac ?? fort ?? ref ?? will) !== undefined;
  if (!isDefence && saves === undefined && (when === undefined || when === 'would_hit' || when === 'would_miss'))
    return true;
  if (when === 'would_take' && facts.join() === 'vs_ac') return Object.keys(target).length === 0;
  const known = isDefence && (saves ?? attack ?? damage) === undefined ? [...OWN_FACTS, ...KINDS] : OWN_FACTS;
  return [...facts, ...unless].every((fact) => known.includes(fact)) && Object.keys(target).length === 0;
}
