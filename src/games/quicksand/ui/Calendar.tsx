import { type ReactElement, useState } from 'react';
import { addDays, type Day, daysBetween, describeDay, weekdayOf } from '../../../core/days';
import { range } from '../../../core/lists';
import { dailyStreaks } from '../../../logbook/rules/streaks';
import { dayCount } from '../../../logbook/rules/tally';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useDailyTallies } from '../../../logbook/ui/useStreaks';
import { useToday } from '../../../platform/today';
import { IconButton, LinkButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ToolButton } from '../../../ui/ToolButton';
import { gradeOn, kindOn } from '../rules/calendar';
import { CROSSINGS, triedOn } from '../rules/record';
import { KindIcon } from './KindIcon';
import { NextDaily } from './NextDaily';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

function Month({ shown, onClose }: { shown: Day; onClose: () => void }): ReactElement {
  const today = useToday();
  const tallies = useDailyTallies() ?? [];
  const streaks = dailyStreaks(tallies, today);
  const unfinished = useLogbook(null, (reader) => reader.list(CROSSINGS, 'open', 100)) ?? [];
  const [first, setFirst] = useState(firstOfMonth(shown));
  const next = firstOfMonth(addDays(first, 31));

  const days = range(0, daysBetween(first, next) - 1).map((offset) => addDays(first, offset));

  function standingOn(day: Day): { word: string; sign: string; look: string } | undefined {
    const has = (isWon: boolean): boolean =>
      tallies.some((tally) => tally[triedOn(day, isWon)] ?? tally[dayCount(day, isWon)]);
    if (has(true)) return { word: 'solved', sign: '✓', look: 'bg-leaf/45' };
    if (has(false)) return { word: 'lost', sign: '×', look: 'bg-accent/20' };
    return unfinished.some(({ record }) => record.day === day)
      ? { word: 'unfinished', sign: '…', look: 'bg-gold/35' }
      : undefined;
  }

  return (
    <Dialog title="Daily puzzles" onDismiss={onClose}>
      <div className="flex items-center gap-1">
        <IconButton
          icon="arrow"
          turn="-rotate-90"
          label="Previous month"
          onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}
        />
        <h3 aria-live="polite" className="grow text-center text-lg">
          {describeDay(first).slice(2)}
        </h3>
        <IconButton
          icon="arrow"
          turn="rotate-90"
          label="Next month"
          disabled={next > today}
          onClick={() => setFirst(next)}
        />
      </div>
      <div className="-mx-1 mt-1 grid grid-cols-7 text-center">
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden="true" className="text-xs text-faded">
            {name.slice(0, 3)}
          </span>
        ))}
        {days.map((day, offset) => {
          const icon = <KindIcon kind={kindOn(day)} className="size-4" />;
          const standing = standingOn(day);
          const style = offset === 0 ? { gridColumnStart: weekdayOf(day) || 7 } : undefined;
          const cell = 'flex h-11 flex-col items-center justify-center gap-0.5 rounded-lg leading-none';
          return day > today ? (
            <span key={day} style={style} className={`${cell} text-faded`}>
              {offset + 1}
              {icon}
            </span>
          ) : (
            <a
              key={day}
              style={style}
              href={`#/daily?date=${day}`}
              aria-label={[describeDay(day), kindOn(day).name, gradeOn(day), standing?.word]
                .filter(Boolean)
                .join(', ')}
              aria-current={day === shown ? 'date' : undefined}
              className={`${cell} border-2 border-card font-bold -outline-offset-3 hover:border-faded aria-[current]:border-accent ${standing?.look ?? 'bg-paper'}`}
              onClick={onClose}
            >
              {offset + 1}
              <span className="flex items-center text-xs">
                {icon}
                {standing?.sign}
              </span>
            </a>
          );
        })}
      </div>
      <ul aria-hidden="true" className="mt-1 flex flex-wrap gap-x-3 text-xs">
        {[...new Set(days.map(kindOn))].map((kind) => (
          <li key={kind.id} className="flex items-center gap-1">
            <KindIcon kind={kind} className="size-4" />
            {kind.name}
          </li>
        ))}
      </ul>
      <p className="mt-1 text-sm text-faded">
        Easy on Monday, rising to Fiendish on Sunday. Only a puzzle begun on its day adds to a streak.
      </p>
      <p className="my-1 flex flex-wrap justify-between gap-x-3 text-sm">
        <b>{`Streak: ${streaks.current}, best ${streaks.best}`}</b>
        <NextDaily day={today} />
      </p>
      <LinkButton to="/quicksand" className="w-full">
        Endless puzzles
      </LinkButton>
    </Dialog>
  );
}

export function CalendarButton({ day }: { day: Day }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ToolButton icon="sun" label="Calendar" onClick={() => setOpen(true)} />
      {isOpen && <Month shown={day} onClose={() => setOpen(false)} />}
    </>
  );
}
