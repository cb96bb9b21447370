# Critical hits and being dropped wound a hero: hale, hurt, maimed, slain. A good save at the end of a turn eases it.
name: Wound track
condition:
  effects:
    table:
      hurt: { attack: -1 }
      maimed: { attack: -2, defences: -2, limits: [half_speed] }
house:
  wounds:
    track:
      states:
        hale: {}
        hurt: { conditions: hurt }
        maimed: { conditions: maimed }
        slain: { effects: { die: true } }
      check: { when: turn_end, dc: 2, improve_by: 16 }
  critical_wounds:
    for: heroes
    when: struck
    if: critical
    effects: { worsen: wounds, on: self }
  falling_wounds:
    for: heroes
    when: dropped
    effects: { worsen: wounds }
