import { type ReactElement, type ReactNode, useState } from 'react';
import { capitalised } from '../../../../core/words';
import { openEncounter } from '../../../../island/rules/game';
import { AttemptsLeft } from '../../../../island/ui/AttemptsLeft';
import { Dialog } from '../../../../ui/Dialog';
import { Emblem } from '../../../../ui/Emblem';
import { useFocusOnShow } from '../../../../ui/useFocusOnShow';
import type { Attempt } from '../../../hunt/rules/questions';
import { TRIAL_NAMES } from '../../rules/island';
import { type Leg, puzzleAt } from '../../rules/leg';
import { useExpedition } from '../../store';
import { TRIAL_PIECES } from '../pieces';
import { DescentTrial } from './DescentTrial';
import { MugTrial } from './MugTrial';
import { PrintSolution, PrintTrial } from './PrintTrial';

interface Props {
  leg: Leg;
  wayRound: ReactNode;
  /** Shown once no trial and no verdict on one is. */
  otherwise: ReactNode;
}

function attemptsMade({ game }: Leg): number {
  return game.encounters.flatMap(({ answers }) => answers).length;
}

export function TrialDialog({ leg, wayRound, otherwise }: Props): ReactElement {
  const play = useExpedition((state) => state.play);
  const [acknowledged, setAcknowledged] = useState(() => attemptsMade(leg));
  const encounter = leg.game.encounters.at(-1);
  const puzzle = encounter && puzzleAt(leg, encounter.at);
  const isOpen = openEncounter(leg.game) !== undefined;

  // A finished board, or what the code printed, stays on show until the player goes on.
  const hasVerdict = puzzle?.kind === 'mug' || (puzzle?.kind === 'print' && !isOpen);
  if (!hasVerdict && acknowledged !== attemptsMade(leg)) setAcknowledged(attemptsMade(leg));
  const lingering = hasVerdict && acknowledged < attemptsMade(leg);
  const panel = useFocusOnShow<HTMLDivElement>(lingering);
  if (!encounter || !puzzle || puzzle.kind === 'question' || !(isOpen || lingering)) return <>{otherwise}</>;

  const name = TRIAL_NAMES[puzzle.kind];
  const onAnswer = (attempt: Attempt): void => play({ kind: 'answer', attempt });
  return (
    <Dialog
      key={leg.game.encounters.length}
      title={capitalised(name)}
      wide={puzzle.kind !== 'print'}
      emblem={<Emblem className="size-11">{TRIAL_PIECES[name]}</Emblem>}
    >
      <AttemptsLeft encounter={encounter} />
      <div ref={panel} className="flex flex-col-reverse gap-2">
        {lingering && (
          <button
            type="button"
            className="button button-primary"
            data-focus
            onClick={() => setAcknowledged(attemptsMade(leg))}
          >
            {encounter.solved ? 'Solved! Continue' : isOpen ? 'Try again' : 'Continue'}
          </button>
        )}
        <div>
          {puzzle.kind === 'mug' && (
            <MugTrial puzzle={puzzle} drops={lingering ? leg.lastDrops : leg.drops} />
          )}
          {puzzle.kind === 'descent' && (
            <DescentTrial puzzle={puzzle} typed={leg.typed} onAnswer={onAnswer} />
          )}
          {puzzle.kind === 'print' &&
            (lingering ? (
              <PrintSolution id={puzzle.id} />
            ) : (
              <PrintTrial id={puzzle.id} misses={encounter.answers.length} onAnswer={onAnswer} />
            ))}
        </div>
      </div>
      {!lingering && wayRound}
    </Dialog>
  );
}
