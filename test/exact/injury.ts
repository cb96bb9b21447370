import { combined, die, mapped } from './distribution.js';

const HOURS = { critical: 1 / 600, serious: 1, fair: 24 };
const BETTER = { critical: 'serious', serious: 'fair', fair: 'good' };
const WORSE = { critical: 'critical', serious: 'critical', fair: 'serious' };
const modifier = (score) => Math.floor((score - 10) / 2);

/** The injury rules as a Markov chain on condition, Constitution and rounds spent Critical. */
export function exactInjury(options) {
  const { con: fullCon, fort, overflow, heal, bedRest = false, baseDc = 10 } = options;
  const { conLowersFort = true, naturalRolls = true, firstDc = baseDc + 1, relapseStep = 0 } = options;
  const known = new Map();

  function margins(con, dc, tended) {
    const edge = fort + (conLowersFort ? modifier(con) - modifier(fullCon) : 0) - dc;
    const key = `${edge},${dc},${tended}`;
    if (!known.has(key)) {
      const save = mapped(die(20), (face) => {
        if (naturalRolls && face === 1) return Math.min(-1, face + edge);
        return naturalRolls && face === 20 ? Math.max(0, face + edge) : face + edge;
      });
      const best = tended ? combined(save, die(20), (margin, face) => Math.max(margin, face + heal - dc)) : save;
      known.set(
        key,
        mapped(best, (margin) => (margin >= 5 ? 5 : Math.min(margin, 0))),
      );
    }
    return known.get(key);
  }

  const totals = { critical: 0, dead: 0, conLost: 0, hours: 0 };
  let live = new Map();

  /** `hours` is the time so far, weighted by `chance`. */
  function enter(stage, con, loss, dc, chance, hours) {
    totals.conLost += chance * Math.min(con, loss);
    if (loss >= con) totals.dead += chance;
    else if (stage === 'good') totals.hours += hours;
    else if (chance > 1e-14) {
      const key = `${stage},${con - loss},${dc}`;
      if (!live.has(key)) live.set(key, { stage, con: con - loss, dc, chance: 0, hours: 0 });
      live.get(key).chance += chance;
      live.get(key).hours += hours;
    }
  }

  for (const [margin, chance] of margins(fullCon, 10 + Math.floor(overflow / 2), false)) {
    if (margin >= 0) continue;
    totals.critical += chance;
    enter('critical', fullCon, -margin, firstDc - 1, chance, 0);
  }
  while (live.size > 0) {
    const states = live;
    live = new Map();
    for (const { stage, chance, hours, ...before } of states.values()) {
      const con = stage === 'fair' && bedRest ? Math.min(fullCon, before.con + 1) : before.con;
      const dc = stage === 'critical' ? before.dc + 1 : before.dc;
      for (const [margin, share] of margins(con, dc, heal !== undefined)) {
        const next = margin < 0 ? WORSE[stage] : margin >= 5 ? BETTER[stage] : stage;
        const loss = stage === 'critical' && margin < 0 ? -margin : 0;
        const step = stage === 'serious' && margin < 0 ? relapseStep : 0;
        enter(next, con, loss, dc + step, chance * share, (hours + chance * HOURS[stage]) * share);
      }
    }
  }
  const { critical, dead, conLost, hours } = totals;
  return {
    critical,
    dead,
    dead_if_critical: dead / critical,
    con_lost: conLost,
    hours_to_good: hours / (critical - dead),
  };
}
