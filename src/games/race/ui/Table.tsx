import type { ReactElement } from 'react';
import type { Race } from '../rules/race';
import { standingsIn } from '../rules/standings';
import { Crest, CRESTS } from './crests';

/** Every team's gold as a bar, the richest first. */
export function Table({ race }: { race: Race }): ReactElement {
  const standings = standingsIn(race);
  const most = Math.max(1, standings[0]!.gold);
  return (
    <ol
      aria-label="Standings"
      className="grid grid-cols-[auto_auto_minmax(0,max-content)_minmax(2em,1fr)_auto] items-center gap-x-[0.4em] gap-y-[0.15em] leading-tight"
    >
      {standings.map(({ team, place, gold }) => (
        <li key={team} className="contents">
          <span className="text-faded">{place}</span> <Crest team={team} className="size-[1.2em]" />
          <b className="truncate font-serif">{race.course.teams[team]}</b>{' '}
          <span
            className="artwork h-[0.75em] rounded-r-full border border-outline dark:border-bone"
            style={{ width: `${(100 * gold) / most}%`, background: CRESTS[team]!.colour }}
          />
          <b className="text-right tabular-nums">{gold}</b>
        </li>
      ))}
    </ol>
  );
}
