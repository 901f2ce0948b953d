import { type ReactElement, useEffect, useState } from 'react';
import { addDays, type Day, isDay } from '../../../core/days';
import { Reader } from '../../../logbook/reader';
import { listAt } from '../../../logbook/rules/lists';
import { replaceAddress } from '../../../platform/address';
import { useToday } from '../../../platform/today';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { dailyCode } from '../prepared';
import { CROSSINGS, placeOfCrossing } from '../rules/record';
import { useQuicksand } from '../store';
import { Charting } from './Charting';
import { AfterGuide } from './Guided';
import { MOST_DAYS_AHEAD, PuzzleAt, SharedPuzzle } from './PuzzleAt';

function Daily({ asked, code }: { asked: Day; code: string | null }): ReactElement {
  // The puzzle on show keeps its date when midnight passes.
  const [day] = useState(asked);
  const isUnderWay = useQuicksand(
    ({ game }) => game?.record.day === day && CROSSINGS.file(game.record).stage === 'open',
  );
  // And so does its address, for a reload.
  useEffect(() => {
    if (asked !== day && isUnderWay) replaceAddress(`/daily?date=${day}`);
  }, [asked, day, isUnderWay]);
  const isTheDays = useAnswer(code, async () => {
    const [played] = await new Reader().list(CROSSINGS, listAt(placeOfCrossing({ mode: 'daily', day })), 1);
    return code === (played?.record.puzzle ?? (await dailyCode(day)));
  });
  if (code !== null && !isTheDays) return isTheDays === false ? <SharedPuzzle code={code} /> : <Charting />;
  return (
    <AfterGuide>
      <PuzzleAt day={day} />
    </AfterGuide>
  );
}

export default function DailyPage({ query }: { query: string }): ReactElement {
  const today = useToday();
  const fields = new URLSearchParams(query.toLowerCase());
  const asked = fields.get('date')?.trim() ?? null;
  const code = fields.get('p');
  if (asked === null || (isDay(asked) && asked <= addDays(today, code ? MOST_DAYS_AHEAD : 1)))
    return <Daily key={query} asked={asked ?? today} code={code} />;
  return (
    <DeadEnd
      title="No daily for that day"
      reason={
        isDay(asked)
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
