// The one page of work that has tasks.
import { type ReactElement, useState } from 'react';
import { UNANSWERED } from '../../../classroom/rules/code';
import type { Work } from '../../../classroom/rules/work';
import { isProblem } from '../../../core/result';
import { plural } from '../../../core/words';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { useAnswer } from '../../../ui/useAnswer';
import { beginQuestions } from '../homework';
import { isDone, readStanding, type Standing, type TaskStanding } from '../homework-standing';
import { codeOfHomework } from '../rules/handing-in';
import type { Homework } from '../rules/homework';
import { homeworkAddress } from '../rules/record';
import { showLesson } from '../store';
import { Cover } from './Cover';
import { Due } from './Due';
import { HandInDialog } from './HandInDialog';

interface Line {
  title: string;
  state: string;
  isDone: boolean;
  open: () => void;
}

const STATES: Record<TaskStanding['state'], string> = {
  fresh: 'to do',
  begun: 'begun',
  written: '✓ written',
  solved: '✓ done',
  changed: '✓ done, then changed',
};

function linesOf({ id }: Homework, { answers, attempt, programs }: Standing, onBegin: () => void): Line[] {
  const given = answers.filter((each) => each !== UNANSWERED).length;
  const questions = {
    title: plural(answers.length, 'question'),
    state: given === answers.length ? STATES.solved : given > 0 ? `${given} answered` : STATES.fresh,
    isDone: given === answers.length,
    open: attempt ? () => showLesson(attempt) : onBegin,
  };
  const tasks = programs.map((task, place) => ({
    title: task.title,
    state: STATES[task.state],
    isDone: isDone(task),
    open: () => (location.hash = homeworkAddress(id, place)),
  }));
  return answers.length > 0 ? [questions, ...tasks] : tasks;
}

export function HomeworkSheet({ homework }: { homework: Homework<Work> }): ReactElement | null {
  const standing = useLogbook(homework, (reader) => readStanding(reader, homework));
  const [doing, setDoing] = useState<'questions' | 'making a code' | 'showing it'>();
  useAnswer(doing === 'questions' || null, (signal) => beginQuestions(homework, signal));
  const today = useToday();
  if (!standing) return null;
  const lines = linesOf(homework, standing, () => setDoing('questions'));
  const left = lines.filter((line) => !line.isDone);
  const now = codeOfHomework(homework, standing, today);
  const code = !isProblem(now) && now.code === homework.code ? now.code : undefined;
  if (doing === 'making a code' && code) setDoing('showing it');
  // More work in another tab leaves the code behind, and only the pupil may ask for the next.
  if (doing === 'showing it' && !code) setDoing(undefined);

  return (
    <Cover title={homework.title}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <p className="min-w-0 wrap-anywhere text-faded">{`${homework.name}: ${lines.length - left.length} of ${lines.length} done`}</p>
        <Due due={homework.work.due} />
      </div>
      <ol aria-label="Tasks" className="grid grid-cols-1 gap-1">
        {lines.map((line, place) => (
          <li key={place}>
            <Button
              primary={line === left[0]}
              className="w-full flex-wrap justify-start py-1 text-left"
              onClick={firstTap(line.open)}
            >
              <span dir="auto" className="min-w-0 grow basis-32 font-serif wrap-anywhere">
                {line.title}
              </span>{' '}
              <span className="text-sm font-normal">
                {line === left[0] ? (line.state === STATES.fresh ? 'Start' : 'Carry on') : line.state}
              </span>
            </Button>
          </li>
        ))}
      </ol>
      <Button
        primary={left.length === 0}
        className="mt-1 min-h-13 text-lg"
        onClick={firstTap(() => setDoing('making a code'))}
      >
        Hand in
      </Button>
      {homework.code && (
        <p className={`text-sm ${code ? 'text-faded' : 'font-semibold text-accent'}`}>
          {code
            ? 'Your last code has all of this in it. Hand in shows it again.'
            : 'You have done more since your last code. Hand in again, so that your teacher gets it.'}
        </p>
      )}
      {doing && doing !== 'questions' && (
        <HandInDialog
          homework={homework}
          code={code}
          left={left.map(({ title }) => title)}
          onDismiss={() => setDoing(undefined)}
        />
      )}
    </Cover>
  );
}
