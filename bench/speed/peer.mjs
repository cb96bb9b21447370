// The skirmish in dnd-combat-simulator. It has no critical hits or dying, so it does a little less than the loop.
import peer from 'dnd-combat-simulator';

const combat = new peer.Combat();
// Hit points, AC, initiative, attack bonus, then the damage's die, dice and bonus.
const SIDES = { fighter: [30, 17, 1, 6, 8, 1, 4], orc: [28, 15, 0, 5, 12, 1, 3] };
for (const [name, numbers] of Object.entries(SIDES)) {
  const party = new peer.Party();
  // As "target: first". It also spares the peer the sort that it would do for each attack.
  party.selectTarget = (opponents) => opponents[0];
  for (let count = 0; count < 4; count++) party.addMember(new peer.Combatant(name, ...numbers));
  combat.addParty(party, name);
}

function playFor(milliseconds) {
  const start = performance.now();
  let [fights, wins] = [0, 0];
  for (; performance.now() - start < milliseconds; fights++) {
    if (combat.runFight()[0].party_id === 'fighter') wins++;
    combat.reset();
  }
  return { win: wins / fights, per_second: (1000 * fights) / (performance.now() - start) };
}

playFor(400);
console.log(JSON.stringify(playFor(600)));
