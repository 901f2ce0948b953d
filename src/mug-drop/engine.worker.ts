import { expose } from 'comlink';
import { seededRandom } from '../core/random';
import { TABLE_BITS, THINKING_MS } from './engine/budget';
import { chooseDrop } from './engine/choose';
import { Solver } from './engine/solver';
import { Table } from './engine/table';
import { type Mark, markEveryDrop } from './engine/verdict';
import type { Position } from './rules/position';
import type { Level } from './rules/record';

const table = new Table(TABLE_BITS);

function timedSolver(): Solver {
  const deadline = performance.now() + THINKING_MS;
  return new Solver(table, () => performance.now() > deadline);
}

const engine = {
  choose: (position: Position, level: Level, seed: number): Mark =>
    chooseDrop(position, level, timedSolver(), seededRandom(seed)),
  analyse: (position: Position): Mark[] => markEveryDrop(position, timedSolver()),
};

export type Engine = typeof engine;

expose(engine);
