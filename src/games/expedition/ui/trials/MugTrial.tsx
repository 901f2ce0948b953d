import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { isRefusal } from '../../../../core/result';
import { plural } from '../../../../core/words';
import { useAnswer } from '../../../../ui/useAnswer';
import { reply } from '../../../mug-drop/engine-client';
import { describeLastDrop, narrate } from '../../../mug-drop/rules/narration';
import { makeDrop } from '../../../mug-drop/rules/notation';
import { type Drop, dropPiece, SIDES } from '../../../mug-drop/rules/position';
import { Hand } from '../../../mug-drop/ui/Hand';
import { Rack } from '../../../mug-drop/ui/Rack';
import { useAim } from '../../../mug-drop/ui/useAim';
import { type MugAttempt, playMugAttempt } from '../../rules/mug-trial';
import type { PuzzleOf } from '../../rules/plan';
import { useExpedition } from '../../store';

interface Props {
  puzzle: PuzzleOf<'mug'>;
  drops: string[];
}

export function MugTrial({ puzzle, drops }: Props): ReactElement {
  const play = useExpedition((state) => state.play);
  const panel = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState('');
  const { position, movesLeft, passed } = useMemo(
    () => playMugAttempt(puzzle, drops) as MugAttempt,
    [puzzle, drops],
  );
  const toMove = passed === null ? position.turn : null;

  const defence = useAnswer(toMove === 'mugs' ? position : null, (signal) =>
    reply(position, 'master', signal),
  );
  useEffect(() => {
    if (defence) play({ kind: 'drop', drop: makeDrop(defence.drop) });
  }, [defence, play]);

  function commentary(): string {
    if (drops.length === 0)
      return 'Make three in a row. A piece knocks out the smaller ones that it falls past.';
    return passed === false ? describeLastDrop(position) : narrate(position);
  }

  function onDrop(drop: Drop): void {
    const next = dropPiece(position, drop);
    setProblem(isRefusal(next) ? next.refusal : '');
    if (!isRefusal(next)) play({ kind: 'drop', drop: makeDrop(drop) });
  }
  const aim = useAim({ position, enabled: toMove === 'cups', onDrop, say: setProblem, inside: panel });

  return (
    <div ref={panel} className="grid gap-x-4 gap-y-1.5 wide:grid-cols-2">
      <div className="grid h-[32dvh] min-h-48 place-items-center [container-type:size] wide:h-[48dvh]">
        <Rack position={position} held={aim.held} aimed={aim.aimed} onColumn={aim.dropIn} />
      </div>
      <div className="grid content-center gap-1.5">
        <p
          tabIndex={-1}
          data-focus
          aria-live="polite"
          className="min-h-12 text-sm leading-tight outline-none"
        >
          {passed === null && <b>Win as Cups in {plural(movesLeft, 'move')}. </b>}
          {passed === false && <b>The forced win is gone. </b>}
          {problem || commentary()}
        </p>
        {passed === null &&
          SIDES.map((side) => (
            <Hand
              key={side}
              compact
              position={position}
              side={side}
              toMove={side === toMove}
              held={aim.held}
              onPick={side === 'cups' && toMove === side ? aim.pick : undefined}
            />
          ))}
      </div>
    </div>
  );
}
