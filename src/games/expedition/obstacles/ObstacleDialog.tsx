import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { type Encounter, type Game, openEncounter } from '../../../island/rules/game';
import { EncounterDialog } from '../../../island/ui/EncounterDialog';
import type { Views } from '../../../island/ui/obstacle-view';
import { remember } from '../../../platform/tab-memory';
import { Button } from '../../../ui/Button';
import { useKeys } from '../../../ui/useKeys';
import { EXPEDITION_VIEWS } from './views';

const VIEWS: Views = EXPEDITION_VIEWS;

export interface Aside {
  isOn: boolean;
  begin: () => void;
  end: () => void;
}

/** Whether the game's open challenge has been put aside. While it is, a step should `end` that and go nowhere. */
export function useAside(game: Game | undefined): Aside {
  const [asideText, setAsideText] = useState<string>();
  const text = game && openEncounter(game)?.challenge.text;
  if (asideText !== undefined && asideText !== text) setAsideText(undefined);
  return {
    isOn: asideText !== undefined,
    begin: () => setAsideText(text),
    end: () => setAsideText(undefined),
  };
}

function SkeletonKey({ takesDigits, onUse }: { takesDigits?: boolean; onUse: () => void }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  function onFour(): void {
    // A 4 that has missed the answer's box was still meant for it.
    if (!button.current!.closest('dialog')!.querySelector('input, textarea')) onUse();
  }
  useKeys(takesDigits ? {} : { Digit4: onFour, 4: onFour }, button);
  return (
    <Button ref={button} className="mt-2 w-full" onClick={onUse}>
      Use a skeleton key
    </Button>
  );
}

function WayBack({ name, onClick }: { name: string; onClick: () => void }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current!.focus(), []);
  return (
    <Button ref={button} primary className="order-first" onClick={onClick}>
      {`Back to the ${name}`}
    </Button>
  );
}

interface Props extends Pick<ComponentProps<typeof EncounterDialog>, 'id' | 'game' | 'onMove' | 'otherwise'> {
  aside: Aside;
  /** Given while there is a skeleton key to use. */
  onKey?: () => void;
  /** Other ways round the challenge. */
  children?: ReactNode;
}

/** The open challenge, or the button that leads back to it, which goes first among its siblings. */
export function ObstacleDialog({ aside, onKey, onMove, children, ...props }: Props): ReactElement {
  const open = openEncounter(props.game);
  // A shaft saves its run as it closes, but no move can follow the key.
  const unlocked = useRef<Encounter>(null);
  if (open && aside.isOn) return <WayBack name={open.challenge.name} onClick={aside.end} />;

  const wayRound = open && onKey && (
    <SkeletonKey
      takesDigits={VIEWS[open.challenge.kind]!.takesDigits}
      onUse={() => {
        unlocked.current = open;
        // The go that was under way has no result to show.
        remember('attempt', '');
        onKey();
      }}
    />
  );
  return (
    <EncounterDialog
      {...props}
      views={VIEWS}
      wayRound={
        <>
          {wayRound}
          {children}
        </>
      }
      onMove={(move) => unlocked.current === open || onMove(move)}
      onPutAside={aside.begin}
    />
  );
}
