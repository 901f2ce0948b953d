// The words that records are made of; docs/formats.md describes them. Their meaning must never change.
import { makeJudgedWord, parseJudgedWord } from '../../questions/rules/notation';
import { DIRECTIONS } from './grid';
import type { PlayerMove } from './moves';

export function makeMove(move: PlayerMove): string {
  switch (move.kind) {
    case 'step':
      return move.direction;
    case 'answer':
      return makeJudgedWord(move.attempt, move.verdict);
    case 'hint':
      return 'H';
    case 'give-up':
      return 'Q';
  }
}

export function parseMove(word: string): PlayerMove | undefined {
  if (word === 'H') return { kind: 'hint' };
  if (word === 'Q') return { kind: 'give-up' };
  const direction = DIRECTIONS.find((each) => each === word);
  if (direction) return { kind: 'step', direction };
  const judged = parseJudgedWord(word);
  return judged && { kind: 'answer', ...judged };
}
