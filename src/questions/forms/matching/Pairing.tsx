import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { Key } from '../../../ui/Key';
import { digitKeys } from '../../../ui/useKeys';
import type { AskProps } from '../../ui/form';
import { CheckButton, Panel } from '../../ui/Panel';
import { Phrase } from '../../ui/Phrase';
import { attemptOf, placesOf } from '../parts';
import { choiceOrder, type MatchingAnswer } from './rules';

const NONE = -1;

interface ChoicesProps {
  choices: string[];
  order: number[];
  chosen: number[];
  row: number;
  onChoose: (choice: number) => void;
}

function Choices({ choices, order, chosen, row, onChoose }: ChoicesProps): ReactElement {
  return (
    <div role="group" aria-label="Answers" className="flex flex-wrap gap-1 px-1 pb-1">
      {order.map((choice, place) => {
        const isUsed = chosen.some((each, other) => each === choice && other !== row);
        return (
          <Button
            key={choice}
            className={`max-w-full flex-auto px-2 py-1 text-left ${isUsed ? 'not-aria-pressed:border-dashed not-aria-pressed:bg-paper not-aria-pressed:text-faded' : ''}`}
            aria-pressed={chosen[row] === choice}
            aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
            onClick={firstTap(() => onChoose(choice))}
          >
            {place < 9 && <Key>{place + 1}</Key>}
            <Phrase text={choices[choice]!} />
            {isUsed && <span className="sr-only">(used)</span>}
          </Button>
        );
      })}
    </div>
  );
}

/** The answers open under one pair at a time, so that they are next to it on any screen, and nothing is dragged. */
export function Pairing({ answer, wording, seed, draft, onAnswer }: AskProps<MatchingAnswer>): ReactElement {
  const { pairs, choices } = answer;
  const order = choiceOrder(answer, seed);
  const [fresh] = useState(() => {
    const kept = placesOf(draft?.attempt ?? null);
    const begun = pairs.map((_, row) => kept[row] ?? NONE);
    return { chosen: begun, open: begun.indexOf(NONE) };
  });
  const [state, setState] = useState(fresh);
  const { chosen, open } = state;
  const isWhole = !chosen.includes(NONE);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (state === fresh) return;
    const next = frame.current!.querySelector<HTMLElement>(
      state.open === NONE ? ':scope > :last-child' : '[aria-expanded=true]',
    )!;
    // The button that was pressed has gone, and a screen reader should read what comes next.
    next.focus({ preventScroll: true });
    (next.closest('li') ?? next).scrollIntoView({ block: 'nearest' });
  }, [state, fresh]);

  function choose(choice?: number): void {
    if (choice === undefined || open === NONE) return;
    const next = chosen.with(open, choice);
    setState({ chosen: next, open: next.indexOf(NONE, next.includes(NONE, open) ? open : 0) });
    draft?.keep(attemptOf(next), !next.includes(NONE));
  }
  function check(): void {
    if (isWhole) onAnswer(attemptOf(chosen));
  }
  const keys = {
    ...digitKeys((digit) => choose(order[digit - 1])),
    Backspace: () => setState({ chosen, open: Math.max(0, (open === NONE ? pairs.length : open) - 1) }),
    Enter: check,
  };

  return (
    <Panel wording={wording} keys={keys}>
      <div ref={frame}>
        <ol aria-label="Pairs" className="grid grid-cols-1 gap-1">
          {pairs.map(({ left }, row) => (
            <li
              key={row}
              className={`rounded-lg border ${row === open ? 'border-accent bg-paper' : 'border-faded'}`}
            >
              <button
                type="button"
                aria-expanded={row === open}
                className="flex min-h-11 w-full cursor-pointer flex-wrap items-center gap-x-2 rounded-lg px-2 py-1 text-left leading-tight -outline-offset-3 hover:bg-paper"
                onClick={firstTap(() => setState({ chosen, open: row }))}
              >
                <Phrase text={left} />{' '}
                <span role="img" aria-label="goes with" className="text-faded">
                  →
                </span>{' '}
                {chosen[row] === NONE ? (
                  <span className="text-faded italic">{row === open ? 'which?' : '…'}</span>
                ) : (
                  <Phrase text={choices[chosen[row]!]!} />
                )}
              </button>
              {row === open && (
                <Choices choices={choices} order={order} chosen={chosen} row={row} onChoose={choose} />
              )}
            </li>
          ))}
        </ol>
        {isWhole && (
          <p tabIndex={-1} className="pt-1 text-center text-sm text-faded italic">
            Press a pair to change it.
          </p>
        )}
        {!draft && <CheckButton isReady={isWhole} onCheck={check} />}
      </div>
    </Panel>
  );
}
