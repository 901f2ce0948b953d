// Rewrites Master's opening books: all of them, or those named, as in `npm run book -- 6x8 7x8`.
import { writeFileSync } from 'node:fs';
import { range } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import {
  type Book,
  bookMarks,
  bookName,
  FEWEST_BOOKED_PIECES,
  placeInBook,
} from '../src/games/mug-drop/engine/book';
import { isProvable } from '../src/games/mug-drop/engine/budget';
import { rankForMaster } from '../src/games/mug-drop/engine/choose';
import { Solver } from '../src/games/mug-drop/engine/solver';
import { Table } from '../src/games/mug-drop/engine/table';
import { optionsIn, withinBudget } from '../src/games/mug-drop/engine/verdict';
import { makeDrop } from '../src/games/mug-drop/rules/notation';
import {
  dropPiece,
  LARGEST_SETUP,
  opponentOf,
  type Position,
  type Setup,
  SMALLEST_SETUP,
  startPosition,
} from '../src/games/mug-drop/rules/position';

/** For the first, second and third move of the game. */
const CHOICES = [3, 2, 1];

/** For each of the six largest set-ups: about half an hour for them all. */
const BUDGET = 1_100_000_000;

const table = new Table(26);

function writeBook(setup: Setup): void {
  const book: Book = {};
  const random = seededRandom(1);
  const isWhole = isProvable(setup);
  const solver = new Solver(table, isWhole ? Infinity : BUDGET);

  function enter(position: Position, choices: number): void {
    const { key, turned } = placeInBook(position)!;
    if (book[key]) return;
    const { turn } = position;
    const canWin = isWhole && solver.forcesWin(position, turn);
    const winsIn = canWin && range(1, setup.pieces).find((moves) => solver.forcesWin(position, turn, moves));
    const drops = new Set<string>();
    for (const { drop, after } of rankForMaster(position, solver, random)) {
      const holds = winsIn
        ? solver.forcesWin(after, turn, winsIn - 1)
        : !solver.forcesWin(after, opponentOf(turn));
      if (holds) drops.add(makeDrop(turned(drop)));
      if (drops.size === (winsIn ? 1 : choices)) break;
    }
    // A position that is already lost is left to the search, which finds the longest defence.
    if (drops.size > 0) book[key] = [winsIn ? `win${winsIn}` : isWhole ? 'draw' : 'safe', ...drops].join(' ');
  }
  const booked = (position: Position): Position[] =>
    bookMarks(book, position).map(({ drop }) => dropPiece(position, drop) as Position);
  const every = (position: Position): Position[] => optionsIn(position).map(({ after }) => after);

  withinBudget(() => {
    const start = startPosition(setup);
    // People open in the middle, so where the budget may run out, that goes first.
    const fromMiddle = ({ last }: Position): number => Math.abs(2 * last!.column - setup.board - 1);
    const openings = every(start).toSorted(
      (a, b) => fromMiddle(a) - fromMiddle(b) || b.last!.piece.size - a.last!.piece.size,
    );
    enter(start, isWhole ? CHOICES[0]! : 2);
    for (const position of openings) enter(position, isWhole ? CHOICES[1]! : 1);
    // The third move, wherever one of the first two came from the book.
    for (const position of [...booked(start).flatMap(every), ...openings.flatMap(booked)])
      enter(position, CHOICES[2]!);
  });
  writeFileSync(`src/games/mug-drop/engine/books/${bookName(setup)}.json`, `${JSON.stringify(book)}\n`);
  console.log(
    `${bookName(setup)}: ${Object.keys(book).length} entries, ${(solver.positions / 1e6).toFixed(0)} million positions`,
  );
}

const named = process.argv.slice(2);
for (const pieces of range(FEWEST_BOOKED_PIECES, LARGEST_SETUP)) {
  for (const board of range(SMALLEST_SETUP, LARGEST_SETUP)) {
    if (named.length === 0 || named.includes(bookName({ board, pieces }))) writeBook({ board, pieces });
  }
}
