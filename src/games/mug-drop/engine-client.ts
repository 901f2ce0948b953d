import { inBackground } from '../../platform/background';
import { freshSeed } from '../../platform/entropy';
import { pause } from '../../platform/timing';
import type { Engine } from './engine.worker';
import { THINKING_MS } from './engine/budget';
import type { Mark } from './engine/verdict';
import type { Level } from './rules/match';
import type { Position } from './rules/position';

/** Long enough to watch one's own piece land before the reply falls. */
const SHORTEST_REPLY_MS = 450;

const ask = inBackground<Engine>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
);

export function bestDrop(position: Position, signal: AbortSignal): Promise<Mark> {
  return ask((engine) => engine.choose(position, 'master', freshSeed()), signal);
}

/** Two tabs that gave different replies would make two games. So they share a seed, and one that is only following waits for the other. */
export async function reply(
  position: Position,
  level: Level,
  { seed, isFollowing }: { seed: number; isFollowing: boolean },
  signal: AbortSignal,
): Promise<Mark> {
  if (isFollowing) await pause(4 * THINKING_MS);
  const [mark] = await Promise.all([
    ask((engine) => engine.choose(position, level, seed), signal),
    pause(SHORTEST_REPLY_MS),
  ]);
  return mark;
}

export function analyse(position: Position, signal: AbortSignal): Promise<Mark[]> {
  return ask((engine) => engine.analyse(position), signal);
}
