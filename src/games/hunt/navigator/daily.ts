import type { Day } from '../../../core/days';
import { hash } from '../../../core/hash';
import { seededRandom } from '../../../core/random';
import { turnsTaken } from '../../../island/rules/game';
import { ANSWER_KEY } from '../../../questions/python/answer-key';
import { dealIsland } from '../rules/deal';
import { navigatorsGame } from './navigator';

const FEWEST_TURNS = 6;

/** Statements added later stay out, or they would change every day's questions. */
const POOL = ANSWER_KEY.filter(({ id }) => id <= 162);

export function dailyIsland(day: Day): string {
  const random = seededRandom(hash(day));
  for (;;) {
    const island = dealIsland(random, random.shuffle(POOL));
    const game = navigatorsGame(island);
    if (game.outcome === 'won' && turnsTaken(game) >= FEWEST_TURNS && game.clues.length > 0) return island;
  }
}
