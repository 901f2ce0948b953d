import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { Writing as WritingStep } from '../course/chapter';
import { afterProgram, joined } from '../course/growing';
import type { SetStep } from '../course/setting';
import { EXERCISES, idForChapter, idForExercise } from '../programs/program';
import { sandbox } from '../sandbox';
import { Predicting } from './Predicting';
import { type Kept, useKept } from './useKept';
import { Writing } from './Writing';

/** Its code is the chapter's one program, and only its hints and its solving are its own. */
function Growing({ set, marks }: { set: SetStep<WritingStep>; marks: Kept }): ReactElement | null {
  const { chapter, step, before } = set;
  const kept = useKept(EXERCISES, idForChapter(chapter.id), {
    title: chapter.title,
    code: joined(before, step.start),
  });
  return kept ? <Writing set={set} kept={kept} marks={marks} /> : null;
}

/** Its children stand in while the learner's program is read. */
export default function Step({ set, children }: { set: SetStep; children?: ReactNode }): ReactNode {
  const { step, round, before, isShared } = set;
  const code = step.do === 'predict' ? step.code : isShared ? '' : afterProgram(before, step).start;
  const kept = useKept(EXERCISES, idForExercise(step.id, round), { title: step.title, code });
  // Any sooner, and Python's megabytes would hold up the step itself.
  useEffect(() => void sandbox.wake().catch(() => undefined), []);
  if (!kept) return children;
  if (step.do === 'predict') return <Predicting set={{ ...set, step }} kept={kept} />;
  return isShared ? (
    <Growing set={{ ...set, step }} marks={kept} />
  ) : (
    <Writing set={{ ...set, step }} kept={kept} marks={kept} />
  );
}
