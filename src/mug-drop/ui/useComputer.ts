import { useEffect, useState } from 'react';
import { useAnswer } from '../../ui/useAnswer';
import { describeVerdict } from '../engine/describe';
import { bestDrop, reply } from '../opponent';
import { makeCommand } from '../rules/notation';
import type { Position } from '../rules/position';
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
export function useHint(): () => void {
  const { position, markAssisted, say } = useMugDrop();
  const [request, setRequest] = useState<{ position: Position } | null>(null);
  const hint = useAnswer(request?.position === position ? request : null, (signal) =>
    bestDrop(position, signal),
  );
  useEffect(() => {
    if (hint) say(`Hint: ${makeCommand(hint.drop)}. That is ${describeVerdict(hint.verdict)}.`);
  }, [hint, say]);

  return () => {
    markAssisted();
    say('Thinking…');
    setRequest({ position });
  };
}
