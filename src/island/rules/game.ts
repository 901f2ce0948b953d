import type { Refusal } from '../../core/result';
import { type Attempt, ATTEMPTS, judge, type Question, type Verdict } from '../../games/hunt/rules/questions';
import { type Clue, type Gauge, readClue } from './clues';
import {
  type Direction,
  DIRECTION_NAMES,
  hasPoint,
  isOnMap,
  type Point,
  samePoint,
  squaresAround,
  START,
  stepFrom,
} from './grid';
import type { Island, Obstacle } from './island';
import { terrainAt } from './terrain';

export const OUTCOMES = ['won', 'out-of-turns', 'failed', 'gave-up'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A question that the player has walked into, with their answers so far. */
export interface Encounter {
  at: Point;
  question: Question;
  answers: { attempt: Attempt; verdict: Verdict }[];
  solved: boolean;
}

export interface Game {
  island: Island;
  player: Point;
  /** Every square stood on, in order, from the start. */
  path: Point[];
  turnsLeft: number;
  seen: Point[];
  encounters: Encounter[];
  clues: Clue[];
  /** The turns on which a hint was taken. */
  hints: number[];
  outcome: Outcome | null;
}

export type Move =
  | { kind: 'step'; direction: Direction }
  | { kind: 'answer'; attempt: Attempt }
  | { kind: 'hint' }
  | { kind: 'give-up' };

const OVER: Refusal = { refusal: 'This hunt is over.' };

export function startGame(island: Island): Game {
  return {
    island,
    player: START,
    path: [START],
    turnsLeft: island.turns,
    seen: squaresAround(START, 1, island.size),
    encounters: [],
    clues: [],
    hints: [],
    outcome: null,
  };
}

export function isTreasure(island: Island, square: Point): boolean {
  return samePoint(island.treasure, square);
}

export function obstacleAt(island: Island, square: Point): Obstacle | undefined {
  return island.obstacles.find(({ at }) => samePoint(at, square));
}

export function isSolved(game: Game, square: Point): boolean {
  return game.encounters.some(({ at, solved }) => solved && samePoint(at, square));
}

/** The question that must be answered before anything else can happen. */
export function openEncounter(game: Game): Encounter | undefined {
  const last = game.encounters.at(-1);
  return game.outcome === null && last && !last.solved ? last : undefined;
}

export function turnsTaken(game: Game): number {
  return game.path.length - 1;
}

export function liftFog(game: Game, reach: number): Game {
  const lifted = squaresAround(game.player, reach, game.island.size).filter(
    (square) => !hasPoint(game.seen, square),
  );
  return { ...game, seen: [...game.seen, ...lifted] };
}

export function addClue(game: Game, gauge: Gauge): Game {
  return { ...game, clues: [...game.clues, readClue(gauge, game.island.treasure)] };
}

function meet(game: Game, question: Question): Game {
  return {
    ...game,
    encounters: [...game.encounters, { at: game.player, question, answers: [], solved: false }],
  };
}

export function movePlayer(game: Game, direction: Direction): Game | Refusal {
  if (game.outcome) return OVER;
  if (openEncounter(game)) return { refusal: 'Answer the question first.' };
  const { island } = game;
  const player = stepFrom(game.player, direction);
  if (!isOnMap(player, island.size)) {
    return { refusal: `${DIRECTION_NAMES[direction]} is off the edge of the map. No turn was used.` };
  }

  const terrain = terrainAt(island, player);
  if (terrain)
    return { refusal: `The ${terrain.kind} blocks the way ${DIRECTION_NAMES[direction]}. No turn was used.` };

  const moved = liftFog({ ...game, player, path: [...game.path, player], turnsLeft: game.turnsLeft - 1 }, 1);
  if (isTreasure(island, player)) return meet(moved, island.guardian);
  if (moved.turnsLeft === 0) return { ...moved, outcome: 'out-of-turns' };
  const obstacle = obstacleAt(island, player);
  return obstacle && !isSolved(game, player) ? meet(moved, obstacle.question) : moved;
}

function withEncounter(game: Game, encounter: Encounter): Game {
  return { ...game, encounters: game.encounters.with(-1, encounter) };
}

export function solveEncounter(game: Game, encounter: Encounter): Game {
  const solved = withEncounter(game, { ...encounter, solved: true });
  const obstacle = obstacleAt(game.island, encounter.at);
  if (!obstacle) return { ...solved, outcome: 'won' };
  return obstacle.gauge ? addClue(solved, obstacle.gauge) : solved;
}

export function answerQuestion(game: Game, attempt: Attempt): Game | Refusal {
  const open = openEncounter(game);
  if (!open) return { refusal: 'There is no question to answer.' };
  const verdict = judge(open.question, attempt, open.answers.length);
  const encounter = { ...open, answers: [...open.answers, { attempt, verdict }] };
  if (verdict === 'right') return solveEncounter(game, encounter);
  return {
    ...withEncounter(game, encounter),
    outcome: encounter.answers.length === ATTEMPTS ? 'failed' : null,
  };
}

/** Asking again on the same turn changes nothing. */
function takeHint(game: Game): Game | Refusal {
  if (game.outcome) return OVER;
  return game.hints.includes(turnsTaken(game)) ? game : { ...game, hints: [...game.hints, turnsTaken(game)] };
}

export function applyMove(game: Game, move: Move): Game | Refusal {
  switch (move.kind) {
    case 'step':
      return movePlayer(game, move.direction);
    case 'answer':
      return answerQuestion(game, move.attempt);
    case 'hint':
      return takeHint(game);
    case 'give-up':
      return game.outcome ? OVER : { ...game, outcome: 'gave-up' };
  }
}
