import type { ReactElement } from 'react';
import type { Day } from '../../../core/days';
import { Reader } from '../../../logbook/reader';
import { useGame } from '../../../logbook/ui/useGame';
import { useOneScoredTry } from '../../../logbook/ui/useOneScoredTry';
import { recall, remember } from '../../../platform/tab-memory';
import { DayLabel } from '../../../ui/DayLabel';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { showScoredTry } from '../reply';
import { HUNTS, ownOnMap, placeOfMap } from '../rules/record';
import { describeRival, type Rival } from '../rules/rival';
import { useHunt } from '../store';
import { EmptyTable } from './EmptyTable';
import { HuntTable } from './HuntTable';
import { NewGameButton } from './NewGameButton';

interface Props {
  island: string;
  /** Given when the map was some day's daily. */
  day?: Day;
  rival?: Rival;
}

/** Plays a given map. */
export function GuestHunt(props: Props): ReactElement {
  const { island, rival } = props;
  const link = JSON.stringify([island, rival]);
  const own = useAnswer(link, async (signal) => {
    if (rival && recall('retried') !== link) await showScoredTry(island, rival, signal);
    return new Reader().list(HUNTS, ownOnMap(island), 1);
  });
  return own ? <OnMap {...props} link={link} isKnown={own.length > 0} /> : <EmptyTable />;
}

function OnMap({
  island,
  day,
  rival,
  link,
  isKnown,
}: Props & { link: string; isKnown: boolean }): ReactElement {
  const deal = { island, moves: '', mode: 'guest', day, rival } as const;
  const hunt = useGame(useHunt, placeOfMap(island), async () =>
    day || isKnown ? { ...deal, practice: true as const } : deal,
  );
  useOneScoredTry(useHunt, HUNTS, hunt?.record.mode === 'daily' ? hunt : undefined);
  if (!hunt) return <EmptyTable />;
  // A map that has been played here can come back with a friend's answer.
  const record = { ...hunt.record, rival: rival ?? hunt.record.rival };
  function retry(): void {
    remember('retried', link);
    useHunt.getState().begin({ ...deal, par: record.par, practice: true });
  }

  return (
    <HuntTable
      title={record.practice ? 'Practice' : record.day ? 'Daily Hunt' : 'Shared Hunt'}
      caption={
        record.day ? (
          <>
            {record.practice ? 'Practice' : 'Daily'} for <DayLabel day={record.day} />
          </>
        ) : record.practice ? (
          'Another go at this map. It is not scored.'
        ) : record.rival ? (
          record.result ? (
            `You and ${record.rival.name}, on the same map.`
          ) : (
            describeRival(record.rival)
          )
        ) : (
          'A map from a link. Your own hunt is kept.'
        )
      }
      tool={
        record.result ? (
          <ToolButton icon="again" label="Retry" onClick={retry} />
        ) : (
          <NewGameButton hunt={hunt} />
        )
      }
      hunt={{ ...hunt, record }}
    />
  );
}
