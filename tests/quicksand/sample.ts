import { solveFully } from '../../src/games/quicksand/prover/layouts';
import { parseCode } from '../../src/games/quicksand/rules/code';
import { nameOf, squaresIn } from '../../src/games/quicksand/rules/squares';

/** The squares in an order that the notes prove. */
export function wayThrough(code) {
  return solveFully(parseCode(code)).waves.slice(1).flatMap(squaresIn).map(nameOf);
}
