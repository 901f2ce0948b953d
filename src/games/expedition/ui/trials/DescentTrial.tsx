import { type ReactElement, useRef, useState } from 'react';
import type { Encounter } from '../../../../island/rules/game';
import { TypedQuestion } from '../../../../questions/ui/TypedQuestion';
import { useFocusOnShow } from '../../../../ui/useFocusOnShow';
import type { Attempt } from '../../../hunt/rules/questions';
import { makeLog, parseLog } from '../../../layers/rules/inputs';
import { digShaft } from '../../../layers/rules/shaft';
import { Tape } from '../../../layers/rules/tape';
import { Descent } from '../../../layers/ui/Descent';
import { guardianFrom } from '../../rules/island';
import type { PuzzleOf } from '../../rules/plan';
import { useExpedition } from '../../store';

const FLOORS = 20;
const LEVEL = 9;

interface Props {
  puzzle: PuzzleOf<'descent'>;
  typed: Encounter['answers'];
  /** True or false for a descent, and what was typed for the question. */
  onAnswer: (attempt: Attempt) => void;
}

export function DescentTrial({ puzzle, typed, onAnswer }: Props): ReactElement {
  const tapeFrom = (inputs: string): Tape => new Tape(digShaft(puzzle.seed), LEVEL, parseLog(inputs), FLOORS);
  const [tape, setTape] = useState(() => {
    const saved = useExpedition.getState().voyage?.record.descent;
    return saved ? tapeFrom(saved.inputs).advanceTo(saved.steps) : null;
  });
  const finished = useRef<Tape>(null);
  const [asking, setAsking] = useState(typed.length > 0);
  const [reached, setReached] = useState<number | null>(null);
  const panel = useFocusOnShow<HTMLDivElement>(`${asking} ${reached} ${tape === null}`);

  function save(played: Tape): void {
    if (finished.current !== played)
      useExpedition.getState().saveDescent({ inputs: makeLog(played.log), steps: played.run.step });
  }

  function finish(played: Tape): void {
    const { run } = played;
    finished.current = played;
    setTape(null);
    setReached(run.floors);
    onAnswer(run.ending === 'won');
  }

  return (
    <div ref={panel}>
      {tape && (
        <div className="fixed inset-0 z-1 flex flex-col bg-paper">
          <Descent
            tape={tape}
            start={tape.run.step > 0 ? 'paused' : 'counting'}
            onSave={() => save(tape)}
            fixedLevel
            note={`Reach floor ${FLOORS}`}
            onEnd={() => finish(tape)}
          />
        </div>
      )}
      {!tape && asking && (
        <TypedQuestion
          question={guardianFrom(puzzle.instead)}
          story="The winch will lower you, for an answer."
          answers={typed}
          onAnswer={onAnswer}
        />
      )}
      {!tape && !asking && (
        <>
          <p tabIndex={-1} data-focus className="outline-none">
            {reached !== null && <b className="text-accent">You reached floor {reached}. </b>}
            The clue lies {FLOORS} floors down. Drop through the gaps before the roof catches you: steer with{' '}
            <kbd>←</kbd> <kbd>→</kbd>, or hold either side of the shaft.
          </p>
          <div className="mt-3 grid gap-2">
            <button type="button" className="button button-primary" onClick={() => setTape(tapeFrom(''))}>
              Descend
            </button>
            <button type="button" className="button" onClick={() => setAsking(true)}>
              Answer a question instead
            </button>
          </div>
        </>
      )}
    </div>
  );
}
