import { type Note, type Placed, spotFinder } from '../rules/notes';
import { type Known, type Puzzle, type Sight, sightOf } from '../rules/puzzle';
import { beside, countOf, LANDING, only, QUICKSANDS } from '../rules/squares';
// The prover tries every layout, so it accepts any sound argument and knows no technique.

export type Layouts = Int32Array;

/** The ways to choose 8 of 24. */
const ALL = 735_471;

/** It shares no factor with their number, and is near its golden section. */
const STRIDE = 454_547;

let every: Layouts | undefined;

/** Scattered, so that the first few that fit some notes already differ on most squares and a scan can stop early. */
export function everyLayout(): Layouts {
  if (every) return every;
  every = new Int32Array(ALL);
  const below = only(LANDING) - 1;
  for (let count = 0, place = 0, bits = 2 ** QUICKSANDS - 1; count < ALL; count++) {
    every[place] = (bits & below) | ((bits & ~below) << 1);
    place += place + STRIDE < ALL ? STRIDE : STRIDE - ALL;
    // The next larger number with as many bits set.
    const carried = bits + (bits & -bits);
    bits = carried | ((carried ^ bits) >>> (33 - Math.clz32(bits & -bits)));
  }
  return every;
}

let scratch: Layouts | undefined;

/** Those that agree with what is known, or the first `most` of them. */
export function narrow(layouts: Layouts, { sand, firm }: Known, most = layouts.length): Layouts {
  const kept = (scratch ??= new Int32Array(ALL));
  const known = sand | firm;
  let count = 0;

  for (let index = 0; index < layouts.length && count < most; index++) {
    const layout = layouts[index]!;
    kept[count] = layout;
    // 1 if they agree. An `if` cannot be predicted here, and is several times slower.
    count += (((layout & known) ^ sand) - 1) >>> 31;
  }
  return kept.slice(0, count);
}

/** Those that fit all that a player can see. */
export function sift(layouts: Layouts, { opened, notes }: Sight): Layouts {
  const kept = narrow(layouts, { sand: 0, firm: opened });
  const spotsIn = spotFinder(notesOf(notes));
  let count = 0;
  for (let index = 0; index < kept.length; index++)
    if (spotsIn(kept[index]!) !== 0) kept[count++] = kept[index]!;
  return kept.slice(0, count);
}

/** Those of these squares that are alike in every layout that fits the notes. */
export function prove(layouts: Layouts, notes: readonly Note[], squares: number): Known {
  const spotsIn = spotFinder(notes);
  let [sand, firm] = [squares, squares];
  for (let index = 0; index < layouts.length && (sand | firm) !== 0; index++) {
    const layout = layouts[index]!;
    if (((sand & ~layout) | (firm & layout)) === 0 || spotsIn(layout) === 0) continue;
    sand &= layout;
    firm &= ~layout;
  }
  return { sand, firm };
}

/** Where the treasure can be. It stops looking once it has found this many squares. */
export function treasureSpots(layouts: Layouts, notes: readonly Note[], enough = Infinity): number {
  const spotsIn = spotFinder(notes);
  let spots = 0;
  for (let index = 0; index < layouts.length && countOf(spots) < enough; index++)
    spots |= spotsIn(layouts[index]!);
  return spots;
}

export function notesOf(placed: readonly Placed[]): Note[] {
  return placed.map(({ note }) => note);
}

/** The squares opened, wave by wave, by a player who sees every proof, and whether they then find the treasure. */
export function solveFully(puzzle: Puzzle): { waves: number[]; isSolved: boolean } {
  const waves: number[] = [];
  let layouts = everyLayout();
  let opened = 0;
  for (let wave = only(LANDING); wave !== 0;) {
    waves.push(wave);
    opened |= wave;
    layouts = sift(layouts, sightOf(puzzle, opened));
    wave = prove(layouts, [], beside(opened)).firm;
  }
  const spots = treasureSpots(layouts, notesOf(sightOf(puzzle, opened).notes), 2);
  return { waves, isSolved: countOf(spots) === 1 && (spots & opened) !== 0 };
}
