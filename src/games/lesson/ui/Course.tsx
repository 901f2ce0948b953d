import { type ReactElement, useState } from 'react';
import { sum } from '../../../core/lists';
import { plural } from '../../../core/words';
import { deferred } from '../../../ui/deferred';
import { Icon } from '../../../ui/Icon';
import { CourseChart } from './CourseChart';
import { MainButton } from './MainButton';
import { useOutlook } from './useOutlook';

const OtherWays = deferred(() => import('./OtherWays'));

export function Course(): ReactElement | null {
  const outlook = useOutlook();
  const [isChoosing, setChoosing] = useState(false);
  if (!outlook) return null;
  const { streak, rounds, chapters, wayOn } = outlook;

  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 items-start gap-3 p-2 md:grid-cols-[minmax(0,20rem)_minmax(0,1fr)] roomy:gap-6 roomy:p-4">
      <section className="card grid grid-cols-1 gap-2 p-3 md:sticky md:top-2 roomy:gap-3 roomy:p-5">
        <h1 className="text-2xl leading-tight roomy:text-4xl">Learn Python</h1>
        <p className="leading-snug">{wayOn.words}</p>
        <MainButton wayOn={wayOn} className="min-h-13 text-xl" />
        {(streak > 0 || rounds.size > 0) && (
          <p className="flex flex-wrap items-center gap-x-1.5 text-sm">
            <Icon name="lantern" className="text-accent" />
            <b className="grow">{`Streak: ${plural(streak, 'day')}`}</b>{' '}
            <span className="text-faded">{`${rounds.size} of ${sum(chapters.map(({ steps }) => steps.length))} steps`}</span>
          </p>
        )}
        <button
          type="button"
          className="min-h-11 cursor-pointer text-sm underline hover:text-accent"
          onClick={() => setChoosing(true)}
        >
          Other ways to learn
        </button>
      </section>
      <CourseChart outlook={outlook} />
      {isChoosing && <OtherWays onDismiss={() => setChoosing(false)} />}
    </div>
  );
}
