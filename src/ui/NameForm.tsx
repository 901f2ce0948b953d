import {
  type ReactElement,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { parseName } from '../core/name';
import { isProblem } from '../core/result';
import { changeSettings, useSettings } from '../platform/settings';

interface Props {
  action: string;
  /** Whether a name is kept on leaving the box, without the button. */
  keepsTyping?: boolean;
  onSaved?: () => void;
  /** Takes the name, which is then not kept as this device's. */
  onName?: (name: string) => void;
}

export function NameForm({
  action,
  keepsTyping,
  onSaved,
  onName = (name) => changeSettings({ name }),
}: Props): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const id = useId();
  const name = useSettings((settings) => settings.name);

  function keep(typed: string): boolean {
    const parsed = parseName(typed);
    setProblem(isProblem(parsed) ? parsed.problem : '');
    if (!isProblem(parsed)) onName(parsed.name);
    return !isProblem(parsed);
  }

  function onLeave({ value, defaultValue }: HTMLInputElement): void {
    if (keepsTyping && value !== defaultValue) keep(value);
  }

  // A box that is taken off the page, by Escape or Back, hears of no blur.
  const onRemoved = useEffectEvent(onLeave);
  useLayoutEffect(() => {
    const input = box.current!;
    return () => onRemoved(input);
  }, []);

  useEffect(() => {
    if (name || keepsTyping) box.current!.value = name;
  }, [name, keepsTyping]);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (keep(box.current!.value)) onSaved?.();
      }}
    >
      <label htmlFor={id} className="font-serif text-lg font-bold">
        Your name
      </label>
      <div className="mt-1 flex flex-wrap gap-2">
        <input
          id={id}
          className="field grow basis-40"
          ref={box}
          defaultValue={name}
          onBlur={({ target }) => onLeave(target)}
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
