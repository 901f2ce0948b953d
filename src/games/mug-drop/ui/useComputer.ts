import { useEffect, useEffectEvent, useState } from 'react';
import { useAnswer } from '../../../ui/useAnswer';
import { bestDrop, reply } from '../engine-client';
import { describeVerdict } from '../engine/describe';
import type { Mark } from '../engine/verdict';
import { makeCommand } from '../rules/notation';
import type { Drop, Position } from '../rules/position';
import { isComputersTurn } from '../rules/record';
import { useMugDrop } from '../store';

/** Plays the computer's moves for as long as the game is on screen. */
export function useComputer(): void {
  const { match, position, dropForComputer } = useMugDrop();
  const answer = useAnswer(isComputersTurn(match, position) ? position : null, (signal) =>
    reply(position, match.computer!.level, signal),
  );
  useEffect(() => {
    if (answer) dropForComputer(answer.drop);
  }, [answer, dropForComputer]);
}

/** Gives the function that asks for a hint. */
export function useHint(onHint: (drop: Drop) => void): () => void {
  const { position, markAssisted, say } = useMugDrop();
  const [request, setRequest] = useState<{ position: Position } | null>(null);
  const hint = useAnswer(request?.position === position ? request : null, (signal) =>
    bestDrop(position, signal),
  );
  const give = useEffectEvent(({ drop, verdict }: Mark) => {
    say(`Hint: ${makeCommand(drop)}. That is ${describeVerdict(verdict)}.`);
    onHint(drop);
  });
  useEffect(() => {
    if (hint) give(hint);
  }, [hint]);

  return () => {
    markAssisted();
    say('Thinking…');
    setRequest({ position });
  };
}
