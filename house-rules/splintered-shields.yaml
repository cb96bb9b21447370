# Once a day, a creature tagged shield cancels a hit that would drop it, and has -2 AC from then on.
name: Shields shall be splintered
house:
  splintered:
    counter: { max: 1 }
  splinter_shield:
    for: { tag: shield }
    when: would_take
    if: hit
    while: hp > 0 and damage >= hp + temporary_hp
    limit: day
    effects: [{ cancel: true }, { count: splintered, on: self }]
  lost_shield:
    for: { tag: shield }
    ac: -2 * splintered
