import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { ConfirmedButton } from '../../../../ui/ConfirmedButton';
import { firstTap } from '../../../../ui/first-tap';
import { ObstacleDialog, useAside } from '../../obstacles/ObstacleDialog';
import type { Guard } from '../../rules/escape';
import { useExpedition } from '../../store';

export function guardId(id: string, guard?: Guard): string {
  return `${id} guard ${guard?.stop}`;
}

interface Props {
  id: string;
  guard: Guard;
  hasKey: boolean;
}

export function GuardDialog({ id, guard, hasKey }: Props): ReactElement {
  const play = useExpedition((runner) => runner.play);
  const { game, gold, other } = guard;

  return (
    <ObstacleDialog
      id={guardId(id, guard)}
      game={game}
      aside={useAside(game)}
      onMove={play}
      onKey={hasKey ? () => play({ kind: 'use', item: 'key' }) : undefined}
    >
      <div className="mt-2 flex flex-wrap items-center gap-2">
        {other && (
          <Button className="w-full" onClick={firstTap(() => play({ kind: 'swap' }))}>
            {other.kind === 'guardian' ? 'Answer a sum instead' : `Back to the ${other.name}`}
          </Button>
        )}
        <p className="flex-1 basis-24 text-xs leading-tight text-faded">
          Only this hoard is at stake. The boat will wait.
        </p>
        <ConfirmedButton
          label={`Leave its ${gold} gold`}
          className="px-2 text-sm"
          title="Leave the hoard?"
          action="Leave it"
          keep="Keep trying"
          onConfirm={() => play({ kind: 'leave' })}
        >
          {`The guard keeps its ${gold} gold, and you run on to the boat.`}
        </ConfirmedButton>
      </div>
    </ObstacleDialog>
  );
}
