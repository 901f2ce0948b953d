// Each question with what the class answered, where the teacher has the last word.
import { type ReactElement, useState } from 'react';
import { plural, quoted } from '../../../core/words';
import { markingOf } from '../../../questions/forms/list';
import { Prose } from '../../../questions/ui/Code';
import { Prompt } from '../../../questions/ui/Prompt';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { type AnswerGroup, groupOf, hasNearMiss, inOrderToCheck, type Tallied } from '../../rules/tally';
import { dropQuestion, ruleOn } from '../../store';
import { CARD_GRID } from '../QuestionList';
import { RightAnswer } from '../RightAnswer';

const QUESTIONS_AT_FIRST = 6;
const ANSWERS_AT_FIRST = 5;

interface GroupRowProps {
  id: string;
  group: AnswerGroup;
  tallied: Tallied;
}

function GroupRow({ id, group, tallied }: GroupRowProps): ReactElement {
  const { answer, attempt, count, outcome, isNear, isRuled, isChanged, ruling } = group;
  const isRight = outcome === 'right';
  const action = isRuled ? 'Undo' : isRight ? 'Reject' : 'Accept';
  const remark = [
    isChanged && `you changed this mark for ${count > 1 ? 'these pupils' : 'one pupil'}`,
    isRuled && `you ${isRight ? 'accepted' : 'rejected'} it`,
    count === 0 && 'in an attempt that is not counted',
    isNear && 'near miss',
  ].find(Boolean);
  return (
    <li className="flex items-center gap-2">
      <p className="relative isolate flex min-h-9 min-w-0 grow items-center gap-2 px-2">
        <span
          className={`absolute inset-y-0 left-0 -z-10 rounded ${isRight ? 'bg-leaf/30' : 'bg-accent/20'}`}
          style={{ width: `${(100 * count) / (tallied.marks.length || 1)}%` }}
        />
        <span role="img" aria-label={isRight ? 'Right' : 'Wrong'}>
          {isRight ? '✓' : '✗'}
        </span>{' '}
        <span className="min-w-0 grow leading-tight whitespace-pre-wrap wrap-anywhere">
          <bdi>{markingOf(tallied.question.answer).typing ? answer : <Prose text={answer} />}</bdi>
          {!group.ruling && 'Not answered'} {remark && <span className="block text-xs italic">{remark}</span>}
        </span>{' '}
        {count > 0 && <b>{count}</b>}
      </p>
      <Button
        className={`w-20 shrink-0 px-1 text-sm ${attempt === null || isChanged ? 'invisible' : ''}`}
        aria-label={`${action} ${quoted(answer)}`}
        onClick={firstTap(() => ruleOn(id, ruling, isRuled ? null : !isRight))}
      >
        {action}
      </Button>
    </li>
  );
}

function QuestionCard({ id, tallied }: { id: string; tallied: Tallied }): ReactElement {
  const { number, question, groups, missed, marks, isDropped } = tallied;
  const [isWhole, setWhole] = useState(false);
  const shown = groups.filter(
    ({ isNear, isRuled }, place) => isWhole || isNear || isRuled || place < ANSWERS_AT_FIRST,
  );
  return (
    <li className="card flex flex-col p-3 [--prompt-align:start] [--prompt-size:1.125rem]">
      <p className="text-sm font-bold text-accent">
        {`Question ${number}: ${isDropped ? 'dropped from the marks' : `missed by ${missed} of ${marks.length}`}`}
      </p>
      <Prompt wording={question.wording} />
      <RightAnswer question={question} />
      <ul
        aria-label={`Answers to question ${number}`}
        className="my-2 grid grow grid-cols-1 content-start gap-1"
      >
        {shown.map((group) => (
          <GroupRow key={groupOf(group)} id={id} group={group} tallied={tallied} />
        ))}
      </ul>
      <div className="flex flex-wrap gap-1 text-sm">
        {shown.length < groups.length && (
          <Button onClick={() => setWhole(true)}>
            {plural(groups.length - shown.length, 'more answer')}
          </Button>
        )}
        <Button onClick={firstTap(() => dropQuestion(id, number - 1, !isDropped))}>
          {isDropped ? `Count question ${number} again` : `Drop question ${number}`}
        </Button>
      </div>
    </li>
  );
}

export function AnswersGiven({ id, questions }: { id: string; questions: Tallied[] }): ReactElement {
  const [isWhole, setWhole] = useState(false);
  const shown = inOrderToCheck(questions).filter(
    (tallied, place) => isWhole || place < QUESTIONS_AT_FIRST || hasNearMiss(tallied) || tallied.isDropped,
  );
  return (
    <section>
      <h3 className="text-xl">Most missed</h3>
      <p className="mb-2 text-sm text-faded">
        Near misses come first. Accepting or rejecting an answer marks it so for everyone who gives it.
      </p>
      <ol aria-label="Most missed" className={CARD_GRID}>
        {shown.map((tallied) => (
          <QuestionCard key={tallied.number} id={id} tallied={tallied} />
        ))}
      </ol>
      {shown.length < questions.length && (
        <Button className="mt-2" onClick={() => setWhole(true)}>
          {`Show the answers to ${plural(questions.length - shown.length, 'more question')}`}
        </Button>
      )}
    </section>
  );
}
