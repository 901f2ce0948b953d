import type { ReactElement } from 'react';
import type { Day } from '../../../core/days';
import { Reader } from '../../../logbook/reader';
import { useGame } from '../../../logbook/ui/useGame';
import { useOneScoredTry } from '../../../logbook/ui/useOneScoredTry';
import { useSettings } from '../../../platform/settings';
import { DayLabel } from '../../../ui/DayLabel';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { type HuntRecord, HUNTS, ownOnMap, placeOfMap } from '../rules/record';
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

/** Whether it has its par and stars, so that showing it adds nothing to it. */
function isGraded({ par, stars, result }: HuntRecord): boolean {
  return par !== undefined && (stars !== undefined || result?.outcome !== 'won');
}

/** Plays a given map. */
export function GuestHunt(props: Props): ReactElement {
  const own = useAnswer(props.island, () => new Reader().list(HUNTS, ownOnMap(props.island), 1));
  return own ? <OnMap {...props} own={own[0]?.record} /> : <EmptyTable />;
}

function OnMap({ island, day, rival, own }: Props & { own?: HuntRecord }): ReactElement {
  const name = useSettings((settings) => settings.name);
  const deal = { island, moves: '', mode: 'guest', day, rival } as const;
  // A friend's answer to one's own hunt is shown beside a copy of it, which is never stored.
  const answered = own && isGraded(own) && rival && rival.name !== name ? own : undefined;
  const hunt = useGame(
    useHunt,
    placeOfMap(island),
    async () =>
      answered
        ? { ...answered, mode: deal.mode }
        : (day ?? own)
          ? { ...deal, practice: true as const }
          : deal,
    answered !== undefined,
  );
  useOneScoredTry(useHunt, HUNTS, hunt?.record.mode === 'daily' ? hunt : undefined);
  if (!hunt) return <EmptyTable />;
  // A map that has been played here can come back with a friend's answer.
  const record = { ...hunt.record, rival: rival ?? hunt.record.rival };
  const retry = (): void => useHunt.getState().begin({ ...deal, par: record.par, practice: true });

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
