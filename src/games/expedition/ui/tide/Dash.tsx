import type { ReactElement } from 'react';
import { useEncounter } from '../../../../island/ui/useEncounter';
import { Button } from '../../../../ui/Button';
import { GameTable } from '../../../../ui/GameTable';
import { Status } from '../../../../ui/Status';
import { useKeys } from '../../../../ui/useKeys';
import { EXPEDITION_VIEWS } from '../../obstacles/views';
import { waitingGuard } from '../../rules/escape';
import type { Leg } from '../../rules/leg';
import { CHAPTERS } from '../../rules/story';
import { routeAsRun, type Scene } from '../../rules/tide-scene';
import { useExpedition } from '../../store';
import { GiveUpButton } from '../GiveUpButton';
import { GuardDialog, guardId } from './GuardDialog';
import { TideChart } from './TideChart';
import { Timetable } from './Timetable';
import { usePlayback } from './usePlayback';

interface Props {
  id: string;
  leg: Leg;
  scene: Scene;
  caption: string;
  /** Whether the explorer has only now set off. After a reload the run is not shown again. */
  isFresh: boolean;
  /** Given if the reckoning has failed. */
  onRetry?: () => void;
  /** Shown once the run and the reckoning are done. */
  result: ReactElement | undefined;
}

/** The run for the boat, which stops at each guard. */
export function Dash({ id, leg, scene, caption, isFresh, onRetry, result }: Props): ReactElement {
  const message = useExpedition((runner) => runner.message);
  const escape = leg.escape!;
  const route = routeAsRun(escape);
  // A guard that is done with still holds the run up, while its last attempt is on show.
  const met = escape.guards.findLast(({ game }) => game.outcome);
  const guard = useEncounter(guardId(id, met), met?.game ?? leg.game, EXPEDITION_VIEWS)
    ? met
    : waitingGuard(escape);
  const until = guard?.stop ?? route.length;
  const [shown, jumpTo] = usePlayback(route, until, isFresh ? 0 : until);
  const isRunning = shown < until;
  const isAboard = !isRunning && !guard;
  const skip = isRunning ? () => jumpTo(until) : undefined;
  useKeys({ Enter: skip, ' ': skip, Escape: skip });
  if (isAboard && result) return result;

  const counting = onRetry
    ? 'The haul could not be counted. It is safe: check your connection, and try again.'
    : 'Aboard! Counting the haul…';
  return (
    <GameTable
      title={CHAPTERS[leg.plan.stage]!.island}
      caption={caption}
      bar={<Timetable scene={scene} route={route.slice(0, shown)} />}
      board={<TideChart scene={scene} route={route.slice(0, shown)} onChoose={skip} />}
    >
      <Status
        message={isAboard ? { text: counting, serial: -1 } : (message ?? { text: '', serial: -1 })}
        className="narration"
      />
      {skip && (
        <Button className="mt-auto" onClick={skip}>
          Skip
        </Button>
      )}
      {isAboard && onRetry && (
        <div className="flex gap-1">
          <Button primary className="grow" onClick={onRetry}>
            Try again
          </Button>
          <GiveUpButton />
        </div>
      )}
      {guard && !isRunning && (
        <GuardDialog key={guard.stop} id={id} guard={guard} hasKey={leg.pack.key > 0} />
      )}
    </GameTable>
  );
}
