import { range } from '../src/core/lists';
import { digShaft } from '../src/games/layers/rules/shaft';
import { CARELESS_PLAYERS, carefulPlayer, playShaft } from './layers-players';
import { check, mean, median } from './report';

const began = performance.now();
const shafts = range(1, 100).map(digShaft);
console.log(`Digging and proving a shaft: ${((performance.now() - began) / shafts.length).toFixed(1)} ms`);

for (const level of range(1, 9)) {
  const runs = shafts.map((shaft) => playShaft(shaft, level, carefulPlayer()).run);
  const wins = runs.filter(({ ending }) => ending === 'won').length;
  console.log(
    `Careful bot, level ${level}: ${wins} of 100 reach floor 999, with ${mean(runs.map(({ presses }) => presses)).toFixed(0)} presses`,
  );
  check(wins === 100, `every shaft can be passed on level ${level}`);
}

for (const [name, player] of Object.entries(CARELESS_PLAYERS)) {
  const floors = shafts.map((shaft) => playShaft(shaft, 5, player).run.floors);
  const early = floors.filter((floor) => floor < 100).length;
  console.log(
    `Level 5, ${name}: ${early} of 100 end before floor 100 (median ${median(floors)}, deepest ${Math.max(...floors)})`,
  );
  check(early >= 99, `${name} is not enough`);
}
