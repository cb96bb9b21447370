# Boarders on the wing try to take an airship under way. It flies east, 500 ft up.
name: Boarders on an airship
rules: 4e
level: 8
runs: 1000
map:
  vehicle: { towards: east, speed: 4 squares }
  grid: |
    ~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~..........~~~~
    ~~~~~~~~~~~...A.o.A....~~~
    ~~~~~~~~~~~...A#A...#...~~
    ~~~~~~~~~~~...A.o......~~~
    ~~~~~~~~~~~~..........~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~
  legend:
    "~": { terrain: air, elevation: -500 ft }
    o: { cover: true }
sides:
  crew:
    creatures:
      fighter: { use: fighter }
      wizard: { use: wizard }
      paladin: { use: paladin }
      ranger: { use: ranger }
      cleric: { use: cleric }
  boarders:
    creatures:
      # Heavy on the wing: it gets onto the deck as soon as it can.
      demon: { use: brute, count: 2, fly: 8, flight: { clumsy: flying }, at: [[4, 3, 1], [4, 7, 1]] }
      bat: { use: skirmisher, count: 2, speed: 2, fly: 8, flight: { flyby: true, clumsy: grounded }, at: [[6, 0, 2], [6, 10, 2]] }
      eye: { use: artillery, fly: 6, flight: { hover: true }, at: [8, 5, 3] }
