import { type ReactElement, useEffect, useState } from 'react';
import { addDays, type Day, isDay, MOST_DAYS_AHEAD } from '../../../core/days';
import { Reader } from '../../../logbook/reader';
import { listAt } from '../../../logbook/rules/lists';
import { replaceAddress } from '../../../platform/address';
import { useToday } from '../../../platform/today';
import { DeadEnd } from '../../../ui/DeadEnd';
import { deferred } from '../../../ui/deferred';
import { useAnswer } from '../../../ui/useAnswer';
import { dailyCode } from '../prepared';
import { kindOn } from '../rules/calendar';
import { CROSSINGS, placeOfCrossing } from '../rules/record';
import { useQuicksand } from '../store';
import { Charting } from './Charting';
import { AfterGuide } from './Guided';

// A newcomer's guided puzzle does not wait for these.
const PuzzleAt = deferred(async () => ({ default: (await import('./PuzzleAt')).PuzzleAt }));
const SharedPuzzle = deferred(async () => ({ default: (await import('./PuzzleAt')).SharedPuzzle }));

interface Props {
  asked: Day;
  today: Day;
  code: string | null;
  query: string;
  news?: string;
  /** Its day ended before it was touched. */
  onOvertaken: (today: Day) => void;
}

function Daily({ asked, today, code, query, news, onOvertaken }: Props): ReactElement {
  // A puzzle that is under way or over keeps its date when midnight passes.
  const [{ day, wasPast }] = useState({ day: asked, wasPast: asked < today });
  const record = useQuicksand(({ game }) => (game?.record.day === day ? game.record : undefined));
  const stage = record && CROSSINGS.file(record).stage;
  // And so does its address, for a reload.
  useEffect(() => {
    if (asked !== day && stage === 'open') replaceAddress(`/daily?date=${day}`);
  }, [asked, day, stage]);
  // A past day that was chosen, or a friend's puzzle, is still the one that is wanted.
  const isOvertaken = day < today && stage === 'dealt' && !record?.practice && !wasPast && code === null;
  useEffect(() => {
    if (!isOvertaken) return;
    replaceAddress('/daily');
    onOvertaken(today);
  }, [isOvertaken, today, onOvertaken]);
  const isTheDays = useAnswer(code, async () => {
    const [played] = await new Reader().list(CROSSINGS, listAt(placeOfCrossing({ mode: 'daily', day })), 1);
    return code === (played?.record.puzzle ?? (await dailyCode(day)));
  });
  const isFetched = useAnswer('puzzle', () => Promise.all([PuzzleAt.prepare?.(), SharedPuzzle.prepare?.()]));
  if (code !== null && !isTheDays)
    return isTheDays === false && isFetched ? <SharedPuzzle code={code} query={query} /> : <Charting />;
  return (
    <AfterGuide kind={kindOn(day)}>
      {isFetched ? <PuzzleAt day={day} query={query} news={news} /> : <Charting />}
    </AfterGuide>
  );
}

export default function DailyPage({ query }: { query: string }): ReactElement {
  const today = useToday();
  const [turnedTo, turnTo] = useState<Day>();
  const fields = new URLSearchParams(query.toLowerCase());
  const asked = fields.get('date')?.trim() ?? null;
  const code = fields.get('p');
  if (asked === null || (isDay(asked) && asked <= addDays(today, code ? MOST_DAYS_AHEAD : 1)))
    return (
      <Daily
        key={`${query} ${turnedTo}`}
        asked={asked ?? today}
        today={today}
        code={code}
        query={query}
        news={
          asked === null && turnedTo === today ? 'A new day has begun, so this is today’s daily.' : undefined
        }
        onOvertaken={turnTo}
      />
    );
  return (
    <DeadEnd
      title="No daily for that day"
      reason={
        isDay(asked)
          ? 'That day has not come yet.'
          : 'The link is damaged: its date should be a real one, as YYYY-MM-DD.'
      }
      way={['Today’s daily', '/daily']}
    />
  );
}
