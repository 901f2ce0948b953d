import { plural } from '../../../core/words';
import { describeDrop } from '../rules/narration';
import { makeCommand } from '../rules/notation';
import type { Position } from '../rules/position';
import { reasonFor } from '../rules/reasons';
import { isSafe, type Mark, type Verdict } from './verdict';

export function describeVerdict(verdict: Verdict, position: Position): string {
  const { value, moves, proven } = verdict;
  if (value !== 'draw') return `a proven ${value} in ${plural(moves, 'move')}`;
  if (proven) return 'a proven draw';
  return isSafe(verdict, position)
    ? 'proven not to lose'
    : `unproven, with no loss within ${plural(moves, 'move')}`;
}

export function describeHint({ drop, verdict }: Mark, position: Position, isTyping: boolean): string {
  const hint = `Hint: ${isTyping ? `${makeCommand(drop)} (${describeDrop(drop)})` : describeDrop(drop)}`;
  if (verdict.value === 'loss')
    return `${hint}. Every move is a proven loss, and this one holds out longest.`;
  return `${hint}, ${describeVerdict(verdict, position)}. It ${reasonFor(position, drop)}.`;
}
