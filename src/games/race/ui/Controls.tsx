import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { Icon } from '../../../ui/Icon';
import { Key } from '../../../ui/Key';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { useKeys } from '../../../ui/useKeys';
import { onwardMove } from '../rules/moves';
import { RACE_REFUSALS } from '../rules/narration';
import type { Race } from '../rules/race';
import { playRace, useRace } from '../store';
import { Menu } from './Menu';

const BOUNCE_MS = 350;

let lastKey = { at: -Infinity, left: undefined as Race | undefined };

interface Props {
  race: Race;
  /** What the room, or the teacher, is to do now. */
  prompt: ReactNode;
  onward: string;
  /** In place of the usual moves. */
  onOnward?: () => void;
  onUndo?: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** The foot of every screen of a race. A presenter's clicker sends the page keys. */
export function Controls({ race, prompt, onward, onOnward, onUndo, children }: Props): ReactElement {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const row = useFocusOnShow<HTMLDivElement>(race.phase);
  const refusal = useRace(({ message }) =>
    Object.values(RACE_REFUSALS).find((text) => text === message?.text),
  );
  const goOn = onOnward ?? ((): void => playRace(onwardMove(race)));
  const undo = onUndo ?? ((): void => playRace({ kind: 'undo' }));

  /** A key that is struck twice must not give away the next answer. */
  function goOnByKey(): void {
    const isBounce = performance.now() - lastKey.at < BOUNCE_MS && [race, race.before].includes(lastKey.left);
    if (isBounce) return;
    lastKey = { at: performance.now(), left: race };
    goOn();
  }
  useKeys({ Enter: goOnByKey, ' ': goOnByKey, PageDown: goOnByKey, Backspace: undo, PageUp: undo });

  return (
    <div
      ref={row}
      className="flex shrink-0 flex-wrap items-center gap-1.5 [&_.button]:min-h-[max(44px,2.1rem)]"
    >
      <p className="min-h-[2lh] grow basis-full content-center text-sm leading-tight wrap-anywhere wide:basis-0 roomy:text-base">
        {refusal ? <b className="text-accent">{refusal}</b> : prompt}
      </p>
      {children}
      <Button className="px-2" aria-label="Menu" onClick={() => setMenuOpen(true)}>
        <Icon name="menu" />
      </Button>
      <Button
        className="px-2 text-sm"
        aria-label="Undo"
        aria-keyshortcuts="Backspace"
        disabled={!race.before}
        onClick={firstTap(undo)}
      >
        <Icon name="undo" /> <Key>⌫</Key>
      </Button>
      <Button
        data-focus
        primary
        className="grow wide:grow-0"
        onClick={(event) => (event.detail === 0 ? goOnByKey() : firstTap(goOn)(event))}
      >
        {onward} <Key>Enter</Key>
      </Button>
      {isMenuOpen && <Menu race={race} onDismiss={() => setMenuOpen(false)} />}
    </div>
  );
}
