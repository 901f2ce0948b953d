// Everything here is a whole number, so a run replays exactly on any machine.

/** Raise it with any change to these rules or to the shaft: older runs then keep their score but not their replay. */
export const RULES_VERSION = 1;

export const STEPS_PER_SECOND = 120;
export const LAST_FLOOR = 999;
export const TOP_LEVEL = 9;

// In pixels.
export const FIELD_WIDTH = 360;
export const FIELD_HEIGHT = 640;
const PLAYER_SIZE = 24;
export const FLOOR_SPACING = 120;
export const FLOOR_THICKNESS = 12;
export const GAP_WIDTH = 72;
const SIDE_STEP = 3;
const FORGIVENESS = 2;
const FOLLOW_AT = 352;
const FIRST_FLOOR = 376;

/** How far the player's centre may be from a gap's and still fall through. */
export const LEEWAY = (GAP_WIDTH - PLAYER_SIZE) / 2 + FORGIVENESS;

/** Depths are in these parts of a pixel, the coarsest in which every speed below is whole. */
export const FINE = 6000;
const GRAVITY = (3600 * FINE) / STEPS_PER_SECOND ** 2;
const TOP_FALL = (1000 * FINE) / STEPS_PER_SECOND;
const RISE_PER_HUNDREDTH = (54 * FINE) / 100 / STEPS_PER_SECOND;

export type Heading = -1 | 0 | 1;

/** The centre of each floor's gap, from floor 1 down. */
export type Shaft = readonly number[];

export interface Run {
  step: number;
  /** The player's centre. */
  x: number;
  feet: number;
  fall: number;
  /** The depth of the top of the screen. */
  ceiling: number;
  heading: Heading;
  floors: number;
  presses: number;
  level: number;
  lowestLevel: number;
  ending: 'caught' | 'won' | null;
}

export function startRun(level: number): Run {
  const feet = (FIRST_FLOOR - FLOOR_SPACING) * FINE;
  return {
    step: 0,
    x: FIELD_WIDTH / 2,
    feet,
    fall: 0,
    ceiling: 0,
    heading: 0,
    floors: 0,
    presses: 0,
    level,
    lowestLevel: level,
    ending: null,
  };
}

/** In hundredths. */
export function speedOf({ floors, level }: Pick<Run, 'floors' | 'level'>): number {
  return Math.min(100 + floors * level, 800);
}

/** The depth of a floor's surface in pixels, counting floors from 0. */
export function floorDepth(index: number): number {
  return FIRST_FLOOR + index * FLOOR_SPACING;
}

/** Pixels between the player's head and the top. */
export function headroom({ feet, ceiling }: Run): number {
  return (feet - ceiling) / FINE - PLAYER_SIZE;
}

function clamp(value: number, centre: number, reach: number): number {
  return Math.max(centre - reach, Math.min(centre + reach, value));
}

/** A floor counts once the player's feet are below its surface, after which there is no way but through. */
export function stepRun(run: Run, shaft: Shaft, goal = LAST_FLOOR): Run {
  let { floors } = run;
  let x = clamp(run.x + run.heading * SIDE_STEP, FIELD_WIDTH / 2, (FIELD_WIDTH - PLAYER_SIZE) / 2);
  const inGap = floors > 0 && run.feet < (floorDepth(floors - 1) + FLOOR_THICKNESS + PLAYER_SIZE) * FINE;
  if (inGap) x = clamp(x, shaft[floors - 1]!, LEEWAY);

  let fall = Math.min(run.fall + GRAVITY, TOP_FALL);
  let feet = run.feet + fall;
  const surface = floorDepth(floors) * FINE;
  if (feet > surface) {
    if (Math.abs(x - (shaft[floors] ?? Infinity)) <= LEEWAY) floors++;
    else [feet, fall] = [surface, 0];
  }

  const head = feet - PLAYER_SIZE * FINE;
  const ceiling = Math.max(run.ceiling + speedOf(run) * RISE_PER_HUNDREDTH, head - FOLLOW_AT * FINE);
  const ending = floors >= goal ? 'won' : head <= ceiling ? 'caught' : null;
  // Spelled out, because a spread here makes digging a shaft several times slower.
  const { heading, presses, level, lowestLevel } = run;
  return { step: run.step + 1, x, feet, fall, ceiling, heading, floors, presses, level, lowestLevel, ending };
}
