import { type ReactElement, type ReactNode, use } from 'react';
import { CHEST } from '../../island/ui/map/pieces';
import { listDocuments } from '../../logbook/documents';
import { Reader } from '../../logbook/reader';
import { useToday } from '../../platform/today';
import { Words } from '../../python/ui/Words';
import { Button, LinkButton } from '../../ui/Button';
import { Emblem } from '../../ui/Emblem';
import { useAnswer } from '../../ui/useAnswer';
import { addressOfNext, addressOfStep } from '../addresses';
import type { Step } from '../course/chapter';
import { A_DAYS_MINUTES, MINUTES, minutesOn } from '../course/progress';
import type { SetStep } from '../course/setting';
import { saveProgram } from '../opening';
import type { Draft } from '../programs/link';
import { EXERCISES, idForExercise } from '../programs/program';
import { useSharing } from './useSharing';
import { OtherWay } from './way';

interface Props {
  set: SetStep;
  program: Draft;
  /** Lesser buttons. */
  children?: ReactNode;
}

function Link({ address, children }: { address: string; children: string }): ReactElement {
  return (
    <LinkButton to={address} primary className="min-w-28">
      {children}
    </LinkButton>
  );
}

function Finish({ set: { chapter, step, round }, program, children }: Props): ReactNode {
  const progress = useAnswer(step, async () => (await import('../standing')).readProgress());
  const [share, sharing] = useSharing();
  if (!progress) return null;
  const isDone = round === 0 && chapter.step.every(({ id }) => progress.rounds.has(id));
  // A link carries only the code.
  const isWhole = round === 0 && !step.files && 'check' in step && !('map' in step.check[0]!);
  const isOver = !progress.next && progress.returns.length === 0;
  return (
    <>
      {isDone && (
        <div className="mt-2 flex animate-appear items-start gap-2 rounded-lg bg-gold/15 p-2">
          <Emblem className="size-11 shrink-0">{CHEST}</Emblem>
          <p className="min-w-0">
            <b className="block font-serif text-lg leading-tight">Chapter done</b>{' '}
            <Words text={chapter.ending} />
          </p>
        </div>
      )}
      <div className="mt-1.5 flex flex-wrap gap-1.5 text-sm">
        {isOver || (isDone && chapter.grows) ? (
          <Link address="/navigator">Write a navigator</Link>
        ) : (
          <Link address={addressOfNext(progress)}>
            {isDone && !progress.returns[0] ? 'Next chapter' : 'Next'}
          </Link>
        )}
        {isWhole && (
          <>
            <Button onClick={() => share(program)}>Share</Button>
            <Button onClick={() => saveProgram(program)}>Save as .py</Button>
          </>
        )}
        {children}
      </div>
      {sharing}
    </>
  );
}

/** Said once, by the step that makes up the day's share. */
function Rest({ step }: { step: Step }): ReactNode {
  const exercises = useAnswer(step, () => listDocuments(new Reader(), EXERCISES)) ?? [];
  const today = useToday();
  if (exercises.find(({ id }) => id === idForExercise(step.id))?.solvings[0]?.day !== today) return null;
  const over = minutesOn(today, exercises) - A_DAYS_MINUTES;
  return (
    over >= 0 &&
    over < MINUTES[step.do] && (
      <p className="basis-full text-faded">That is today’s ten minutes. Stop here, or sail on.</p>
    )
  );
}

/** What follows a step that is solved. */
export function Onward(props: Props): ReactElement {
  const { chapter, place, round } = props.set;
  const way = use(OtherWay);
  const step = round === 0 && chapter.step[place + 1];
  const next = way?.next ?? (step && { label: 'Next', address: addressOfStep(step.id) });
  if (!next) return <Finish {...props} />;
  return (
    <div className="mt-1.5 flex flex-wrap gap-1.5 text-sm">
      <Link address={next.address}>{next.label}</Link>
      {props.children}
      {!way && <Rest step={props.set.step} />}
    </div>
  );
}
