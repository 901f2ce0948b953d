// A class's programs on the projector, with no names.
import { type ReactElement, useState } from 'react';
import { groupBy } from '../../../core/lists';
import { plural } from '../../../core/words';
import { coloursOf } from '../../../python/ui/colours';
import { Words } from '../../../python/ui/Words';
import { Pager } from '../../../ui/Pager';
import type { Marked } from '../../rules/feedback';
import { withoutNames } from '../../rules/handed';
import { nameOfCheck } from '../../rules/mark-words';
import { programsIn } from '../../rules/programs';
import type { TalliedExercise } from '../../rules/tally';
import { Projection } from '../Projection';
import { CheckRun } from './CheckRun';
import { NumberedListing } from './NumberedListing';

interface Props {
  marked: Marked;
  shown: TalliedExercise[];
  onDismiss: () => void;
}

interface Slide {
  tallied: TalliedExercise;
  code: string;
  names: string[];
  /** The first check that it failed, or -1. */
  failed: number;
  /** How many fared as it did. */
  alike: number;
  /** Within its group, from 0. */
  rank: number;
}

/** A program from each group in turn, so that every way of going wrong comes early. Within a group, the shortest is first. */
function slidesFor({ work }: Marked, tallied: TalliedExercise): Slide[] {
  const { at, groups } = tallied;
  const ranked = groups.flatMap(({ entrants }) =>
    [
      ...groupBy(
        entrants.filter(({ programs }) => programs[at]!.checks),
        ({ code }) => programsIn(work, code)[at]!.code,
      ),
    ]
      .toSorted(([a], [b]) => a.length - b.length)
      .map(([code, authors], rank) => ({
        rank,
        tallied,
        code,
        names: authors.flatMap(({ label, handIn }) => [label, handIn.name]),
        failed: authors[0]!.programs[at]!.checks.indexOf('-'),
        alike: entrants.length,
      })),
  );
  return ranked.toSorted((a, b) => a.rank - b.rank);
}

/** Each twice: to think about, and then with what the checks found. */
export default function ProgramsShown({ marked, shown, onDismiss }: Props): ReactElement | null {
  const [step, setStep] = useState(0);
  // With several exercises to get through, one program stands for each group.
  const [slides] = useState(() =>
    shown
      .flatMap((tallied) => slidesFor(marked, tallied))
      .filter(({ rank }) => rank === 0 || shown.length === 1),
  );
  const slide = slides[step >> 1];
  if (!slide) return null;
  const { tallied, failed, alike, names } = slide;
  const exercise = marked.exercises[tallied.at];
  const needed = exercise
    ? [exercise.task, exercise.solution, ...exercise.check.flatMap(Object.values).map(String)]
    : [];
  const code = withoutNames(slide.code, coloursOf(slide.code), names, needed);
  return (
    <Projection
      title={`${marked.titles[tallied.at]}: program ${(step >> 1) + 1} of ${slides.length}`}
      onDismiss={onDismiss}
    >
      <div className="flex h-full flex-col gap-2">
        <div
          key={step >> 1}
          role="group"
          aria-label="Program"
          tabIndex={0}
          className="grid min-h-0 grow grid-cols-1 content-start items-start gap-x-[1em] overflow-y-auto text-[clamp(1rem,min(2cqw,4cqh),2.25rem)] -outline-offset-3 wide:grid-cols-[3fr_2fr]"
        >
          <div className="min-w-0 [&_ol]:text-[1em]">
            <NumberedListing code={code} />
          </div>
          <div aria-live="polite" className="top-0 min-w-0 py-2 leading-snug wrap-anywhere wide:sticky">
            {step % 2 === 0 ? (
              <>
                <p className="mb-[0.5em] font-serif text-[1.25em] font-bold">Does it work?</p>
                <Words text={exercise?.task ?? ''} />
              </>
            ) : (
              <>
                <p className="font-serif text-[1.25em] font-bold">
                  {failed < 0 ? '✓ It passes every check.' : '✗ Not yet.'}
                </p>
                {failed >= 0 && (
                  <p className="mb-[0.5em]">
                    <Words text={nameOfCheck(exercise?.check[failed], failed)} />
                    <span className="block text-[0.8em] text-faded">{`${plural(alike, 'program')} stopped here.`}</span>
                  </p>
                )}
                {exercise?.check[Math.max(0, failed)] && (
                  <CheckRun exercise={exercise} code={code} place={Math.max(0, failed)} />
                )}
              </>
            )}
          </div>
        </div>
        <Pager index={step} last={2 * slides.length - 1} onIndex={setStep} onClose={onDismiss} />
      </div>
    </Projection>
  );
}
