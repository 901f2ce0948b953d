import type { ReactElement } from 'react';
import { sentences } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { openDetour } from '../../../ui/Detours';
import { finished } from '../prover/finish';
import { nameOf } from '../rules/isle';
import { playSmallPuzzle } from '../rules/public';
import Review from './Review';

/** Names the slips, and leads to the whole argument: through what was played, and on to the dig. */
export default function SmallSolution({ code, words }: { code: string; words: string[] }): ReactElement {
  const game = playSmallPuzzle(code, words)!;
  const slips = game.slips.map(({ square, isDig }) => {
    const name = nameOf(game.puzzle.isle, square);
    return `The notes did not prove ${isDig ? `that the treasure was at ${name}` : `${name} firm`}.`;
  });

  function review(): void {
    const whole = finished(game);
    openDetour((close) => <Review game={whole} onClose={close} />);
  }

  return (
    <>
      <p>{sentences([...new Set(slips)])}</p>
      <Button className="mt-2 w-full" onClick={review}>
        See it solved, step by step
      </Button>
    </>
  );
}
