import type { Played, Refusal } from '../../../core/result';
import { beside } from './isle';
import {
  jot,
  type JottingMove,
  type JottingRefusal,
  type Jottings,
  NO_JOTTINGS,
  NO_MARKS,
  without,
} from './jottings';
import { knowing, type Known, type Puzzle, sightOf } from './puzzle';
import { has, only } from './squares';

const SLIPS = 3;

export const CROSSING_OUTCOMES = ['won', 'sunk', 'gave-up'] as const;

/** What a hint points at. Its words are worked out from this. */
export interface Pointer {
  /** The squares of the notes to look at. */
  notes: number;
  square: number;
}

/** An opening or a dig, and whether it came after a hint or a slip. */
interface Stride {
  square: number;
  hinted: boolean;
  slipped: boolean;
}

export interface Slip {
  square: number;
  isDig: boolean;
}

/** One game of Quicksand. */
export interface Crossing extends Jottings {
  puzzle: Puzzle;
  /** Only a scored try ends at its third slip. */
  isScored: boolean;
  opened: number;
  player: number;
  strides: Stride[];
  /** Each with the number of strides before it. */
  slips: (Slip & { after: number })[];
  /** The slip just made, whose layout is on show until the next move. */
  slip: Slip | null;
  /** For each hint, the number of strides before it. */
  hints: number[];
  /** It is `interrupted` once a slip has taken its words off the screen. */
  hint: (Pointer & { stage: 1 | 2 | 3; interrupted?: true }) | null;
  /** What hints have shown or taken as read, so that the next moves on from there. */
  shown: Known;
  /** The quicksand among that which was only taken as read. */
  granted: number;
  outcome: (typeof CROSSING_OUTCOMES)[number] | null;
}

/** The prover has ruled on a move before it is made, so replaying one needs no proof. */
export type CrossingMove =
  | { kind: 'go' | 'slip' | 'hint-again'; square: number }
  | { kind: 'dig'; isProven: boolean }
  | JottingMove
  | ({ kind: 'hint'; granted: number } & Pointer)
  | { kind: 'hint-square' }
  | { kind: 'hint-reason'; proved: Known }
  | { kind: 'give-up' };

export type CrossingEvent =
  | { kind: 'walked' | 'opened'; square: number }
  | { kind: 'jotted'; move: JottingMove }
  | { kind: 'slipped' | 'hinted' | 'ended' };

export type CrossingRefusal = Refusal<'over' | 'out-of-reach' | 'no-hint' | 'untrue' | JottingRefusal>;

type Result = Played<Crossing, CrossingEvent> | CrossingRefusal;

export function startCrossing(puzzle: Puzzle, isScored: boolean): Crossing {
  const { open: opened, landing: player } = puzzle.isle;
  const blank = { strides: [], slips: [], slip: null, granted: 0, hints: [], hint: null, outcome: null };
  return { puzzle, isScored, opened, player, shown: NO_MARKS, ...NO_JOTTINGS, ...blank };
}

export function slipsLeft({ slips }: Crossing): number {
  return Math.max(0, SLIPS - slips.length);
}

function withStride({ strides, hints, slips }: Crossing, square: number): Stride[] {
  const now = strides.length;
  return [
    ...strides,
    { square, hinted: hints.includes(now), slipped: slips.some(({ after }) => after === now) },
  ];
}

function slip(game: Crossing, made: Slip): Result {
  const slips = [...game.slips, { ...made, after: game.strides.length }];
  const sinks = game.isScored && slips.length === SLIPS;
  const hint = game.hint && { ...game.hint, interrupted: true as const };
  return {
    state: { ...game, slips, hint, slip: made, outcome: sinks ? 'sunk' : null },
    events: sinks ? [{ kind: 'slipped' }, { kind: 'ended' }] : [{ kind: 'slipped' }],
  };
}

function go(game: Crossing, square: number): Result {
  const { opened, pencil, supposed } = game;
  if (has(opened, square))
    return { state: { ...game, player: square }, events: [{ kind: 'walked', square }] };
  if (has(game.puzzle.sand, square)) return { refusal: 'untrue' };
  const state = {
    ...game,
    player: square,
    opened: opened | only(square),
    pencil: without(pencil, only(square)),
    supposed: without(supposed, only(square)),
    strides: withStride(game, square),
    hint: null,
  };
  return { state, events: [{ kind: 'opened', square }] };
}

export function applyCrossingMove(before: Crossing, move: CrossingMove): Result {
  if (before.outcome) return { refusal: 'over' };
  const game = { ...before, slip: null };
  const { puzzle, opened, player } = game;
  const hint = game.hint && { notes: game.hint.notes, square: game.hint.square, stage: game.hint.stage };
  const hinted = (change: Partial<Crossing>): Result => ({
    state: { ...game, ...change },
    events: [{ kind: 'hinted' }],
  });

  switch (move.kind) {
    case 'go':
      return has(opened | beside(puzzle.isle, opened), move.square)
        ? go(game, move.square)
        : { refusal: 'out-of-reach' };
    case 'slip':
      return has(beside(puzzle.isle, opened), move.square)
        ? slip(game, { square: move.square, isDig: false })
        : { refusal: 'out-of-reach' };
    case 'dig':
      if (!move.isProven) return slip(game, { square: player, isDig: true });
      if (player !== puzzle.treasure) return { refusal: 'untrue' };
      return {
        state: { ...game, strides: withStride(game, player), hint: null, outcome: 'won' },
        events: [{ kind: 'ended' }],
      };
    case 'pencil':
    case 'suppose':
    case 'wipe':
    case 'cross':
    case 'strike':
    case 'accuse': {
      const change = jot(game, sightOf(puzzle, opened), move);
      if (typeof change === 'string') return { refusal: change };
      return { state: { ...game, ...change }, events: [{ kind: 'jotted', move }] };
    }
    case 'hint':
      if ((move.granted & ~puzzle.sand) !== 0) return { refusal: 'untrue' };
      return hinted({
        hint: { notes: move.notes, square: move.square, stage: 1 },
        hints: [...game.hints, game.strides.length],
        shown: knowing(game.shown, { sand: move.granted, firm: 0 }),
        granted: game.granted | (move.granted & ~game.shown.sand),
      });
    case 'hint-again':
      return hinted({
        hint: hint?.square === move.square ? hint : { notes: 0, square: move.square, stage: 3 },
      });
    case 'hint-square':
      return hint ? hinted({ hint: { ...hint, stage: 2 } }) : { refusal: 'no-hint' };
    case 'hint-reason':
      if (((move.proved.sand & ~puzzle.sand) | (move.proved.firm & puzzle.sand)) !== 0)
        return { refusal: 'untrue' };
      return hint
        ? hinted({ hint: { ...hint, stage: 3 }, shown: knowing(game.shown, move.proved) })
        : { refusal: 'no-hint' };
    case 'give-up':
      return { state: { ...game, hint: null, outcome: 'gave-up' }, events: [{ kind: 'ended' }] };
  }
}
