import { type ReactElement, useState } from 'react';
import { splitMoves } from '../../../core/move-list';
import { isRefusal } from '../../../core/result';
import { Button, LinkButton } from '../../../ui/Button';
import { GameTable } from '../../../ui/GameTable';
import { ToolButton } from '../../../ui/ToolButton';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { useKeys } from '../../../ui/useKeys';
import { describeDropRefusal } from '../rules/drop-refusal';
import { playThrough } from '../rules/notation';
import { dropPiece, type Position } from '../rules/position';
import { PUZZLES_PATH } from '../rules/puzzle';
import { threatsOf } from '../rules/reasons';
import { TUTORIAL, TUTORIAL_SETUP } from '../rules/tutorial';
import { Hands } from './Hands';
import { Rack } from './Rack';
import { useAim } from './useAim';

function Summary({ onBack, onClose }: { onBack?: () => void; onClose: () => void }): ReactElement {
  const panel = useFocusOnShow<HTMLElement>();
  useKeys({ Escape: onClose });
  return (
    <section
      ref={panel}
      className="card m-auto grid w-[calc(100%-1.5rem)] max-w-lg grid-cols-1 gap-2 p-4 leading-snug roomy:p-6"
    >
      <h1 tabIndex={-1} data-focus className="text-2xl">
        The rest of the rules
      </h1>
      <p>
        Cups <code>/3\</code> move first, then Mugs <code>(3)</code>. A full column takes only a piece larger
        than its top one. A side that cannot move passes, and when neither can, it is a draw.
      </p>
      <p className="pointer-coarse:hidden">
        <kbd>1</kbd>–<kbd>9</kbd> pick a piece, <kbd>←</kbd> <kbd>→</kbd> aim it, and <kbd>↓</kbd> drops it.
      </p>
      <p>
        You can also type <code>{'drop {column} {size}'}</code>, <code>help</code>, or <code>quit</code> to
        resign: just start typing, or choose Type under More. Undo, hints and analysis mark a game as
        assisted.
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button primary onClick={onClose}>
          Play
        </Button>
        {onBack && <Button onClick={onBack}>Back to the tutorial</Button>}
        <LinkButton to={PUZZLES_PATH} onClick={onClose}>
          Try the puzzles
        </LinkButton>
      </div>
    </section>
  );
}

interface StepProps {
  onRules: () => void;
  index: number;
  onStep: (index: number) => void;
  onClose: () => void;
}

function Step({ index, onStep, onRules, onClose }: StepProps): ReactElement {
  const { title, moves, task, faultIn, praise, marks } = TUTORIAL[index]!;
  const [start] = useState(() => (playThrough(TUTORIAL_SETUP, splitMoves(moves)) as Position[]).at(-1)!);
  const [after, setAfter] = useState<Position>();
  const [problem, setProblem] = useState('');
  const table = useFocusOnShow<HTMLDivElement>();
  const aim = useAim({
    position: start,
    enabled: !after,
    say: setProblem,
    onDrop(drop) {
      const next = dropPiece(start, drop);
      setProblem(isRefusal(next) ? describeDropRefusal(next) : '');
      if (!isRefusal(next)) setAfter(next);
    },
  });
  const fault = after && faultIn(after);
  const position = after ?? start;
  const onward = (): void => (fault ? setAfter(undefined) : onStep(index + 1));
  useKeys({ Escape: onClose, ...(after && { Enter: onward, Space: onward }) });

  return (
    <GameTable
      ref={table}
      title="How to play"
      bar={
        <div className="flex flex-wrap items-center gap-1">
          <h2
            tabIndex={-1}
            data-focus
            className="grow text-lg leading-tight roomy:text-2xl"
          >{`${index + 1} of ${TUTORIAL.length}: ${title}`}</h2>
          <ToolButton icon="book" label="Rules" onClick={onRules} />
          <ToolButton icon="close" label="Close" onClick={onClose} />
        </div>
      }
      board={<Rack position={position} aim={aim} threats={marks && threatsOf(position, marks)} />}
    >
      <p role="status" className="narration">
        {after ? fault || praise : problem || task}
      </p>
      {after ? (
        <Button primary className="min-h-13 text-lg" onClick={onward}>
          {fault ? 'Try again' : 'Next'}
        </Button>
      ) : (
        <Hands position={start} playing="cups" owners={{ cups: 'You' }} aim={aim} enabled />
      )}
    </GameTable>
  );
}

interface Props {
  onFinish: () => void;
  onClose: () => void;
}

export default function Tutorial({ onFinish, onClose }: Props): ReactElement {
  const [index, setIndex] = useState(0);
  const [isReading, setReading] = useState(false);
  function stepTo(next: number): void {
    setIndex(next);
    if (next === TUTORIAL.length) onFinish();
  }
  if (isReading || index === TUTORIAL.length)
    return <Summary onBack={isReading ? () => setReading(false) : undefined} onClose={onClose} />;
  return (
    <Step key={index} index={index} onStep={stepTo} onRules={() => setReading(true)} onClose={onClose} />
  );
}
