import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { useBackButton } from '../../../platform/back';
import { ToolButton } from '../../../ui/ToolButton';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { useTimeout } from '../../../ui/useTimeout';
import { type Run, STEPS_PER_SECOND } from '../rules/physics';
import { Playback } from '../rules/playback';
import type { Tape } from '../rules/tape';
import type { Company } from './painter';
import { PauseCard } from './PauseCard';
import { Stage } from './Stage';
import { useSteering } from './useSteering';

const COUNT_FROM = 3;
const COUNT_MS = 500;

interface Props {
  tape: Tape;
  company?: Company;
  /** Whether it waits for the player, or is already running. */
  start: 'paused' | 'counting' | 'running';
  fixedLevel?: boolean;
  /** For a run that is not a page of its own, which Back would leave. */
  pausesOnBack?: boolean;
  note?: string;
  /** The label of the button that ends the run. */
  quitting?: string;
  /** Called every second, at every pause and on leaving. */
  onSave: () => void;
  onEnd: () => void;
  tools?: ReactNode;
}

function OnBack({ action }: { action: () => void }): null {
  useBackButton(action);
  return null;
}

/** A run under the player's control. */
export function Descent({
  tape,
  company,
  start,
  fixedLevel,
  pausesOnBack,
  note,
  quitting = 'End run',
  onSave,
  onEnd,
  tools,
}: Props): ReactElement {
  const [playback] = useState(() => new Playback(tape, company?.ghost?.tape));
  /** Null while paused, and 0 while running. */
  const [count, setCount] = useState({ paused: null, counting: COUNT_FROM, running: 0 }[start]);
  const [level, setLevel] = useState(tape.run.level);
  const paused = count === null;
  const area = useFocusOnShow<HTMLDivElement>(paused);
  const savedAt = useRef(tape.run.step);

  function pause(): void {
    setCount(null);
    onSave();
  }

  function resume(): void {
    onSave();
    setCount(COUNT_FROM);
  }

  // Only a level that is really played counts, so one that is chosen in a pause waits for the run to go on.
  const played = useRef(level);
  useEffect(() => {
    if (count !== 0 || played.current === level) return;
    played.current = level;
    playback.input(level, 0);
  }, [count, level, playback]);

  function onFrame(run: Run): void {
    if (run.ending) onEnd();
    else if (run.step - savedAt.current >= STEPS_PER_SECOND) {
      savedAt.current = run.step;
      // Storage is slow, so it waits until the frame is drawn.
      setTimeout(onSave);
    }
  }

  const toggle = paused ? resume : pause;
  /** Space pauses and resumes, even where a click has left the focus on a button. */
  function claimSpace(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (
      event.key !== ' ' ||
      !target.matches('button:not([data-keeps-space])') ||
      target.closest('dialog')?.contains(area.current) === false
    )
      return;
    event.preventDefault();
    if (event.type === 'keydown' && !event.repeat) toggle();
  }
  const swallow = (): void => undefined;
  useSteering(playback, count === 0, area, pause);
  useKeys(
    {
      Space: toggle,
      Escape: toggle,
      ArrowUp: swallow,
      ArrowDown: swallow,
      ...(fixedLevel ? {} : digitKeys(setLevel)),
    },
    area,
  );

  useTimeout(count, Boolean(count) && COUNT_MS, () => setCount(count && count - 1));

  const save = useEffectEvent(onSave);
  useEffect(() => () => save(), []);

  return (
    <div
      ref={area}
      className={`flex min-h-0 grow flex-col select-none ${paused ? '' : 'touch-none'}`}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDownCapture={claimSpace}
      onKeyUpCapture={claimSpace}
    >
      <div tabIndex={-1} data-focus={paused ? undefined : ''} />
      {pausesOnBack && !paused && <OnBack action={pause} />}
      <Stage
        playback={playback}
        company={company}
        running={count === 0}
        note={note}
        onFrame={onFrame}
        tools={
          <>
            {tools}
            {/* A second finger makes no click. */}
            <span onPointerDown={({ isPrimary }) => isPrimary || pause()}>
              <ToolButton icon="pause" label="Pause" disabled={paused} onClick={pause} />
            </span>
          </>
        }
      >
        <p aria-live="assertive" className="absolute top-[5%] font-serif text-8xl font-bold text-accent">
          {count || ''}
        </p>
        {paused && (
          <PauseCard
            level={fixedLevel ? undefined : level}
            quitting={quitting}
            onLevel={setLevel}
            onResume={resume}
            onEnd={onEnd}
          />
        )}
      </Stage>
    </div>
  );
}
