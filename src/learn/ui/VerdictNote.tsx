import { type ReactElement, type ReactNode, useState } from 'react';
import { plural } from '../../core/words';
import type { Job } from '../../python/rules/job';
import { Words } from '../../python/ui/Words';
import { Button } from '../../ui/Button';
import type { Exercise } from '../exercises/exercise';
import { jobFor, type Verdict } from '../exercises/judging';
import { describeCame, describeGiven, describeNearMiss, describeWanted } from '../exercises/narration';
import type { Setting } from '../worlds/list';
import { LiveStepper } from './LiveStepper';
import { Row } from './Row';

interface Props {
  exercise: Exercise & { why?: string };
  code: string;
  verdict: Verdict;
  /** The check whose island is on show. */
  watched: number;
  onWatch: (check: number) => void;
  /** What follows once it is solved, with this button among its own. */
  children: (stepThrough: ReactNode) => ReactNode;
}

export function VerdictNote({
  exercise,
  code,
  verdict: { faults, reply },
  watched,
  onWatch,
  children,
}: Props): ReactElement {
  const [stepped, setStepped] = useState<Job<Setting>>();
  const failed = faults[watched] ? watched : faults.findIndex(Boolean);
  const [check, fault] = [exercise.check[failed] ?? exercise.check[watched]!, faults[failed]];
  const unit = 'map' in check ? 'island' : 'check';
  const passed = faults.filter((each) => !each).length;
  const total =
    faults.length === 1
      ? ''
      : fault
        ? ` It passes ${passed} of ${plural(faults.length, unit)}.`
        : ` It passes every ${unit}.`;
  const score =
    fault && unit === 'island' && failed !== watched
      ? ` It works here, but not on island ${failed + 1}.`
      : total;
  const advice = fault ? (reply ?? describeNearMiss(check, fault)) : exercise.why;
  const given = fault && (unit === 'check' || faults.length > 1) && describeGiven(check, failed);
  const stepThrough = <Button onClick={() => setStepped(jobFor(code, check, exercise))}>Step through</Button>;

  return (
    <div
      data-news
      className={`mt-1 border-l-4 pl-2 text-sm leading-snug wrap-anywhere roomy:text-base ${fault ? 'border-accent' : 'animate-appear border-leaf'}`}
    >
      <div role="status">
        <p>
          <b className="font-serif text-lg leading-tight">{fault ? 'Not yet.' : 'Solved!'}</b>
          {score} {advice && <Words text={advice} />}
        </p>
        {fault && (
          <dl className="mt-1 grid grid-cols-[auto_minmax(0,1fr)] gap-x-3">
            {given && (
              <Row name={unit === 'island' ? 'On' : 'typed' in check ? 'Input' : 'Tried'} said={given} />
            )}
            {'files' in check &&
              Object.entries(check.files ?? {}).map(([name, text]) => (
                <Row key={name} name={name} said={text ? { code: text } : { words: 'Empty' }} />
              ))}
            <Row name="Wanted" said={describeWanted(check, fault)} />
            <Row name="Got" said={describeCame(check, fault, code)} />
          </dl>
        )}
      </div>
      {fault ? (
        <div className="mt-1.5 flex flex-wrap gap-1.5 text-sm">
          {'map' in check && failed !== watched && (
            <Button primary onClick={() => onWatch(failed)}>
              {`Watch island ${failed + 1}`}
            </Button>
          )}
          {stepThrough}
        </div>
      ) : (
        children(stepThrough)
      )}
      {stepped && <LiveStepper job={stepped} onDismiss={() => setStepped(undefined)} />}
    </div>
  );
}
