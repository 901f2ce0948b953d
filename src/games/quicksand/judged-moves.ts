// The moves that the prover rules on before they are played.
import { counterexample } from './prover/judge';
import type { Slip } from './rules/crossing';
import { sightOf } from './rules/puzzle';
import { playCrossing, useQuicksand } from './store';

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
