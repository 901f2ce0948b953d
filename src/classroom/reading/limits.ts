import { grouped } from '../../core/words';
import { MOST_IN_PACK } from '../rules/pack';

export const LARGEST_FILE_MB = 15;
export const MOST_UNPACKED_MB = 40;

export const NO_QUESTIONS =
  'No questions were found. Number each one and letter its options, or put its answer after it, or on an “Answer:” line. There is a template under More.';

/** Thrown by a reader to refuse the whole of its input. */
export class Unreadable extends Error {}

export class TooManyRows extends Unreadable {}

/** A library's own error would mean nothing to a teacher. */
export function unlessDamaged<T>(read: () => T, cause: string): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(cause);
  }
}

export function refuseBeyondLimit(count: number): void {
  if (count > MOST_IN_PACK)
    throw new TooManyRows(
      `There are more than ${grouped(MOST_IN_PACK)} questions here, which is the most that a pack can hold. Split them up.`,
    );
}
