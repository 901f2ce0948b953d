import { type ReactElement, useState } from 'react';
import { describeClue } from '../../../island/rules/narration';
import { useSettings } from '../../../platform/settings';
import { Dialog } from '../../../ui/Dialog';
import { Emblem } from '../../../ui/Emblem';
import type { Leg } from '../rules/leg';
import { CHAPTERS } from '../rules/story';
import { SHIP } from './pieces';

export function Arrival({ leg: { plan, game } }: { leg: Leg }): ReactElement | null {
  const name = useSettings((settings) => settings.name);
  const [open, setOpen] = useState(game.path.length === 1);
  const chapter = CHAPTERS[plan.stage]!;
  if (!open) return null;
  return (
    <Dialog title={chapter.island} emblem={<Emblem>{SHIP}</Emblem>} onDismiss={() => setOpen(false)}>
      <p className="font-serif text-lg leading-snug wrap-anywhere">{chapter.arrival(name)}</p>
      {plan.chartClue && game.clues[0] && (
        <p className="mt-3 border-l-4 border-accent pl-3 font-serif text-xl font-bold italic">
          “The treasure is {describeClue(game.clues[0], game.island.size)}.”
        </p>
      )}
      <button
        type="button"
        className="button button-primary mt-4 w-full"
        data-focus
        onClick={() => setOpen(false)}
      >
        Go ashore
      </button>
    </Dialog>
  );
}
