import type { ReactElement } from 'react';
import Reference from '../../../learn/Reference';

export default function ReferencePage(): ReactElement {
  return (
    <div className="mx-auto w-full max-w-4xl p-3">
      <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
        <h1 className="text-2xl roomy:text-4xl">Reference</h1>
        <a href="#/learn" className="button">
          The course
        </a>
      </div>
      <Reference />
    </div>
  );
}
