import { type ReactElement, useId, useRef, useState } from 'react';
import { parseName } from '../core/name';
import { isRefusal } from '../core/result';
import { changeSettings, useSettings } from '../platform/settings';

export function NameForm({ action, onSaved }: { action: string; onSaved?: () => void }): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const id = useId();

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const parsed = parseName(box.current!.value);
        if (isRefusal(parsed)) return setProblem(parsed.refusal);
        changeSettings(parsed);
        onSaved?.();
      }}
    >
      <label htmlFor={id} className="font-serif text-lg font-bold">
        Your name
      </label>
      <div className="mt-1 flex gap-2">
        <input
          id={id}
          className="field"
          ref={box}
          defaultValue={useSettings.getState().name}
          autoComplete="name"
          dir="auto"
          enterKeyHint="go"
          aria-invalid={problem !== ''}
          aria-describedby={`${id}-problem`}
          data-focus
        />
        <button type="submit" className="button button-primary shrink-0 px-5">
          {action}
        </button>
      </div>
      <p
        id={`${id}-problem`}
        role={problem ? 'alert' : undefined}
        className="mt-1 min-h-5 text-sm font-semibold text-accent"
      >
        {problem}
      </p>
    </form>
  );
}
