# Once half of their side has fallen, monsters each make one saving throw, and flee if they fail.
name: Morale
house:
  morale:
    for: monsters
    when: turn_start
    if: half_fallen
    limit: encounter
    effects: { flee: true, save: { dc: 11 } }
