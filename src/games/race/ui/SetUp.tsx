import { type ReactElement, useState } from 'react';
import type { Pack } from '../../../classroom/rules/pack';
import { MOST_SET } from '../../../classroom/rules/work';
import { range } from '../../../core/lists';
import { plural } from '../../../core/words';
import { idsOf } from '../../../questions/own/posing';
import { Alert } from '../../../ui/Alert';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { useAnswer } from '../../../ui/useAnswer';
import { FEWEST_TEAMS, LONGEST_TEAM_NAME, MOST_TEAMS } from '../rules/course';
import { chestsFor } from '../rules/deal';
import { beginRace } from '../store';
import { Crest, CRESTS } from './crests';

const USUAL_TEAMS = 4;
const USUAL_MOST = 20;
const LENGTHS = [5, 10, 15, 20, 30, 40];
const TIMERS = [0, 15, 30, 60, 90];

export function SetUp({ title, items, language }: Pick<Pack, 'title' | 'items' | 'language'>): ReactElement {
  const distinct = new Set(idsOf(items)).size;
  const most = Math.min(MOST_SET, distinct);
  const [teamCount, setTeamCount] = useState(USUAL_TEAMS);
  const [typed, setTyped] = useState(() => CRESTS.map(() => ''));
  const [wanted, setWanted] = useState(USUAL_MOST);
  const [seconds, setSeconds] = useState(0);
  const [presses, setPresses] = useState(0);
  const count = Math.min(wanted, most);
  const teams = typed.slice(0, teamCount).map((name, team) => name.trim() || CRESTS[team]!.name);
  const failure = useAnswer(presses || null, () =>
    beginRace({ title, teams, language, seconds: seconds || undefined }, items, count),
  );
  const isStarting = presses > 0 && !failure;

  return (
    <form
      className="card grid max-w-3xl grid-cols-1 gap-3 p-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isStarting) setPresses(presses + 1);
      }}
    >
      <Choice
        legend="Teams"
        options={range(FEWEST_TEAMS, MOST_TEAMS)}
        value={teamCount}
        onChange={setTeamCount}
      />
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(9.5rem,100%),1fr))] gap-2">
        {teams.map((_, team) => (
          <label key={team} className="flex items-center gap-1.5">
            <Crest team={team} className="size-9" />
            <input
              aria-label={`Name of team ${team + 1}`}
              className="field px-2"
              placeholder={CRESTS[team]!.name}
              maxLength={LONGEST_TEAM_NAME}
              value={typed[team]}
              onChange={({ target }) => setTyped(typed.with(team, target.value))}
            />
          </label>
        ))}
      </div>
      {most > LENGTHS[0]! && (
        <Choice
          legend="Questions"
          options={[...LENGTHS.filter((length) => length < most), most]}
          value={count}
          label={(length) => (length === distinct ? `All ${length}` : String(length))}
          onChange={setWanted}
        />
      )}
      <Choice
        legend="Timer"
        options={TIMERS}
        value={seconds}
        label={(each) => (each ? `${each} s` : 'None')}
        onChange={setSeconds}
      />
      {failure && <Alert>{failure.problem}</Alert>}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button type="submit" primary className="text-lg" aria-disabled={isStarting}>
          Start the race
        </Button>
        <p className="text-faded">{`${plural(count, 'question')} and ${plural(chestsFor(count), 'chest')}`}</p>
      </div>
    </form>
  );
}
