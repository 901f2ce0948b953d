// The screens that another game may use to set a Mug Drop puzzle.
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { isRefusal } from '../../../core/result';
import { describeDropRefusal } from '../rules/drop-refusal';
import { describeLastDrop, narrate } from '../rules/narration';
import { makeDrop } from '../rules/notation';
import { type Drop, dropPiece } from '../rules/position';
import { describeTask, parseMugPuzzle, playMugAttempt } from '../rules/puzzle';
import { Hands } from './Hands';
import { Rack } from './Rack';
import { useAim } from './useAim';
import { usePuzzlePlay, useSolution } from './usePuzzlePlay';

interface Props {
  text: string;
  drops: string[];
  /** Given once the attempt is over. */
  passed?: boolean;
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
  const puzzle = useMemo(() => parseMugPuzzle(text)!, [text]);
  const { position, movesLeft } = useMemo(() => playMugAttempt(puzzle, drops)!, [puzzle, drops]);
  const isOver = passed !== undefined;
  const enabled = usePuzzlePlay({
    puzzle,
    drops,
    position,
    movesLeft,
    isOver,
    isFollowing,
    onReply: (drop) => onDrop(makeDrop(drop)),
    onHopeless,
  });

  function tryDrop(drop: Drop): void {
    const next = dropPiece(position, drop);
    setProblem(isRefusal(next) ? describeDropRefusal(next) : '');
    if (!isRefusal(next)) onDrop(makeDrop(drop));
  }
  const aim = useAim({ position, enabled, onDrop: tryDrop, say: setProblem, inside: panel });
  const commentary =
    drops.length === 0
      ? 'Make three in a row. A piece knocks out the smaller ones that it falls past.'
      : passed === false
        ? describeLastDrop(position)
        : narrate(position);

  return (
    <div ref={panel} className="grid grid-cols-1 gap-x-4 gap-y-1.5 wide:grid-cols-2">
      <div className="grid h-[34dvh] min-h-48 place-items-center [container-type:size] wide:h-[52dvh]">
        <Rack position={position} aim={aim} />
      </div>
      <div className="grid grid-cols-1 content-center gap-1.5">
        <p
          tabIndex={-1}
          data-focus
          aria-live="polite"
          className="min-h-12 text-sm leading-tight outline-none"
        >
          <b>{isOver ? (passed ? '' : 'The forced win is gone. ') : `${describeTask(puzzle, movesLeft)} `}</b>
          <span>{problem || commentary}</span>
        </p>
        {!isOver && <Hands position={position} playing={puzzle.start.turn} aim={aim} enabled={enabled} />}
      </div>
    </div>
  );
}

export function MugPuzzleSolution({ text }: { text: string }): ReactElement {
  const puzzle = parseMugPuzzle(text)!;
  const solution = useSolution(puzzle)?.[0];
  return (
    <>
      <div inert className="my-1 grid h-44 place-items-center [container-type:size]">
        <Rack position={solution?.position ?? puzzle.start} threats={solution?.threats} />
      </div>
      <p>{solution?.text}</p>
    </>
  );
}
