import type { Sound } from '../platform/sound';
import { type Game, openEncounter } from './rules/game';

export function soundOf(before: Game, after: Game): Sound {
  if (after.outcome) return after.outcome === 'won' ? 'won' : 'lost';
  if (openEncounter(before)) return openEncounter(after) ? 'wrong' : 'right';
  return openEncounter(after) ? 'question' : 'step';
}
