import type { ReactElement } from 'react';
import type { Trouble } from '../rules/endings';
import { Words } from './Words';

interface Props {
  trouble: Trouble;
}

export function TroubleNote({ trouble: { line, meaning, advice, whole } }: Props): ReactElement {
  return (
    <div
      data-news
      className="mt-1 border-l-4 border-accent pl-2 text-sm leading-snug wrap-anywhere roomy:text-base"
    >
      <p role="alert">
        <b>
          <Words text={line ? `Line ${line}: ${meaning}` : meaning} />
        </b>{' '}
        <Words text={advice} />
      </p>
      {whole && (
        <pre translate="no" className="mt-1 text-xs whitespace-pre-wrap text-faded roomy:text-sm">
          {whole}
        </pre>
      )}
    </div>
  );
}
