import { type ReactElement, useEffect, useState } from 'react';
import type { Game } from '../../../island/rules/game';
import { viewOf } from '../../../island/rules/view';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { useKeys } from '../../../ui/useKeys';
import type { Hunt, HuntStore } from '../store';

export function HintButton({ store, hunt }: { store: HuntStore; hunt: Hunt }): ReactElement {
  const { play, say } = store.getState();
  const { game, record } = hunt;
  const [request, setRequest] = useState<{ path: Game['path'] } | null>(null);

  const hint = useAnswer(request?.path === game.path ? request : null, async () => {
    const { askNavigator } = await import('../navigator-client');
    return askNavigator((navigator) => navigator.hint(viewOf(game)));
  });
  useEffect(() => {
    if (hint) say(hint);
  }, [hint, say]);

  // Working out par after the first step also has the worker warm before a hint is wanted.
  const started = game.path.length > 1;
  useEffect(() => {
    if (started)
      import('../navigator-client')
        .then(({ parOf }) => parOf(record.id, record.island))
        .catch(() => undefined);
  }, [started, record.id, record.island]);

  function ask(): void {
    if (game.outcome) return;
    play({ kind: 'hint' });
    setRequest({ path: game.path });
  }
  useKeys({ h: ask });

  return <ToolButton icon="lantern" label="Hint" disabled={game.outcome !== null} onClick={ask} />;
}
