import { appendMove } from '../../core/move-list';
import type { Deal } from '../../logbook/rules/kind';
import { createRunner, type Running } from '../../logbook/runner';
import type { Sound } from '../../platform/sound';
import { endlessCode } from './prepared';
import { hintFor, wordHint } from './prover/hints';
import { counterexample } from './prover/judge';
import {
  applyCrossingMove,
  type Crossing,
  type CrossingEvent,
  type CrossingMove,
  type CrossingRefusal,
  type Slip,
} from './rules/crossing';
import { CROSSING_REFUSALS, narrateCrossing } from './rules/narration';
import { makeCrossingMove } from './rules/notation';
import { type Grade, sightOf } from './rules/puzzle';
import { type CrossingRecord, crossingResult, CROSSINGS, replayCrossing } from './rules/record';
import { beside, has, nameOf } from './rules/squares';
import { secondsOn } from './stopwatch';
import { askProver } from './worker-client';

export type CrossingInPlay = Running<CrossingRecord, Crossing>;

const SOUNDS: Partial<Record<CrossingEvent['kind'], Sound>> = {
  walked: 'step',
  opened: 'right',
  slipped: 'wrong',
  pencilled: 'step',
};

export const useQuicksand = createRunner<
  CrossingRecord,
  Crossing,
  CrossingMove,
  CrossingEvent,
  CrossingRefusal
>({
  kind: CROSSINGS,
  replay: replayCrossing,
  apply: applyCrossingMove,
  write: (record, move, game) => ({
    ...record,
    moves: appendMove(record.moves, makeCrossingMove(move)),
    seconds: secondsOn(record),
    result: crossingResult(game),
  }),
  narrate: narrateCrossing,
  explain: ({ refusal }) => CROSSING_REFUSALS[refusal],
  soundOf: ([event], { outcome }) =>
    outcome ? (outcome === 'won' ? 'won' : 'lost') : event && SOUNDS[event.kind],
});

export function dealCrossing(puzzle: string, more: Partial<Deal<CrossingRecord>> = {}): Deal<CrossingRecord> {
  return { puzzle, moves: '', seconds: 0, ...more };
}

/** A sunk try's result stands, so playing on from it is another game, unscored. */
export function playCrossing(move: CrossingMove): void {
  const { game, begin, play } = useQuicksand.getState();
  if (game?.state.outcome === 'sunk')
    begin({ ...game.record, practice: true, sunkAfter: game.record.seconds, result: undefined }, true);
  play(move);
}

function isProven(slip: Slip): boolean {
  const { puzzle, opened } = useQuicksand.getState().game!.state;
  return !counterexample(sightOf(puzzle, opened), slip);
}

export function stepInto(square: number): void {
  playCrossing({ kind: isProven({ square, isDig: false }) ? 'go' : 'slip', square });
}

export function dig(): void {
  playCrossing({
    kind: 'dig',
    isProven: isProven({ square: useQuicksand.getState().game!.state.player, isDig: true }),
  });
}

function hintMove(
  { notes, square, granted, proved }: ReturnType<typeof hintFor>,
  stage: number,
): CrossingMove {
  if (stage === 1) return { kind: 'hint', notes, square, granted };
  return stage === 2 ? { kind: 'hint-square' } : { kind: 'hint-reason', proved };
}

/** In full, if its words are still on show. */
function repeatHint({ opened }: Crossing, square: number): void {
  const { message, advise } = useQuicksand.getState();
  const ending = has(opened, square) ? `the treasure is at ${nameOf(square)}.` : `${nameOf(square)} is firm.`;
  playCrossing({ kind: 'hint-again', square });
  advise(message?.text.endsWith(ending) ? message.text : `As an earlier hint showed, ${ending}`);
}

async function giveHint(): Promise<void> {
  const before = useQuicksand.getState().game;
  if (!before || (before.state.outcome ?? 'sunk') !== 'sunk') return;
  const { puzzle, opened, shown, pencil, hint } = before.state;
  // A finished hint is repeated while its square waits to be stepped on or dug. Otherwise the next begins.
  if (hint?.stage === 3 && has(opened | (shown.firm & beside(opened)), hint.square))
    return repeatHint(before.state, hint.square);
  const stage = !hint || hint.stage === 3 ? 1 : hint.stage + 1;
  const lesson = await askProver((prover) =>
    prover.hint(sightOf(puzzle, opened), shown, stage === 1 ? pencil.sand : 0),
  );
  const { game, advise } = useQuicksand.getState();
  if (
    game?.record.puzzle !== before.record.puzzle ||
    game.state.opened !== opened ||
    game.state.hint !== hint
  )
    return;

  if (has(shown.firm & ~opened, lesson.square)) return repeatHint(game.state, lesson.square);
  playCrossing(hintMove(lesson, stage));
  advise(wordHint(lesson, stage));
}

let hinting: Promise<void> = Promise.resolve();

/** Presses wait their turn, so three quick ones reach the third stage. */
export function askHint(): void {
  hinting = hinting
    .then(giveHint)
    .catch(() => useQuicksand.getState().say('The hint could not be worked out. Try again.'));
}

export async function startEndless(grade: Grade, signal: AbortSignal): Promise<void> {
  const code = await endlessCode(grade);
  if (signal.aborted) return;
  useQuicksand.getState().begin(dealCrossing(code));
  location.hash = '/quicksand';
}

export function addressOfCrossing({ day, puzzle }: Pick<CrossingRecord, 'day' | 'puzzle'>): string {
  return day ? `/daily?date=${day}&p=${puzzle}` : `/quicksand?p=${puzzle}`;
}
