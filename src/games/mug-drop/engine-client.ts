import { inBackground } from '../../platform/background';
import { freshSeed } from '../../platform/entropy';
import type { Engine } from './engine.worker';
import type { Mark } from './engine/verdict';
import type { Position } from './rules/position';
import type { Level } from './rules/record';

/** Long enough to watch one's own piece land before the reply falls. */
const SHORTEST_REPLY_MS = 450;

const ask = inBackground<Engine>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
);

export function bestDrop(position: Position, signal: AbortSignal, level: Level = 'master'): Promise<Mark> {
  return ask((engine) => engine.choose(position, level, freshSeed()), signal);
}

export async function reply(position: Position, level: Level, signal: AbortSignal): Promise<Mark> {
  const pause = new Promise((resolve) => setTimeout(resolve, SHORTEST_REPLY_MS));
  const [mark] = await Promise.all([bestDrop(position, signal, level), pause]);
  return mark;
}

export function analyse(position: Position, signal: AbortSignal): Promise<Mark[]> {
  return ask((engine) => engine.analyse(position), signal);
}
