import type { ReactElement } from 'react';
import { describeClue } from '../../../island/rules/narration';
import { useSettings } from '../../../platform/settings';
import { remember, useRemembered } from '../../../platform/tab-memory';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Emblem } from '../../../ui/Emblem';
import type { Leg } from '../rules/leg';
import { CHAPTERS } from '../rules/story';
import { SHIP } from './pieces';

export function Arrival({ id, leg: { plan, game } }: { id: string; leg: Leg }): ReactElement | null {
  const name = useSettings((settings) => settings.name);
  const open = useRemembered('landed') !== id && game.path.length === 1;
  const close = (): void => remember('landed', id);
  const chapter = CHAPTERS[plan.stage]!;
  if (!open) return null;
  return (
    <Dialog title={chapter.island} emblem={<Emblem>{SHIP}</Emblem>} onDismiss={close}>
      <p className="font-serif text-lg leading-snug wrap-anywhere">{chapter.arrival(name)}</p>
      {plan.chartClue && game.clues[0] && (
        <p className="mt-3 border-l-4 border-accent pl-3 font-serif text-xl font-bold italic">
          “The treasure is {describeClue(game.clues[0], game.island.size)}.”
        </p>
      )}
      <Button primary className="mt-4 w-full" data-focus onClick={close}>
        Go ashore
      </Button>
    </Dialog>
  );
}
