// The prover tries every layout, so it accepts any sound argument and knows no technique.
import type { Isle } from '../rules/isle';
import { isLawful } from '../rules/laws';
import { type Note, type Placed, spotFinder } from '../rules/notes';
import type { Known, Sight } from '../rules/puzzle';
import { countOf, layoutCount, MOST_LAYOUTS, only, squaresIn } from '../rules/squares';

export type Layouts = Int32Array;

const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

function sharesFactor(a: number, b: number): boolean {
  return b === 0 ? a > 1 : sharesFactor(b, a % b);
}

/** The next larger number with as many bits set. */
function nextAlike(bits: number): number {
  const carried = bits + (bits & -bits);
  return carried | ((carried ^ bits) >>> (33 - Math.clz32(bits & -bits)));
}

/** Scattered, so that the first few that fit some notes already differ on most squares and a scan can stop early. */
function layOut({ land, open, total }: Isle): Layouts {
  const all = layoutCount(countOf(land & ~open), total);
  let stride = Math.ceil(all * GOLDEN_SECTION);
  while (sharesFactor(all, stride)) stride++;
  const belowOpen = squaresIn(open).map((square) => only(square) - 1);
  const layouts = new Int32Array(all);
  for (let count = 0, place = 0, bits = only(total ?? 0) - 1; count < all; count++) {
    let layout = bits;
    for (const below of belowOpen) layout = (layout & below) | ((layout & ~below) << 1);
    layouts[place] = layout;
    place += place + stride < all ? stride : stride - all;
    bits = total === null ? bits + 1 : nextAlike(bits);
  }
  return layouts;
}

let scratch: Layouts | undefined;

/** A typed array's own `filter` is several times slower. */
function keeping(layouts: Layouts, test: (layout: number) => unknown): Layouts {
  const passing = (scratch ??= new Int32Array(MOST_LAYOUTS));
  let count = 0;
  for (let index = 0; index < layouts.length; index++)
    if (test(layouts[index]!)) passing[count++] = layouts[index]!;
  return passing.slice(0, count);
}

/** An isle's layouts can take megabytes, so only those of the last few are kept. */
const ISLES_KEPT = 3;
const kept = new Map<string, Layouts>();

export function everyLayout(isle: Isle): Layouts {
  const { land, open, total, law, chart } = isle;
  const key = [land, open, total, law && [law, chart]].join();
  const layouts =
    kept.get(key) ??
    (law ? keeping(everyLayout({ ...isle, law: null }), (layout) => isLawful(isle, layout)) : layOut(isle));
  kept.delete(key);
  kept.set(key, layouts);
  if (kept.size > ISLES_KEPT) kept.delete(kept.keys().next().value!);
  return layouts;
}

/** Those that agree with what is known, or the first `most` of them. */
export function narrow(layouts: Layouts, { sand, firm }: Known, most = layouts.length): Layouts {
  const agreeing = (scratch ??= new Int32Array(MOST_LAYOUTS));
  const known = sand | firm;
  let count = 0;

  for (let index = 0; index < layouts.length && count < most; index++) {
    const layout = layouts[index]!;
    agreeing[count] = layout;
    // 1 if they agree. An `if` cannot be predicted here, and is several times slower.
    count += (((layout & known) ^ sand) - 1) >>> 31;
  }
  return agreeing.slice(0, count);
}

/** Those that fit all that a player can see. */
export function sift(layouts: Layouts, { isle, opened, notes }: Sight): Layouts {
  return keeping(narrow(layouts, { sand: 0, firm: opened }), spotFinder(isle, notesOf(notes)));
}

/** Those of these squares that are alike in every layout that fits the notes. */
export function prove(isle: Isle, layouts: Layouts, notes: readonly Note[], squares: number): Known {
  const spotsIn = spotFinder(isle, notes);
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
export function treasureSpots(
  isle: Isle,
  layouts: Layouts,
  notes: readonly Note[],
  enough = Infinity,
): number {
  const spotsIn = spotFinder(isle, notes);
  let spots = 0;
  for (let index = 0; index < layouts.length && countOf(spots) < enough; index++)
    spots |= spotsIn(layouts[index]!);
  return spots;
}

export function notesOf(placed: readonly Placed[]): Note[] {
  return placed.map(({ note }) => note);
}
