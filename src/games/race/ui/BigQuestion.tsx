import { type ReactElement, type ReactNode, useState } from 'react';
import { OptionLabel } from '../../../questions/forms/choice/OptionLabel';
import { markingOf } from '../../../questions/forms/list';
import { describeAttempt, describeOnPaper } from '../../../questions/rules/describing';
import type { Question } from '../../../questions/rules/question';
import type { Wording } from '../../../questions/rules/wording';
import { Passage, Prose } from '../../../questions/ui/Code';
import { Prompt } from '../../../questions/ui/Prompt';
import { QuestionView } from '../../../questions/ui/QuestionView';
import { Button } from '../../../ui/Button';
import { deferred } from '../../../ui/deferred';
import { Key } from '../../../ui/Key';
import { useKeys } from '../../../ui/useKeys';
import { type Card, cardsFor } from '../rules/cards';
import type { Round } from '../rules/race';
import { Crest } from './crests';
import { Fitted } from './Fitted';

const Run = deferred(() => import('../../../questions/ui/Run'));

const BRIEF_ANSWER = 40;

export interface Posed {
  question: Question;
  wording: Wording;
  seed: number;
}

interface Props extends Posed {
  round: Round;
  isRevealed: boolean;
  onCard?: (place: number) => void;
}

export function isRightCard({ answer }: Question, { attempt }: Card): boolean {
  return markingOf(answer).judge(answer, attempt) === 'right';
}

/** Its code or picture takes one half of a wide screen. */
function isIllustrated({ code, picture }: Wording): boolean {
  return Boolean(code ?? picture);
}

function Cards({
  question,
  wording,
  round,
  isRevealed,
  onCard,
  cards,
}: Props & { cards: Card[] }): ReactElement {
  const areTall = wording.options?.some(({ code }) => code?.includes('\n'));
  const isOneColumn = isIllustrated(wording) && !areTall;
  return (
    <div
      role="group"
      aria-label="Options"
      className={`grid gap-[0.35em] ${isOneColumn ? '' : 'wide:grid-cols-2'}`}
    >
      {cards.map((card, place) => {
        const isRight = isRevealed && isRightCard(question, card);
        const look = isRight ? 'border-leaf bg-leaf/40 ring-3 ring-leaf' : isRevealed ? 'text-faded' : '';
        return (
          <Button
            key={card.label}
            disabled={isRevealed}
            className={`justify-start gap-[0.5em] px-[0.4em] py-[0.25em] text-left disabled:opacity-100 ${look}`}
            onClick={() => onCard?.(place)}
          >
            <b className="grid size-[1.5em] shrink-0 place-items-center rounded-full bg-ink text-paper">
              {card.label}
            </b>{' '}
            {typeof card.attempt === 'number' ? (
              <OptionLabel wording={wording} index={card.attempt} />
            ) : (
              <span className="font-normal">{describeAttempt(question.answer, wording, card.attempt)}</span>
            )}
            {isRevealed && (
              <span className="ml-auto flex max-w-1/2 flex-wrap items-center justify-end gap-0.5">
                {round.cards.map(
                  (held, team) => held === place && <Crest key={team} team={team} className="size-[0.9em]" />,
                )}
                {isRight && <b className="pl-1">✓</b>}
              </span>
            )}
          </Button>
        );
      })}
    </div>
  );
}

function SeeItRun({ question, wording }: Posed): ReactElement {
  const [isRunning, setRunning] = useState(false);
  useKeys({ r: () => setRunning(true) });
  return (
    <div className="mt-1 text-base">
      <Button aria-keyshortcuts="R" onClick={() => setRunning(true)}>
        See it run <Key>R</Key>
      </Button>
      {isRunning && <Run question={question} wording={wording} onDismiss={() => setRunning(false)} />}
    </div>
  );
}

function Why({ hasCards, ...posed }: Posed & { hasCards: boolean }): ReactNode {
  const { question, wording, seed } = posed;
  const solution = describeOnPaper(question.answer, wording, seed);
  if (hasCards && !wording.explanation && !wording.trace) return null;
  return (
    <div className="mx-auto mt-[0.5em] w-fit max-w-full border-l-[0.2em] border-leaf pl-[0.5em] leading-tight">
      {!hasCards && (
        <p
          className={`mb-1 font-bold whitespace-pre-wrap wrap-anywhere ${solution.length > BRIEF_ANSWER ? 'text-[0.85em]' : 'text-[1.25em]'}`}
        >
          <Prose text={`✓ ${solution}`} />
        </p>
      )}
      <Passage text={wording.explanation} className="text-[0.85em]" />
      {wording.trace && <SeeItRun {...posed} />}
    </div>
  );
}

/** A question for the whole room, and then its answer. */
export function BigQuestion(props: Props): ReactElement {
  const { question, wording, seed, isRevealed } = props;
  const cards = cardsFor(question.answer, wording, seed);
  const hasCards = cards.length > 0;
  const isSplit = isIllustrated(wording) && (hasCards || isRevealed);
  return (
    <Fitted label="Question">
      <div className={`grid grid-cols-1 items-center gap-x-[1em] ${isSplit ? 'wide:grid-cols-2' : ''}`}>
        <div>
          {hasCards ? (
            <Prompt wording={wording} />
          ) : (
            <QuestionView answer={question.answer} wording={wording} seed={seed} showsRight={isRevealed} />
          )}
        </div>
        <div>
          {hasCards && <Cards {...props} cards={cards} />}
          {isRevealed && <Why {...{ question, wording, seed, hasCards }} />}
        </div>
      </div>
    </Fitted>
  );
}
