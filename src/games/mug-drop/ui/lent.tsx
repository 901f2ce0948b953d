// The screens that another game may use to set a Mug Drop puzzle.
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { hash } from '../../../core/hash';
import { isRefusal } from '../../../core/result';
import { plural } from '../../../core/words';
import { useAnswer } from '../../../ui/useAnswer';
import { bestDrop, reply } from '../engine-client';
import { describeVerdict } from '../engine/describe';
import { MUG_PUZZLES } from '../engine/lent';
import { describeDropRefusal, describeLastDrop, narrate } from '../rules/narration';
import { makeCommand, makeDrop } from '../rules/notation';
import { type Drop, dropPiece, SIDES } from '../rules/position';
import { parseMugPuzzle, playMugAttempt } from '../rules/puzzle';
import { Hand } from './Hand';
import { Rack } from './Rack';
import { useAim } from './useAim';

interface Props {
  text: string;
  drops: string[];
  /** Given once the attempt is over. */
  passed?: boolean;
  /** Whether the last drop was made in another tab. */
  isFollowing: boolean;
  onDrop: (drop: string) => void;
  onHopeless: () => void;
}

export function MugPuzzleBoard({
  text,
  drops,
  passed,
  isFollowing,
  onDrop,
  onHopeless,
}: Props): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState('');
  const { position, movesLeft } = useMemo(() => playMugAttempt(parseMugPuzzle(text)!, drops)!, [text, drops]);
  const toMove = passed === undefined ? position.turn : null;

  useAnswer(toMove && position, async (signal) => {
    if (toMove === 'cups') return drops.length > 0 && MUG_PUZZLES.isHopeless(text, drops) && onHopeless();
    const { drop } = await reply(position, 'master', { seed: hash(drops.join()), isFollowing }, signal);
    return signal.aborted || onDrop(makeDrop(drop));
  });

  function commentary(): string {
    if (drops.length === 0)
      return 'Make three in a row. A piece knocks out the smaller ones that it falls past.';
    return passed === false ? describeLastDrop(position) : narrate(position);
  }

  function tryDrop(drop: Drop): void {
    const next = dropPiece(position, drop);
    setProblem(isRefusal(next) ? describeDropRefusal(next) : '');
    if (!isRefusal(next)) onDrop(makeDrop(drop));
  }
  const aim = useAim({
    position,
    enabled: toMove === 'cups',
    onDrop: tryDrop,
    say: setProblem,
    inside: panel,
  });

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
          {toMove && <b>Win as Cups in {plural(movesLeft, 'move')}. </b>}
          {passed === false && <b>The forced win is gone. </b>}
          {problem || commentary()}
        </p>
        {toMove &&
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

export function MugPuzzleSolution({ text }: { text: string }): ReactElement {
  const { position } = playMugAttempt(parseMugPuzzle(text)!, [])!;
  const best = useAnswer(text, (signal) => bestDrop(position, signal));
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
