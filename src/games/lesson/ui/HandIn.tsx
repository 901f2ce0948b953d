import type { ReactElement, ReactNode } from 'react';
import { CopyBox } from '../../../ui/CopyBox';
import { reopenWork } from '../attempts';
import { codeFor } from '../rules/attempt';
import type { LessonInPlay } from '../store';
import { RemoveWorkButton } from './RemoveWork';
import { StartButton } from './StartButton';

interface Props {
  game: LessonInPlay;
  children: ReactNode;
}

/** How an assignment ends. Its children stand beside the button that copies the code. */
export default function HandIn({ game: { record, state }, children }: Props): ReactElement {
  const code = codeFor(record, state);
  return (
    <>
      <CopyBox text={code} label="Your code" action="Copy code" rows={code.length > 62 ? 3 : 2}>
        {children}
        <StartButton start={() => reopenWork(record)} className="px-2">
          Start again
        </StartButton>
      </CopyBox>
      <RemoveWorkButton />
    </>
  );
}
