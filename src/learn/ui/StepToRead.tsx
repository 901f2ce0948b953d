import type { ReactElement } from 'react';
import type { SetStep } from '../course/setting';
import { Brief, briefingFor } from './Brief';

/** A step's words, where they will stay, to be read while its editor is fetched. */
export function StepToRead({ set }: { set: SetStep }): ReactElement {
  return (
    <div className="mx-auto grid w-full max-w-7xl grid-cols-1 gap-2 p-2 wide:grid-cols-2 roomy:gap-4 roomy:p-4">
      <div className="flex min-w-0 flex-col gap-1.5">
        <Brief {...briefingFor(set)} />
        <p className="text-faded italic [animation:appear_.3s_.3s_both]">Fetching the editor…</p>
      </div>
    </div>
  );
}
