import { type ReactElement, useMemo, useState } from 'react';
import { playSound } from '../../platform/sound';
import type { Ending } from '../../python/rules/job';
import { Words } from '../../python/ui/Words';
import { Select } from '../../ui/Select';
import { useAnswer } from '../../ui/useAnswer';
import { check } from '../checking';
import type { Writing as WritingStep } from '../course/chapter';
import { afterProgram, joined } from '../course/growing';
import { offersLines } from '../course/returns';
import type { SetStep } from '../course/setting';
import { jobFor } from '../exercises/judging';
import { Bench } from './Bench';
import type { Help } from './HintsDialog';
import { Onward } from './Onward';
import { Stage } from './Stage';
import { noteSolved, StepTask } from './StepTask';
import type { Kept } from './useKept';
import { usePlayback } from './usePlayback';
import { VerdictNote } from './VerdictNote';

interface Props {
  set: SetStep<WritingStep>;
  kept: Kept;
  /** Where its hints and its solving are noted. */
  marks: Kept;
}

const PASSES_ANYWAY = 'Even so, it is solved: it does all that the task asks, and passes every check.';

function helpFor({ step, before, isShared }: Props['set'], exercise: WritingStep, kept: Kept): Help {
  const { hints, solution } = step;
  if (!offersLines(step)) return { hints, solution };
  const ordering: Help['ordering'] = {
    isRight: async (code, signal) =>
      !(await check(exercise, joined(before, code), signal)).faults.some(Boolean),
    action: isShared ? 'Add it to my program, and I will take out my own try' : 'Put it in the editor',
    use: (code) => kept.replace(joined(isShared ? kept.code : before, code)),
  };
  return { hints, solution, ordering };
}

function isCheckable(ending?: Ending): ending is Ending {
  return (
    ending?.kind === 'finished' ||
    ending?.kind === 'raised' ||
    (ending?.kind === 'halted' && ['endless', 'flood'].includes(ending.cause))
  );
}

/** Run plays the program as it is, and then checks it. */
export function Writing({ set, kept, marks }: Props): ReactElement {
  const { step, before } = set;
  const exercise = useMemo(() => afterProgram(before, step), [before, step]);
  const checks = step.check;
  const [playback, shown] = usePlayback();
  const [watched, setWatched] = useState(0);
  // For a program that is checked without being played to its end.
  const [unplayed, setUnplayed] = useState<{ code: string } | null>(null);
  const { job, ending } = shown;
  const checked = unplayed ?? (isCheckable(ending) ? ending : null);
  const code = unplayed?.code ?? job?.code ?? '';
  const verdict = useAnswer(checked, async (signal) => {
    const found = await check(exercise, code, signal);
    if (signal.aborted || found.faults.some(Boolean)) return found;
    playSound('won');
    noteSolved(marks, step);
    return found;
  });
  const passes = verdict?.faults.some(Boolean) === false;
  const remark = passes ? PASSES_ANYWAY : verdict?.reply;
  // Python's own errors are better told by the run itself.
  const isJudged =
    unplayed !== null ||
    ending?.kind === 'finished' ||
    (ending?.kind === 'raised' && ending.error.name === 'IslandError');
  const site = checks[watched]!;

  function run(program: string, place = watched): void {
    const each = checks[place]!;
    setWatched(place);
    setUnplayed(null);
    playback.start('map' in each ? jobFor(program, each, step) : { code: program, files: step.files });
  }

  const islands = checks.length > 1 && (
    <Select
      label="Island"
      className="bg-card px-1.5 text-base"
      value={watched}
      options={checks.map((_, place) => [place, `Island ${place + 1} of ${checks.length}`])}
      onChange={(place) => (playback.clear(), setWatched(Number(place)))}
    />
  );
  return (
    <Bench
      kept={kept}
      playback={playback}
      shown={shown}
      onRun={run}
      jumbled={step.do === 'order' ? step.solution : undefined}
      start={exercise.start}
      isPart={set.isShared}
      isJudged={isJudged}
      isSolved={isJudged && passes}
      onward={
        marks.program?.solvings[0] && !isJudged && ending?.kind !== 'waiting' && (!job || ending)
          ? (buttons) => (
              <Onward set={set} program={kept}>
                {buttons}
              </Onward>
            )
          : undefined
      }
      heading={<StepTask set={set} marks={marks} help={helpFor(set, exercise, kept)} />}
      stage={
        'map' in site && (
          <Stage site={site} playback={playback} happenings={shown.happenings}>
            {islands}
          </Stage>
        )
      }
    >
      {ending?.kind === 'waiting' && (
        <p className="text-sm text-faded">
          {shown.happenings.some(({ kind }) => kind === 'typed') ? '' : 'Type here and press Enter, or '}
          <button
            type="button"
            className="min-h-11 cursor-pointer underline hover:text-accent"
            onClick={() => (setUnplayed({ code }), playback.clear())}
          >
            skip to the checks
          </button>
        </p>
      )}
      {isJudged && !verdict && <p className="text-sm text-faded italic">Checking…</p>}
      {verdict && isJudged && (
        <VerdictNote
          exercise={exercise}
          code={code}
          verdict={verdict}
          watched={watched}
          onWatch={(place) => run(code, place)}
        >
          {(stepThrough) => (
            <Onward set={set} program={{ title: kept.title, code }}>
              {stepThrough}
            </Onward>
          )}
        </VerdictNote>
      )}
      {remark && !isJudged && (
        <p role="status" className="mt-1 border-l-4 border-gold pl-2 text-sm leading-snug roomy:text-base">
          <Words text={remark} />
        </p>
      )}
    </Bench>
  );
}
