import { range } from '../../../core/lists';
import type { Refusal } from '../../../core/result';

export const SMALLEST_SETUP = 4;
export const LARGEST_SETUP = 9;

export interface Setup {
  board: number;
  pieces: number;
}

export const DEFAULT_SETUP: Setup = { board: 6, pieces: 8 };

export const SIDES = ['cups', 'mugs'] as const;
export type Side = (typeof SIDES)[number];
export type Result = Side | 'draw';

export interface Piece {
  side: Side;
  size: number;
}

/** Columns count from 1, from the left. */
export interface Drop {
  column: number;
  size: number;
}

/** `height` counts from 0, from the floor. */
export interface Spot {
  column: number;
  height: number;
}

export interface Landing extends Spot {
  piece: Piece;
  /** From the lowest up; the first stood where the piece lands. */
  removed: Piece[];
}

export interface Position {
  setup: Setup;
  /** Each from the floor up. */
  columns: Piece[][];
  hands: Record<Side, number[]>;
  turn: Side;
  last: Landing | null;
  /** The side that had to pass after the last drop. */
  passed: Side | null;
  result: Result | null;
  winningLine: Spot[];
}

export function opponentOf(side: Side): Side {
  return side === 'cups' ? 'mugs' : 'cups';
}

export function startPosition(setup: Setup): Position {
  return {
    setup,
    columns: range(1, setup.board).map(() => []),
    hands: { cups: range(1, setup.pieces), mugs: range(1, setup.pieces) },
    turn: 'cups',
    last: null,
    passed: null,
    result: null,
    winningLine: [],
  };
}

export function pieceAt({ columns }: Position, { column, height }: Spot): Piece | undefined {
  return columns[column - 1]?.[height];
}

export function mirrored({ board }: Setup, { column, size }: Drop): Drop {
  return { column: board + 1 - column, size };
}

export function isSymmetric({ columns }: Position): boolean {
  return JSON.stringify(columns) === JSON.stringify(columns.toReversed());
}

/** Undefined when the column cannot take the piece. */
export function landingOf(position: Position, { column, size }: Drop): Landing | undefined {
  const stack = position.columns[column - 1];
  const height = stack?.filter((piece) => piece.size >= size).length ?? 0;
  if (!stack || height === position.setup.board) return undefined;
  return { column, height, piece: { side: position.turn, size }, removed: stack.slice(height) };
}

export function legalDrops(position: Position): Drop[] {
  if (position.result) return [];
  return range(1, position.setup.board)
    .flatMap((column) => position.hands[position.turn].map((size) => ({ column, size })))
    .filter((drop) => landingOf(position, drop));
}

function canMove(position: Position): boolean {
  const size = position.hands[position.turn].at(-1);
  return (
    size !== undefined &&
    position.columns.some((_, index) => landingOf(position, { column: index + 1, size }))
  );
}

const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

function lineThrough(position: Position, { column, height, piece }: Landing): Spot[] {
  const runFrom = (across: number, up: number, steps = 1): Spot[] => {
    const spot = { column: column + across * steps, height: height + up * steps };
    return pieceAt(position, spot)?.side === piece.side ? [spot, ...runFrom(across, up, steps + 1)] : [];
  };
  const lines = AXES.map(([across, up]) => [
    ...runFrom(-across, -up).toReversed(),
    { column, height },
    ...runFrom(across, up),
  ]);
  return lines.find((line) => line.length >= 3) ?? [];
}

export type DropRefusal =
  | Refusal<'over'>
  | { refusal: 'no-such-column'; board: number }
  | { refusal: 'not-in-hand'; hand: number[] }
  | { refusal: 'column-full'; drop: Drop };

export function dropPiece(position: Position, drop: Drop): Position | DropRefusal {
  const { setup, turn, hands, columns } = position;
  const { column, size } = drop;
  if (position.result) return { refusal: 'over' };
  if (!columns[column - 1]) return { refusal: 'no-such-column', board: setup.board };
  if (!hands[turn].includes(size)) return { refusal: 'not-in-hand', hand: hands[turn] };
  const last = landingOf(position, drop);
  if (!last) return { refusal: 'column-full', drop };

  const dropped: Position = {
    ...position,
    columns: columns.with(column - 1, [...columns[column - 1]!.slice(0, last.height), last.piece]),
    hands: { ...hands, [turn]: hands[turn].filter((held) => held !== size) },
    last,
    passed: null,
  };
  const winningLine = lineThrough(dropped, last);
  if (winningLine.length > 0) return { ...dropped, result: turn, winningLine };

  const handedOver = { ...dropped, turn: opponentOf(turn) };
  if (canMove(handedOver)) return handedOver;
  return canMove(dropped) ? { ...dropped, passed: handedOver.turn } : { ...dropped, result: 'draw' };
}
