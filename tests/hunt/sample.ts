import { replay } from '../../src/games/hunt/rules/record';
import { questionFor } from '../../src/island/rules/challenge';
import { applyMove } from '../../src/island/rules/moves';
import { describeRefusal } from '../../src/island/rules/narration';

/**
 *     A B C D E
 *  1  . . . . T   treasure: 7 × 8 + 3 = 59
 *  2  . . n . .   number: 4
 *  3  . p @ a .   Python: true, false, true; arithmetic: 12 + 5
 */
export const ISLAND = '5 20 E1g7*8+3 C2n4 D3a12+5 B3p1t2f3t';
export const WIN = 'N 3 4 N E E 59';
export const ADA = { name: 'Ada', sound: false, marks: true };

export function played(moves, island = ISLAND) {
  const games = replay({ island, moves });
  if (!games) throw new Error(`Illegal moves: ${moves}`);
  return games.at(-1);
}

export function refusalOf(moves, move) {
  return describeRefusal(applyMove(played(moves), move));
}

export function rightMove({ challenge, attempts }) {
  return { kind: 'answer', attempt: questionFor(challenge, attempts.length).answer.value };
}

/** An odd count ends on C4, an even one on C3. */
export function pacing(turns) {
  return Array.from({ length: turns }, (_, turn) => (turn % 2 ? 'N' : 'S')).join(' ');
}
