import * as v from 'valibot';
import { GameId, wholeNumber } from '../../../core/fields';
import { splitMoves } from '../../../core/move-list';
import { isRefusal } from '../../../core/result';
import { playThrough } from './notation';
import { LARGEST_SETUP, opponentOf, type Position, type Result, SIDES, SMALLEST_SETUP } from './position';

export const LEVELS = ['deckhand', 'sailor', 'captain', 'master'] as const;
export type Level = (typeof LEVELS)[number];

const Moves = v.pipe(v.string(), v.maxLength(60));

const Fields = v.object({
  id: GameId,
  setup: v.object({
    board: wholeNumber(SMALLEST_SETUP, LARGEST_SETUP),
    pieces: wholeNumber(SMALLEST_SETUP, LARGEST_SETUP),
  }),
  /** Null for two people. */
  computer: v.nullable(v.object({ level: v.picklist(LEVELS), side: v.picklist(SIDES) })),
  moves: Moves,
  /** Moves taken back, in the order that redo plays them. */
  undone: Moves,
  resigned: v.nullable(v.picklist(SIDES)),
  assisted: v.boolean(),
});

export type Match = v.InferOutput<typeof Fields>;
export type MatchSettings = Pick<Match, 'setup' | 'computer'>;

export const MatchSchema = v.pipe(
  Fields,
  v.check(
    ({ setup, moves, undone }) =>
      !isRefusal(playThrough(setup, [...splitMoves(moves), ...splitMoves(undone)])),
  ),
);

export const FinishedMatchSchema = v.object({ ...Fields.entries, result: v.picklist([...SIDES, 'draw']) });
export type FinishedMatch = v.InferOutput<typeof FinishedMatchSchema>;

export function newMatch(id: string, { setup, computer }: MatchSettings, moves = ''): Match {
  return { id, setup, computer, moves, undone: '', resigned: null, assisted: false };
}

export function positionsOf({ setup, moves }: Match): Position[] {
  const positions = playThrough(setup, splitMoves(moves));
  if (isRefusal(positions)) throw new Error(positions.refusal);
  return positions;
}

export function resultOf({ resigned }: Match, position: Position): Result | null {
  return resigned ? opponentOf(resigned) : position.result;
}

export function isComputersTurn(match: Match, position: Position): boolean {
  return !resultOf(match, position) && match.computer?.side === position.turn;
}

/** The same game stopped after this many drops, with the rest ready for redo. */
export function rewound(match: Match, drops: number): Match {
  const line = [...splitMoves(match.moves), ...splitMoves(match.undone)];
  return {
    ...match,
    moves: line.slice(0, drops).join(' '),
    undone: line.slice(drops).join(' '),
    resigned: null,
    assisted: true,
  };
}

/** Where undo and redo lead: the nearest points either way at which a person is to move, or the end. */
export function stopsAround(match: Match): { undo?: number; redo?: number } {
  const now = splitMoves(match.moves).length;
  const line = positionsOf(rewound(match, Infinity));
  const stops = line.flatMap((position, drops) =>
    position.result || position.turn !== match.computer?.side ? [drops] : [],
  );
  return {
    undo: stops.findLast((drops) => drops < now),
    redo: stops.find((drops) => drops > now) ?? (match.undone ? line.length - 1 : undefined),
  };
}
