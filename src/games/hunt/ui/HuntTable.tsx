import type { ReactElement, ReactNode } from 'react';
import { hash } from '../../../core/hash';
import type { Direction } from '../../../island/rules/grid';
import { describeArrival } from '../../../island/rules/narration';
import { viewOf } from '../../../island/rules/view';
import { Chart } from '../../../island/ui/map/Chart';
import { SearchPanel } from '../../../island/ui/SearchPanel';
import { TurnCounter } from '../../../island/ui/TurnCounter';
import { steppedOn } from '../../../logbook/runner';
import type { Announcement } from '../../../platform/announcement';
import { useSettings } from '../../../platform/settings';
import { useUndisturbed } from '../../../platform/updates';
import { deferred } from '../../../ui/deferred';
import { GameTable } from '../../../ui/GameTable';
import { HelpButton } from '../../../ui/HelpButton';
import { derived, LiveStore } from '../../../ui/live';
import { Status } from '../../../ui/Status';
import { type Hunt, isUnderWay, playHunt, useHunt } from '../store';
import { HintButton } from './HintButton';
import { usePar } from './usePar';

// It is not needed for the first step, so it is fetched while the player looks at the map.
const Aftermath = deferred(() => import('./Aftermath'));

const Overlay = deferred(() => import('./Overlay'));
const Help = deferred(() => import('./Help'));

interface Props {
  title: string;
  /** Says which map this is, where it is not an ordinary one. */
  caption?: ReactNode;
  tool?: ReactNode;
  hunt: Hunt;
}

function step(direction: Direction): void {
  playHunt({ kind: 'step', direction });
}

export function HuntTable({ title, caption, tool, hunt }: Props): ReactElement {
  const { name, marks } = useSettings();
  const { state: game, record } = hunt;
  useUndisturbed(isUnderWay(hunt));
  usePar(hunt);
  const view = derived(() => steppedOn(useHunt.getState(), game), viewOf);
  const message = (): Announcement =>
    useHunt.getState().message ?? { text: describeArrival(view(), name), serial: -1 };

  return (
    <LiveStore value={useHunt.subscribe}>
      <GameTable
        title={title}
        caption={caption}
        bar={
          <div className="flex flex-wrap items-center gap-1">
            <TurnCounter left={() => view().turnsLeft} of={game.island.turns} />
            <HintButton isOver={game.outcome !== null} />
            {tool}
            <HelpButton>
              <Help />
            </HelpButton>
          </div>
        }
        board={
          <Chart
            key={record.id}
            view={view}
            seed={hash(record.id)}
            marks={marks}
            onStep={game.outcome ? undefined : step}
          >
            <Overlay hunt={hunt} marks={marks} />
          </Chart>
        }
      >
        <Status message={message} className={game.outcome ? 'sr-only' : 'narration'} />
        {!game.outcome && <SearchPanel view={view} marks={marks} onStep={step} />}

        <Aftermath key={record.id} hunt={hunt} />
      </GameTable>
    </LiveStore>
  );
}
