import { HEDGE, sentencesIn } from '../clauses/effects.js';
import { isUnlimited, type Kit, type Outcome, plainKey, played } from '../kit.js';
import { isOnItsTurn, type Power } from '../text/power.js';
import { ANY_TYPES, brief, GAP, NO_HP, typesIn } from '../text/wording.js';
import { LETHAL } from '../triggers/interrupts.js';
import { type Effect, type Trait, trimmed } from '../written.js';

// A creature that drops, lies for a round, and may then get up. Blocks say the parts of that in any order.

const WITHOUT = `an attack that (?:does not|doesn't) deal (${ANY_TYPES}) damage`;
const PHRASES = {
  drops: `(?:when|whenever|if) (?:(?:@ (?:is reduced|drops)|reduced) to ${NO_HP}(?: by ${WITHOUT})?|${WITHOUT} reduces @ to ${NO_HP})`,
  lies: '(?:@|it) (?:does not die and instead falls|is|falls) unconscious(?: and helpless)?',
  waits:
    'one round after being reduced to 0 hit points|(?:until the start of|at the start of|on) its next turn(?:, when)?',
  rises:
    '(?:@|it) (?:is restored to|returns to life with|rises +(?:\\(?as a move action\\)? )?with) (\\d+) hit points?',
  saves: '(?:@|it) makes a saving throw\\. on a success',
  fails: 'on a failure, (?:@|it) (?:is destroyed|dies)',
  crushed: `but${GAP} (?:destroyed|dies) (?:unless|only|until)${GAP} negative${GAP} bloodied value`,
  scattered: 'or its \\w+ are disturbed',
  scatterers: `(?:\\w+ can be disturbed|that is done)(?: as a minor action)? by an adjacent creature(?: or${GAP} through${GAP}(?=\\.|$))?`,
};
const AS_IT_LIES = /\bwhile (?:@|it) is unconscious\b/;

/** The engine's dead stay dead, so the last blow leaves it 1 hit point, where nothing can reach it. */
export function readRevival({ name, action, use, terms, sections }: Power, kit: Kit): Outcome | undefined {
  const parts = sections.map(({ label, text }) => `${label === 'trigger' ? 'when ' : ''}${text.replace(/\.$/, '')}`);
  const text = [...terms, ...parts].join(', ');
  if (!text.includes('0 hit points') || isOnItsTurn(action) || use.recharge || use.uses) return undefined;
  const said: Partial<Record<keyof typeof PHRASES, readonly string[]>> = {};
  let rest = text;
  for (const [key, words] of Object.entries(PHRASES)) {
    const pattern = new RegExp(words);
    Object.assign(said, { [key]: pattern.exec(rest)?.slice(1) });
    rest = rest.replace(pattern, '');
  }
  const { drops, waits, rises, saves, crushed, scattered } = said;
  const left = sentencesIn(rest).filter((words) => /\w/.test(words));
  // A sentence that is half understood may say anything, and one with a condition may limit the whole.
  const isApart = (words: string): boolean =>
    sentencesIn(text).includes(words) && (!HEDGE.test(words) || AS_IT_LIES.test(words));
  if (!drops || !waits || !rises || !left.every(isApart)) return undefined;
  const tag = `${plainKey(name)}_lying`;
  const states: Effect[] = [{ condition: 'stunned' }, { condition: 'prone' }, { tag }];
  const after: Effect[] = [
    ...(scattered ? [{ die: true as const, if: ['enemy_in_reach'] }] : []),
    ...(saves ? [{ die: true as const, save: { dc: 10 } }] : []),
    ...(Number(rises[0]) > 1 ? [{ heal: String(Number(rises[0]) - 1), magical: false as const }] : []),
  ];
  const lying = states.map((one): Effect => ({ ...one, on: 'self' }));
  const down = trimmed<Effect>({ condition: 'out_of_reach', on: 'self', rounds: 1, with: lying, after });
  // Nobody could finish it off as it lies, so with no save it would never stay down.
  const isOnce = !saves || !isUnlimited(use);
  const trait = trimmed<Trait>({
    when: 'would_take',
    unless: scattered && ['enemy_in_reach'],
    unless_type: typesIn(drops[0] ?? drops[1]),
    while: `${LETHAL.while}${crushed ? ' and damage < hp + temporary_hp + floor(max_hp / 2)' : ''}`,
    limit: isOnce ? 'encounter' : undefined,
    effects: [{ set_damage: 'hp + temporary_hp - 1' }, down],
  });
  kit.addTrait(tag, { when: 'would_take', if_self_tagged: [tag], effects: [{ cancel: true }] });
  kit.addTrait(name, trait);
  if (scattered)
    kit.assumed.add('fails if an enemy is next to it as it falls or would rise, since that one scatters it');
  return played([...left.map(brief), ...(isOnce && isUnlimited(use) ? ['rising more than once'] : [])]);
}
