import { pause } from '../platform/timing';
import { useAnswer } from './useAnswer';

/** Presses meant for a fast game are still arriving for this long after it ends. */
const DEAF_MS = 500;

/** True for a moment each time that `cause` becomes something new, other than undefined. */
export function useDeafness(cause: unknown): boolean {
  const isOver = useAnswer(cause ?? null, () => pause(DEAF_MS).then(() => true));
  return cause !== undefined && !isOver;
}
