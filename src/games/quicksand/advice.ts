// Keeps track of whether the message on show is a hint's.
import type { Announcement } from '../../platform/announcement';
import { useQuicksand } from './store';

let advice: Announcement | null = null;

// The only message that comes with a game as it loads is the advice that outlived a reload.
useQuicksand.subscribe(({ game, message }, before) => {
  if (game && !before.game) advice = message;
});

export function advise(text: string): void {
  useQuicksand.getState().advise(text);
  advice = useQuicksand.getState().message;
}

export function adviceOnShow(): string | undefined {
  return useQuicksand.getState().message === advice ? advice?.text : undefined;
}
