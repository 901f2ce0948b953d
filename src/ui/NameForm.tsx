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
import { isProblem, type Problem } from '../core/result';
import { currentPerson, FIRST_PERSON, laterPeople } from '../platform/person';
import { changeSettings, storedSettings, useSettings } from '../platform/settings';
import { Button } from './Button';

interface Props {
  action: string;
  /** Whether a name is kept on leaving the box, without the button. */
  keepsTyping?: boolean;
  onSaved?: () => void;
  label?: string;
  /** What the box begins with, if not this person's name. */
  suggested?: string;
  /** Whether its capitals are left alone. */
  isAsTyped?: boolean;
  /** Takes the name, which is then not kept as this person's. It may find fault with it. */
  onName?: (name: string) => Problem | Promise<Problem | undefined> | void;
}

function rename(name: string): Problem | undefined {
  if (
    [FIRST_PERSON, ...laterPeople()].some(
      (id) =>
        id !== currentPerson() &&
        storedSettings(id)?.name.localeCompare(name, 'en', { sensitivity: 'base' }) === 0,
    )
  )
    return { problem: `${name} is here already. Switch to them under People, or add an initial.` };
  changeSettings({ name, isPupil: undefined });
  return undefined;
}

export function NameForm({
  action,
  keepsTyping,
  onSaved,
  label = 'Your name',
  suggested,
  isAsTyped,
  onName = rename,
}: Props): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const id = useId();
  const name = useSettings((settings) => suggested ?? settings.name);

  function keep(typed: string): boolean {
    const parsed = parseName(typed, isAsTyped);
    const fault = isProblem(parsed) ? parsed : onName(parsed.name);
    const show = (found?: Problem | void): void => setProblem(found?.problem ?? '');
    if (fault instanceof Promise) void fault.then(show);
    else show(fault);
    return !fault;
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
        {label}
      </label>
      <div className="mt-1 flex flex-wrap gap-2">
        <input
          id={id}
          className="field grow basis-40"
          ref={box}
          defaultValue={name}
          onBlur={({ target }) => onLeave(target)}
          autoComplete={suggested === '' ? 'off' : 'name'}
          dir="auto"
          enterKeyHint="go"
          aria-invalid={problem !== ''}
          aria-describedby={`${id}-problem`}
          // Where the name is one setting of many, a phone's keyboard would cover the rest.
          data-focus={!keepsTyping || undefined}
        />
        <Button type="submit" primary className="shrink-0 px-5">
          {action}
        </Button>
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
