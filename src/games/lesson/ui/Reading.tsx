// The bank as something to read: a topic, or the questions that were missed.
import { type ReactElement, type ReactNode, useState } from 'react';
import { describeDay } from '../../../core/days';
import { fetchExercise, fetchTopic } from '../../../questions/library';
import {
  type Exercise,
  LEVEL_NAMES,
  type Listed,
  type Topic,
  TOPIC_NAMES,
} from '../../../questions/python/exercise';
import type { Schedule } from '../../../questions/python/schedule';
import { questionOf, wordExercise } from '../../../questions/python/wording';
import { readPythonSchedule } from '../../../questions/scheduling';
import { Explanation } from '../../../questions/ui/Explanation';
import { QuestionView } from '../../../questions/ui/QuestionView';
import { Button, LinkButton } from '../../../ui/Button';
import { useAnswer } from '../../../ui/useAnswer';
import { beginLesson } from '../course';
import { missedIn, type Request, USUAL_COUNT } from '../rules/choose';
import { Shelf } from './Shelf';
import { StartButton } from './StartButton';
import { useDaily } from './useDaily';

interface CardProps {
  exercise: Exercise;
  label: string;
  isOpenAtFirst: boolean;
}

function Card({ exercise, label, isOpenAtFirst }: CardProps): ReactElement {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  const question = questionOf(exercise);
  const wording = wordExercise(exercise);
  return (
    <li className="card p-3">
      <p className="text-xs text-faded">{label}</p>
      {isOpen ? (
        <Explanation question={question} />
      ) : (
        <QuestionView answer={question.answer} wording={wording} seed={0} />
      )}
      {!isOpenAtFirst && (
        <Button className="mt-2 w-full" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Hide the answer' : 'Show the answer'}
        </Button>
      )}
    </li>
  );
}

function Actions({ request }: { request?: Request }): ReactElement {
  return (
    <>
      <LinkButton to="/learn">Course</LinkButton>
      {request && (
        <StartButton start={(signal) => beginLesson(request, signal)} primary>
          Practise
        </StartButton>
      )}
    </>
  );
}

function standingOf({ id }: Exercise, schedule?: Schedule): string {
  const memory = schedule?.memories.get(id);
  if (!memory) return 'not met yet';
  return `${memory.isMissed ? 'missed' : 'learnt'}, due ${memory.due <= schedule!.today ? 'today' : describeDay(memory.due)}`;
}

export function TopicPage({ topic }: { topic: Topic }): ReactElement {
  const exercises = useAnswer(topic, () => fetchTopic(topic));
  const schedule = useDaily(readPythonSchedule);
  return (
    <Shelf
      title={TOPIC_NAMES[topic]}
      actions={<Actions request={{ mode: 'topics', topics: [topic], count: USUAL_COUNT }} />}
    >
      {exercises
        ?.filter(({ variant }) => !variant)
        .toSorted((a, b) => a.level - b.level)
        .map((exercise) => (
          <Card
            key={exercise.id}
            exercise={exercise}
            label={`${LEVEL_NAMES[exercise.level]} · ${standingOf(exercise, schedule)}`}
            isOpenAtFirst={false}
          />
        ))}
    </Shelf>
  );
}

function MissedCard({ listed, schedule }: { listed: Listed; schedule: Schedule }): ReactNode {
  const exercise = useAnswer(listed.id, () =>
    fetchExercise(listed.id, schedule.asked.get(listed.id)!.at(-1)),
  );
  return exercise && <Card exercise={exercise} label={TOPIC_NAMES[listed.topic]} isOpenAtFirst />;
}

export function MissedPage(): ReactElement | null {
  const schedule = useDaily(readPythonSchedule);
  if (!schedule) return null;
  const missed = missedIn(schedule);
  return (
    <Shelf title="Missed questions" actions={<Actions request={missed[0] && { mode: 'missed' }} />}>
      {missed.map((listed) => (
        <MissedCard key={listed.id} listed={listed} schedule={schedule} />
      ))}
      {missed.length === 0 && (
        <li className="font-serif text-faded italic">None. A question stays here until you get it right.</li>
      )}
    </Shelf>
  );
}
