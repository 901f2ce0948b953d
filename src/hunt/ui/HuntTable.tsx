import { type ReactElement, useState } from 'react';
import { hash } from '../../core/hash';
import { useSettings } from '../../platform/settings';
import { Confirm } from '../../ui/Confirm';
import { GameTable } from '../../ui/GameTable';
import { HelpButton } from '../../ui/HelpButton';
import { Status } from '../../ui/Status';
import { ToolButton } from '../../ui/ToolButton';
import { type Direction, squareName } from '../rules/grid';
import { describeSightings } from '../rules/narration';
import { viewOf } from '../rules/view';
import { type Hunt, type HuntStore, isUnderWay } from '../store';
import { ArrowPad } from './ArrowPad';
import { ClueList } from './ClueList';
import { Ending } from './Ending';
import { Instructions } from './Instructions';
import { Chart } from './map/Chart';
import { QuestionDialog } from './questions/QuestionDialog';
import { TurnCounter } from './TurnCounter';

interface Props {
  store: HuntStore;
  hunt: Hunt;
  onPlayAgain: () => void;
}

export function HuntTable({ store, hunt, onPlayAgain }: Props): ReactElement {
  const { message, play } = store();
  const { name, marks } = useSettings();
  const [confirming, setConfirming] = useState(false);
  const { game, record } = hunt;
  const view = viewOf(game);
  const step = (direction: Direction): void => play({ kind: 'step', direction });
  const greeting = [
    `${name} is at ${squareName(view.player, view.size)}.`,
    ...describeSightings(view, []),
  ].join(' ');

  return (
    <GameTable
      title="Treasure Hunt"
      bar={
        <div className="flex items-center gap-1">
          <TurnCounter left={game.turnsLeft} of={game.island.turns} />
          <ToolButton
            icon="again"
            label="New game"
            onClick={isUnderWay(hunt) ? () => setConfirming(true) : onPlayAgain}
          />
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
        message={message ?? { text: greeting, serial: -1 }}
        className={game.outcome ? 'sr-only' : 'narration'}
      />
      {!game.outcome && (
        <div className="flex grow items-stretch gap-2 tall:flex-col roomy:flex-col roomy:gap-4">
          <ClueList view={view} marks={marks} />
          <ArrowPad onStep={step} />
        </div>
      )}
      <QuestionDialog
        key={record.id}
        game={game}
        onAnswer={(attempt) => play({ kind: 'answer', attempt })}
        otherwise={game.outcome && <Ending store={store} hunt={hunt} onPlayAgain={onPlayAgain} />}
      />
      {confirming && (
        <Confirm
          title="Give up this hunt?"
          action="Give up"
          onCancel={() => setConfirming(false)}
          onConfirm={() => {
            setConfirming(false);
            onPlayAgain();
          }}
        >
          It will count as a loss, and a new map will take its place.
        </Confirm>
      )}
    </GameTable>
  );
}
