import { proxy } from 'comlink';
import { hash } from '../../core/hash';
import { seededRandom } from '../../core/random';
import { inBackground } from '../../platform/background';
import { pause } from '../../platform/timing';
import { type Book, bookMarks, bookName, FEWEST_BOOKED_PIECES, placeInBook } from './engine/book';
import { BUDGETS, isProvable } from './engine/budget';
import { byPromise } from './engine/ranking';
import { type Engine, PONDERING_SLICE } from './engine/service';
import type { Mark } from './engine/verdict';
import type { Level } from './rules/match';
import type { Drop, Position, Setup } from './rules/position';

/** Long enough to watch one's own piece land before the reply falls. */
const SHORTEST_REPLY_MS = 450;
const FOLLOWING_MS = 3000;

/** With fewer pieces in hand than this, a reply is proven at once. */
const PONDERS_FROM_HAND = 6;

const ask = inBackground<Engine>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
);

/** Without it, the search finds the same proofs, only later. */
async function fetchBook(setup: Setup): Promise<Book> {
  if (setup.pieces < FEWEST_BOOKED_PIECES) return {};
  const file = (await import(`./engine/books/${bookName(setup)}.json`).catch(() => undefined)) as
    | { default: Book }
    | undefined;
  return file?.default ?? {};
}

interface Search {
  signal: AbortSignal;
  onProgress?: (positions: number) => void;
  budget?: number;
}

async function choose(
  position: Position,
  level: Level,
  seed: number,
  { signal, onProgress, budget = BUDGETS.move }: Search,
): Promise<Mark> {
  const book = level === 'master' && placeInBook(position) ? await fetchBook(position.setup) : {};
  return ask(
    (engine) => engine.choose(position, level, seed, book, budget, onProgress && proxy(onProgress)),
    signal,
  );
}

/** The same position always gets the same advice. */
export function bestDrop(position: Position, search: Search): Promise<Mark> {
  return choose(position, 'master', hash(JSON.stringify(position)), search);
}

/** Two tabs that gave different replies would make two games. So they share a seed, and one that is only following waits for the other. */
export async function reply(
  position: Position,
  level: Level,
  { seed, isFollowing }: { seed: number; isFollowing: boolean },
  search: Search,
): Promise<Mark> {
  if (isFollowing) await pause(FOLLOWING_MS);
  const [mark] = await Promise.all([choose(position, level, seed, search), pause(SHORTEST_REPLY_MS)]);
  return mark;
}

/** Works on Master's replies while a person thinks, a slice at a time, so that stopping keeps the worker and its table. */
export async function ponder(
  position: Position,
  seedAfter: (drop: Drop) => number,
  signal: AbortSignal,
): Promise<void> {
  if (!isProvable(position.setup) || position.hands[position.turn].length < PONDERS_FROM_HAND) return;
  const book = await fetchBook(position.setup);
  let slices = BUDGETS.pondering / PONDERING_SLICE;
  for (const { drop, after } of byPromise(position, seededRandom(0), 0)) {
    let isDone = after.result !== null || bookMarks(book, after).length > 0;
    while (!isDone && !signal.aborted && !document.hidden && slices-- > 0)
      isDone = await ask((engine) => engine.ponder(after, seedAfter(drop)));
  }
}

/** It is never cut off, since that would lose the table that the next, deeper look builds on. */
export function analyse(position: Position, size: number, budget: number): Promise<Mark[]> {
  return ask((engine) => engine.analyse(position, size, budget));
}
