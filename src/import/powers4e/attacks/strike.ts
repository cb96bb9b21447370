import { lasts } from '../clauses/durations.js';
import { HEDGE, joined, readFollowing } from '../clauses/effects.js';
import { readOutcome } from '../clauses/places.js';
import type { Kit } from '../kit.js';
import type { Section } from '../text/power.js';
import { brief } from '../text/wording.js';
import { type Attack, type Effect, trimmed } from '../written.js';
import { type Damage, readDamage } from './damage.js';

/** Only a hit has its damage at hand. */
const FEEDS =
  /(?:^|(?<=\.) )@ gains temporary hit points equal to the (?:amount of )?(?:\w+ )?damage (?:it )?(?:dealt|deals)(?: to the target)?\.?$/;
const AFTER_ALL = /^after (?:all|the) attacks(?: are resolved)?, /;
const NEEDS_SURGES =
  /^the target loses (?:a|one|1) surge\. if the target has no surges, (?:it is|they are) immune to this (?:power|attack)\.?$/;
const RELIABLE = /^(?:@ regains the use of this power|(?:this|the) power (?:recharges|is not expended))\.?$/;

/** What follows from one attack roll: its Hit, Miss and Effect lines, and what comes of their saves. */
export class Strike {
  readonly hit: Effect[] = [];
  readonly left: string[] = [];
  damage: Damage | undefined;
  private readonly miss: Effect[] = [];
  private readonly always: Effect[] = [];
  private halfOnMiss = false;
  private zone: Effect | undefined;
  /** A miss does not spend it. */
  isReliable = false;
  /** The effect that an aftereffect or a failed save follows, if it is played. */
  private anchor: Effect | undefined;
  private readonly kit: Kit;

  constructor(kit: Kit) {
    this.kit = kit;
  }

  take({ label, text }: Section): void {
    if (label === 'hit' && this.damage === undefined) {
      // "The grab ends; 3d10 damage" puts a remark before the damage.
      const [aside = '', remark] = /^([^\d.;]+); (?=\d)/.exec(text) ?? [];
      const isAside = remark !== undefined && !HEDGE.test(remark);
      if (isAside && /^(?:the )?grab ends$/.test(remark)) this.hit.push({ end: ['grabbed'] });
      else if (isAside) this.left.push(brief(remark));
      this.damage = readDamage(isAside ? text.slice(aside.length) : text);
      this.left.push(...this.damage.left);
      // A guard on the attack itself would make tactics take it for one that can seldom be made.
      const needsSurges = NEEDS_SURGES.test(this.damage.rest) && !this.damage.other;
      if (needsSurges) this.damage.other = { dice: '0', guard: { while: 'target.surges == 0' } };
      this.read(needsSurges ? 'the target loses a surge' : this.damage.rest.replace(FEEDS, ''), this.hit, '');
      if (FEEDS.test(this.damage.rest)) this.hit.push({ temporary_hp: 'damage', on: 'self' });
      this.foldExtraDamage(this.damage);
    } else if (label === 'miss') {
      const half = /^(?:(?:the target takes|do|deal) )?(half|no) damage(?:$|\.|,? and |, )/.exec(text);
      this.halfOnMiss = half?.[1] === 'half';
      const rest = text.slice(half?.[0].length ?? 0).trim();
      this.isReliable = RELIABLE.test(rest);
      // What a miss does not do needs no playing.
      if (!this.isReliable && !/^(?:no ongoing(?: \w+)? damage|the target is not (?:\w+|knocked prone))\.?$/.test(rest))
        this.read(rest, this.miss, 'on a miss, ');
    } else if (label === 'effect' && AFTER_ALL.test(text)) {
      const known = this.always.length;
      this.read(text.replace(AFTER_ALL, ''), this.always, '');
      for (const effect of this.always.slice(known)) if (effect.attack && !effect.on) effect.on = 'self';
    } else if (label === 'effect') this.read(text, this.always, '');
    else if (
      this.zone &&
      /^sustain (?:minor|move|standard)$/.test(label) &&
      /^the zone persists(?: until the end of @'s next turn)?\.?$/.test(text)
    )
      Object.assign(this.zone, { until: undefined, sustain: label.slice('sustain '.length) });
    else if (label === 'aftereffect' || /^(?:first |second |third )?failed sav/.test(label)) this.follow(label, text);
    else if (label !== 'trigger' && label !== 'requirement')
      this.left.push(brief(label === 'special' ? text : `${label}: ${text}`));
  }

  /** Undefined if nothing of it is played, or if its hit opens with damage that is not understood. */
  written(): Attack | undefined {
    const { damage } = this;
    const lacksDamage =
      /^[^.]*\dd\d|^(?:the target takes )?\S*\d[^.,]*\bdamage\b/.test(damage?.rest ?? '') &&
      !this.hit.some((effect) => effect.damage);
    if (damage?.dice === undefined && (lacksDamage || this.hit.length + this.always.length === 0)) return undefined;
    return trimmed<Attack>({
      damage: damage?.dice,
      type: damage?.type,
      damage_if: damage?.other && { damage: damage.other.dice, ...damage.other.guard },
      critical_damage: damage?.critical,
      miss: this.halfOnMiss && damage?.dice !== undefined ? 'half' : undefined,
      // A guard must see the tags that the target had before the hit.
      hit: this.hit.toSorted((one, other) => Number(one.tag !== undefined) - Number(other.tag !== undefined)),
      on_miss: this.miss,
      effects: this.always.map(trimmed),
    });
  }

  /** Points "makes a secondary attack" at its attack, or takes it out. Returns whether the text said so anywhere. */
  link(key: string | undefined): boolean {
    let isCalled = false;
    for (const list of [this.hit, this.miss, this.always]) {
      const index = list.findIndex(({ attack }) => attack === '');
      if (index < 0) continue;
      isCalled = true;
      if (key === undefined) list.splice(index, 1);
      else list[index].attack = key;
    }
    return isCalled;
  }

  private read(text: string, into: Effect[], prefix: string): void {
    const { effects, left } = readOutcome(text, this.kit);
    into.push(...effects);
    this.left.push(...left.map((words) => prefix + words));
    this.zone = effects.find(({ zone }) => zone) ?? this.zone;
    const lasting = effects.filter(lasts);
    this.anchor = left.length === 0 && lasting.length === 1 ? lasting[0] : undefined;
  }

  /** Effects are tested after the blow, which may itself have bloodied the target. Its damage must not count that. */
  private foldExtraDamage(damage: Damage): void {
    const index = this.hit.findIndex((effect) => effect.damage && effect.if_target?.includes('bloodied'));
    if (index < 0 || damage.dice === undefined) return;
    const [{ damage: extra, type, on, ...guard }] = this.hit.splice(index, 1);
    if (damage.other || type || on) this.left.push(`${extra} damage if the target is bloodied`);
    else damage.other = { dice: `${damage.dice}+${extra}`, guard };
  }

  private follow(label: string, text: string): void {
    const { anchor } = this;
    const { effects, left } = readFollowing(text, this.kit);
    const isAfter = label === 'aftereffect';
    const endsBySave = (effect: Effect): boolean => (effect.until ?? (effect.ongoing && 'save_ends')) === 'save_ends';
    const isFinal = effects[0]?.until === 'encounter' || effects[0]?.die;
    const worsens = anchor && endsBySave(anchor) && effects.length === 1 && (isFinal || endsBySave(effects[0]));
    if (!anchor || left.length > 0 || !(isAfter || worsens)) {
      this.left.push(brief(`${label}: ${text}`));
      this.anchor = undefined;
    } else if (isAfter) anchor.after = effects;
    else {
      this.anchor = isFinal ? effects[0] : worsened(anchor, effects[0], text);
      anchor.worsens_to = [this.anchor];
    }
  }
}

/** The engine replaces the whole of an effect on a failed save, so what the words leave in place is given again. */
function worsened(old: Effect, fresh: Effect, text: string): Effect {
  const named = /\binstead of (?:being )?(\w+)/.exec(text)?.[1];
  const members = (effect: Effect): Effect[] => [{ ...effect, with: undefined }, ...(effect.with ?? [])];
  const isReplaced = ({ condition, ongoing }: Effect): boolean => {
    if (/\balso\b/.test(text)) return false;
    if (named) return condition === named;
    return members(fresh).some((one) => (one.condition && condition) || (one.ongoing && ongoing));
  };
  return joined([...members(fresh), ...members(old).filter((effect) => !isReplaced(effect))], 'save_ends');
}
