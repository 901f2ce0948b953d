import { plural } from '../../../core/words';
import type { Outcome } from '../../../island/rules/game';

const TWO_STARS_WITHIN = 3;

export interface Score {
  outcome: Outcome;
  turns: number;
  par: number;
  hints: number;
}

export function starsFor({ outcome, turns, par, hints }: Score): number {
  if (outcome !== 'won') return 0;
  if (turns <= par && hints === 0) return 3;
  return turns <= par + TWO_STARS_WITHIN ? 2 : 1;
}

/** It leaves out the turns, which would say how far away the treasure is. */
export function shareText(title: string, score: Score, link: string): string {
  const { outcome, turns, par, hints } = score;
  const margin = turns === par ? 'on par' : `${Math.abs(turns - par)} ${turns < par ? 'under' : 'over'} par`;
  const result =
    outcome === 'won'
      ? `${'★'.repeat(starsFor(score)).padEnd(3, '☆')} Found it, ${margin}`
      : 'Lost in the fog';
  return `${title}\n${result}${hints > 0 ? `, with ${plural(hints, 'hint')}` : ''}.\n${link}`;
}
