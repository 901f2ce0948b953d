import type { ReactElement } from 'react';
import { isProblem } from '../../../core/result';
import { submitTyping } from '../../../ui/submit-typing';
import { parseCommand } from '../rules/notation';
import { dropByHand, useMugDrop } from '../store';

export function CommandBox({ onHelp, className }: { onHelp: () => void; className: string }): ReactElement {
  function run(typed: string): void {
    const { play, say } = useMugDrop.getState();
    const command = parseCommand(typed);
    if (isProblem(command)) say(command.problem);
    else if (command.kind === 'drop') dropByHand(command.drop);
    else if (command.kind === 'quit') play({ kind: 'resign' });
    else {
      useMugDrop.setState({ message: null });
      onHelp();
    }
  }

  return (
    <form className={`min-w-0 grow basis-full! ${className}`} onSubmit={submitTyping(run)}>
      <label className="field flex items-center gap-2 px-2 outline-accent focus-within:outline-3">
        <span className="text-xs font-semibold text-faded">Command</span>
        <input
          className="h-10 w-full min-w-0 text-base outline-none placeholder:text-faded"
          placeholder="drop 3 4"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="send"
        />
      </label>
    </form>
  );
}
