import { type ReactElement, useRef } from 'react';
import type { Game } from '../../../island/rules/game';
import { EXPLORER } from '../../../island/ui/map/pieces';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Emblem } from '../../../ui/Emblem';
import { useKeys } from '../../../ui/useKeys';
import { feedbackOn } from '../rules/feedback';

interface Props {
  name: string;
  games: Game[];
  onPlayAgain: () => void;
  onDismiss: () => void;
}

export function Farewell({ name, games, onPlayAgain, onDismiss }: Props): ReactElement {
  const { wentWell, wentBadly, nextTime } = feedbackOn(games);
  const body = useRef<HTMLDivElement>(null);
  useKeys({ y: onPlayAgain }, body);
  const notes = { 'What went well': wentWell, 'What did not': wentBadly, 'Next time': nextTime };
  return (
    <Dialog title={`Farewell, ${name}!`} emblem={<Emblem>{EXPLORER}</Emblem>} onDismiss={onDismiss}>
      <div ref={body} tabIndex={-1} data-focus>
        {Object.entries(notes).map(([heading, note]) => (
          <section key={heading} className="mb-2.5">
            <h3 className="text-lg text-accent">{heading}</h3>
            <p>{note}</p>
          </section>
        ))}
      </div>
      <Button primary className="mt-1 w-full" onClick={onPlayAgain}>
        Play Again
      </Button>
    </Dialog>
  );
}
