import type { ReactElement } from 'react';
import { addressOfStep } from '../../../learn/addresses';
import { LinkButton } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { deferred } from '../../../ui/deferred';
import { ChapterIsland } from './CourseChart';
import { useOutlook } from './useOutlook';

const ChapterQuestions = deferred(() => import('./ChapterQuestions'));

export function ChapterPage({ id }: { id: string }): ReactElement | null {
  const progress = useOutlook();
  if (!progress) return null;
  const chapter = progress.chapters.find((each) => each.id === id);
  if (!chapter)
    return (
      <DeadEnd
        title="No such chapter"
        reason="The link may be damaged, or from a newer release."
        way={['The course', '/learn']}
      />
    );
  const next = chapter.steps.find((step) => !progress.rounds.has(step.id));
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-3 p-3">
      <div className="flex flex-wrap items-center gap-3">
        <div className="w-28 rounded-xl bg-sea">
          <ChapterIsland chapter={chapter} />
        </div>
        <div className="min-w-0 grow basis-40 wrap-anywhere">
          <p className="text-sm text-faded">{`Chapter ${chapter.number}: ${chapter.subject}`}</p>
          <h1 className="text-2xl leading-tight roomy:text-4xl">{chapter.title}</h1>
        </div>
      </div>
      <ol aria-label="Steps" className="grid grid-cols-1 gap-1 sm:grid-cols-2">
        {chapter.steps.map((step, place) => (
          <li key={step.id}>
            <LinkButton
              to={addressOfStep(step.id)}
              primary={step === next}
              className="size-full flex-wrap justify-start py-1 text-left"
            >
              <span className="min-w-0 grow basis-32 font-serif wrap-anywhere">{`${place + 1}. ${step.title}`}</span>{' '}
              <span className="text-sm font-normal">{progress.rounds.has(step.id) ? '✓ done' : step.do}</span>
            </LinkButton>
          </li>
        ))}
      </ol>
      <div className="flex flex-wrap gap-2">
        <LinkButton to="/learn">The course</LinkButton>
        {(chapter.isKnown || !next) && <ChapterQuestions chapter={id} />}
      </div>
    </div>
  );
}
