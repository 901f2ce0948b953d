import type { ReactElement } from 'react';
import Reference from '../../../learn/Reference';
import { LinkButton } from '../../../ui/Button';

export default function ReferencePage(): ReactElement {
  return (
    <div className="mx-auto w-full max-w-4xl p-3">
      <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
        <h1 className="text-2xl roomy:text-4xl">Reference</h1>
        <LinkButton to="/learn">The course</LinkButton>
      </div>
      <Reference />
    </div>
  );
}
