import { plural } from '../../../core/words';
import type { Deal } from '../../../logbook/rules/kind';
import type { HuntRecord } from './record';

/** In turns that the moves could be expected to give away. */
export const THREE_STARS_UNDER = 0.5;
export const TWO_STARS_UNDER = 2;

/** For a win. Each move is judged by what could be known when it was made, so luck plays no part. */
export function starsFor(waste: number, hints: number): number {
  if (waste < THREE_STARS_UNDER && hints === 0) return 3;
  return waste < TWO_STARS_UNDER ? 2 : 1;
}

/** It leaves out the turns, which would say how far away the treasure is. */
export function shareText(title: string, { result, stars = 0, par }: Deal<HuntRecord>, link: string): string {
  const { outcome, turns, hints } = result!;
  const margin = !par
    ? ''
    : turns === par
      ? ', on par'
      : `, ${Math.abs(turns - par)} ${turns < par ? 'under' : 'over'} par`;
  const how = outcome === 'won' ? `${'★'.repeat(stars).padEnd(3, '☆')} Found it${margin}` : 'Lost in the fog';
  return `${title}\n${how}${hints > 0 ? `, with ${plural(hints, 'hint')}` : ''}.\n${link}`;
}
