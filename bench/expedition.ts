import { minBy, range, sum } from '../src/core/lists';
import { type Random, seededRandom } from '../src/core/random';
import { drawIsland } from '../src/games/expedition/generator/draw-island';
import { islandOf, landOn } from '../src/games/expedition/rules/island';
import { type Item, ITEMS, WARES } from '../src/games/expedition/rules/items';
import { applyLegMove, EMPTY_PACK, type Leg, startLeg } from '../src/games/expedition/rules/leg';
import { ROUTES, STAGES } from '../src/games/expedition/rules/stages';
import { findPath } from '../src/island/navigator/pathfinder';
import { playOut, type Strategy } from '../src/island/navigator/strategy';
import type { Game } from '../src/island/rules/game';
import { type Direction, DIRECTIONS, hasPoint, type Point, stepFrom } from '../src/island/rules/grid';
import { possibleSquares, type View } from '../src/island/rules/view';
import { walkingFrom } from '../src/island/rules/walking';
import { check, mean, median, percentile } from './report';

const EXPEDITIONS = Number(process.argv[2] ?? 1000);

function stepsTowards(view: View, goal: Point): Direction[] {
  const steps = walkingFrom(view, goal);
  return DIRECTIONS.filter((direction) => steps(stepFrom(view.player, direction)) < steps(view.player));
}

/** Walks from cross to cross, and goes out of its way for no obstacle. */
const nearestCross: Strategy = (view) => {
  const nearest = minBy(possibleSquares(view), walkingFrom(view, view.player))!;
  return minBy(stepsTowards(view, nearest), (direction) =>
    Number(hasPoint(view.path, stepFrom(view.player, direction))),
  )!;
};

const sweep: Strategy = (view) => nearestCross({ ...view, clues: [] });

/** A sensible move leads towards some possible square or unsolved obstacle. */
function wavering(random: Random): Strategy {
  return (view) => {
    if (random.int(1, 4) > 1) return findPath(view);
    const goals = [
      ...possibleSquares(view),
      ...view.obstacles.filter(({ solved }) => !solved).map(({ at }) => at),
    ];
    return random.pick(stepsTowards(view, random.pick(goals)));
  };
}

const drawingTimes: number[] = [];
const expeditions = range(1, EXPEDITIONS).map((seed) => {
  const random = seededRandom(seed);
  return STAGES.map((_, stage) => {
    const began = performance.now();
    const plan = drawIsland(stage, stage === 0 ? 'calm' : random.pick(ROUTES), random);
    drawingTimes.push(performance.now() - began);
    const play = (strategy: Strategy): Game => playOut(landOn(islandOf(plan), plan.chartClue), strategy);
    const aided = (item: Item): Game =>
      playOut(
        (applyLegMove(startLeg(plan, { ...EMPTY_PACK, [item]: 1 }), { kind: 'use', item }) as { state: Leg })
          .state.game,
        findPath,
      );
    const saved = (game: Game): number | null => (game.outcome === 'won' ? game.turnsLeft : null);
    return {
      allowance: plan.turns,
      navigator: saved(play(findPath)),
      sweeper: saved(play(sweep)),
      walker: saved(play(nearestCross)),
      compass: saved(aided('compass')),
      spyglass: saved(aided('spyglass')),
      waverer: saved(play(wavering(random))),
    };
  });
});

const percent = (count: number): string => `${((100 * count) / EXPEDITIONS).toFixed(1)}%`;
for (const [stage, { size }] of STAGES.entries()) {
  const islands = expeditions.map((expedition) => expedition[stage]!);
  const saved = (player: 'navigator' | 'waverer' | 'compass' | 'spyglass'): string =>
    mean(islands.map((island) => island[player] ?? 0)).toFixed(1);
  const won = (player: 'sweeper' | 'waverer'): string =>
    percent(islands.filter((island) => island[player] !== null).length);
  console.log(
    `Island ${stage + 1} (${size}×${size}): ${mean(islands.map(({ allowance }) => allowance)).toFixed(1)} turns allowed; ` +
      `Navigator saves ${saved('navigator')} (${saved('compass')} with a compass, ${saved('spyglass')} with a spyglass); waverer saves ${saved('waverer')} and wins ${won('waverer')}; sweeper wins ${won('sweeper')}`,
  );
}

const lost = expeditions.flat().filter(({ navigator }) => navigator === null).length;
const unharmed = expeditions.filter((islands) => islands.every(({ sweeper }) => sweeper !== null)).length;
const purses = expeditions.map((islands) => sum(islands.slice(0, -1).map(({ waverer }) => waverer ?? 0)));
const everything = (STAGES.length - 1) * sum(ITEMS.map((item) => WARES[item].price));
console.log(`Navigator: ${lost} of ${EXPEDITIONS * STAGES.length} islands lost`);
console.log(
  `Walking to the nearest cross: all five unharmed in ${percent(expeditions.filter((islands) => islands.every(({ walker }) => walker !== null)).length)}`,
);
console.log(`Sweeper: all five unharmed in ${percent(unharmed)}`);
console.log(
  `Waverer: ${median(purses)} turns to spend in the four ports (1st percentile ${percentile(purses, 0.01)}, most ${Math.max(...purses)}); the whole stock costs ${everything}`,
);
console.log(
  `Drawing an island: median ${median(drawingTimes).toFixed(0)} ms, slowest ${Math.max(...drawingTimes).toFixed(0)} ms`,
);
check(lost === 0, 'the Navigator never loses an island');
check(unharmed < EXPEDITIONS / 10, 'ignoring the clues rarely works');
check(Math.max(...purses) < everything, 'a wavering player can never afford everything');
