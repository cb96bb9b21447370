creatures:
  ash_cantor:
    edition: 3.5e
    level: 7
    xp: 2100
    size: medium
    tags: monstrous_humanoid
    hp: 58
    hit_dice: 9
    ac: 19
    touch_ac: 12
    fort: 5
    ref: 8
    will: 9
    str: 12
    dex: 14
    con: 14
    int: 15
    wis: 16
    cha: 18
    initiative: 2
    grapple: 10
    speed: 30 ft
    spell_resistance: 16
    base_attack: 9
    caster_level: 9
    casting: cha
    abilities: [confusion, fireball, slow, scorching_ray, hold_person, magic_missile, ray_of_enfeeblement]
    attacks:
      claw:
        bonus: 10
        damage: 1d6+1
        type: [piercing, slashing]
        group: natural
        iterative: false
      full attack: {routine: [claw, claw]}
      confusion: {uses: 1, save_dc: 18}
      fireball: {uses: 1, save_dc: 17}
      slow: {uses: 1, save_dc: 17}
      scorching_ray: {uses: 3}
      hold_person: {uses: 3, save_dc: 17}
      magic_missile: {use: at_will}
      ray_of_enfeeblement: {use: at_will}
  mire_warden:
    edition: 3.5e
    level: 6
    xp: 1800
    size: large
    tags: giant
    hp: 68
    hit_dice: 8
    ac: 19
    touch_ac: 9
    fort: 10
    ref: 2
    will: 5
    str: 21
    dex: 10
    con: 18
    int: 10
    wis: 16
    cha: 14
    initiative: 0
    grapple: 15
    speed: 30 ft
    regeneration: 2
    base_attack: 6
    caster_level: 8
    casting: cha
    abilities: [stinking_cloud, call_lightning, cure_moderate_wounds, entangle]
    attacks:
      slam:
        bonus: 10
        damage: 1d8+5
        type: bludgeoning
        reach: 10 ft
        group: natural
        iterative: false
      full attack: {routine: [slam, slam]}
      stinking_cloud: {uses: 1, save_dc: 15}
      call_lightning: {uses: 1, save_dc: 15}
      entangle: {uses: 3, save_dc: 13}
    powers: {cure_moderate_wounds: {uses: 3}}
