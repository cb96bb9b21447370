import { durationAt } from '../clauses/durations.js';
import type { Kit } from '../kit.js';
import { ANY_TYPES, typesIn } from '../text/wording.js';
import type { Effect } from '../written.js';

const SUSPENDS = new RegExp(
  `^(?:if|when|whenever) (?:@|it) takes (${ANY_TYPES}) damage, (?:(?:the|its|this) aura (?:is (?:negated|suppressed|deactivated)|does not function)|(?:it|@) loses this trait|(?:its |@'s )?regeneration (?:does not|doesn't|ceases to) function)( (?:until|on|during) .+)$`,
);

/**
 * For an ability that some type of damage puts out for a time: the stance that it is in while the ability works.
 * Undefined if the sentence is not that, or if it has another stance, since it can be in only one.
 */
export function stanceWhileWorking(name: string, sentence: string, kit: Kit): string | undefined {
  const [, types, lasting = ''] = SUSPENDS.exec(sentence) ?? [];
  const duration = durationAt(lasting.replace(/^ (?:on|during)/, ' until the end of'), 'self');
  if (duration?.rest !== '' || duration.breaks?.length || kit.hasStance) return undefined;
  const stance = kit.freeKey(`${name} working`);
  const working: Effect[] = [{ stance, until: 'encounter', on: 'self' }];
  kit.addTrait(`${name} start`, { when: 'fight_start', effects: working });
  const off: Effect = { stance: `${stance}_no_more`, until: duration.until, on: 'self', after: working };
  kit.addTrait(`${name} stop`, { when: 'would_take', if_type: typesIn(types), effects: [off] });
  return stance;
}
