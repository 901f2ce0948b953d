// One landing on one island: the hunt's rules, with loot, power-ups and trials laid over them.
import { isRefusal, type Refusal } from '../../../core/result';
import {
  addClue,
  answerQuestion,
  type Encounter,
  type Game,
  isSolved,
  liftFog,
  movePlayer,
  obstacleAt,
  openEncounter,
  solveEncounter,
} from '../../../island/rules/game';
import { type Direction, type Point, samePoint, squareName } from '../../../island/rules/grid';
import { type Attempt, judgeArithmetic } from '../../hunt/rules/questions';
import { guardianFrom, islandOf, landOn, landSquare } from './island';
import { type Item, RATION_TURNS, SPYGLASS_REACH, WARES } from './items';
import { playMugAttempt } from './mug-trial';
import type { Plan, Puzzle } from './plan';

export type Pack = Record<Item, number>;

export const EMPTY_PACK: Pack = { rations: 0, spyglass: 0, compass: 0, key: 0 };

export interface Leg {
  plan: Plan;
  game: Game;
  pack: Pack;
  /** What is still lying on the island. */
  loot: { at: Point; item: Item }[];
  /** The drops of the Mug Drop attempt in progress, and of the one before. */
  drops: string[];
  lastDrops: string[];
  /** Answers to the question asked instead of a descent. */
  typed: Encounter['answers'];
}

export function startLeg(plan: Plan, pack: Pack): Leg {
  const island = islandOf(plan);
  const loot = plan.loot.map(({ at, item }) => ({ at: landSquare(at, island), item }));
  return { plan, game: landOn(island, plan.chartClue), pack, loot, drops: [], lastDrops: [], typed: [] };
}

/** Whether everything that the plan names is really on its island. */
export function isPossible(plan: Plan): boolean {
  try {
    return startLeg(plan, EMPTY_PACK).game.island.size === plan.ground[0]?.length;
  } catch {
    return false;
  }
}

export function puzzleAt({ plan, game }: Leg, square: Point): Puzzle | undefined {
  return plan.obstacles.find(({ at }) => at === squareName(square, game.island.size))?.puzzle;
}

export function openPuzzle(leg: Leg): Puzzle | undefined {
  return openEncounter(leg.game) && puzzleAt(leg, leg.game.player);
}

/** Takes on the game's next state, and picks up any loot underfoot that nothing guards. */
function advance(leg: Leg, game: Game | Refusal): Leg | Refusal {
  if (isRefusal(game)) return game;
  const guarded = obstacleAt(game.island, game.player) && !isSolved(game, game.player);
  const found = guarded ? undefined : leg.loot.find(({ at }) => samePoint(at, game.player));
  if (!found) return { ...leg, game };
  return {
    ...leg,
    game,
    loot: leg.loot.filter((each) => each !== found),
    pack: { ...leg.pack, [found.item]: leg.pack[found.item] + 1 },
  };
}

export function step(leg: Leg, direction: Direction): Leg | Refusal {
  const next = advance({ ...leg, drops: [], lastDrops: [], typed: [] }, movePlayer(leg.game, direction));
  if (isRefusal(next) || next.game.outcome !== 'out-of-turns' || next.pack.rations === 0) return next;
  // Nobody starves with food in the pack, so the step is taken again after eating.
  const fed = { ...leg.game, turnsLeft: leg.game.turnsLeft + RATION_TURNS };
  return step({ ...leg, game: fed, pack: { ...leg.pack, rations: leg.pack.rations - 1 } }, direction);
}

export function answer(leg: Leg, attempt: Attempt): Leg | Refusal {
  const puzzle = openPuzzle(leg);
  if (puzzle?.kind === 'mug') return { refusal: 'This obstacle is answered on the board.' };
  if (puzzle?.kind !== 'descent' || typeof attempt === 'boolean')
    return advance(leg, answerQuestion(leg.game, attempt));
  const verdict = judgeArithmetic(guardianFrom(puzzle.instead), attempt);
  return advance(
    { ...leg, typed: [...leg.typed, { attempt, verdict }] },
    answerQuestion(leg.game, verdict === 'right'),
  );
}

export function dropInTrial(leg: Leg, drop: string): Leg | Refusal {
  const puzzle = openPuzzle(leg);
  if (puzzle?.kind !== 'mug') return { refusal: 'There is no Mug Drop board here.' };
  const drops = [...leg.drops, drop];
  const attempt = playMugAttempt(puzzle, drops);
  if (isRefusal(attempt)) return attempt;
  if (attempt.passed === null) return { ...leg, drops };
  return advance({ ...leg, drops: [], lastDrops: drops }, answerQuestion(leg.game, attempt.passed));
}

function effectOf(item: Item, game: Game): Game | Refusal {
  const open = openEncounter(game);
  if (item === 'key') {
    if (!open) return { refusal: 'Step on an obstacle first: the key is offered there.' };
    return open.question.kind === 'guardian'
      ? { refusal: 'No key opens the guardian.' }
      : solveEncounter(game, open);
  }
  if (open) return { refusal: 'Answer the question first.' };
  if (item === 'rations') return { ...game, turnsLeft: game.turnsLeft + RATION_TURNS };
  const kind = item === 'compass' ? 'bearing' : 'within';
  if (game.clues.some((clue) => clue.kind === kind && samePoint(clue.from, game.player))) {
    return { refusal: `The ${item} would tell you nothing new from here.` };
  }
  return addClue(item === 'spyglass' ? liftFog(game, SPYGLASS_REACH) : game, { kind, from: game.player });
}

export function spendItem(leg: Leg, item: Item): Leg | Refusal {
  if (leg.game.outcome) return { refusal: 'This island is behind you.' };
  if (leg.pack[item] === 0) return { refusal: `You have no ${WARES[item].name}.` };
  return advance({ ...leg, pack: { ...leg.pack, [item]: leg.pack[item] - 1 } }, effectOf(item, leg.game));
}
