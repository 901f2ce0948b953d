import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { grouped } from '../../core/words';
import { Dialog } from '../../ui/Dialog';
import { Pager } from '../../ui/Pager';
import { describeStep } from '../rules/stepping';
import type { Step } from '../rules/trace';
import { CodeBlock } from './CodeBlock';
import { Moment } from './Moment';
import { Words } from './Words';

interface Props {
  title: string;
  lines: ReactElement[];
  index: number;
  count: number;
  /** Undefined for one that is still being worked out. */
  stepAt: (index: number) => Step | undefined;
  output: string;
  onIndex: (index: number) => void;
  onDismiss: () => void;
  above?: ReactNode;
  /** Beside the variables. */
  picture?: ReactNode;
  children?: ReactNode;
}

/** With fewer steps, the buttons are enough. */
const WORTH_A_SLIDER = 12;
/** A longer program takes seconds to lay out, so only the part around the step is listed. */
const LISTED = { most: 300, margin: 100 };

function linesSkipped(line: number, count: number): number {
  return Math.max(0, Math.min(line - (line % LISTED.margin) - LISTED.margin, count - LISTED.most));
}

/** Its panels keep their height from step to step, so that the buttons keep their place. */
export function Stepper({
  title,
  lines,
  index,
  count,
  stepAt,
  output,
  onIndex,
  onDismiss,
  above,
  picture,
  children,
}: Props): ReactElement {
  const step = stepAt(index);
  const [latestLine, setLatestLine] = useState(0);
  if (step?.line && step.line !== latestLine) setLatestLine(step.line);
  const skipped = linesSkipped(latestLine, lines.length);
  const listing = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, line] = [listing.current, listing.current?.querySelector<HTMLElement>('[aria-current]')];
    if (
      box &&
      line &&
      Math.abs(line.offsetTop - box.scrollTop - box.clientHeight / 2) > box.clientHeight / 2 - 30
    )
      box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [step?.line]);

  return (
    <Dialog title={title} wide onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-x-5 wide:grid-cols-2">
        <div>
          {above}
          <div
            ref={listing}
            tabIndex={0}
            role="group"
            aria-label="The program"
            className="relative max-h-[max(13.5rem,34dvh)] overflow-y-auto wrap-anywhere wide:max-h-[max(13.5rem,50dvh)]"
          >
            <CodeBlock
              lines={lines.slice(skipped, skipped + LISTED.most)}
              first={skipped + 1}
              marked={step?.line ?? 0}
            />
          </div>
          {lines.length > LISTED.most && (
            <p className="text-xs text-faded">{`Lines ${grouped(skipped + 1)} to ${grouped(skipped + LISTED.most)} of ${grouped(lines.length)}`}</p>
          )}
          <p
            role="status"
            className="mb-1 min-h-[2lh] text-sm leading-tight wrap-anywhere tall:text-base roomy:text-base"
          >
            {count > 0 && <b>{`Step ${grouped(index + 1)} of ${grouped(count)}.`}</b>}{' '}
            <Words text={step ? describeStep(step) : 'Working it out…'} />
          </p>
          <Pager index={index} last={Math.max(0, count - 1)} onIndex={onIndex} onClose={onDismiss} />
          {count >= WORTH_A_SLIDER && (
            <input
              type="range"
              aria-label="Step"
              className="block h-11 w-full accent-accent"
              min={1}
              max={count}
              value={index + 1}
              onChange={({ target }) => onIndex(target.valueAsNumber - 1)}
            />
          )}
        </div>
        <div
          tabIndex={0}
          role="group"
          aria-label="At this step"
          className="mt-2 flex h-[max(9rem,27dvh)] items-start gap-2 overflow-y-auto wide:h-auto wide:min-h-[min(26rem,65dvh)] wide:flex-col wide:items-stretch wide:[contain:size]"
        >
          {picture}
          <div className="min-w-0 grow">
            {step && <Moment step={step} before={stepAt(index - 1)} output={output} />}
          </div>
        </div>
      </div>
      {children}
    </Dialog>
  );
}
