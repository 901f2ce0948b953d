// The order in which Master tries to prove its moves. It plays the first that holds.
import type { Random } from '../../../core/random';
import { opponentOf, type Position } from '../rules/position';
import { Solver } from './solver';
import { type Option, optionsIn } from './verdict';

const WHIM = 14;

/** In moves. A person sees a shorter trap, and a longer one costs too much to look for. */
const TRAP_DEPTH = 3;
const TRAPS_COUNTED = 12;

/** A large piece near the last drop is the likeliest to be safe. */
function promise({ last, setup }: Position, { drop, after }: Option): number {
  const { removed, piece } = after.last!;
  const taken = removed.filter(({ side }) => side !== piece.side).length;
  const distance = Math.abs(drop.column - (last?.column ?? (setup.board + 1) / 2));
  return 3 * drop.size - 3 * distance + 8 * taken - 12 * (removed.length - taken);
}

export function byPromise(position: Position, random: Random, whim = WHIM): Option[] {
  return optionsIn(position)
    .map((option) => ({ option, score: promise(position, option) + random.int(0, whim * 100) / 100 }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ option }) => option);
}

/** Of the promising moves, those go first that leave the opponent the fewest replies that do not soon lose. */
export function byTraps(position: Position, solver: Solver, random: Random): Option[] {
  const { turn } = position;
  const ranked = byPromise(position, random);
  const sound = ranked
    .filter(({ after }) => !solver.forcesWin(after, opponentOf(turn), 2))
    .slice(0, TRAPS_COUNTED);
  const scored = sound.map((option) => {
    const replies = option.after.turn === turn ? [] : optionsIn(option.after);
    const safe = replies.filter(({ after }) => !solver.forcesWin(after, turn, TRAP_DEPTH));
    return { option, score: safe.length * random.int(100, 130) };
  });
  return [
    ...scored.toSorted((a, b) => a.score - b.score).map(({ option }) => option),
    ...ranked.filter((option) => !sound.includes(option)),
  ];
}
