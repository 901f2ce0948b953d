import { parseIsland } from '../../src/games/hunt/rules/notation';
import { openEncounter, startGame } from '../../src/island/rules/game';
import { DIRECTION_NAMES } from '../../src/island/rules/grid';
import { applyMove } from '../../src/island/rules/moves';
import { makeAttemptWord } from '../../src/questions/rules/notation';
import { rightMove } from '../hunt/sample';
import { button } from './player';

export async function answer(page, attempt) {
  if (typeof attempt === 'boolean') {
    await button(page, attempt ? 'True' : 'False').click();
    await page.getByRole('button', { name: /Continue|Next statement/ }).click();
  } else {
    await page.getByRole('textbox', { name: 'Your answer' }).fill(String(attempt));
    await button(page, 'Answer').click();
  }
}

/** Plays moves in the notation of saves, by pointer. */
export async function play(page, moves) {
  for (const move of moves.split(' ')) {
    if (DIRECTION_NAMES[move]) await button(page, DIRECTION_NAMES[move]).click();
    else await answer(page, { T: true, F: false }[move] ?? move);
  }
}

/** The moves that walk straight to the treasure and answer everything on the way. */
export function beeline(island) {
  let game = startGame(parseIsland(island));
  const moves = [];
  while (!game.outcome) {
    const open = openEncounter(game);
    const [east, north] = [game.island.treasure.x - game.player.x, game.island.treasure.y - game.player.y];
    const direction = east > 0 ? 'E' : east < 0 ? 'W' : north > 0 ? 'N' : 'S';
    const move = open ? rightMove(open) : { kind: 'step', direction };
    game = applyMove(game, move).state;
    moves.push(open ? makeAttemptWord(move.attempt) : direction);
  }
  return moves.join(' ');
}
