import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { isProblem } from '../../../core/result';
import { IconButton } from '../../../ui/Button';
import { submitTyping } from '../../../ui/submit-typing';
import { parseCommand } from '../rules/notation';
import { dropByHand, useMugDrop } from '../store';

/** An object, so that asking again with the same letters takes the focus again. */
export interface Typing {
  letters: string;
}

function run(typed: string): void {
  const { play, say } = useMugDrop.getState();
  const command = parseCommand(typed);
  if (isProblem(command)) say(command.problem);
  else if (command.kind === 'drop') dropByHand(command.drop);
  else if (command.kind === 'quit') play({ kind: 'resign' });
  else say('Commands: “drop {column} {size}”, as in “drop 3 4”; “quit”, to resign; and “help”.');
}

export function CommandBox({ typing, onClose }: { typing: Typing; onClose: () => void }): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const shown = useRef<Typing>(null);
  useLayoutEffect(() => {
    box.current!.focus();
    // This also runs on the way back from a detour, when the letters are stale.
    if (shown.current !== typing) box.current!.value = typing.letters;
    shown.current = typing;
  }, [typing]);

  return (
    <form className="flex min-w-0 basis-full gap-1" onSubmit={submitTyping(run)}>
      <label className="field flex items-center gap-2 px-2 outline-accent focus-within:outline-3">
        <span className="text-xs font-semibold text-faded">Command</span>
        <input
          ref={box}
          className="h-10 w-full min-w-0 text-base outline-none placeholder:text-faded"
          placeholder="drop 3 4"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="send"
          onKeyDown={({ key }) => key === 'Escape' && onClose()}
        />
      </label>
      <IconButton icon="close" label="Stop typing" onClick={onClose} />
    </form>
  );
}
