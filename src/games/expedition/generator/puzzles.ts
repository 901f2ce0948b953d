import type { Random } from '../../../core/random';
import { ANSWER_KEY } from '../../../questions/python/answer-key';
import { asQuestion } from '../../../questions/python/choose';
import { SNIPPETS } from '../../../questions/python/snippets';
import { dealArithmetic, dealGuardian, dealNumber } from '../../hunt/rules/deal';
import { makeQuestion } from '../../hunt/rules/notation';
import { chooseDrop } from '../../mug-drop/engine/choose';
import { Solver } from '../../mug-drop/engine/solver';
import { Table } from '../../mug-drop/engine/table';
import { optionsIn } from '../../mug-drop/engine/verdict';
import { makeDrop } from '../../mug-drop/rules/notation';
import { dropPiece, type Position, startPosition } from '../../mug-drop/rules/position';
import type { Puzzle, PuzzleOf } from '../rules/plan';

export type PuzzleKind = 'number' | 'arithmetic' | 'python' | 'mug' | 'descent' | 'print';

const MUG_SETUP = { board: 5, pieces: 6 };
const MOST_WINNING_DROPS = 4;
const STAGE_OF_LONGER_WINS = 3;

/** Plays careless games until Cups can force a win in exactly this many moves, and in few ways. */
export function dealMugPuzzle(winIn: number, random: Random): PuzzleOf<'mug'> {
  const solver = new Solver(new Table(12));
  for (;;) {
    let position = startPosition(MUG_SETUP);
    const moves: string[] = [];
    while (!position.result) {
      if (position.turn === 'cups' && moves.length >= 4 && solver.forcesWin(position, 'cups', winIn)) {
        const ways = optionsIn(position).filter(({ after }) =>
          solver.forcesWin(after, 'cups', winIn - 1),
        ).length;
        if (ways > MOST_WINNING_DROPS || solver.forcesWin(position, 'cups', winIn - 1)) break;
        return { kind: 'mug', setup: MUG_SETUP, moves: moves.join(' '), winIn };
      }
      const { drop } = chooseDrop(position, 'sailor', solver, random);
      moves.push(makeDrop(drop));
      position = dropPiece(position, drop) as Position;
    }
  }
}

export function dealPuzzle(kind: PuzzleKind, stage: number, random: Random): Puzzle {
  switch (kind) {
    case 'number':
      return { kind: 'question', text: makeQuestion(dealNumber(random)) };
    case 'arithmetic':
      return { kind: 'question', text: makeQuestion(dealArithmetic(random)) };
    case 'python': {
      const suitable = ANSWER_KEY.filter(({ difficulty }) => difficulty <= 1 + Math.ceil(stage / 2));
      return { kind: 'question', text: makeQuestion(asQuestion(random.shuffle(suitable))) };
    }
    case 'mug':
      return dealMugPuzzle(stage >= STAGE_OF_LONGER_WINS ? random.int(2, 3) : 2, random);
    case 'descent':
      return { kind, seed: random.int(0, 2 ** 31 - 1), instead: makeQuestion(dealGuardian(random)) };
    case 'print':
      return { kind, id: random.pick(SNIPPETS).id };
  }
}
