import type { ReactElement } from 'react';
import { WorkOpener } from '../../../classroom/ui/WorkOpener';
import { useIsShared } from '../../../platform/company';
import { Cover } from './Cover';
import { HomeworkList } from './HomeworkList';
import { PastCodes } from './PastCodes';

/** With what can be found again without its link. */
export function FromFile({ problem }: { problem?: string }): ReactElement {
  const isShared = useIsShared();
  return (
    <Cover
      title={problem ? 'This assignment will not open' : 'Open an assignment'}
      below={
        <>
          <HomeworkList />
          <PastCodes />
        </>
      }
    >
      <p>Follow your teacher’s link, or choose the file that they gave you.</p>
      {isShared && <p>If yours was begun here, press the name at the top of the page and choose your own.</p>}
      <WorkOpener holder="pupil" problem={problem} />
    </Cover>
  );
}
