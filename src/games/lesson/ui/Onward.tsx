import type { ReactNode } from 'react';
import { plural } from '../../../core/words';
import { LinkButton } from '../../../ui/Button';
import { beginLesson, readToday, type Today } from '../course';
import { requestLike } from '../rules/choose';
import { dueIn } from '../rules/due';
import type { LessonRecord } from '../rules/record';
import { wayOnFrom } from '../way-on';
import { MainButton } from './MainButton';
import { StartButton } from './StartButton';
import { useDaily } from './useDaily';

function describeOutlook(record: LessonRecord, today: Today): string {
  if (requestLike(record)) return `${plural(dueIn(today.progress, 1), 'question')} to review by tomorrow.`;
  const known = today.progress.chapters.filter(({ isKnown }) => isKnown).length;
  const skipping =
    record.mode === 'placement' && known > 0 ? `You can skip ${plural(known, 'chapter')}. ` : '';
  return skipping + wayOnFrom(today).words;
}

interface Props {
  record: LessonRecord;
  children: ReactNode;
}

/** What follows a lesson of Python: more of what was chosen, or else the course. */
export default function Onward({ record, children }: Props): ReactNode {
  const today = useDaily(readToday);
  const again = requestLike(record);
  return (
    today && (
      <>
        <p className="text-sm leading-tight tall:text-base roomy:text-base">
          {describeOutlook(record, today)}
        </p>
        <div className="flex flex-wrap gap-1">
          {again ? (
            <StartButton start={(signal) => beginLesson(again, signal)} primary className="grow px-1">
              Next lesson
            </StartButton>
          ) : (
            <MainButton wayOn={wayOnFrom(today)} className="grow px-1" />
          )}
          {children}
          <LinkButton to="/learn" className="px-2">
            Course
          </LinkButton>
        </div>
      </>
    )
  );
}
