import type { ReactElement } from 'react';
import { Words } from '../../python/ui/Words';

export const READING =
  'text-[0.9375rem] leading-snug wrap-anywhere tall:text-base roomy:text-base roomy:tall:text-lg';

export function Paragraphs({ text }: { text: string }): ReactElement {
  return (
    <>
      {text.split(/\n\s*\n/).map((paragraph) => (
        <p key={paragraph} className={READING}>
          <Words text={paragraph} />
        </p>
      ))}
    </>
  );
}
