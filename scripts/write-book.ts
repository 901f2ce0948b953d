// Rewrites Master's opening book: best first moves, and best replies to every first move.
import { writeFileSync } from 'node:fs';
import { range } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import { bookKey } from '../src/games/mug-drop/engine/book';
import { rankOptions } from '../src/games/mug-drop/engine/choose';
import { Solver } from '../src/games/mug-drop/engine/solver';
import { Table } from '../src/games/mug-drop/engine/table';
import { optionsIn } from '../src/games/mug-drop/engine/verdict';
import { makeDrop } from '../src/games/mug-drop/rules/notation';
import {
  DEFAULT_SETUP,
  type Drop,
  opponentOf,
  type Position,
  startPosition,
} from '../src/games/mug-drop/rules/position';

const SETUPS = [...range(4, 9).map((board) => ({ board, pieces: 6 })), DEFAULT_SETUP];
const CHOICES = 3;

const solver = new Solver(new Table(25));
const random = seededRandom(1);

function entryFor(position: Position): string {
  const { turn } = position;
  const winsIn = range(1, position.setup.pieces).find((moves) => solver.forcesWin(position, turn, moves));
  const keepsResult = (after: Position): boolean =>
    winsIn ? solver.forcesWin(after, turn, winsIn - 1) : !solver.forcesWin(after, opponentOf(turn));
  const drops: Drop[] = [];
  for (const { drop, after } of rankOptions(position, random)) {
    if (drops.length < CHOICES && keepsResult(after)) drops.push(drop);
  }
  return [winsIn ? `win${winsIn}` : 'draw', ...drops.map(makeDrop)].join(' ');
}

const book: Record<string, string> = {};
for (const setup of SETUPS) {
  const start = startPosition(setup);
  const leftHalf = optionsIn(start).filter(({ drop }) => drop.column <= Math.ceil(setup.board / 2));
  for (const position of [start, ...leftHalf.map(({ after }) => after)]) {
    const key = bookKey(position)!;
    book[key] = entryFor(position);
    console.log(`${key}: ${book[key]}`);
  }
}
writeFileSync('src/games/mug-drop/engine/book.json', `${JSON.stringify(book, null, 2)}\n`);
