import { type ReactElement, useState } from 'react';
import { range } from '../../../core/lists';
import { capitalised } from '../../../core/words';
import { readTally } from '../../../logbook/tallies';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useSettings } from '../../../platform/settings';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { NameForm } from '../../../ui/NameForm';
import { isProvable } from '../engine/budget';
import { beginByMessage } from '../post';
import { LEVELS } from '../rules/match';
import { LARGEST_SETUP, opponentOf, SIDES, SMALLEST_SETUP } from '../rules/position';
import { MATCHES } from '../rules/record';
import { FIRST_MATCH, isAtStake, type MatchInPlay, startMatch } from '../store';
import { Results } from './Results';

const SIZES = range(SMALLEST_SETUP, LARGEST_SETUP);

const OPPONENTS = ['computer', 'person', 'message'] as const;
type Opponent = (typeof OPPONENTS)[number];
const OPPONENT_NAMES: Record<Opponent, string> = {
  computer: 'Computer',
  person: 'Two players',
  message: 'By message',
};

export function SetupDialog({ game, onDismiss }: { game: MatchInPlay; onDismiss: () => void }): ReactElement {
  const [setup, setSetup] = useState(game.state.setup);
  const [opponent, setOpponent] = useState<Opponent>(
    game.state.computer ? 'computer' : game.state.mine ? 'message' : 'person',
  );
  const [computer, setComputer] = useState(game.state.computer ?? FIRST_MATCH.computer!);
  const tally = useLogbook(null, (reader) => readTally(reader, MATCHES));

  const action = isAtStake(game) ? 'Give up this game and start' : 'Start';

  function start(): void {
    if (opponent === 'message') beginByMessage(setup, opponentOf(computer.side), useSettings.getState().name);
    else startMatch({ setup, computer: opponent === 'computer' ? computer : null });
    onDismiss();
  }

  return (
    <Dialog title="New game" onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-y-1.5">
        <Choice
          legend="Opponent"
          options={OPPONENTS}
          value={opponent}
          label={(each) => OPPONENT_NAMES[each]}
          onChange={setOpponent}
        />
        {opponent === 'computer' && (
          <Choice
            legend="Level"
            options={LEVELS}
            value={computer.level}
            label={capitalised}
            onChange={(level) => setComputer({ ...computer, level })}
          />
        )}
        <details>
          <summary className="cursor-pointer py-2.5 font-semibold">
            {`${setup.pieces} pieces on ${setup.board}×${setup.board}${opponent === 'person' ? '' : `, as ${capitalised(opponentOf(computer.side))}`}`}
          </summary>
          <div className="grid grid-cols-1 gap-y-1.5">
            {opponent !== 'person' && (
              <Choice
                legend="You play"
                options={SIDES}
                value={opponentOf(computer.side)}
                label={(side) => (side === 'cups' ? 'Cups (first)' : 'Mugs (second)')}
                onChange={(side) => setComputer({ ...computer, side: opponentOf(side) })}
              />
            )}
            <Choice
              legend="Pieces per side"
              options={SIZES}
              value={setup.pieces}
              onChange={(pieces) => setSetup({ ...setup, pieces })}
            />
            <Choice
              legend="Board size"
              options={SIZES}
              value={setup.board}
              onChange={(board) => setSetup({ ...setup, board })}
            />
          </div>
        </details>
        <p aria-live="polite" className="text-sm leading-tight empty:hidden">
          {opponent !== 'message' &&
            !isProvable(setup) &&
            'This set-up is too large to prove, so Master and hints can be wrong.'}
        </p>
        {opponent === 'message' ? (
          <NameForm action={action} onSaved={start} />
        ) : (
          <Button primary onClick={start}>
            {action}
          </Button>
        )}
      </div>
      {Boolean(tally?.finished) && (
        <details className="-mb-2">
          <summary className="cursor-pointer py-2.5 font-semibold">Your record</summary>
          <Results tally={tally!} />
        </details>
      )}
    </Dialog>
  );
}
