import { describe, expect, test } from 'vitest';
import { arena, OPEN, squareOf } from '../support/arena.js';

/** The fighter has marked the orc, which stands beside it and its friend. */
function marked(orc = {}, others = {}) {
  const ours = { fighter: { use: 'fighter', at: [4, 4] }, friend: { at: [5, 3] } };
  const set = arena('4e', ours, { orc: { at: [5, 4], ...orc }, ...others }, { grid: OPEN });
  set.script({ 'fighter.Attack': 1 });
  set.begin('fighter');
  set.attack('fighter', 'orc');
  set.end('fighter');
  set.script({ 'fighter.Attack': 15 });
  set.begin('orc');
  const answers = () => set.events.flatMap(({ text }) => /^uses (riposte|parting_cut)$/.exec(text)?.[1] ?? []);
  return { ...set, answers };
}

describe('the stock 4e fighter', () => {
  test('strikes a marked enemy that shifts, which still gets away', () => {
    const { step, answers, who } = marked();
    step('orc', 'e');
    expect([answers(), who.orc.hp < 100, squareOf(who.orc)]).toEqual([['parting_cut'], true, [6, 4]]);
  });

  test('strikes before the shift, so one that it drops stays where it was', () => {
    const { step, who } = marked({ hp: 1 });
    step('orc', 'e');
    expect([who.orc.isUp, squareOf(who.orc)]).toEqual([false, [5, 4]]);
  });

  test('strikes at a shift that a power gives', () => {
    const { use, answers } = marked({ powers: { hop: { action: 'minor', effects: { shift: 2, away: true } } } });
    use('orc', 'hop');
    expect(answers()).toEqual(['parting_cut']);
  });

  test('has one immediate action for both uses', () => {
    const first = marked();
    first.attack('orc', 'friend');
    first.step('orc', 'e');
    const second = marked();
    second.step('orc', 'nw');
    second.attack('orc', 'friend');
    expect([first.answers(), second.answers()]).toEqual([['riposte'], ['parting_cut']]);
  });

  test('keeps it against a walk, the unmarked, and a mark that is not beside it', () => {
    const walker = marked();
    walker.walk('orc', 'e');
    const other = marked({}, { goblin: { at: [3, 4] } });
    other.begin('goblin');
    other.step('goblin', 'w');
    walker.step('orc', 'e');
    expect([walker.answers(), other.answers()]).toEqual([[], []]);
  });
});
