import { minBy, range, sum } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { findPath, groupByReading } from '../../../island/navigator/pathfinder';
import { AMPLE_TURNS, survey } from '../../../island/navigator/survey';
import { type Point, samePoint, squareName, START } from '../../../island/rules/grid';
import type { Ground } from '../../../island/rules/terrain';
import { playOut } from '../../hunt/navigator/navigator';
import { dealGuardian } from '../../hunt/rules/deal';
import { makeQuestion } from '../../hunt/rules/notation';
import { gaugeFor, islandOf, landOn, makeGround } from '../rules/island';
import { ITEMS } from '../rules/items';
import type { Plan } from '../rules/plan';
import {
  type ClueKind,
  LOOSE_LOOT,
  type Route,
  ROUTE_RULES,
  SPARE_TURNS,
  type Stage,
  STAGES,
} from '../rules/stages';
import { drawGround, isConnected, landOf } from './coastline';
import { dealPuzzle, type PuzzleKind } from './puzzles';

const LAYOUTS_COMPARED = 8;

interface Site {
  at: Point;
  kind: PuzzleKind;
  clue: ClueKind | null;
}

/** An island before its treasure is buried. */
interface Layout {
  ground: Ground;
  sites: Site[];
  suspects: Point[];
  /** The Navigator's turns for each suspect. */
  turns: number[];
}

function chooseObstacles(stage: Stage, route: Route, random: Random): Omit<Site, 'at'>[] {
  const extra = ROUTE_RULES[route];
  const clues = random.shuffle([...stage.clues, ...extra.clues]);
  const trials = random.shuffle(['mug', 'descent'] as const);
  const trialCount = stage.trials + extra.trials;
  const questions = ['number', 'arithmetic', 'python'] as const;
  return [
    ...clues.map((clue, index) => ({
      clue,
      kind: index < trialCount ? trials[index % 2]! : questions[(index - trialCount) % 3]!,
    })),
    ...range(1, extra.strongboxes).map(() => ({ clue: null, kind: 'print' as const })),
  ];
}

function needsPython({ kind }: Site): boolean {
  return kind === 'python' || kind === 'print';
}

function drawLayout(stage: Stage, route: Route, random: Random): Layout {
  const ground = drawGround(stage.size, stage.blocked + ROUTE_RULES[route].blocked, random);
  const free = landOf(ground).filter((square) => !samePoint(square, START));
  const wanted = chooseObstacles(stage, route, random);
  const spots = random.shuffle(free);
  const sites = wanted.map((site, index) => ({ ...site, at: spots[index]! }));
  const withoutPython = [
    ...ground.terrain,
    ...sites.filter(needsPython).map(({ at }) => ({ at, kind: 'cliff' as const })),
  ];
  if (!isConnected({ ...ground, terrain: withoutPython })) return drawLayout(stage, route, random);

  const suspects = spots.slice(sites.length);
  const obstacles = sites.map(({ at, kind, clue }) => ({
    at,
    gauge: clue && gaugeFor(clue, at, ground),
    question: { kind: 'trial', name: kind } as const,
  }));
  const island = { ...ground, obstacles, turns: AMPLE_TURNS, guardian: dealGuardian(random) };
  const openings = stage.chartClue
    ? groupByReading(gaugeFor(stage.chartClue, START, ground), suspects)
    : [suspects];
  const turns = openings.flatMap((group) =>
    survey(landOn({ ...island, treasure: group[0]! }, stage.chartClue), group),
  );
  return { ground, sites, suspects, turns };
}

/** How many turns the worst square leaves to spare on an average one. */
function slackOf({ turns }: Layout): number {
  return Math.max(...turns) - sum(turns) / turns.length;
}

function furnish(
  { ground, sites, suspects, turns }: Layout,
  stage: number,
  route: Route,
  random: Random,
): Plan {
  const name = (square: Point): string => squareName(square, ground.size);
  const items = random.shuffle(ITEMS);
  const loose = random.shuffle(suspects).slice(0, LOOSE_LOOT);
  const guarded = ['print', 'mug', 'descent']
    .flatMap((trial) => sites.filter(({ kind }) => kind === trial))
    .slice(0, ROUTE_RULES[route].guardedLoot)
    .map(({ at }) => at);
  return {
    stage,
    route,
    turns: Math.max(...turns) + SPARE_TURNS,
    ground: makeGround(ground),
    // Buried last and at random, so nothing about the island was chosen to suit it.
    treasure: name(random.pick(suspects)),
    guardian: makeQuestion(dealGuardian(random)),
    chartClue: STAGES[stage]!.chartClue,
    obstacles: sites.map(({ at, kind, clue }) => ({
      at: name(at),
      clue,
      puzzle: dealPuzzle(kind, stage, random),
    })),
    loot: [...loose, ...guarded].map((at, index) => ({ at: name(at), item: items[index % items.length]! })),
  };
}

/** The tightest of several layouts, served only once the Navigator has won it. */
export function drawIsland(stage: number, route: Route, random: Random): Plan {
  for (;;) {
    const layouts = range(1, LAYOUTS_COMPARED).map(() => drawLayout(STAGES[stage]!, route, random));
    const best = minBy(
      layouts.filter(({ turns }) => turns.every(Number.isFinite)),
      slackOf,
    );
    const plan = best && furnish(best, stage, route, random);
    if (plan && playOut(landOn(islandOf(plan), plan.chartClue), findPath).outcome === 'won') return plan;
  }
}
