/** The chance of reaching the last stage from the first, by pushing the chances through the track day by day. */
export function exactDisease({ bonus, maintain, improve, stages }) {
  let chances = Array.from({ length: stages + 1 }, (_, stage) => (stage === 1 ? 1 : 0));
  for (let day = 0; day < 365; day++) {
    const next = chances.map((chance, stage) => (stage === 0 || stage === stages ? chance : 0));
    for (let stage = 1; stage < stages; stage++) {
      for (let total = bonus + 1; total <= bonus + 20; total++) {
        next[stage + (total >= improve ? -1 : total >= maintain ? 0 : 1)] += chances[stage] / 20;
      }
    }
    chances = next;
  }
  return { cured: chances[0], final: chances[stages] };
}
