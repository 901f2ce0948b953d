import { type ReactElement, useState } from 'react';
import type { Game } from '../../../island/rules/game';
import { viewOf } from '../../../island/rules/view';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { useKeys } from '../../../ui/useKeys';
import { playHunt, useHunt } from '../store';

/** The hunt that was last rendered can be some plain steps behind. */
function gameNow(): Game | undefined {
  return useHunt.getState().game?.state;
}

export function HintButton({ isOver }: { isOver: boolean }): ReactElement {
  const [request, setRequest] = useState<{ game: Game } | null>(null);

  useAnswer(isOver ? null : request, async (signal) => {
    const { askNavigator } = await import('../navigator-client');
    const hint = await askNavigator((navigator) => navigator.hint(viewOf(request!.game)));
    if (!signal.aborted && gameNow()?.path === request!.game.path) useHunt.getState().advise(hint);
  });

  function ask(): void {
    if (isOver) return;
    playHunt({ kind: 'hint' });
    setRequest({ game: gameNow()! });
  }
  useKeys({ h: ask });

  return <ToolButton icon="lantern" label="Hint" disabled={isOver} onClick={ask} />;
}
