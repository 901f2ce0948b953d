import { useEffect, useEffectEvent, useState } from 'react';
import { hash } from '../../../core/hash';
import { useAnswer } from '../../../ui/useAnswer';
import { bestDrop, reply } from '../engine-client';
import { describeVerdict } from '../engine/describe';
import type { Mark } from '../engine/verdict';
import { isComputersTurn, positionOf } from '../rules/match';
import { makeCommand } from '../rules/notation';
import type { Drop, Position } from '../rules/position';
import { markAssisted, type MatchInPlay, useMugDrop } from '../store';

/** Plays the computer's moves for as long as the game is on screen. */
export function useComputer({ record, state: match }: MatchInPlay): void {
  useAnswer(isComputersTurn(match) ? match : null, async (signal) => {
    const { isFollowing, play } = useMugDrop.getState();
    const turn = { seed: hash(record.id + record.moves), isFollowing };
    const { drop } = await reply(positionOf(match), match.computer!.level, turn, signal);
    if (!signal.aborted) play({ kind: 'drop', drop });
  });
}

/** Gives the function that asks for a hint. */
export function useHint(position: Position, onHint: (drop: Drop) => void): () => void {
  const { say, advise } = useMugDrop.getState();
  const [request, setRequest] = useState<{ position: Position } | null>(null);
  const hint = useAnswer(request?.position === position ? request : null, (signal) =>
    bestDrop(position, signal),
  );
  const give = useEffectEvent(({ drop, verdict }: Mark) => {
    advise(`Hint: ${makeCommand(drop)}. That is ${describeVerdict(verdict)}.`);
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
