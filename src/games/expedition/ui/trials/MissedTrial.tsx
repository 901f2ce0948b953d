import type { ReactElement } from 'react';
import { capitalised } from '../../../../core/words';
import type { Encounter } from '../../../../island/rules/game';
import { describeSolution } from '../../../../island/rules/narration';
import { useAnswer } from '../../../../ui/useAnswer';
import { bestDrop } from '../../../mug-drop/engine-client';
import { describeVerdict } from '../../../mug-drop/engine/describe';
import { makeCommand } from '../../../mug-drop/rules/notation';
import { Rack } from '../../../mug-drop/ui/Rack';
import { guardianFrom, TRIAL_NAMES } from '../../rules/island';
import { type MugAttempt, playMugAttempt } from '../../rules/mug-trial';
import type { Puzzle, PuzzleOf } from '../../rules/plan';
import { PrintSolution } from './PrintTrial';

function MugSolution({ puzzle }: { puzzle: PuzzleOf<'mug'> }): ReactElement {
  const { position } = playMugAttempt(puzzle, []) as MugAttempt;
  const best = useAnswer('best', (signal) => bestDrop(position, signal));
  return (
    <>
      <div inert className="my-1 grid h-44 place-items-center [container-type:size]">
        <Rack
          position={position}
          held={best?.drop.size ?? null}
          aimed={best?.drop.column ?? null}
          onColumn={() => undefined}
        />
      </div>
      <p>{best && `For Cups, “${makeCommand(best.drop)}” is ${describeVerdict(best.verdict)}.`}</p>
    </>
  );
}

export function MissedTrial({
  puzzle,
  encounter,
}: {
  puzzle: Exclude<Puzzle, { kind: 'question' }>;
  encounter: Encounter;
}): ReactElement {
  return (
    <section className="border-t border-rule py-2">
      <h3 className="text-lg">{capitalised(TRIAL_NAMES[puzzle.kind])}</h3>
      {puzzle.kind === 'print' && <PrintSolution id={puzzle.id} />}
      {puzzle.kind === 'mug' && <MugSolution puzzle={puzzle} />}
      {puzzle.kind === 'descent' && (
        <p>
          A question can always be asked instead of the descent.{' '}
          {describeSolution({ ...encounter, question: guardianFrom(puzzle.instead) })}
        </p>
      )}
    </section>
  );
}
