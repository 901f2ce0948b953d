import { applyInput, type Input, isPress } from '../src/games/layers/rules/inputs';
import {
  FIELD_HEIGHT,
  FINE,
  floorDepth,
  type Heading,
  type Run,
  type Shaft,
  stepRun,
  STEPS_PER_SECOND,
} from '../src/games/layers/rules/physics';
import { headingFor, STEPS_BETWEEN_PRESSES } from '../src/games/layers/rules/pilot';
import { Tape } from '../src/games/layers/rules/tape';

/** What one frame shows: the player, and the gaps of the floors that have come into view. */
interface Screen {
  run: Run;
  gaps: Shaft;
}

/** Is shown an old screen at every step, and may answer with an input. */
export type Player = (screen: Screen, step: number) => Input | undefined;

const LATENESS = STEPS_PER_SECOND / 5;
const INPUTS: Record<Heading, Input> = { '-1': 'L', 0: 'o', 1: 'R' };

export function playShaft(shaft: Shaft, level: number, player: Player, goal?: number): Tape {
  const tape = new Tape(shaft, level, [], goal);
  const screens: Screen[] = [];
  let gaps: Shaft = [];
  while (!tape.run.ending) {
    const { run } = tape;
    while (gaps.length < shaft.length && floorDepth(gaps.length) < run.ceiling / FINE + FIELD_HEIGHT)
      gaps = shaft.slice(0, gaps.length + 1);
    screens.push({ run, gaps });
    const input = screens.length > LATENESS ? player(screens.shift()!, run.step) : undefined;
    if (input) tape.log.push({ step: run.step, input });
    tape.advanceTo(run.step + 1);
  }
  return tape;
}

/** Works out where its own presses have taken it since the screen it was shown, and heads for the next gap. */
export function carefulPlayer(): Player {
  const sent = new Map<number, Input>();
  let lastPress = -Infinity;
  let reckoned: Screen | undefined;
  return ({ run: seen, gaps }, step) => {
    // The reckoning holds until the screen shows a new floor.
    let run = reckoned?.gaps === gaps ? reckoned.run : seen;
    while (run.step < step) {
      const input = sent.get(run.step);
      run = stepRun(input ? applyInput(run, input) : run, gaps);
    }
    reckoned = { run, gaps };
    const heading = headingFor(run, gaps);
    if (heading === run.heading) return undefined;
    const input = heading !== 0 && step - lastPress < STEPS_BETWEEN_PRESSES ? undefined : INPUTS[heading];
    if (input) sent.set(step, input);
    if (input && isPress(input)) lastPress = step;
    return input;
  };
}

const WALL_TO_WALL = 112;

export const CARELESS_PLAYERS: Record<string, Player> = {
  'doing nothing': () => undefined,
  'holding one key': (_, step) => (step === LATENESS ? 'R' : undefined),
  'sweeping from wall to wall': (_, step) => {
    // The first sweep starts from the middle.
    const time = step - LATENESS + WALL_TO_WALL / 2;
    if (step !== LATENESS && time % WALL_TO_WALL !== 0) return undefined;
    return Math.floor(time / WALL_TO_WALL) % 2 ? 'L' : 'R';
  },
};
