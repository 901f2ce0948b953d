import { type ReactElement, useState } from 'react';
import { check as checkProgram } from '../../../learn/checking';
import type { Exercise } from '../../../learn/exercises/exercise';
import { jobFor } from '../../../learn/exercises/judging';
import { describeCame, describeNearMiss, describeWanted } from '../../../learn/exercises/narration';
import { LiveStepper } from '../../../learn/ui/LiveStepper';
import { Row } from '../../../learn/ui/Row';
import type { Setting } from '../../../learn/worlds/list';
import type { Job } from '../../../python/rules/job';
import { Fetching } from '../../../python/ui/Fetching';
import { Words } from '../../../python/ui/Words';
import { Button } from '../../../ui/Button';
import { useAnswer } from '../../../ui/useAnswer';

interface Props {
  exercise: Exercise;
  code: string;
  /** Which of its checks. */
  place: number;
}

/** Runs a program as it is drawn, to show what one check wanted and what came. */
export function CheckRun({ exercise, code, place }: Props): ReactElement {
  const [stepped, setStepped] = useState<Job<Setting>>();
  const verdict = useAnswer(code, (signal) => checkProgram(exercise, code, signal));
  const [check, fault] = [exercise.check[place]!, verdict?.faults[place]];
  const advice = fault && (verdict!.reply ?? describeNearMiss(check, fault));
  return (
    <div className="grid grid-cols-1 justify-items-start gap-1 leading-snug wrap-anywhere">
      <div aria-live="polite" className="w-full">
        {!verdict && <p className="text-faded italic">Running…</p>}
        {verdict && (
          <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3">
            <Row name="Wanted" said={describeWanted(check, fault ?? { kind: 'elsewhere' })} />
            <Row name="Got" said={fault ? describeCame(check, fault, code) : { words: 'Just that.' }} />
          </dl>
        )}
        {advice && (
          <p className="mt-1 text-faded italic">
            <Words text={advice} />
          </p>
        )}
      </div>
      {!verdict && <Fetching />}
      <Button className="text-base" onClick={() => setStepped(jobFor(code, check, exercise))}>
        Step through
      </Button>
      {stepped && <LiveStepper job={stepped} onDismiss={() => setStepped(undefined)} />}
    </div>
  );
}
