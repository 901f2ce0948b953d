import { type ReactElement, useEffect, useState } from 'react';
import { type Day, isDay } from '../../../core/days';
import { logbook } from '../../../logbook/logbook';
import { listAt } from '../../../logbook/rules/kind';
import { useGame } from '../../../logbook/ui/useGame';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useSettings } from '../../../platform/settings';
import { useToday } from '../../../platform/today';
import { DayLabel } from '../../../ui/DayLabel';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { askNavigator } from '../navigator-client';
import { HUNTS, placeOfDaily } from '../rules/record';
import { useHunt } from '../store';
import { EmptyTable } from './EmptyTable';
import { GuestHunt } from './GuestHunt';
import { HuntTable } from './HuntTable';
import { PastDays } from './PastDays';
import { Welcome } from './Welcome';

function islandOf(day: Day): Promise<string> {
  return askNavigator((navigator) => navigator.daily(day));
}

function ScoredDaily({ day, today }: { day: Day; today: Day }): ReactElement {
  const place = placeOfDaily(day);
  const hunt = useGame(useHunt, place, async () => ({
    island: await islandOf(day),
    moves: '',
    mode: 'daily' as const,
    day,
  }));
  const first = useLogbook(place, async () => (await logbook.list(HUNTS, listAt(place), 1))[0]);
  // A finished try from another device stands.
  const isBeaten =
    hunt && !hunt.record.result && !hunt.record.practice && first?.record.result && first.key !== hunt.key;
  useEffect(() => {
    if (isBeaten) useHunt.getState().annotate({ practice: true });
  }, [isBeaten]);

  if (!hunt) return <EmptyTable />;
  const { practice, result } = hunt.record;
  return (
    <HuntTable
      title="Daily Hunt"
      caption={
        <>
          Daily for <DayLabel day={day} />
          {practice ? '. Practice: another try is scored.' : result ? '. A new map each day.' : '. One try.'}
        </>
      }
      tool={<PastDays today={today} />}
      hunt={hunt}
    />
  );
}

function DayPage({ asked, today }: { asked?: Day; today: Day }): ReactElement {
  // A game that runs past midnight keeps its own date.
  const [{ day, isToday }] = useState({ day: asked ?? today, isToday: (asked ?? today) === today });
  const island = useAnswer(isToday ? null : day, async () => {
    const [scored] = await logbook.list(HUNTS, listAt(placeOfDaily(day)));
    return scored && HUNTS.file(scored.record).stage === 'open' ? null : islandOf(day);
  });
  if (isToday || island === null) return <ScoredDaily day={day} today={today} />;
  return island ? <GuestHunt island={island} day={day} tool={<PastDays today={today} />} /> : <EmptyTable />;
}

export default function DailyPage({ query }: { query: string }): ReactElement {
  const name = useSettings((settings) => settings.name);
  const today = useToday();
  const asked = new URLSearchParams(query).get('date')?.trim();
  const day = asked ?? today;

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
  return <DayPage key={asked} asked={asked} today={today} />;
}
