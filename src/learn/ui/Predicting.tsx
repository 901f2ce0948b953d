import { type ReactElement, useState } from 'react';
import { hash } from '../../core/hash';
import { playSound } from '../../platform/sound';
import { Words } from '../../python/ui/Words';
import { anyOrder } from '../../questions/rules/shuffling';
import { Typing } from '../../questions/ui/Prompt';
import { Button } from '../../ui/Button';
import { firstTap } from '../../ui/first-tap';
import { Key } from '../../ui/Key';
import { digitKeys, useKeys } from '../../ui/useKeys';
import type { Prediction } from '../course/chapter';
import type { SetStep } from '../course/setting';
import { Bench } from './Bench';
import { Listing } from './Listing';
import { Onward } from './Onward';
import { noteSolved, StepTask } from './StepTask';
import type { Kept } from './useKept';
import { usePlayback } from './usePlayback';

function Options({ step, onRight }: { step: Prediction; onRight: () => void }): ReactElement {
  const [missed, setMissed] = useState<number[]>([]);
  const options = [{ shows: step.shows, reply: '' }, ...step.wrong];
  const order = anyOrder(options.length, hash(step.id));
  function choose(index?: number): void {
    if (index === undefined) return;
    playSound(index === 0 ? 'right' : 'wrong');
    if (index === 0) onRight();
    else setMissed([...missed, index]);
  }
  useKeys(digitKeys((digit) => choose(order[digit - 1])));
  return (
    <div role="group" aria-label="Options" className="grid grid-cols-1 content-start gap-1.5">
      <p className="font-serif text-lg font-bold roomy:text-2xl">What will it show?</p>
      {order.map((index, place) => (
        <div key={index} aria-live="polite">
          <Button
            className="w-full justify-start py-1 text-left"
            aria-keyshortcuts={String(place + 1)}
            aria-disabled={missed.includes(index)}
            onClick={firstTap(() => choose(index))}
          >
            <Key>{place + 1}</Key>
            {options[index]!.shows.trim() ? (
              <pre
                translate="no"
                className="min-w-0 text-sm leading-snug font-normal whitespace-pre-wrap wrap-anywhere roomy:text-base"
              >
                {options[index]!.shows.trimEnd()}
              </pre>
            ) : (
              <i className="font-normal">Nothing at all</i>
            )}
          </Button>
          {missed.includes(index) && (
            <p className="mt-1 border-l-4 border-accent pl-2 text-sm leading-snug wrap-anywhere roomy:text-base">
              <b>Not that.</b> <Words text={options[index]!.reply} />
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

/** The code can be run, and changed, only once its result has been foreseen. */
export function Predicting({ set, kept }: { set: SetStep<Prediction>; kept: Kept }): ReactElement {
  const { step } = set;
  const { code, typed, files, why } = step;
  const [playback, shown] = usePlayback();
  const heading = <StepTask set={set} marks={kept} />;
  if (!kept.program?.solvings[0])
    return (
      <div className="mx-auto grid w-full max-w-7xl grid-cols-1 gap-2 p-2 wide:grid-cols-2 roomy:gap-4 roomy:p-4">
        <div className="flex min-w-0 flex-col gap-1.5">
          {heading}
          <div>
            <Listing code={code} />
            <Typing typed={typed[0] === undefined ? undefined : typed} />
          </div>
        </div>
        <Options
          step={step}
          onRight={() => (noteSolved(kept, step), playback.start({ code, typed, files }))}
        />
      </div>
    );
  return (
    <Bench
      kept={kept}
      playback={playback}
      shown={shown}
      heading={heading}
      start={code}
      onRun={(own) => playback.start({ code: own, files })}
      onward={(buttons) => (
        <Onward set={set} program={kept}>
          {buttons}
        </Onward>
      )}
    >
      {(shown.job?.code ?? code) === code && (
        <p
          role="status"
          className="mt-1 border-l-4 border-leaf pl-2 text-sm leading-snug wrap-anywhere roomy:text-base"
        >
          <b className="font-serif text-lg leading-tight">Right.</b> <Words text={why} />{' '}
          <span className="text-faded">You can change the code, and run it again.</span>
        </p>
      )}
    </Bench>
  );
}
