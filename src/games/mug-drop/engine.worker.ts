import { expose } from 'comlink';
import { seededRandom } from '../../core/random';
import { TABLE_BITS, THINKING_MS } from './engine/budget';
import { chooseDrop } from './engine/choose';
import { Solver } from './engine/solver';
import { Table } from './engine/table';
import { type Mark, markEveryDrop } from './engine/verdict';
import type { Level } from './rules/match';
import { makeDrop } from './rules/notation';
import type { Position } from './rules/position';

const table = new Table(TABLE_BITS);

function timedSolver(ms = THINKING_MS): Solver {
  const deadline = performance.now() + ms;
  return new Solver(table, () => performance.now() > deadline);
}

const engine = {
  choose: (position: Position, level: Level, seed: number): Mark =>
    chooseDrop(position, level, timedSolver(), seededRandom(seed)),
  analyse: (position: Position): Mark[] => {
    // A search for one move sees further than a search of them all, so it gets half the time.
    const best = chooseDrop(position, 'master', timedSolver(THINKING_MS / 2), seededRandom(0));
    return markEveryDrop(position, timedSolver(THINKING_MS / 2)).map((mark) =>
      best.verdict.proven && makeDrop(mark.drop) === makeDrop(best.drop) ? best : mark,
    );
  },
};

export type Engine = typeof engine;

expose(engine);
