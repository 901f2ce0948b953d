import type { Random } from '../../../core/random';
import { allSquares, samePoint, START } from '../../../island/rules/grid';
import { HUNT_SIZE, HUNT_TURNS, huntObstacle, type Island } from '../../../island/rules/island';
import {
  type ArithmeticQuestion,
  type GuardianQuestion,
  HIGHEST_SECRET,
  type NumberQuestion,
  type PythonQuestion,
} from './questions';

export function dealNumber(random: Random): NumberQuestion {
  return { kind: 'number', secret: random.int(1, HIGHEST_SECRET) };
}

export function dealArithmetic(random: Random): ArithmeticQuestion {
  const operator = random.pick(['+', '-', '*'] as const);
  const [from, to] = operator === '*' ? [2, 10] : [1, 20];
  const pair = [random.int(from, to), random.int(from, to)];
  // The larger comes first, because a phone's number pad has no minus sign.
  return { kind: 'arithmetic', left: Math.max(...pair), operator, right: Math.min(...pair) };
}

export function dealGuardian(random: Random): GuardianQuestion {
  const factor = random.int(3, 9);
  const x = random.int(4, 12);
  const offset = random.pick([random.int(3, 19), -random.int(2, 11)]);
  return { kind: 'guardian', asks: random.pick(['total', 'x'] as const), factor, x, offset };
}

export function dealIsland(random: Random, python: PythonQuestion): Island {
  const squares = random.shuffle(allSquares(HUNT_SIZE).filter((square) => !samePoint(square, START)));
  const questions = [dealNumber(random), dealArithmetic(random), python];
  return {
    size: HUNT_SIZE,
    terrain: [],
    turns: HUNT_TURNS,
    treasure: squares[0]!,
    guardian: dealGuardian(random),
    obstacles: questions.map((question, index) => huntObstacle(squares[index + 1]!, question)),
  };
}
