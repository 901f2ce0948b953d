import { type GuardianQuestion, type Question, rightAnswer } from '../../games/hunt/rules/questions';
import type { Gauge } from './clues';
import type { Point } from './grid';
import type { Ground } from './terrain';

export const HUNT_SIZE = 5;
export const HUNT_TURNS = 20;
export const HUNT_OBSTACLES = ['number', 'arithmetic', 'python'] as const;

export interface Obstacle {
  at: Point;
  question: Question;
  /** The clue that solving it gives, if any. */
  gauge: Gauge | null;
}

/** Everything about a game that is fixed before the first move. */
export interface Island extends Ground {
  turns: number;
  treasure: Point;
  guardian: GuardianQuestion;
  obstacles: Obstacle[];
}

export function huntGaugeKind(kind: Question['kind']): 'distance' | 'bearing' {
  return kind === 'python' ? 'bearing' : 'distance';
}

export function huntObstacle(at: Point, question: Question): Obstacle {
  return { at, question, gauge: { kind: huntGaugeKind(question.kind), from: at } };
}

/** Whether a map from outside is one that a hunt could have dealt. */
export function isClassic({ size, turns, obstacles, guardian }: Island): boolean {
  const questions = [guardian, ...obstacles.map(({ question }) => question)];
  const kinds = questions.slice(1).map(({ kind }) => kind);
  const answerable = questions.every((question) => Number(rightAnswer(question, 0)) >= 0);
  return size === HUNT_SIZE && turns === HUNT_TURNS && kinds.join() === HUNT_OBSTACLES.join() && answerable;
}
