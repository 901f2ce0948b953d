import { isRefusal, type Played, type Refusal } from '../../../core/result';
import { makeDrop } from './notation';
import {
  type Drop,
  dropPiece,
  type DropRefusal,
  type Landing,
  opponentOf,
  type Position,
  type Result,
  type Setup,
  type Side,
} from './position';

export const LEVELS = ['deckhand', 'sailor', 'captain', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export interface MatchSettings {
  setup: Setup;
  /** Null for two people. */
  computer: { level: Level; side: Side } | null;
}

export interface Match extends MatchSettings {
  /** In a game by message, the side that is played here. */
  mine?: Side;
  /** Every drop, those taken back included. */
  line: string[];
  /** From the empty board to the end of the line. */
  positions: Position[];
  /** How many of the line's drops are on the board. */
  made: number;
  resigned: Side | null;
}

export type MatchMove =
  | { kind: 'drop'; drop: Drop }
  /** Undo and redo. */
  | { kind: 'go-to'; made: number }
  /** With no side, it is the person's, or of two at one table, the one to move. */
  | { kind: 'resign'; side?: Side };

export type MatchEvent =
  | { kind: 'dropped'; landing: Landing }
  | { kind: 'taken-back' | 'redone' }
  | { kind: 'ended'; result: Result };

export type MatchRefusal = DropRefusal | Refusal<'no-such-move'>;

export function positionOf({ positions, made }: Match): Position {
  return positions[made]!;
}

export function resultOf(match: Match): Result | null {
  return match.resigned ? opponentOf(match.resigned) : positionOf(match).result;
}

export function isComputersTurn(match: Match): boolean {
  return !resultOf(match) && match.computer?.side === positionOf(match).turn;
}

/** The side whose pieces are in front of the person here. */
export function sideAtHand(match: Match): Side {
  return match.mine ?? (match.computer ? opponentOf(match.computer.side) : positionOf(match).turn);
}

function played(state: Match, ...events: MatchEvent[]): Played<Match, MatchEvent> {
  const result = resultOf(state);
  return { state, events: result ? [...events, { kind: 'ended', result }] : events };
}

export function applyMatchMove(match: Match, move: MatchMove): Played<Match, MatchEvent> | MatchRefusal {
  const { line, positions, made } = match;
  if (move.kind === 'go-to' && !match.resigned) {
    if (!positions[move.made] || match.mine) return { refusal: 'no-such-move' };
    return played({ ...match, made: move.made }, { kind: move.made < made ? 'taken-back' : 'redone' });
  }
  if (resultOf(match)) return { refusal: 'over' };
  if (move.kind !== 'drop')
    return played({ ...match, resigned: (move.kind === 'resign' && move.side) || sideAtHand(match) });

  const next = dropPiece(positionOf(match), move.drop);
  if (isRefusal(next)) return next;
  const state = {
    ...match,
    line: [...line.slice(0, made), makeDrop(move.drop)],
    positions: [...positions.slice(0, made + 1), next],
    made: made + 1,
  };
  return played(state, { kind: 'dropped', landing: next.last! });
}

/** Where undo and redo lead: the nearest points either way at which a person is to move, or the end. */
export function stopsAround({ positions, made, computer, line }: Match): { undo?: number; redo?: number } {
  const stops = positions.flatMap(({ result, turn }, drops) =>
    result || turn !== computer?.side ? [drops] : [],
  );
  return {
    undo: stops.findLast((drops) => drops < made),
    redo: stops.find((drops) => drops > made) ?? (made < line.length ? line.length : undefined),
  };
}
