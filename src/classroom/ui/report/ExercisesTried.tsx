// Each exercise, with the class grouped by the check that failed first.
import type { ReactElement } from 'react';
import type { Writing } from '../../../learn/course/chapter';
import { Words } from '../../../python/ui/Words';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import type { Marked } from '../../rules/feedback';
import { nameOfGroup } from '../../rules/mark-words';
import type { PupilGroup, TalliedExercise } from '../../rules/tally';
import { dropQuestion } from '../../store';
import { CARD_GRID } from '../QuestionList';
import type { Opened } from './PupilWork';
import { SIGNS } from './Sign';

interface Props {
  marked: Marked;
  onOpen: (opened: Opened) => void;
  onProject: (exercise: TalliedExercise) => void;
}

interface GroupProps {
  group: PupilGroup;
  exercise?: Writing;
  pupils: number;
  onOpen: (key: string) => void;
}

function Group({ group, exercise, pupils, onOpen }: GroupProps): ReactElement {
  const { outcome, entrants } = group;
  return (
    <li>
      <details open={outcome === 'wrong'} className="group">
        <summary className="relative isolate flex min-h-11 cursor-pointer items-center gap-2 px-2 leading-tight">
          <span
            className={`absolute inset-y-0.5 left-0 -z-10 rounded ${SIGNS[outcome].className || 'bg-rule/25'}`}
            style={{ width: `${(100 * entrants.length) / pupils}%` }}
          />
          <span aria-hidden="true">{SIGNS[outcome].sign}</span>
          <span className="min-w-0 grow py-1 wrap-anywhere">
            <Words text={nameOfGroup(group, exercise)} />
          </span>{' '}
          <b>{entrants.length}</b>
          <span aria-hidden="true" className="text-faded group-open:rotate-90">
            ›
          </span>
        </summary>
        <div className="flex flex-wrap pl-4 text-sm">
          {entrants.map(({ code, label }) => (
            <button
              key={code.key}
              type="button"
              className="min-h-11 min-w-11 cursor-pointer px-2 text-left underline decoration-rule underline-offset-2 wrap-anywhere hover:text-accent"
              onClick={() => onOpen(code.key)}
            >
              <bdi>{label}</bdi>
            </button>
          ))}
        </div>
      </details>
    </li>
  );
}

export function ExercisesTried({ marked, onOpen, onProject }: Props): ReactElement {
  const { work, report, titles, exercises } = marked;
  return (
    <section>
      <h3 className="text-xl">Exercises</h3>
      <p className="mb-2 text-sm text-faded">
        Pupils are grouped by the first check that their program failed. Press a name to read it.
      </p>
      <ol aria-label="Exercises" className={CARD_GRID}>
        {report.exercises.map((tallied) => {
          const { at, place, label, isDropped, right, tried, groups } = tallied;
          return (
            <li key={at} className="card flex flex-col p-3">
              <p className="text-sm font-bold text-accent">
                {`${label}: ${isDropped ? 'dropped from the marks' : `solved by ${right} of ${report.pupils}`}`}
              </p>
              <h4 className="font-serif text-lg leading-snug font-bold wrap-anywhere">{titles[at]}</h4>
              <ul aria-label={`Programs for ${label}`} className="my-2 grow">
                {groups.map((group) => (
                  <Group
                    key={`${group.outcome} ${group.failed}`}
                    group={group}
                    exercise={exercises[at]}
                    pupils={report.pupils}
                    onOpen={(key) => onOpen({ key, place })}
                  />
                ))}
              </ul>
              <div className="flex flex-wrap gap-1 text-sm">
                <Button disabled={tried === 0} onClick={() => onProject(tallied)}>
                  {`Show ${label} on the projector`}
                </Button>
                <Button onClick={firstTap(() => dropQuestion(work.id, place, !isDropped))}>
                  {isDropped ? `Count ${label} again` : `Drop ${label}`}
                </Button>
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
