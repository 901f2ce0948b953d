import { endlessCode } from './prepared';
import type { Grade } from './rules/puzzle';
import { dealCrossing, useQuicksand } from './store';

export async function startEndless(grade: Grade, signal: AbortSignal): Promise<void> {
  const code = await endlessCode(grade);
  if (signal.aborted) return;
  useQuicksand.getState().begin(dealCrossing(code));
  location.hash = '/quicksand';
}
