import { type ReactElement, type ReactNode, useState } from 'react';
import { capitalised } from '../../core/words';
import { type Attempt, nameOf } from '../../games/hunt/rules/questions';
import { PythonQuestion } from '../../questions/ui/PythonQuestion';
import { TypedQuestion } from '../../questions/ui/TypedQuestion';
import { Dialog } from '../../ui/Dialog';
import { Emblem } from '../../ui/Emblem';
import { type Game, openEncounter } from '../rules/game';
import { AttemptsLeft } from './AttemptsLeft';
import { OBSTACLE_PIECES } from './map/pieces';

interface Props {
  game: Game;
  onAnswer: (attempt: Attempt) => void;
  /** Shown once no question and no explanation is. */
  otherwise?: ReactNode;
  /** Offered below an obstacle's question. */
  wayRound?: ReactNode;
}

export function QuestionDialog({ game, onAnswer, otherwise, wayRound }: Props): ReactElement {
  const [explaining, setExplaining] = useState(false);
  const last = game.encounters.at(-1);
  const isExplaining = explaining && last?.question.kind === 'python' && last.answers.length > 0;
  const encounter = isExplaining ? last : openEncounter(game);
  if (!encounter || encounter.question.kind === 'trial') return <>{otherwise}</>;

  const { question, answers } = encounter;
  const title = question.kind === 'guardian' ? 'The guardian' : capitalised(nameOf(question));
  return (
    <Dialog
      key={game.encounters.length}
      title={title}
      emblem={<Emblem>{OBSTACLE_PIECES[question.kind]}</Emblem>}
    >
      <AttemptsLeft encounter={encounter} />
      {question.kind === 'python' ? (
        <PythonQuestion
          question={question}
          answers={answers}
          explaining={isExplaining}
          onAnswer={(attempt) => {
            setExplaining(true);
            onAnswer(attempt);
          }}
          onContinue={() => setExplaining(false)}
        />
      ) : (
        <TypedQuestion question={question} answers={answers} onAnswer={onAnswer} />
      )}
      {!isExplaining && question.kind !== 'guardian' && wayRound}
    </Dialog>
  );
}
