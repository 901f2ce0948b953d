import { rewriteMoves } from '../../src/core/move-list';
import { parseIsland } from '../../src/games/hunt/rules/notation';
import { replay } from '../../src/games/hunt/rules/record';
import { answerMove } from '../../src/island/rules/answering';
import { questionFor } from '../../src/island/rules/challenge';
import { startGame } from '../../src/island/rules/game';
import { applyMove } from '../../src/island/rules/moves';
import { describeRefusal } from '../../src/island/rules/narration';
import { parseMove } from '../../src/island/rules/notation';
import { withVerdict } from '../../src/island/rules/upgrade';
import { judge } from '../../src/questions/rules/judge';

/**
 *     A B C D E
 *  1  . . . . T   treasure: 7 × 8 + 3 = 59
 *  2  . . n . .   number: 4
 *  3  . p @ a .   Python: true, false, true; arithmetic: 12 + 5
 */
export const ISLAND = '5 20 E1g7*8+3 C2n4 D3a12+5 B3p1t2f3t';
export const WIN = 'N 3 4 N E E 59';
export const ADA = { name: 'Ada', sound: false, marks: true };

/** Tests write an answer as a player gives it, and this adds today's verdict. */
export function judgedWord(word, game) {
  return withVerdict(word, game, ({ answer }, attempt) => judge(answer, attempt));
}

export function judged(moves, island = ISLAND) {
  return rewriteMoves(startGame(parseIsland(island)), moves, judgedWord, parseMove, applyMove).moves;
}

export function played(moves, island = ISLAND) {
  const games = replay({ island, moves: judged(moves, island) });
  if (!games) throw new Error(`Illegal moves: ${moves}`);
  return games.at(-1);
}

export function refusalOf(moves, move) {
  return describeRefusal(applyMove(played(moves), move));
}

export function rightMove(encounter) {
  return answerMove(encounter, questionFor(encounter.challenge, encounter.attempts.length).answer.value);
}

/** An odd count ends on C4, an even one on C3. */
export function pacing(turns) {
  return Array.from({ length: turns }, (_, turn) => (turn % 2 ? 'N' : 'S')).join(' ');
}
