import { useState } from 'react';
import { type Direction, DIRECTION_NAMES, isOnMap, stepFrom } from '../../../island/rules/grid';
import { useTimeout } from '../../../ui/useTimeout';
import { stepInto } from '../judged-moves';
import { provenIn } from '../rules/bearings';
import type { Crossing, CrossingMove } from '../rules/crossing';
import { beside, nameOf, pointOf, squareAt } from '../rules/isle';
import { CROSSING_REFUSALS } from '../rules/narration';
import { has } from '../rules/squares';

/** A second press steps only between these times. Sooner it is a double tap, and later it may mean something else. */
const SOONEST_MS = 500;
const LATEST_MS = 4000;

/** What keeps the game that a board shows: Quicksand's store, or another game's record. */
export interface Keeper {
  play: (move: CrossingMove) => void;
  say: (text: string) => void;
}

export interface Footing {
  /** The square of fog that is chosen. */
  chosen: number | null;
  canStep: boolean;
  /** Whether pressing the same way again would step. */
  isPoised: boolean;
  press: (square: number) => void;
  /** Chooses, without walking or counting as a press. */
  choose: (square: number) => void;
  head: (direction: Direction) => void;
  step: () => void;
  clear: () => void;
}

interface Press {
  square: number;
  by: 'tap' | 'arrow';
  /** Pencilling shows that the square was chosen for that. */
  marks: string;
  phase: 'fresh' | 'poised' | 'spent';
}

/** Open ground takes one press. Fog is chosen by one and stepped into by another, so that no accident is a slip. */
export function useFooting(game: Crossing, { play, say }: Keeper): Footing {
  const { opened, player, pencil, supposed } = game;
  const marks = JSON.stringify([pencil, supposed]);
  const { isle } = game.puzzle;
  const [last, setLast] = useState<Press | null>(null);
  const chosen = last && !has(opened, last.square) ? last.square : null;
  // What is proven is drawn over the pencil, and so outranks it.
  const proven = provenIn({ isle, opened }, game);
  const barred = proven.sand | (pencil.sand & ~proven.firm);
  const canStep = chosen !== null && has(beside(isle, opened) & ~barred, chosen);
  const isPoised = canStep && last?.phase === 'poised' && last.marks === marks;

  useTimeout(last, last?.phase === 'fresh' && SOONEST_MS, () =>
    setLast(last && { ...last, phase: 'poised' }),
  );
  useTimeout(last, last?.phase === 'poised' && LATEST_MS, () => setLast(last && { ...last, phase: 'spent' }));

  function step(): void {
    if (chosen === null) return say('Choose a square of fog first.');
    if (has(proven.sand, chosen)) return say(`${nameOf(isle, chosen)} is quicksand.`);
    if (has(barred, chosen))
      return say(`You pencilled ${nameOf(isle, chosen)} as quicksand. Rub that out to step there.`);
    if (!canStep) return say(CROSSING_REFUSALS['out-of-reach']);
    setLast(null);
    play(stepInto(game, chosen));
  }

  function press(square: number, by: Press['by'] = 'tap'): void {
    const isAgain = square === chosen && last?.by === by;
    if (isAgain && isPoised) return step();
    setLast({ square, by, marks, phase: isAgain && last.phase === 'fresh' ? 'spent' : 'fresh' });
    if (has(opened, square) && square !== player) play({ kind: 'go', square });
  }

  function head(direction: Direction): void {
    const ahead = stepFrom(pointOf(isle, player), direction);
    const square = squareAt(isle, ahead);
    if (square < 0)
      say(
        `${DIRECTION_NAMES[direction]} is ${isOnMap(ahead, isle.size) ? 'water' : 'off the edge of the map'}.`,
      );
    else press(square, 'arrow');
  }

  const choose = (square: number): void => setLast({ square, by: 'tap', marks, phase: 'spent' });

  return { chosen, canStep, isPoised, press, choose, head, step, clear: () => setLast(null) };
}
