import { type ReactElement, useState } from 'react';
import OUTLINE from 'virtual:outline';
import { seededRandom } from '../../../core/random';
import { sentences } from '../../../core/words';
import { freshSeed } from '../../../platform/entropy';
import { listingOf } from '../../../questions/python/catalogue';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { NOTHING, type Sort, taskOf } from '../../rules/gathering';
import { freshVariant, swapFor } from '../../rules/history';
import { DeleteButton } from '../controls';
import { CARD_GRID } from '../QuestionList';
import { TASK_ROWS, TaskRow } from '../TaskList';
import { BankCard } from './ChapterQuestions';
import { Had } from './controls';
import type { Choosing } from './useChoosing';
import { WrittenRow } from './YourExercises';

function subjectOf(question: string): string {
  return OUTLINE.find(({ id }) => id === listingOf(question)!.chapter)!.subject;
}

export function GatheredList({ choosing }: { choosing: Choosing }): ReactElement {
  const { contents, gathered, history, earlier, keep, put } = choosing;
  const { steps, written, questions } = contents;
  const [passed, setPassed] = useState<string[]>([]);

  function swap(place: number): void {
    const old = listingOf(questions[place]!)!;
    const swapping = { chapters: OUTLINE.map(({ id }) => id), taken: questions, passed, history };
    const next = swapFor(old, swapping, seededRandom(freshSeed()));
    if (!next) return keep(gathered, 'There is no other question to put in its place.');
    setPassed([...passed, old.id]);
    const news = sentences([
      `Question ${place + 1} was swapped.`,
      next.chapter !== old.chapter &&
        `Its chapter has no other new one, so this is on “${subjectOf(next.id)}”.`,
    ]);
    keep({ ...gathered, questions: questions.with(place, next.id) }, news);
  }

  const remove = (sort: Sort, id: string, subject: string): ReactElement => (
    <Button
      className="text-sm"
      aria-label={`Remove: ${subject}`}
      onClick={firstTap(() => put(sort, [id], false))}
    >
      Remove
    </Button>
  );

  return (
    <div className="grid grid-cols-1 gap-2">
      {questions.length > 0 && (
        <ol aria-label="Questions" className={CARD_GRID}>
          {questions.map((id, place) => (
            <BankCard
              key={place}
              item={freshVariant(id, earlier)}
              note={
                <>
                  <span className="block">{subjectOf(id)}</span> <Had times={history.get(id)} />
                </>
              }
            >
              <Button
                className="text-sm"
                aria-label={`Swap: question ${place + 1}`}
                onClick={firstTap(() => swap(place))}
              >
                Swap
              </Button>
              {remove('questions', id, `question ${place + 1}`)}
            </BankCard>
          ))}
        </ol>
      )}
      {steps.length + written.length > 0 && (
        <ol aria-label="Exercises" className={TASK_ROWS}>
          {steps.map((step) => (
            <TaskRow key={step.id} task={taskOf(step)} note={<Had times={history.get(step.id)} />}>
              {remove('steps', step.id, step.title)}
            </TaskRow>
          ))}
          {written.map((each) => (
            <WrittenRow key={each.id} written={each} history={history}>
              {remove('written', each.id, each.title)}
            </WrittenRow>
          ))}
        </ol>
      )}
      <div className="flex flex-wrap items-center justify-end gap-2 text-sm">
        {(written.length > 0 || steps.some((step) => step.do !== 'predict')) && (
          <p className="grow basis-48 text-faded">
            Once this is set, you can also mark a folder of .py files against any of its exercises.
          </p>
        )}
        <DeleteButton
          label="Remove all"
          title="Remove all of it?"
          action="Remove"
          onConfirm={() => keep(NOTHING)}
        >
          You will start again with nothing gathered. Exercises that you wrote are kept.
        </DeleteButton>
      </div>
    </div>
  );
}
