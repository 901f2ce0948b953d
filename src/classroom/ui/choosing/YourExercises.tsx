import type { ReactElement, ReactNode } from 'react';
import { isProblem } from '../../../core/result';
import { freshId } from '../../../platform/entropy';
import { Button, LinkButton } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { keyOf } from '../../rules/history';
import { exerciseOf, type WrittenExercise } from '../../rules/written';
import { TASK_ROWS, TaskRow } from '../TaskList';
import { writingAddress } from './addresses';
import { AddButton, Had } from './controls';
import type { Choosing } from './useChoosing';

interface RowProps extends Pick<Choosing, 'history'> {
  written: WrittenExercise;
  /** Buttons, after Edit. */
  children: ReactNode;
}

export function WrittenRow({ written, history, children }: RowProps): ReactElement {
  const exercise = exerciseOf(written);
  const buttons = (
    <>
      <LinkButton to={writingAddress(written.id)} aria-label={`Edit: ${written.title}`} className="text-sm">
        Edit
      </LinkButton>
      {children}
    </>
  );
  return isProblem(exercise) ? (
    <li className="flex flex-wrap items-center justify-end gap-1.5 py-1.5">
      <p className="min-w-0 grow basis-36 pl-7 leading-tight wrap-anywhere">
        <b>{written.title}</b>{' '}
        <span className="block text-sm text-faded">{`A draft. ${exercise.problem}`}</span>
      </p>
      {buttons}
    </li>
  ) : (
    <TaskRow task={exercise} note={<Had times={history.get(keyOf(exercise))} />}>
      {buttons}
    </TaskRow>
  );
}

export function YourExercises({ choosing, picker }: { choosing: Choosing; picker: ReactNode }): ReactElement {
  const { written, gathered, history, put } = choosing;
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {picker}
        <Button onClick={firstTap(() => location.assign(`#${writingAddress(freshId())}`))}>
          Write an exercise
        </Button>
      </div>
      {written.length > 0 && (
        <section>
          <h2 className="mb-1 text-xl">Your exercises</h2>
          <ul aria-label="Your exercises" className={TASK_ROWS}>
            {written.map((each) => (
              <WrittenRow key={each.id} written={each} history={history}>
                {!isProblem(exerciseOf(each)) && (
                  <AddButton
                    subject={each.title}
                    isAdded={gathered.written.includes(each.id)}
                    onChange={(isWanted) => put('written', [each.id], isWanted)}
                  />
                )}
              </WrittenRow>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
