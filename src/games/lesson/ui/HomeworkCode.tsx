import type { ReactElement } from 'react';
import { grouped } from '../../../core/words';
import { saveAs } from '../../../platform/files';
import { Button } from '../../../ui/Button';
import { CopyBox } from '../../../ui/CopyBox';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import type { Homework } from '../rules/homework';
import { RemoveWorkButton } from './RemoveWork';

/** The boxes of some forms take no more. */
const LONGEST_TO_PASTE = 4000;

interface Props {
  homework: Homework;
  code: string;
}

export function HomeworkCode({ homework: { title, name }, code }: Props): ReactElement {
  const panel = useFocusOnShow<HTMLDivElement>();
  const isLong = code.length > LONGEST_TO_PASTE;
  const file = (
    <Button primary={isLong} data-focus onClick={() => saveAs(`${name} - ${title}`, '.txt', `${code}\n`)}>
      Save as a file
    </Button>
  );
  const box = (
    <CopyBox text={code} label="Your code" action="Copy code" rows={3}>
      {!isLong && file}
    </CopyBox>
  );
  return (
    <div ref={panel} className="grid grid-cols-1 gap-2">
      <p>
        {isLong
          ? `Not handed in yet: save this file, and attach it where your teacher asked. At ${grouped(code.length)} characters, its code is too long for some forms.`
          : 'Not handed in yet: paste this code where your teacher asked, or attach it as a file.'}
      </p>
      {isLong && file}
      {isLong ? (
        <details>
          <summary className="min-h-11 cursor-pointer content-center text-sm underline">
            Show the code
          </summary>
          {box}
        </details>
      ) : (
        box
      )}
      <RemoveWorkButton />
    </div>
  );
}
