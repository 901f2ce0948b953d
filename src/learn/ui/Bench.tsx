import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Playback, Shown } from '../../python/playback';
import { troubleIn } from '../../python/rules/endings';
import type { Job } from '../../python/rules/job';
import type { Mark } from '../../python/ui/editing';
import { Editor } from '../../python/ui/Editor';
import { Fetching } from '../../python/ui/Fetching';
import { Output } from '../../python/ui/Output';
import { TroubleNote } from '../../python/ui/TroubleNote';
import { Button } from '../../ui/Button';
import { LONGEST_PROGRAM } from '../programs/program';
import type { Setting } from '../worlds/list';
import { Jumble } from './Jumble';
import { LiveStepper } from './LiveStepper';
import { Restart } from './Restart';
import { Rivals } from './Rivals';
import type { Kept } from './useKept';

interface Props {
  kept: Kept;
  playback: Playback<Setting>;
  shown: Shown<Setting>;
  onRun: (code: string) => void;
  /** A program whose lines are to be put in order, in place of the editor. */
  jumbled?: string;
  /** The code to start again from. */
  start?: string;
  /** The work adds to the end of a longer program. */
  isPart?: boolean;
  /** Above the editor. */
  heading: ReactNode;
  /** Above the output. */
  stage?: ReactNode;
  /** Whether the children say how the run ended. */
  isJudged?: boolean;
  /** Whether they offer the way on, which is then the next step until the code is changed. */
  isSolved?: boolean;
  /** Sets the buttons that follow a run among others. */
  onward?: (buttons: ReactNode) => ReactNode;
  /** Under the output. */
  children?: ReactNode;
}

function markFor({ job, happenings, ending }: Shown<Setting>, code: string): Mark | undefined {
  if (job?.code !== code) return undefined;
  const line = ending
    ? troubleIn(ending, code)?.line
    : happenings.findLast((each) => each.kind === 'commanded')?.line;
  return line ? { line, kind: ending ? 'faulty' : 'running' } : undefined;
}

function describeSilence({ job, isStarting, ending }: Shown<Setting>, hasStage: boolean): string {
  if (!job) return 'What it prints appears here.';
  if (isStarting) return 'Starting Python…';
  if (!ending) return 'Running…';
  return hasStage ? 'It has finished.' : 'It finished, and printed nothing.';
}

/** An editor, and what comes of running it. */
export function Bench({
  kept,
  playback,
  shown,
  onRun,
  jumbled,
  start,
  isPart,
  heading,
  stage,
  isJudged,
  isSolved,
  onward,
  children,
}: Props): ReactElement {
  const { job, happenings, ending } = shown;
  const [stepped, setStepped] = useState<Job<Setting>>();
  const results = useRef<HTMLDivElement>(null);
  const isBusy = job !== undefined && (!ending || ending.kind === 'waiting');
  const trouble = job && troubleIn(ending, job.code);
  const isCutShort = ending?.kind === 'halted' && (ending.cause === 'endless' || ending.cause === 'slow');
  const isEmpty = !happenings.some((each) => 'text' in each);
  const isOver = job && !isBusy;
  useEffect(() => {
    if (isOver) results.current!.lastElementChild!.scrollIntoView({ block: 'nearest' });
  }, [isOver]);

  function run(code = kept.latestCode()): void {
    onRun(code);
    // A phone's keyboard would hide the run.
    if (matchMedia('(pointer: coarse)').matches) (document.activeElement as HTMLElement | null)?.blur();
    results.current!.firstElementChild!.scrollIntoView({ block: 'nearest' });
  }

  const afterwards = isOver && !isJudged && (
    <>
      <Button onClick={() => setStepped(job)}>Step through</Button>
      {isCutShort && (
        <Button onClick={() => playback.start({ ...job, budget: Infinity }, Infinity)}>
          Run with no limit
        </Button>
      )}
    </>
  );
  return (
    <div className="mx-auto grid w-full max-w-7xl shrink-0 grow grid-cols-1 grid-rows-[1fr_auto] gap-2 p-2 wide:grid-cols-2 wide:grid-rows-1 roomy:gap-4 roomy:p-4">
      <div className="flex min-w-0 flex-col gap-1.5">
        {heading}
        {!jumbled && <Rivals kept={kept} />}
        {jumbled ? (
          <Jumble code={jumbled} onOrder={(code) => (kept.type(code), run(code))} />
        ) : (
          <Editor
            code={kept.code}
            edition={kept.edition}
            longest={LONGEST_PROGRAM}
            startsAtEnd={isPart}
            corner={
              start !== undefined &&
              kept.code !== start && <Restart kept={kept} start={start} isPart={isPart} />
            }
            mark={markFor(shown, kept.code)}
            onChange={kept.type}
            onRun={run}
          >
            <Button
              primary={!isBusy && !(isSolved && job?.code === kept.code)}
              className="min-w-18 roomy:min-w-28"
              // The row stays where it is only while the editor has the focus.
              onMouseDown={(event) => event.preventDefault()}
              // The second half of a double tap would undo the first.
              onClick={({ detail }) => detail < 2 && (isBusy ? playback.stop() : run())}
            >
              {isBusy ? 'Stop' : 'Run'}
            </Button>
          </Editor>
        )}
      </div>
      <div ref={results} className="flex min-w-0 flex-col gap-2">
        {stage}
        <div className={`card relative grow wide:min-h-32 ${stage ? '' : 'min-h-[28dvh]'}`}>
          <Output
            happenings={happenings}
            isWaiting={ending?.kind === 'waiting'}
            onLine={(line) => playback.type(line)}
          >
            <Fetching />
            {isEmpty && !trouble && !isJudged && !shown.report && (
              <p className="text-sm text-faded italic">{describeSilence(shown, Boolean(stage))}</p>
            )}
            {trouble && !isJudged && <TroubleNote trouble={trouble} />}
            {children}
            {onward
              ? onward(afterwards)
              : afterwards && <div className="mt-2 flex flex-wrap gap-1.5 text-sm">{afterwards}</div>}
          </Output>
        </div>
      </div>
      {stepped && <LiveStepper job={stepped} onDismiss={() => setStepped(undefined)} />}
    </div>
  );
}
