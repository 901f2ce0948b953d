import { plural } from '../../../core/words';
import type { Verdict } from './verdict';

export function describeVerdict({ value, moves, proven }: Verdict): string {
  if (value !== 'draw') return `a proven ${value} in ${plural(moves, 'move')}`;
  return proven ? 'a proven draw' : `an estimated draw: no forced win within ${plural(moves, 'move')}`;
}
