import { type ReactElement, useState } from 'react';
import { Words } from '../../python/ui/Words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { firstTap } from '../../ui/first-tap';
import { useAnswer } from '../../ui/useAnswer';
import { Jumble } from './Jumble';
import { Listing } from './Listing';
import type { Kept } from './useKept';

export interface Help {
  hints: string[];
  /** Empty where it is kept from the learner. */
  solution: string;
  /** Where the solution's lines are offered, to be put in order. */
  ordering?: Ordering;
}

interface Ordering {
  isRight: (code: string, signal: AbortSignal) => Promise<boolean>;
  /** What can be done with them then. */
  action: string;
  use: (code: string) => void;
}

interface OrderingHelpProps {
  solution: string;
  ordering: Ordering;
  onUsed: () => void;
}

function OrderingHelp({ solution, ordering, onUsed }: OrderingHelpProps): ReactElement {
  const [tried, setTried] = useState<{ code: string } | null>(null);
  const isRight = useAnswer(tried, (signal) => ordering.isRight(tried!.code, signal));
  return (
    <>
      <Jumble code={solution} onOrder={(code) => setTried({ code })} />
      <p role="status" className="mt-1 font-semibold empty:hidden">
        {tried && isRight === undefined && 'Checking…'}
        {isRight === false && 'Not in that order. What does each line need to have happened first?'}
        {isRight && 'That order works.'}
      </p>
      {isRight && (
        <Button primary className="mt-1 w-full" onClick={() => (ordering.use(tried!.code), onUsed())}>
          {ordering.action}
        </Button>
      )}
    </>
  );
}

interface Props {
  help: Help;
  kept: Kept;
  onDismiss: () => void;
}

/** One hint at a time, then the solution's lines out of order, and then the solution. */
export function HintsDialog({ help, kept, onDismiss }: Props): ReactElement {
  const { hints, solution, ordering } = help;
  const offers = [
    ...hints.map(() => 'Another hint'),
    ...(ordering ? ['Give me the lines'] : []),
    ...(solution ? ['Show a solution'] : []),
  ];
  const taken = Math.max(1, kept.program?.hints ?? 0);
  const isOrdering = taken > hints.length && taken < offers.length;
  return (
    <Dialog title="Hints" onDismiss={onDismiss}>
      <div aria-live="polite">
        <ol className="list-decimal space-y-2 pl-5 leading-snug wrap-anywhere">
          {hints.slice(0, taken).map((hint) => (
            <li key={hint}>
              <Words text={hint} />
            </li>
          ))}
        </ol>
        {solution && taken >= offers.length && <Listing code={solution} />}
      </div>
      {ordering && isOrdering && <OrderingHelp solution={solution} ordering={ordering} onUsed={onDismiss} />}
      <div className="mt-3 flex flex-wrap gap-1.5 text-sm *:grow">
        <Button primary={!isOrdering} data-focus onClick={onDismiss}>
          {isOrdering ? 'Back to my code' : 'Try it'}
        </Button>
        {taken < offers.length && (
          <Button onClick={firstTap(() => kept.note({ [`hint ${taken + 1}`]: taken + 1 }))}>
            {offers[taken]}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
