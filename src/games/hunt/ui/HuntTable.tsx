import { type ReactElement, type ReactNode, useState } from 'react';
import { hash } from '../../../core/hash';
import type { Direction } from '../../../island/rules/grid';
import { describeArrival } from '../../../island/rules/narration';
import { viewOf } from '../../../island/rules/view';
import { Chart } from '../../../island/ui/map/Chart';
import { SearchPanel } from '../../../island/ui/SearchPanel';
import { TurnCounter } from '../../../island/ui/TurnCounter';
import { useSettings } from '../../../platform/settings';
import { useUndisturbed } from '../../../platform/updates';
import { deferred } from '../../../ui/deferred';
import { GameTable } from '../../../ui/GameTable';
import { HelpButton } from '../../../ui/HelpButton';
import { Status } from '../../../ui/Status';
import { type Hunt, type HuntStore, isUnderWay } from '../store';
import { HintButton } from './HintButton';
import { Instructions } from './Instructions';

// Neither is needed for the first step, so they are fetched while the player looks at the map.
const Aftermath = deferred(() => import('./Aftermath'));
const HuntReview = deferred(() => import('./HuntReview'));

interface Props {
  title: string;
  /** Says which map this is, where it is not an ordinary one. */
  caption?: ReactNode;
  tool?: ReactNode;
  store: HuntStore;
  hunt: Hunt;
  onPlayAgain: () => void;
}

export function HuntTable({ title, caption, tool, store, hunt, onPlayAgain }: Props): ReactElement {
  const { message, play } = store();
  const { name, marks } = useSettings();
  const [reviewed, setReviewed] = useState<string | null>(null);
  const { game, record } = hunt;
  useUndisturbed(isUnderWay(hunt));
  const view = viewOf(game);
  const step = (direction: Direction): void => play({ kind: 'step', direction });

  if (reviewed === record.id) return <HuntReview record={record} onClose={() => setReviewed(null)} />;
  return (
    <GameTable
      title={title}
      caption={caption}
      bar={
        <div className="flex items-center gap-1">
          <TurnCounter left={game.turnsLeft} of={game.island.turns} />
          <HintButton store={store} hunt={hunt} />
          {tool}
          <HelpButton>
            <Instructions />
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
        />
      }
    >
      <Status
        message={message ?? { text: describeArrival(view, name), serial: -1 }}
        className={game.outcome ? 'sr-only' : 'narration'}
      />
      {!game.outcome && <SearchPanel view={view} marks={marks} onStep={step} />}

      <Aftermath
        key={record.id}
        store={store}
        hunt={hunt}
        onPlayAgain={onPlayAgain}
        onReview={() => setReviewed(record.id)}
      />
    </GameTable>
  );
}
