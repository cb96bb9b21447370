const KINDS = {
  soldier: {},
  pikeman: { attacks: { pike: { bonus: 6, damage: '1d8+3', reach: '2 squares' } } },
  archer: { attacks: { bow: { bonus: 5, damage: '1d8', range: '10 squares' }, knife: { bonus: 3, damage: '1d4' } } },
  ogre: { size: 'large', hp: 40 },
  wrestler: { attacks: { throw: { bonus: 6, damage: '1d6+2', push: '5 ft', hit: [{ condition: 'prone' }] } } },
  stunner: {
    attacks: { club: { bonus: 6, damage: '1d6+2', hit: [{ condition: 'stunned', until: 'end_of_next_turn' }] } },
  },
};

/** Two or three sides, mostly of plain soldiers. On the wider maps they meet where two words of a row do. */
export function randomCrowd(random) {
  const pick = (choices) => choices[random(choices.length)];
  const [width, height] = [pick([12, 20, 32, 33, 62, 64]), 7 + random(8)];
  const middle = Math.min(width - 6, 31);
  const starts = { A: [middle - 5, 2], B: [middle + 5, 3], C: [middle, height - 1] };
  const squareAt = (x, y) =>
    Object.keys(starts).find((side) => `${starts[side]}` === `${[x, y]}`) ?? pick('#.............');
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => squareAt(x, y)).join(''),
  );
  const groupOf = (side, kind, count) => [
    `${side}-${kind}`,
    { count, hp: 16, ac: 15, speed: '6 squares', attacks: { sword: { bonus: 6, damage: '1d8+3' } }, ...KINDS[kind] },
  ];
  const sideAt = (start) => {
    const others = random(2) === 0 ? [] : [groupOf(start, pick(Object.keys(KINDS).slice(1)), 1 + random(3))];
    const creatures = Object.fromEntries([groupOf(start, 'soldier', 4 + random(16)), ...others]);
    return [
      `side-${start}`,
      { start, creatures, tactics: { style: pick(['careless', 'ruthless', 'steady', 'steady']) } },
    ];
  };
  const sides = Object.fromEntries([...pick(['AB', 'AB', 'ABC'])].map(sideAt));
  return { rules: pick(['4e', '3.5e']), map: { grid: rows.join('\n') }, sides };
}
