import { seededRandom } from '../../../core/random';
import type { Level } from '../rules/match';
import type { Position } from '../rules/position';
import { type Book, masterDrop } from './book';
import { BUDGETS, isProvable } from './budget';
import { chooseDrop } from './choose';
import { Solver } from './solver';
import { Table } from './table';
import { type Mark, markDrops, optionsIn } from './verdict';

type Progress = (positions: number) => void;

/** Small enough that a real question never waits long behind it. */
export const PONDERING_SLICE = 250_000;

export interface Engine {
  choose: (
    position: Position,
    level: Level,
    seed: number,
    book: Book,
    budget: number,
    onProgress?: Progress,
  ) => Mark;
  /** Searches a little further for Master's move, so that the table holds more of it. True once it is proven. */
  ponder: (position: Position, seed: number) => boolean;
  /** Of the drops of one size. */
  analyse: (position: Position, size: number, budget: number) => Mark[];
}

/** The budget binds only on the set-ups that are too large to prove. */
export function createEngine(table: Table): Engine {
  return {
    choose(position, level, seed, book, budget, onProgress) {
      const isWhole = isProvable(position.setup);
      // Under a budget, what the table happened to hold would change the answer, and two tabs must agree.
      if (!isWhole && budget === BUDGETS.move) table.clear();
      const solver = new Solver(table, isWhole ? Infinity : budget, onProgress);
      const random = seededRandom(seed);
      return level === 'master'
        ? masterDrop(book, position, solver, random)
        : chooseDrop(position, level, solver, random);
    },

    ponder: (position, seed) =>
      chooseDrop(position, 'master', new Solver(table, PONDERING_SLICE), seededRandom(seed)).verdict.proven,

    analyse: (position, size, budget) =>
      markDrops(
        position,
        new Solver(table, budget),
        optionsIn(position).filter(({ drop }) => drop.size === size),
      ),
  };
}
