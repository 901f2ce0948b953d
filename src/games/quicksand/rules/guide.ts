import type { Crossing } from './crossing';
import type { Puzzle } from './puzzle';
import { AROUND, COLUMNS, has, LANDING, only, ROWS, setOf, squareNamed } from './squares';
// The small puzzle that a first-time player is led through. Most of its island is already open.

const at = (names: string): number => setOf(names.split(' ').map((name) => squareNamed(name)!));
const [A2, A4, B2, B3, C1, D3] = ['A2', 'A4', 'B2', 'B3', 'C1', 'D3'].map((name) => squareNamed(name)!) as [
  number,
  number,
  number,
  number,
  number,
  number,
];

export const GUIDED_PUZZLE: Puzzle = {
  grade: 'easy',
  sand: at('A1 B1 D1 A2 A5 B5 D5 E5'),
  treasure: B2,
  notes: [
    { at: C1, note: { kind: 'count', a: ROWS[1]!, n: 1 } },
    { at: B3, note: { kind: 'count', a: AROUND[B3]!, n: 1 } },
    { at: LANDING, note: { kind: 'count', a: COLUMNS[2]!, n: 0 } },
    { at: D3, note: { kind: 'treasure-row', n: 1 } },
    { at: A4, note: { kind: 'treasure-steps', from: B3, n: 1 } },
  ],
};

export const GUIDED_START = at('B2 C2 D2 E2 A3 B3 C3 D3 E3 B4 C4 D4 E4 C5');

export interface Coaching {
  advice: string;
  /** The squares of the notes to light. */
  notes: number;
}

export function coach({ opened, pencil, player }: Crossing): Coaching {
  if (!has(opened, C1)) {
    return {
      advice:
        'Eight squares under the fog are quicksand. Step only where the notes prove it firm. The lit note clears column C: choose C1, then Step.',
      notes: only(LANDING),
    };
  }
  if (!has(opened, A4) && !has(pencil.sand, A2)) {
    return {
      advice:
        'A new note! Row 2 has one square of fog left, so that must be its quicksand. Choose A2, and pencil it as Sand.',
      notes: only(C1),
    };
  }
  if (!has(opened, A4)) {
    return {
      advice:
        'Now use what you know. The one quicksand around B3 is found, so which fog is firm? Step there.',
      notes: only(B3),
    };
  }
  const advice =
    player === B2
      ? 'B2 fits both notes about the treasure, and no other square does. Dig!'
      : 'Only one square fits both notes about the treasure. Walk there, and Dig.';
  return { advice, notes: setOf([A4, D3]) };
}
