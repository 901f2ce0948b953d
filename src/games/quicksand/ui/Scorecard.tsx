import { type ReactElement, type ReactNode, useState } from 'react';
import { useSettings } from '../../../platform/settings';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { meetingsOf, talkingPoints, verdictOn } from '../rules/comparison';
import type { Friend } from '../rules/friends';
import { titleOfCrossing } from '../rules/narration';
import { asShown, type Solve, solveOf, tilesOf } from '../rules/solve';
import { describeResult } from '../rules/telling';
import type { CrossingInPlay } from '../store';
import { Share } from './Share';
import { Legend, Tiles } from './Tiles';
import { Timeline } from './Timeline';

interface Props {
  scored: CrossingInPlay;
  friends: Friend[];
  /** The squares that are open in the try on show, which may have got further. */
  opened: number;
  onDismiss: () => void;
  /** Another tool. */
  children?: ReactNode;
}

function Rows({ players }: { players: { name: string; solve: Solve }[] }): ReactElement {
  const solves = players.map(({ solve }) => solve);
  const columns = Math.max(...solves.map((solve) => tilesOf(solve).length));
  return (
    <>
      {players.map(({ name, solve }, index) => (
        <div key={index}>
          <p className="mb-0.5 flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
            <bdi className="font-serif text-base font-bold">{name}</bdi> {describeResult(solve)}
          </p>
          <Tiles solve={solve} columns={columns} />
        </div>
      ))}
      <Legend solves={solves} />
    </>
  );
}

/** The scored result of a puzzle, beside a friend's if any has come. */
export function Scorecard({ scored, friends, opened, onDismiss, children }: Props): ReactElement {
  const showsTime = useSettings((settings) => settings.time);
  const [chosen, choose] = useState<string>();
  const friend = friends.find(({ code }) => code === chosen) ?? friends[0];
  const mine = asShown(solveOf(scored.record, scored.state), showsTime);
  const meetings = friend
    ? meetingsOf(scored.state.puzzle.isle, mine, friend.solve, opened | scored.state.opened)
    : [];

  return (
    <Dialog
      title={friend ? `You and ${friend.name}` : 'Your result'}
      wide={meetings.length > 0}
      onDismiss={onDismiss}
    >
      <div
        className={`grid grid-cols-1 items-start gap-x-6 gap-y-2 ${meetings.length > 0 ? 'wide:grid-cols-2' : ''}`}
      >
        <div className="flex flex-col gap-2 wrap-anywhere">
          <p className="font-serif text-sm text-faded italic">{titleOfCrossing(scored.record)}</p>
          {friends.length > 1 && (
            <fieldset aria-label="Compare with" translate="no" className="flex flex-wrap gap-1">
              {friends.map(({ name, code }) => (
                <Button
                  key={code}
                  className="grow px-2 text-sm"
                  aria-pressed={code === friend!.code}
                  onClick={() => choose(code)}
                >
                  {name}
                </Button>
              ))}
            </fieldset>
          )}
          {friend && (
            <p aria-live="polite" className="font-serif text-xl leading-tight font-bold text-accent">
              {verdictOn(mine, friend)}
            </p>
          )}
          <Rows players={[{ name: 'You', solve: mine }, ...(friend ? [friend] : [])]} />
          {friend &&
            talkingPoints(meetings, friend.name).map((point) => (
              <p key={point} className="border-l-3 border-rule pl-2 font-serif leading-tight">
                {point}
              </p>
            ))}
          <div className="flex flex-wrap gap-1">
            <Share game={scored} isMain />
            {children}
          </div>
        </div>
        {friend && meetings.length > 0 && <Timeline meetings={meetings} friend={friend.name} />}
      </div>
    </Dialog>
  );
}
