import { type ReactElement, useState } from 'react';
import { sum } from '../../../core/lists';
import { plural } from '../../../core/words';
import { deferred } from '../../../ui/deferred';
import { Icon } from '../../../ui/Icon';
import { readToday } from '../course';
import { CourseChart } from './CourseChart';
import { describeWayOn, MainButton } from './MainButton';
import { useDaily } from './useDaily';

const OtherWays = deferred(() => import('./OtherWays'));

export function Course(): ReactElement | null {
  const today = useDaily(readToday);
  const [isChoosing, setChoosing] = useState(false);
  if (!today) return null;
  const { progress } = today;
  const { streak, rounds, chapters } = progress;

  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 items-start gap-3 p-2 md:grid-cols-[minmax(0,20rem)_minmax(0,1fr)] roomy:gap-6 roomy:p-4">
      <section className="card grid grid-cols-1 gap-2 p-3 md:sticky md:top-2 roomy:gap-3 roomy:p-5">
        <h1 className="text-2xl leading-tight roomy:text-4xl">Learn Python</h1>
        <p className="leading-snug">{describeWayOn(today)}</p>
        <MainButton today={today} className="min-h-13 text-xl" />
        {(streak > 0 || rounds.size > 0) && (
          <p className="flex flex-wrap items-center gap-x-1.5 text-sm">
            <Icon name="lantern" className="text-accent" />
            <b className="grow">{`Streak: ${plural(streak, 'day')}`}</b>{' '}
            <span className="text-faded">{`${rounds.size} of ${sum(chapters.map(({ steps }) => steps.length))} steps`}</span>
          </p>
        )}
        <div className="flex flex-wrap justify-between gap-x-4 text-sm *:flex *:min-h-11 *:cursor-pointer *:items-center *:underline *:hover:text-accent">
          <a href="#/learn?reference">Reference</a>
          <button type="button" onClick={() => setChoosing(true)}>
            Other ways to learn
          </button>
        </div>
      </section>
      <CourseChart progress={progress} />
      {isChoosing && <OtherWays today={today} onDismiss={() => setChoosing(false)} />}
    </div>
  );
}
