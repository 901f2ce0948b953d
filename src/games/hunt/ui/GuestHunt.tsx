import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Day } from '../../../core/days';
import { freshId } from '../../../platform/entropy';
import { Confirm } from '../../../ui/Confirm';
import { DayLabel } from '../../../ui/DayLabel';
import { ToolButton } from '../../../ui/ToolButton';
import { useGuestHunt } from '../daily';
import { goToOrdinaryHunt } from '../play-again';
import { isUnderWay } from '../store';
import { EmptyTable } from './EmptyTable';
import { HuntTable } from './HuntTable';

interface Props {
  island: string;
  /** Given when the map is some day's daily. */
  day?: Day;
  tool?: ReactNode;
}

/** Plays a given map, asking first if another given map is in progress. */
export function GuestHunt({ island, day, tool }: Props): ReactElement {
  const { hunt, begin } = useGuestHunt();
  const isOpen = hunt?.record.island === island;
  const [settled, setSettled] = useState(isOpen);
  if (isOpen && !settled) setSettled(true);
  const mustAsk = !settled && isUnderWay(hunt);

  const open = (): void => begin({ id: freshId(), island, moves: '', mode: 'guest', day });
  const openUnasked = useEffectEvent(open);
  useEffect(() => {
    if (!settled && !mustAsk) openUnasked();
  }, [settled, mustAsk]);

  if (!hunt || (!settled && !mustAsk)) return <EmptyTable />;
  const { record } = hunt;
  return (
    <>
      <HuntTable
        title={record.day ? 'Practice' : 'Shared Hunt'}
        caption={
          record.day ? (
            <>
              Practice for <DayLabel day={record.day} />
            </>
          ) : (
            'A map from a link. Your own hunt is kept.'
          )
        }
        tool={
          hunt.game.outcome ? (
            <ToolButton
              icon="again"
              label="Retry"
              onClick={() => begin({ ...record, id: freshId(), moves: '' })}
            />
          ) : (
            tool
          )
        }
        store={useGuestHunt}
        hunt={hunt}
        onPlayAgain={goToOrdinaryHunt}
      />
      {mustAsk && (
        <Confirm
          title="Open this map?"
          action="Open the link"
          keep="Keep my game"
          onConfirm={open}
          onCancel={() => setSettled(true)}
        >
          You are part-way through another shared or practice map. Opening this one gives that up.
        </Confirm>
      )}
    </>
  );
}
