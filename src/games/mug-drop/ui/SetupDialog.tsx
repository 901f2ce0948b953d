import { type ReactElement, useState } from 'react';
import { range } from '../../../core/lists';
import { capitalised } from '../../../core/words';
import { logbook } from '../../../logbook/logbook';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { LEVELS } from '../rules/match';
import { LARGEST_SETUP, opponentOf, SIDES, SMALLEST_SETUP } from '../rules/position';
import { MATCHES } from '../rules/record';
import { FIRST_MATCH, isAtStake, type MatchInPlay, startMatch } from '../store';
import { Results } from './Results';

const SIZES = range(SMALLEST_SETUP, LARGEST_SETUP);

export function SetupDialog({ game, onDismiss }: { game: MatchInPlay; onDismiss: () => void }): ReactElement {
  const [setup, setSetup] = useState(game.state.setup);
  const [opponent, setOpponent] = useState(game.state.computer ? 'Computer' : 'Two players');
  const [computer, setComputer] = useState(game.state.computer ?? FIRST_MATCH.computer!);
  const tally = useLogbook(null, () => logbook.tally(MATCHES));

  return (
    <Dialog title="New game" wide onDismiss={onDismiss}>
      <div className="grid gap-x-6 gap-y-1.5 wide:grid-cols-2">
        <Choice
          legend="Opponent"
          options={['Computer', 'Two players']}
          value={opponent}
          onChange={setOpponent}
        />
        {opponent === 'Computer' && (
          <>
            <Choice
              legend="Level"
              options={LEVELS}
              value={computer.level}
              label={capitalised}
              onChange={(level) => setComputer({ ...computer, level })}
            />
            <Choice
              legend="You play"
              options={SIDES}
              value={opponentOf(computer.side)}
              label={(side) => (side === 'cups' ? 'Cups (first)' : 'Mugs (second)')}
              onChange={(side) => setComputer({ ...computer, side: opponentOf(side) })}
            />
          </>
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
        <button
          type="button"
          className="button button-primary mt-2 self-end"
          onClick={() => {
            startMatch({ setup, computer: opponent === 'Computer' ? computer : null });
            onDismiss();
          }}
        >
          {isAtStake(game) ? 'Give up this game and start' : 'Start'}
        </button>
      </div>
      {Boolean(tally?.finished) && (
        <div className="mt-3">
          <Results tally={tally!} />
        </div>
      )}
    </Dialog>
  );
}
