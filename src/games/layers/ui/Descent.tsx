import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { ToolButton } from '../../../ui/ToolButton';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { type Run, STEPS_PER_SECOND } from '../rules/physics';
import { Playback } from '../rules/playback';
import type { Tape } from '../rules/tape';
import { LEVELS } from './levels';
import { Stage } from './Stage';
import { useSteering } from './useSteering';

const COUNT_FROM = 3;
const COUNT_MS = 500;

interface Props {
  tape: Tape;
  ghost?: Tape;
  /** Whether it waits for the player, or is already running. */
  start: 'paused' | 'counting' | 'running';
  fixedLevel?: boolean;
  note?: string;
  /** Called every second, at every pause and on leaving. */
  onSave: () => void;
  onEnd: () => void;
  tools?: ReactNode;
}

/** A run under the player's control. */
export function Descent({ tape, ghost, start, fixedLevel, note, onSave, onEnd, tools }: Props): ReactElement {
  const [playback] = useState(() => new Playback(tape));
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

  function changeLevel(chosen: number): void {
    playback.input(chosen, 0);
    setLevel(chosen);
  }

  function onFrame(run: Run): void {
    if (run.ending) onEnd();
    else if (run.step - savedAt.current >= STEPS_PER_SECOND) {
      savedAt.current = run.step;
      // Storage is slow, so it waits until the frame is drawn.
      setTimeout(onSave);
    }
  }

  const toggle = paused ? resume : pause;
  const swallow = (): void => undefined;
  useSteering(playback, count === 0, area, pause);
  useKeys(
    {
      Space: toggle,
      Escape: toggle,
      ArrowUp: swallow,
      ArrowDown: swallow,
      ...(fixedLevel ? {} : digitKeys(changeLevel)),
    },
    area,
  );

  useEffect(() => {
    if (!count) return undefined;
    const timer = setTimeout(() => setCount(count - 1), COUNT_MS);
    return () => clearTimeout(timer);
  }, [count]);

  const save = useEffectEvent(onSave);
  useEffect(() => () => save(), []);

  return (
    <div
      ref={area}
      className={`flex min-h-0 grow flex-col select-none ${paused ? '' : 'touch-none'}`}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div tabIndex={-1} data-focus={paused ? undefined : ''} />
      <Stage
        playback={playback}
        ghost={ghost}
        running={count === 0}
        note={note}
        onFrame={onFrame}
        tools={
          <>
            {tools}
            <ToolButton icon="pause" label="Pause" disabled={paused} onClick={pause} />
          </>
        }
      >
        <p aria-live="assertive" className="absolute top-1/4 font-serif text-8xl font-bold text-accent">
          {count || ''}
        </p>
        {paused && (
          <section
            aria-label="Paused"
            className="card absolute z-2 grid w-72 gap-1.5 border-2 border-faded p-3 shadow-2xl"
          >
            <h2 tabIndex={-1} data-focus className="text-2xl">
              Paused
            </h2>
            <button
              type="button"
              className="button button-primary"
              aria-keyshortcuts="Space Escape"
              onClick={resume}
            >
              Resume
            </button>
            <button type="button" className="button" onClick={onEnd}>
              End run
            </button>
            {!fixedLevel && (
              <div role="group" aria-label="Change level" className="grid grid-cols-5 gap-1">
                <span aria-hidden="true" className="self-center text-sm font-semibold">
                  Level
                </span>
                {LEVELS.map((each) => (
                  <button
                    key={each}
                    type="button"
                    className="button px-0"
                    aria-pressed={each === level}
                    onClick={() => changeLevel(each)}
                  >
                    {each}
                  </button>
                ))}
              </div>
            )}
          </section>
        )}
      </Stage>
    </div>
  );
}
