import type { ReactElement, ReactNode } from 'react';
import type { Day } from '../../../core/days';
import { useGame } from '../../../logbook/ui/useGame';
import { DayLabel } from '../../../ui/DayLabel';
import { ToolButton } from '../../../ui/ToolButton';
import { placeOfMap } from '../rules/record';
import { isUnderWay, useHunt } from '../store';
import { EmptyTable } from './EmptyTable';
import { HuntTable } from './HuntTable';
import { NewGameButton } from './NewGameButton';

interface Props {
  island: string;
  /** Given when the map is some day's daily. */
  day?: Day;
  tool?: ReactNode;
}

/** Plays a given map. */
export function GuestHunt({ island, day, tool }: Props): ReactElement {
  const deal = { island, moves: '', mode: 'guest', day } as const;
  const hunt = useGame(useHunt, placeOfMap(island), async () =>
    day ? { ...deal, practice: true as const } : deal,
  );
  if (!hunt) return <EmptyTable />;

  const { record } = hunt;
  const retry = (): void => useHunt.getState().begin({ ...deal, par: record.par, practice: true });
  const whileOpen = (isUnderWay(hunt) || !tool) && <NewGameButton hunt={hunt} />;
  return (
    <HuntTable
      title={record.practice ? 'Practice' : 'Shared Hunt'}
      caption={
        record.day ? (
          <>
            Practice for <DayLabel day={record.day} />
          </>
        ) : record.practice ? (
          'Another go at this map. It is not scored.'
        ) : (
          'A map from a link. Your own hunt is kept.'
        )
      }
      tool={record.result ? <ToolButton icon="again" label="Retry" onClick={retry} /> : whileOpen || tool}
      hunt={hunt}
    />
  );
}
