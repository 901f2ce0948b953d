import { type ReactElement, type ReactNode, useState } from 'react';
import OUTLINE from 'virtual:outline';
import { seededRandom } from '../../../core/random';
import { plural } from '../../../core/words';
import type { ChapterOutline } from '../../../learn/course/outline';
import { replaceAddress } from '../../../platform/address';
import { freshSeed } from '../../../platform/entropy';
import { Button, LinkButton } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { firstTap } from '../../../ui/first-tap';
import { Icon } from '../../../ui/Icon';
import { taskOf } from '../../rules/gathering';
import { drawable, drawQuestions, freshVariant, questionsOf } from '../../rules/history';
import { Page } from '../Page';
import { TASK_ROWS, TaskRow } from '../TaskList';
import { chapterAddress, CHOOSER } from './addresses';
import { BankCard, ChapterQuestions } from './ChapterQuestions';
import { ChapterHad } from './Chapters';
import { AddButton, ChapterSelect, Had } from './controls';
import type { Choosing } from './useChoosing';

interface Props {
  chapter: ChapterOutline;
  choosing: Choosing;
}

const A_DRAW = 10;
const WIDE_BUTTON = 'min-h-14 grow basis-36 md:max-w-64';

function DrawButton({ chapter, choosing: { gathered, history, put } }: Props): ReactElement {
  const pool = drawable(chapter.id, gathered.questions);
  const count = Math.min(A_DRAW, pool.length);
  const more = pool.length < drawable(chapter.id, []).length ? 'more ' : '';
  function draw(): void {
    const ids = drawQuestions(pool, count, history, seededRandom(freshSeed())).map(({ id }) => id);
    const repeats = ids.filter((id) => history.has(id)).length;
    const news = `“${chapter.subject}” has run out of new questions, so ${repeats} ${repeats > 1 ? 'are' : 'is'} set again, with other values where possible.`;
    put('questions', ids, true, repeats > 0 ? news : '');
  }
  return (
    <Button className={WIDE_BUTTON} aria-disabled={count === 0} onClick={firstTap(draw)}>
      {count > 0 ? `Add ${plural(count, `${more}question`)}` : 'No more to draw'}
    </Button>
  );
}

function Steps({ chapter, choosing: { gathered, history, put } }: Props): ReactElement {
  return (
    <ol aria-label="Steps" className={TASK_ROWS}>
      {chapter.steps.map((step) => (
        <TaskRow key={step.id} task={taskOf(step)} note={<Had times={history.get(step.id)} />}>
          <AddButton
            subject={step.title}
            isAdded={gathered.steps.includes(step.id)}
            onChange={(isWanted) => put('steps', [step.id], isWanted)}
          />
        </TaskRow>
      ))}
    </ol>
  );
}

function Questions({ chapter, choosing: { gathered, history, earlier, put } }: Props): ReactElement {
  return (
    <ChapterQuestions key={chapter.id} chapter={chapter.id}>
      {(id, number) => (
        <BankCard key={id} item={freshVariant(id, earlier)} note={<Had times={history.get(id)} />}>
          <AddButton
            subject={`question ${number}`}
            isAdded={gathered.questions.includes(id)}
            onChange={(isWanted) => put('questions', [id], isWanted)}
          />
        </BankCard>
      )}
    </ChapterQuestions>
  );
}

export function Chapter({ chapter, choosing, picker }: Props & { picker: ReactNode }): ReactElement {
  const [wantsQuestions, setWantsQuestions] = useState(false);
  const steps = chapter.steps.map(({ id }) => id);
  const questions = questionsOf(chapter.id).length;
  const isEmpty = Object.values(choosing.gathered).flat().length === 0;
  const Browsed = wantsQuestions && questions > 0 ? Questions : Steps;
  return (
    <Page title={chapter.subject} kind={`Python, chapter ${OUTLINE.indexOf(chapter) + 1}`}>
      <div className="-mt-2 flex flex-wrap gap-2">
        <div className="flex max-w-md min-w-0 grow basis-64 gap-2">
          <LinkButton to={CHOOSER} aria-label="All chapters" className="shrink-0 px-0">
            <Icon name="arrow" className="-rotate-90" />
          </LinkButton>
          <ChapterSelect value={chapter.id} onChange={(id) => replaceAddress(chapterAddress(id))} />
        </div>
        {picker}
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <AddButton
          labels={['Add the whole chapter', 'Whole chapter added']}
          className={`${WIDE_BUTTON} ${isEmpty ? 'button-primary' : ''}`}
          isAdded={steps.every((id) => choosing.gathered.steps.includes(id))}
          onChange={(isWanted) => choosing.put('steps', steps, isWanted)}
        />
        {questions > 0 && <DrawButton chapter={chapter} choosing={choosing} />}
        <p className="text-sm empty:hidden">
          <ChapterHad chapter={chapter} history={choosing.history} />
        </p>
      </div>
      {questions > 0 ? (
        <div className="max-w-lg">
          <Choice
            legend="Or pick from"
            options={[false, true]}
            value={wantsQuestions}
            label={(each) => (each ? plural(questions, 'question') : plural(steps.length, 'step'))}
            onChange={setWantsQuestions}
          />
        </div>
      ) : (
        <p>
          These steps build one program. Once it is set, you can mark a folder of pupils’ .py files against
          it.
        </p>
      )}
      <Browsed chapter={chapter} choosing={choosing} />
    </Page>
  );
}
