import type { Judged } from '../../questions/rules/question';
import type { Challenge } from './challenge';
import { type Clue, type Gauge, readClue } from './clues';
import { type Point, samePoint, squaresAround, START } from './grid';
import type { Island } from './island';

export const OUTCOMES = ['won', 'out-of-turns', 'failed', 'gave-up'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** An attempt that has been made: an answer, or a go at a trial. */
export type Attempted = Judged | { steps: string[]; verdict: 'right' | 'wrong' };

/** A challenge that the player has walked into. */
export interface Encounter {
  at: Point;
  challenge: Challenge;
  attempts: Attempted[];
  /** Of the go at a trial that is under way. */
  steps: string[];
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

/** A gauge is read before the first step, where the player lands with a clue. */
export function startGame(island: Island, gauge?: Gauge): Game {
  return {
    island,
    player: START,
    path: [START],
    turnsLeft: island.turns,
    seen: squaresAround(START, 1, island.size),
    encounters: [],
    clues: gauge ? [readClue(gauge, island.treasure)] : [],
    hints: [],
    outcome: null,
  };
}

export function isSolved(game: Game, square: Point): boolean {
  return game.encounters.some(({ at, solved }) => solved && samePoint(at, square));
}

/** The challenge that must be met before anything else can happen. */
export function openEncounter(game: Game): Encounter | undefined {
  const last = game.encounters.at(-1);
  return game.outcome === null && last && !last.solved ? last : undefined;
}

export function turnsTaken(game: Game): number {
  return game.path.length - 1;
}

export function answersIn({ attempts }: Encounter): Judged[] {
  return attempts.filter((attempt) => 'question' in attempt);
}

/** A fair guess that missed is only luck, unless the number was never found. */
export function isMistake({ attempts, solved }: Encounter): boolean {
  return attempts.some(
    ({ verdict }) => verdict !== 'right' && !(solved && (verdict === 'higher' || verdict === 'lower')),
  );
}

export function missesIn({ attempts }: Encounter): number {
  return attempts.filter(({ verdict }) => verdict !== 'right').length;
}
