import { type ReactElement, useState } from 'react';
import type { Game } from '../../../island/rules/game';
import { viewOf } from '../../../island/rules/view';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { useKeys } from '../../../ui/useKeys';
import { type Hunt, playHunt, useHunt } from '../store';

export function HintButton({ hunt: { state: game } }: { hunt: Hunt }): ReactElement {
  const [request, setRequest] = useState<{ path: Game['path'] } | null>(null);

  useAnswer(request?.path === game.path && !game.outcome ? request : null, async (signal) => {
    const { askNavigator } = await import('../navigator-client');
    const hint = await askNavigator((navigator) => navigator.hint(viewOf(game)));
    if (!signal.aborted) useHunt.getState().advise(hint);
  });

  function ask(): void {
    if (game.outcome) return;
    playHunt({ kind: 'hint' });
    setRequest({ path: game.path });
  }
  useKeys({ h: ask });

  return <ToolButton icon="lantern" label="Hint" disabled={game.outcome !== null} onClick={ask} />;
}
