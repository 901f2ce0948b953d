import type { ReactElement } from 'react';
import { Explanation } from '../../../questions/ui/Explanation';
import { Button } from '../../../ui/Button';
import type { Lesson } from '../rules/lesson';
import { describeScore } from '../rules/narration';
import { lessonResult } from '../rules/record';
import { Shelf } from './Shelf';

export default function Review({ lesson, onClose }: { lesson: Lesson; onClose: () => void }): ReactElement {
  const back = <Button onClick={onClose}>Back</Button>;
  return (
    <Shelf title={describeScore(lessonResult(lesson)!)} actions={back}>
      {lesson.replies
        .filter(({ isAgain }) => !isAgain)
        .map((reply) => (
          <li key={reply.question.id} className="card p-3">
            <Explanation {...reply} />
          </li>
        ))}
    </Shelf>
  );
}
