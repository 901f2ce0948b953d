import { range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { holds, type SandNote, spotsFor, type TreasureNote } from '../rules/notes';
import { AROUND, CORNERS, countOf, has, LINES, SHORE, SQUARES } from '../rules/squares';

/** How often each kind is tried. */
const KINDS = [
  'count',
  'count',
  'count',
  'more',
  'more',
  'same',
  'parity',
  'parity',
  'share',
  'share',
  'line',
] as const;

/** The squares around a square outnumber the other regions, so those are weighted up. */
const PLACES = [...LINES, ...LINES, ...LINES, SHORE, SHORE, CORNERS, ...AROUND];

function drawNote(sand: number, random: Random): SandNote | undefined {
  const [a, b] = [random.pick(PLACES), random.pick(PLACES)];
  const [n, other] = [countOf(sand & a), countOf(sand & b)];
  // Two of a sort are the natural things to compare, and ones that overlap are muddling.
  const areComparable = (a & b) === 0 && LINES.includes(a) === LINES.includes(b) && ![a, b].includes(SHORE);
  switch (random.pick(KINDS)) {
    case 'count':
      return { kind: 'count', a, n };
    case 'parity':
      return n > 0 ? { kind: n % 2 === 1 ? 'odd' : 'even', a } : undefined;
    case 'more':
      return areComparable && n > other ? { kind: 'more', a, b } : undefined;
    case 'same':
      return areComparable && n === other && n > 0 ? { kind: 'same', a, b } : undefined;
    case 'share': {
      const overlaps =
        countOf(a & b) >= 2 &&
        countOf(a & ~b) >= 2 &&
        a !== SHORE &&
        !(AROUND.includes(a) && AROUND.includes(b));
      return overlaps && n > 0 ? { kind: 'share', a, b, n, part: countOf(sand & a & b) } : undefined;
    }
    case 'line': {
      const line = random.pick(LINES);
      return (['run', 'split'] as const).map((kind) => ({ kind, a: line })).find((note) => holds(note, sand));
    }
  }
}

const DRAWS = 60;

/** A true note that passes the test, if one turns up. */
export function trueNote(
  sand: number,
  random: Random,
  suits: (note: SandNote) => boolean,
): SandNote | undefined {
  for (let draw = 0; draw < DRAWS; draw++) {
    const note = drawNote(sand, random);
    if (note && suits(note)) return note;
  }
  return undefined;
}

export function trueTreasureNotes(sand: number, treasure: number): TreasureNote[] {
  const counted = range(0, 4).flatMap((n) =>
    (['treasure-around', 'treasure-row', 'treasure-column'] as const).map((kind) => ({ kind, n })),
  );
  const compared = LINES.flatMap((a) =>
    (['treasure-more', 'treasure-less'] as const).map((kind) => ({ kind, a })),
  );
  const paced = SQUARES.flatMap((from) =>
    range(2, 4).map((n) => ({ kind: 'treasure-steps' as const, from, n })),
  );
  return [...counted, ...compared, ...paced].filter((note) => has(spotsFor(note, sand), treasure));
}
