import type { Random } from '../../../core/random';
import { ARITHMETIC } from '../../../island/obstacles/arithmetic/rules';
import { GUARDIAN } from '../../../island/obstacles/guardian/rules';
import { NUMBER } from '../../../island/obstacles/number/rules';
import { makePythonObstacle } from '../../../island/obstacles/python/rules';
import { allSquares, samePoint, squareName, START } from '../../../island/rules/grid';
import type { Keyed } from '../../../questions/python/answer-key';
import { HUNT_SIZE, HUNT_TURNS } from './classic';

/** Gives the island in its notation. The Python obstacle asks the first of the statements. */
export function dealIsland(random: Random, statements: Keyed[]): string {
  const squares = random.shuffle(allSquares(HUNT_SIZE).filter((square) => !samePoint(square, START)));
  const obstacles = [NUMBER.deal(random), ARITHMETIC.deal(random), makePythonObstacle(statements)];
  const placed = [GUARDIAN.deal(random), ...obstacles].map(
    (text, index) => squareName(squares[index]!, HUNT_SIZE) + text,
  );
  return [HUNT_SIZE, HUNT_TURNS, ...placed].join(' ');
}
