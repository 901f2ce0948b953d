import { type ReactElement, useEffect } from 'react';
import { type Day, isDay } from '../../../core/days';
import { useSettings } from '../../../platform/settings';
import { useToday } from '../../../platform/today';
import { DayLabel } from '../../../ui/DayLabel';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { dailyRecord, islandOf, useDailyHunt } from '../daily';
import { goToOrdinaryHunt } from '../play-again';
import { isUnderWay } from '../store';
import { EmptyTable } from './EmptyTable';
import { GuestHunt } from './GuestHunt';
import { HuntTable } from './HuntTable';
import { NewGameButton } from './NewGameButton';
import { PastDays } from './PastDays';
import { Welcome } from './Welcome';

function ScoredDaily({ today }: { today: Day }): ReactElement {
  const { hunt, sitting, begin, play, endSitting } = useDailyHunt();
  // A game that runs past midnight keeps its own date, and so does its result until the player moves on.
  const day = hunt && (isUnderWay(hunt) || sitting.includes(hunt.game)) ? hunt.record.day! : today;
  useEffect(() => endSitting, [endSitting]);

  const record = useAnswer(day, () => dailyRecord(day));
  const outdated =
    record && (hunt?.record.day !== day || (record.moves !== '' && !hunt.game.outcome && !isUnderWay(hunt)));
  useEffect(() => {
    if (outdated) begin(record);
  }, [outdated, record, begin]);

  if (!hunt || hunt.record.day !== day) return <EmptyTable />;

  function moveOnToToday(): void {
    if (isUnderWay(hunt)) play({ kind: 'give-up' });
    endSitting();
  }
  const late = day !== today;
  return (
    <HuntTable
      title="Daily Hunt"
      caption={
        <>
          Daily for <DayLabel day={day} />
          {late ? '. Today’s comes next.' : hunt.game.outcome ? '. A new map tomorrow.' : '. One try.'}
        </>
      }
      tool={late ? <NewGameButton hunt={hunt} onNewGame={moveOnToToday} /> : <PastDays today={today} />}
      store={useDailyHunt}
      hunt={hunt}
      onPlayAgain={late ? moveOnToToday : goToOrdinaryHunt}
    />
  );
}

function Practice({ day, today }: { day: Day; today: Day }): ReactElement {
  const island = useAnswer(day, () => islandOf(day));
  return island ? (
    <GuestHunt key={island} island={island} day={day} tool={<PastDays today={today} />} />
  ) : (
    <EmptyTable />
  );
}

export default function DailyPage({ query }: { query: string }): ReactElement {
  const name = useSettings((settings) => settings.name);
  const today = useToday();
  const day = new URLSearchParams(query).get('date')?.trim() ?? today;

  if (!isDay(day) || day > today) {
    return (
      <DeadEnd
        title="No daily for that day"
        reason={
          isDay(day)
            ? 'That day has not come yet.'
            : 'The link is damaged: its date should be a real one, as YYYY-MM-DD.'
        }
      >
        <a href="#/daily" className="button button-primary">
          Today’s daily
        </a>
      </DeadEnd>
    );
  }
  if (!name) return <Welcome />;
  return day === today ? <ScoredDaily today={today} /> : <Practice day={day} today={today} />;
}
