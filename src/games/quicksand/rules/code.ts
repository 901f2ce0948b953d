// A puzzle as one word, for records and links; docs/formats.md describes it. Its meaning must never change.
import { range } from '../../../core/lists';
import { rememberingLast } from '../../../core/remembering';
import { chartIsle, TERRAIN } from './chart';
import { DAY_KINDS } from './days';
import { PLAIN_ISLE } from './days/plain';
import { checkOf, type Digit, readDigits, writeDigits } from './digits';
import type { Isle, Plan } from './isle';
import { LAWS } from './laws';
import { kindOfNote, type Note, NOTE_NAMES, type Placed } from './notes';
import { GRADES, type Puzzle } from './puzzle';
import { hasNarrowNotes, isPlayable, isTruthful } from './soundness';
import { has, setOf, squaresIn } from './squares';

const LONGEST_CODE = 120;

/** Begins a code that carries its isle. Any other is of the plain island, and no number is written with a 0 first. */
const CHARTED = '0';

/** A list is padded to a fixed radix, so that it can grow. */
function padded<T>(items: readonly T[], radix: number): (T | undefined)[] {
  return range(0, radix - 1).map((index) => items[index]);
}

const KIND_IDS = padded(
  DAY_KINDS.map(({ id }) => id),
  32,
);
const SIZES = range(3, 6);
const TOTALS = [null, ...range(1, 15)];
const LAW_NAMES = padded([null, ...(Object.keys(LAWS) as Plan['law'][])], 8);
const SYMBOLS = padded(TERRAIN, 12);
const NO_YES = [false, true];

function planBy(digit: Digit, plan?: Plan): Plan | undefined {
  const lines = range(0, digit(SIZES, plan?.chart.length) - 1);
  const chart = lines.map((row) => lines.map((column) => digit(SYMBOLS, plan?.chart[row]![column])).join(''));
  const [kind, total] = [digit(KIND_IDS, plan?.kind), digit(TOTALS, plan?.total)];
  const [law, hasLiar] = [digit(LAW_NAMES, plan?.law), digit(NO_YES, plan?.hasLiar)];
  const isWhole =
    kind !== undefined && law !== undefined && chart.every((row) => row.length === lines.length);
  return isWhole ? { kind, chart, total, law, hasLiar } : undefined;
}

function puzzleBy(digit: Digit, isle: Isle, isCharted: boolean, puzzle?: Puzzle): Puzzle {
  const squares = squaresIn(isle.land);
  const regions = isle.regions.map((region) => region.squares);
  const domains = { squares, regions, counts: range(0, Math.max(8, isle.total ?? 0)) };
  const names = isCharted
    ? padded([undefined, ...NOTE_NAMES], 32)
    : padded([undefined, ...NOTE_NAMES.slice(0, 14)], 16);

  const [grade, treasure] = [digit(GRADES, puzzle?.grade), digit(squares, puzzle?.treasure)];
  const sand = setOf(squares.filter((square) => digit(NO_YES, puzzle && has(puzzle.sand, square))));
  const notes = squaresIn(isle.land & ~sand).flatMap((at): Placed[] => {
    const note = puzzle?.notes.find((placed) => placed.at === at)?.note;
    const kind = digit(names, note?.kind);
    if (!kind) return [];
    const fields = Object.entries<number[]>(kindOfNote({ kind }).fields(domains, isle)).map(
      ([field, values]) => [field, digit(values, note && Reflect.get(note, field))],
    );
    return [{ at, note: { kind, ...Object.fromEntries(fields) } as Note }];
  });
  return { isle, grade, sand, treasure, notes };
}

export function makeCode(puzzle: Puzzle): string {
  const isCharted = JSON.stringify(puzzle.isle) !== JSON.stringify(PLAIN_ISLE);
  const number = writeDigits((put) => {
    if (isCharted) planBy(put, puzzle.isle);
    puzzleBy(put, puzzle.isle, isCharted, puzzle);
  });
  const digits = (isCharted ? CHARTED : '') + number;
  return digits + checkOf(digits);
}

/** Undefined unless the code is whole, and its puzzle is as the player is told. */
export const parseCode = rememberingLast((code: string): Puzzle | undefined => {
  const take = code.length <= LONGEST_CODE && readDigits(code);
  if (!take) return undefined;
  const isCharted = code.startsWith(CHARTED);
  const plan = isCharted ? planBy(take) : undefined;
  const isle = isCharted ? plan && chartIsle(plan) : PLAIN_ISLE;
  if (!isle || !isPlayable(isle)) return undefined;
  const puzzle = puzzleBy(take, isle, isCharted);
  return isTruthful(puzzle) && hasNarrowNotes(puzzle) && makeCode(puzzle) === code ? puzzle : undefined;
});
