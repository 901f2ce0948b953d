import { type ReactElement, useId } from 'react';
import { ATTEMPTS, type PythonQuestion as Question } from '../../games/hunt/rules/questions';
import type { Encounter } from '../../island/rules/game';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { useKeys } from '../../ui/useKeys';
import { statementById } from '../python/bank';
import { describeClaim } from '../python/statement';
import { CodeBlock, Prose } from './Code';

interface Props {
  question: Question;
  answers: Encounter['answers'];
  /** Whether the last answer's explanation is still on show. */
  explaining: boolean;
  onAnswer: (attempt: boolean) => void;
  onContinue: () => void;
}

export function PythonQuestion({ question, answers, explaining, onAnswer, onContinue }: Props): ReactElement {
  const index = explaining ? answers.length - 1 : answers.length;
  const { id, isTrue } = question.statements[index]!;
  const statement = statementById(id);
  const wasRight = answers[index]?.verdict === 'right';
  const panel = useFocusOnShow<HTMLDivElement>(explaining);
  const verdictId = useId();
  useKeys(explaining ? {} : { t: () => onAnswer(true), f: () => onAnswer(false) }, panel);

  return (
    <div ref={panel}>
      {/* Focus rests on the statement, not on an answer that a stray Enter would give. */}
      <div tabIndex={-1} data-focus={explaining ? undefined : ''}>
        {statement ? (
          <>
            <CodeBlock code={statement.code} />
            <p className="text-lg">
              <b className="font-serif">True or false?</b> <Prose text={describeClaim(statement)} />
            </p>
          </>
        ) : (
          <p>This statement comes from a newer release, so you may have it free: it is {String(isTrue)}.</p>
        )}
      </div>
      {explaining ? (
        <>
          <p id={verdictId} className="mt-3 border-l-4 border-accent pl-3">
            <b className="block">{`${wasRight ? 'Correct' : 'Not right'}: it is ${isTrue}.`}</b>
            <Prose text={statement?.explanation ?? ''} />
          </p>
          <button
            type="button"
            className="button button-primary mt-3 w-full"
            aria-describedby={verdictId}
            onClick={onContinue}
            data-focus
          >
            {wasRight || answers.length === ATTEMPTS ? 'Continue' : 'Next statement'}
          </button>
        </>
      ) : (
        <div className="mt-3 grid grid-cols-2 gap-2">
          {[true, false].map((answer) => (
            <button
              key={String(answer)}
              type="button"
              className="button text-lg"
              aria-keyshortcuts={answer ? 'T' : 'F'}
              onClick={() => onAnswer(answer)}
            >
              {answer ? 'True' : 'False'}
              <kbd aria-hidden="true" className="pointer-coarse:hidden">
                {answer ? 'T' : 'F'}
              </kbd>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
