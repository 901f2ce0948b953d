import type { ReactElement } from 'react';
import { replaceAddress } from '../../../platform/address';
import { AfterGuide, GuidedPuzzle } from './Guided';
import { PuzzleAt, SharedPuzzle } from './PuzzleAt';

export default function EndlessPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  const code = fields.get('p');
  if (fields.has('guide')) return <GuidedPuzzle onDone={() => replaceAddress('/daily')} />;
  if (code !== null) return <SharedPuzzle key={code} code={code} />;
  return (
    <AfterGuide>
      <PuzzleAt />
    </AfterGuide>
  );
}
