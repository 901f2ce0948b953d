import { type ReactElement, useState } from 'react';
import { groupBy, range } from '../../../core/lists';
import { listed, plural } from '../../../core/words';
import { CHEST } from '../../../island/ui/map/pieces';
import { useBackButton } from '../../../platform/back';
import { Button, LinkButton } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { describeWin } from '../rules/narration';
import { answered } from '../rules/race';
import { missedIn, type Standing, standingsIn } from '../rules/standings';
import type { RaceInPlay } from '../store';
import { Crest } from './crests';
import { Fitted } from './Fitted';
import { Recap } from './Recap';

/** From the first place: where each block stands, how tall it is, and when it rises. */
const BLOCKS = [
  'order-2 [--delay:1.8s] [--tall:5em] [--metal:var(--color-gold)]',
  'order-1 [--delay:0.9s] [--tall:3.8em] [--metal:#cfd0cc]',
  'order-3 [--delay:0.2s] [--tall:2.8em] [--metal:#d59a63]',
];
const LATE = 'animate-[appear_500ms_2.3s_backwards]';

function Coins(): ReactElement {
  return (
    <div aria-hidden="true" className="pointer-events-none fixed inset-0 overflow-hidden">
      {range(0, 47).map((coin) => (
        <span
          key={coin}
          className="absolute -top-8 size-6 animate-[race-rain_2.4s_var(--delay)_ease-in] rounded-full border-2 border-outline bg-gold opacity-0"
          style={{ left: `${(coin * 37) % 100}%`, '--delay': `${2000 + ((coin * 211) % 2200)}ms` }}
        />
      ))}
    </div>
  );
}

function Block({ level, names }: { level: Standing[]; names: string[] }): ReactElement {
  const { place, gold } = level[0]!;
  return (
    <li
      className={`max-w-[11em] min-w-0 flex-1 animate-[race-rise_600ms_var(--delay)_ease-out_backwards] ${BLOCKS[place - 1]}`}
    >
      <div className="flex flex-wrap justify-center">
        {level.map(({ team }) => (
          <Crest key={team} team={team} className={level.length > 2 ? 'size-[1.6em]' : 'size-[2.6em]'} />
        ))}
      </div>
      <b className="block font-serif leading-tight wrap-anywhere">
        {listed(level.map(({ team }) => names[team]!))}
      </b>{' '}
      <div className="artwork flex h-(--tall) flex-col items-center justify-center rounded-t-lg border-2 border-outline bg-(--metal) leading-none text-outline">
        {place === 1 && (
          <svg viewBox="-45 -45 90 85" aria-hidden="true" className="h-[2em]">
            {CHEST}
          </svg>
        )}
        <b className="font-serif text-[1.4em]">{['1st', '2nd', '3rd'][place - 1]}</b>{' '}
        <b className="text-[0.85em]">{`${gold} gold`}</b>
      </div>
    </li>
  );
}

export function Podium({ game }: { game: RaceInPlay }): ReactElement {
  const { state: race, record } = game;
  const { teams } = race.course;
  const [isRecapping, setRecapping] = useState(false);
  useBackButton(isRecapping ? () => setRecapping(false) : undefined);
  if (isRecapping) return <Recap game={game} onClose={() => setRecapping(false)} />;

  const standings = standingsIn(race);
  const levels = [...groupBy(standings, ({ place }) => place).values()].filter(
    ([first]) => first!.place <= 3,
  );
  function award(title: string, score: 'right' | 'solved', outOf: number): ReactElement | false {
    const best = Math.max(...standings.map((each) => each[score]));
    const names = standings.filter((each) => each[score] === best).map(({ team }) => teams[team]!);
    return (
      best > 0 && (
        <p>
          <b>{`${title}, ${best} of ${outOf}:`}</b>{' '}
          {names.length === teams.length ? 'every team' : listed(names)}
        </p>
      )
    );
  }
  const missed = missedIn(race).length;

  return (
    <>
      <Fitted label="Podium">
        <div className="text-center wrap-anywhere">
          <h1
            className={`mb-[0.2em] text-[1.7em] leading-tight ${LATE}`}
          >{`${describeWin(record.result!.winners)}!`}</h1>
          <ol className="flex items-end justify-center gap-[0.3em] overflow-hidden border-b-4 border-faded">
            {levels.map((level, rank) => (
              <Block key={rank} level={level} names={teams} />
            ))}
          </ol>
          <ul className="mt-[0.4em] flex flex-wrap justify-center gap-x-[1em] text-[max(0.75rem,0.75em)] empty:hidden">
            {standings.slice(levels.flat().length).map(({ team, place, gold }) => (
              <li key={team} className="flex items-center gap-1">
                {`${place}th`} <Crest team={team} className="size-[1.2em]" /> <b>{teams[team]}</b> {gold}
              </li>
            ))}
          </ul>
          <div className={`mt-[0.4em] text-[max(0.75rem,0.75em)] leading-tight ${LATE}`}>
            {award('Most right answers', 'right', answered(race).length)}
            {award('Most chests worked out', 'solved', race.hauls.length)}
            {standings.some(
              ({ gold, place }, at) => gold === standings[at - 1]?.gold && place === at + 1,
            ) && <p className="text-faded">Where the gold is level, right answers decide.</p>}
          </div>
        </div>
      </Fitted>
      <div className="flex shrink-0 flex-wrap justify-center gap-2">
        {missed > 0 && (
          <Button primary onClick={firstTap(() => setRecapping(true))}>
            {`Go over ${plural(missed, 'missed question')}`}
          </Button>
        )}
        <LinkButton to="/teach">Classroom</LinkButton>
      </div>
      <Coins />
    </>
  );
}
