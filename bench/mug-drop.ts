// Plays Master, and a player who takes every hint, against a far stronger solver that sets the hardest tests it can.
import { existsSync, readFileSync } from 'node:fs';
import { hash } from '../src/core/hash';
import { range } from '../src/core/lists';
import { type Random, seededRandom } from '../src/core/random';
import { type Book, bookName } from '../src/games/mug-drop/engine/book';
import { BUDGETS, isProvable, TABLE_BITS } from '../src/games/mug-drop/engine/budget';
import { chooseDrop } from '../src/games/mug-drop/engine/choose';
import { byTraps } from '../src/games/mug-drop/engine/ranking';
import { createEngine } from '../src/games/mug-drop/engine/service';
import { Solver } from '../src/games/mug-drop/engine/solver';
import { Table } from '../src/games/mug-drop/engine/table';
import { optionsIn } from '../src/games/mug-drop/engine/verdict';
import { type Level, LEVELS } from '../src/games/mug-drop/rules/match';
import {
  DEFAULT_SETUP,
  type Drop,
  dropPiece,
  opponentOf,
  type Position,
  type Setup,
  SIDES,
  startPosition,
} from '../src/games/mug-drop/rules/position';
import { check, median, percentile, processorTime } from './report';

const SETUPS = range(4, 9).flatMap((pieces) => range(4, 9).map((board) => ({ board, pieces })));
const oracleTable = new Table(26);
const oracle = new Solver(oracleTable);
/** With no limit, one move on the largest set-ups can take minutes. */
const OPPONENT_BUDGET = 8 * BUDGETS.move;
const table = new Table(TABLE_BITS);
const engine = createEngine(table);

function bookFor(setup: Setup): Book {
  const path = `src/games/mug-drop/engine/books/${bookName(setup)}.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** It takes any win. Otherwise it plays a move that does not lose: by turns the most trapping, and any, to leave the book. */
function testingDrop(position: Position, random: Random): Drop {
  if (!isProvable(position.setup))
    return chooseDrop(position, 'master', new Solver(oracleTable, OPPONENT_BUDGET), random).drop;
  const { turn } = position;
  const options = random.int(0, 1) ? byTraps(position, oracle, random) : random.shuffle(optionsIn(position));
  const canWin = oracle.forcesWin(position, turn);
  const holds = options.find(({ after }) =>
    canWin ? oracle.forcesWin(after, turn) : !oracle.forcesWin(after, opponentOf(turn)),
  );
  return (holds ?? options[0]!).drop;
}

interface Tally {
  won: number;
  drawn: number;
  lost: number;
  unproven: number;
  times: number[];
}

/** Each game starts with an empty table, and nothing is thought out on the opponent's time. */
function playSolver(setup: Setup, game: number, tally: Tally): void {
  const random = seededRandom(hash(`${bookName(setup)} ${game}`));
  const [side, takesHints, book] = [SIDES[game % 2], game % 4 > 1, bookFor(setup)];
  let position = startPosition(setup);
  table.clear();
  while (!position.result) {
    let drop: Drop;
    if (position.turn === side) {
      const began = processorTime();
      const mark = engine.choose(
        position,
        'master',
        takesHints ? hash(JSON.stringify(position)) : random.int(0, 1e9),
        book,
        BUDGETS.move,
      );
      tally.times.push(processorTime() - began);
      tally.unproven += Number(!mark.verdict.proven);
      drop = mark.drop;
    } else drop = testingDrop(position, random);
    position = dropPiece(position, drop) as Position;
  }
  tally[position.result === 'draw' ? 'drawn' : position.result === side ? 'won' : 'lost']++;
}

function matchSolver(title: string, setups: Setup[], games: number): Tally {
  const tally: Tally = { won: 0, drawn: 0, lost: 0, unproven: 0, times: [] };
  for (const game of range(1, games)) for (const setup of setups) playSolver(setup, game, tally);
  const { won, drawn, lost, unproven, times } = tally;
  const quick = (100 * times.filter((ms) => ms < 1000).length) / times.length;
  console.log(
    `${title}: ${won} won, ${drawn} drawn, ${lost} lost; ${unproven} of ${times.length} moves unproven; ` +
      `median ${median(times).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms, ${quick.toFixed(1)}% within 1 s`,
  );
  return tally;
}

function matchLevels(level: Level, below: Level): void {
  const tally = { won: 0, drawn: 0, lost: 0 };
  const book = bookFor(DEFAULT_SETUP);
  for (const seed of range(0, 99)) {
    const [random, side] = [seededRandom(seed), SIDES[seed % 2]];
    let position = startPosition(DEFAULT_SETUP);
    while (!position.result) {
      const { drop } =
        position.turn === side
          ? engine.choose(position, level, random.int(0, 1e9), book, BUDGETS.move)
          : chooseDrop(position, below, oracle, random);
      position = dropPiece(position, drop) as Position;
    }
    tally[position.result === 'draw' ? 'drawn' : position.result === side ? 'won' : 'lost']++;
  }
  console.log(`${level} against ${below}: ${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost`);
  check(tally.won > 0 && tally.won >= 2 * tally.lost, `${level} wins twice as often as it loses`);
}

const PARTS: Record<string, () => void> = {
  levels: () => LEVELS.slice(1).forEach((level, index) => matchLevels(level, LEVELS[index]!)),
  proven() {
    for (const { lost, unproven } of [
      matchSolver('The 30 set-ups', SETUPS.filter(isProvable), 12),
      matchSolver('The default', [DEFAULT_SETUP], 40),
    ])
      check(lost + unproven === 0, 'Master and Hint prove every move, and never lose');
  },
  large: () =>
    void matchSolver(
      'The six largest',
      SETUPS.filter((setup) => !isProvable(setup)),
      4,
    ),
};

const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) run();
