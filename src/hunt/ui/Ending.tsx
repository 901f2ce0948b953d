import { type ReactElement, useState } from 'react';
import { useSettings } from '../../platform/settings';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { useKeys } from '../../ui/useKeys';
import type { Game } from '../rules/game';
import { describeEnding, describeHeadline } from '../rules/narration';
import type { Hunt, HuntStore } from '../store';
import { Farewell } from './Farewell';

interface Props {
  store: HuntStore;
  hunt: Hunt;
  onPlayAgain: () => void;
}

export function Ending({ store, hunt, onPlayAgain }: Props): ReactElement {
  const { game } = hunt;
  const name = useSettings((settings) => settings.name);
  const [farewell, setFarewell] = useState<Game[] | null>(null);
  const panel = useFocusOnShow<HTMLElement>();

  function decline(): void {
    const { sitting, endSitting } = store.getState();
    setFarewell(sitting.length > 0 ? sitting : [game]);
    endSitting();
  }
  useKeys({ y: onPlayAgain, n: decline });

  return (
    <section
      ref={panel}
      aria-label="Result"
      className="card flex animate-appear flex-col gap-1.5 p-3 roomy:gap-3 roomy:p-5"
    >
      <h2
        tabIndex={-1}
        data-focus
        className="text-2xl leading-tight wrap-anywhere text-accent roomy:text-3xl"
      >
        {describeHeadline(game, name)}
      </h2>
      <p className="text-sm leading-snug wrap-anywhere tall:text-base roomy:text-base">
        {describeEnding(game, name)}
      </p>
      <div className="grid grid-cols-2 gap-1.5">
        <button type="button" className="button button-primary" aria-keyshortcuts="Y" onClick={onPlayAgain}>
          Play Again
        </button>
        <button type="button" className="button" aria-keyshortcuts="N" onClick={decline}>
          No, thanks
        </button>
      </div>
      {farewell && (
        <Farewell
          name={name}
          games={farewell}
          onPlayAgain={onPlayAgain}
          onDismiss={() => setFarewell(null)}
        />
      )}
    </section>
  );
}
