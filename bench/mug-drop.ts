import { range } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import { TABLE_BITS, THINKING_MS } from '../src/games/mug-drop/engine/budget';
import { chooseDrop } from '../src/games/mug-drop/engine/choose';
import { Solver } from '../src/games/mug-drop/engine/solver';
import { Table } from '../src/games/mug-drop/engine/table';
import { type Level, LEVELS } from '../src/games/mug-drop/rules/match';
import {
  DEFAULT_SETUP,
  dropPiece,
  type Position,
  type Setup,
  SIDES,
  startPosition,
} from '../src/games/mug-drop/rules/position';
import { check } from './report';

/** A count instead of a clock makes the matches repeatable. It is about what a slow phone searches in a turn. */
const POSITIONS_A_MOVE = 400_000;

for (const pieces of [5, 6]) {
  const solver = new Solver(new Table(TABLE_BITS));
  const began = performance.now();
  const winner = SIDES.find((side) => solver.forcesWin(startPosition({ board: 9, pieces }), side));
  const seconds = (performance.now() - began) / 1000;
  const rate = solver.positions / seconds;
  console.log(
    `${pieces} pieces on 9×9: ${winner ?? 'draw'} in ${seconds.toFixed(2)} s, ${solver.positions.toLocaleString('en')} positions, ` +
      `${(rate / 1e6).toFixed(1)} million a second (${((rate * THINKING_MS) / 1e9).toFixed(1)} million a turn)`,
  );
}

const tables = new Map(LEVELS.map((level) => [level, new Table(level === 'master' ? TABLE_BITS : 16)]));

function play(setup: Setup, level: Level, opponent: Level, seed: number): 'won' | 'drawn' | 'lost' {
  const random = seededRandom(seed);
  const side = SIDES[seed % 2];
  let position = startPosition(setup);
  while (!position.result) {
    const mover = position.turn === side ? level : opponent;
    const solver: Solver = new Solver(tables.get(mover)!, () => solver.positions > POSITIONS_A_MOVE);
    position = dropPiece(position, chooseDrop(position, mover, solver, random).drop) as Position;
  }
  return position.result === 'draw' ? 'drawn' : position.result === side ? 'won' : 'lost';
}

function match(
  title: string,
  games: number,
  game: (seed: number) => 'won' | 'drawn' | 'lost',
): { won: number; lost: number } {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const seed of range(0, games - 1)) tally[game(seed)]++;
  console.log(`${title}: ${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost`);
  return tally;
}

for (const [index, level] of LEVELS.slice(1).entries()) {
  const below = LEVELS[index]!;
  const { won, lost } = match(`${level} against ${below}`, 100, (seed) =>
    play(DEFAULT_SETUP, level, below, seed),
  );
  check(won > 0 && won >= 2 * lost, `${level} wins twice as often as it loses`);
}

// Each pass through the 36 set-ups changes the opponent, and every third the side.
const { lost } = match('master against the rest, all 36 set-ups', 216, (game) => {
  const setup = { board: 4 + (game % 6), pieces: 4 + (Math.floor(game / 6) % 6) };
  return play(setup, 'master', LEVELS[Math.floor(game / 36) % 3]!, game * 2 + Math.floor(game / 108));
});
check(lost === 0, 'master never loses');
