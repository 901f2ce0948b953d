import { playThrough } from '../../src/games/mug-drop/rules/notation';

export const PASS = '29 39 44 18 28 37 17 16 36 25 35 24 13 42 42 41';
export const BLOCKED = '29 29 28 38 17 17 26 46 35 35 14 34 43 43 42 12';

export function line(moves, board = 6, pieces = 8) {
  const positions = playThrough({ board, pieces }, moves.split(' ').filter(Boolean));
  if (positions.problem) throw new Error(positions.problem);
  return positions;
}

export function after(moves, board, pieces) {
  return line(moves, board, pieces).at(-1);
}

/** As version 1 stored it. */
export function savedMatch(changes) {
  return {
    id: 'abc-1',
    setup: { board: 6, pieces: 8 },
    computer: null,
    moves: '',
    undone: '',
    resigned: null,
    assisted: false,
    ...changes,
  };
}
