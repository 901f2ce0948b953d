// Rewrites Mug Drop's puzzles, from games between the computer's own levels.
import { writeFileSync } from 'node:fs';
import { groupBy, range } from '../src/core/lists';
import { seededRandom } from '../src/core/random';
import { chooseDrop } from '../src/games/mug-drop/engine/choose';
import { Solver } from '../src/games/mug-drop/engine/solver';
import { Table } from '../src/games/mug-drop/engine/table';
import { type Option, optionsIn } from '../src/games/mug-drop/engine/verdict';
import { RUNGS, type Theme } from '../src/games/mug-drop/rules/ladder';
import { LEVELS } from '../src/games/mug-drop/rules/match';
import { makeDrop } from '../src/games/mug-drop/rules/notation';
import {
  dropPiece,
  isSymmetric,
  opponentOf,
  type Position,
  startPosition,
} from '../src/games/mug-drop/rules/position';
import { threatsOf } from '../src/games/mug-drop/rules/reasons';

const SETUPS = [
  [5, 6],
  [5, 6],
  [5, 7],
  [6, 7],
  [6, 8],
  [4, 7],
].map(([board, pieces]) => ({ board: board!, pieces: pieces! }));

/** By the moves that the win takes, or for a save, that the slowest loss does. */
const WANTED: Record<string, number> = { w2: 80, w3: 100, w4: 70, w5: 40, s1: 15, s2: 25, s3: 20, s4: 10 };

/** So that no theme crowds out the rest of its length. */
const LARGEST_SHARE = 0.34;
const MOST_GAMES = 60_000;

const solver = new Solver(new Table(23));
const random = seededRandom(1);

interface Found {
  text: string;
  theme: Theme;
  group: string;
  difficulty: number;
}

/** The one option that passes, counting a mirror image as the same. */
function onlyOne(position: Position, passes: (option: Option) => boolean): Option | undefined {
  const half = isSymmetric(position) ? (position.setup.board + 1) / 2 : Infinity;
  const found: Option[] = [];
  for (const option of optionsIn(position))
    if (option.drop.column <= half && passes(option) && found.push(option) > 1) return undefined;
  return found[0];
}

function themeOf({ turn }: Position, { after }: Option): Theme {
  const { removed } = after.last!;
  const threats = threatsOf(after, turn).length;
  if (removed.some(({ side }) => side === turn)) return 'sacrifice';
  if (threats > 1) return 'fork';
  if (removed.length > 0) return 'knock';
  return threats === 1 ? 'chase' : 'quiet';
}

function puzzleAt(position: Position, moves: string[]): Found | undefined {
  const { turn, setup } = position;
  const name = `m${setup.board}x${setup.pieces}`;
  const options = optionsIn(position);
  if (options.length < 8) return undefined;
  // More to choose from, and a key that is not the largest piece, are both harder.
  const extra = ({ drop }: Option): number =>
    options.length / 10 + (drop.size === position.hands[turn].at(-1) ? 0 : 1);

  if (solver.forcesWin(position, turn)) {
    const winIn = range(1, 5).find((count) => solver.forcesWin(position, turn, count)) ?? 1;
    const key = winIn > 1 && onlyOne(position, ({ after }) => solver.forcesWin(after, turn));
    if (!key) return undefined;
    const theme = themeOf(position, key);
    const difficulty = 3 * winIn + extra(key) + ({ quiet: 2.5, sacrifice: 1.5 }[theme as string] ?? 0);
    return { text: `${name}w${winIn}:${moves.join('-')}`, theme, group: `w${winIn}`, difficulty };
  }
  const other = opponentOf(turn);
  const key = onlyOne(position, ({ after }) => !solver.forcesWin(after, other));
  const depth =
    key &&
    range(1, 4).find((count) => onlyOne(position, ({ after }) => !solver.forcesWin(after, other, count)));
  return depth
    ? {
        text: `${name}s${makeDrop(key.drop)}:${moves.join('-')}`,
        theme: 'save',
        group: `s${depth}`,
        difficulty: 3 * depth + 2 + extra(key),
      }
    : undefined;
}

const found: Found[] = [];
const seen = new Set<string>();

function isWanted({ group, theme }: Found): boolean {
  const alike = found.filter((each) => each.group === group);
  return (
    alike.length < WANTED[group]! &&
    (theme === 'save' || alike.filter((each) => each.theme === theme).length < LARGEST_SHARE * WANTED[group]!)
  );
}

const total = Object.values(WANTED).reduce((sum, count) => sum + count);
for (let game = 0; game < MOST_GAMES && found.length < total; game++) {
  let position = startPosition(random.pick(SETUPS));
  const moves: string[] = [];
  while (!position.result) {
    const boards = [position.columns, position.columns.toReversed()].map((columns) =>
      JSON.stringify([columns, position.hands]),
    );
    const puzzle = moves.length >= 5 && !seen.has(boards[0]!) ? puzzleAt(position, moves) : undefined;
    if (puzzle && isWanted(puzzle)) {
      found.push(puzzle);
      for (const board of boards) seen.add(board);
      break;
    }
    const { drop } = chooseDrop(
      position,
      random.pick(LEVELS.slice(1, moves.length < 4 ? 3 : 4)),
      solver,
      random,
    );
    moves.push(makeDrop(drop));
    position = dropPiece(position, drop) as Position;
  }
}

const listing = found
  .toSorted((a, b) => a.difficulty - b.difficulty)
  .map(({ text, theme }, place) =>
    JSON.stringify([text, theme, 1 + Math.floor((RUNGS * place) / found.length)]),
  );
writeFileSync('src/games/mug-drop/rules/puzzles.json', `[\n${listing.join(',\n')}\n]\n`);
for (const [group, all] of groupBy(found, (each) => each.group))
  console.log(
    `${group}: ${[...groupBy(all, ({ theme }) => theme)].map(([theme, some]) => `${some.length} ${theme}`).join(', ')}`,
  );
