import { useMemo, useState } from 'react';
import { hash } from '../../../core/hash';
import { appendMove } from '../../../core/move-list';
import { useAnswer } from '../../../ui/useAnswer';
import { analyse, bestDrop, ponder, reply } from '../engine-client';
import { describeHint } from '../engine/describe';
import { isSafe, type Mark } from '../engine/verdict';
import { isComputersTurn, positionOf, resultOf } from '../rules/match';
import { makeDrop } from '../rules/notation';
import type { Drop, Position } from '../rules/position';
import { markAssisted, type MatchInPlay, useMugDrop } from '../store';

/** How many positions a search has seen, once it has run long enough to say. */
export type Thinking = number | undefined;

function useProgress(topic: unknown): [Thinking, (positions: number) => void] {
  const [progress, setProgress] = useState<{ topic: unknown; positions: number }>();
  return [
    topic !== null && progress?.topic === topic ? progress?.positions : undefined,
    (positions) => setProgress({ topic, positions }),
  ];
}

/** Plays the computer's moves for as long as the game is on screen. */
export function useComputer({ record, state: match }: MatchInPlay): Thinking {
  const turn = isComputersTurn(match) ? match : null;
  const [thinking, onProgress] = useProgress(turn);
  const level = match.computer?.level;
  useAnswer(turn, async (signal) => {
    const { isFollowing, play, advise } = useMugDrop.getState();
    const { drop, verdict } = await reply(
      positionOf(match),
      level!,
      { seed: hash(record.id + record.moves), isFollowing },
      { signal, onProgress },
    );
    if (signal.aborted || !play({ kind: 'drop', drop })) return;
    if (level === 'master' && !verdict.proven && !isSafe(verdict, positionOf(match)))
      advise(`${useMugDrop.getState().message!.text} Master’s move is unproven.`);
  });
  useAnswer(level === 'master' && !turn && !resultOf(match) ? match : null, (signal) =>
    ponder(
      positionOf(match),
      (drop) => hash(record.id + appendMove(record.moves, makeDrop(drop))),
      signal,
    ).catch(() => undefined),
  );
  return thinking;
}

export function useHint(
  position: Position,
  onHint: (drop: Drop) => void,
  isTyping: boolean,
): { askHint: () => void; thinking: Thinking } {
  const { say, advise } = useMugDrop.getState();
  const [request, setRequest] = useState<{ position: Position } | null>(null);
  const topic = request?.position === position ? request : null;
  const [thinking, onProgress] = useProgress(topic);
  const hint = useAnswer(topic, async (signal) => {
    const mark = await bestDrop(position, { signal, onProgress });
    if (signal.aborted) return mark;
    advise(describeHint(mark, position, isTyping));
    onHint(mark.drop);
    return mark;
  });
  function askHint(): void {
    if (topic && !hint) return;
    markAssisted();
    say('Thinking…');
    setRequest({ position });
  }
  return { askHint, thinking: hint ? undefined : thinking };
}

/** Each look is short, so that picking another piece is answered soon. The table carries the work from one to the next. */
const LOOKS = { budget: 1_000_000, most: 40 };

/** The worth of each drop of the piece in hand, as it becomes known. */
export function useAnalysis(
  position: Position,
  size: number | null,
): { marks: Mark[]; isSearching: boolean } {
  const topic = useMemo(() => (size === null ? null : { position, size }), [position, size]);
  const [latest, setLatest] = useState<{ topic: unknown; marks: Mark[] }>();
  const isDone = useAnswer(topic, async (signal) => {
    for (let look = 0; look < LOOKS.most && !signal.aborted; look++) {
      const marks = await analyse(position, size!, LOOKS.budget);
      if (!signal.aborted) setLatest({ topic, marks });
      if (marks.every(({ verdict }) => verdict.proven)) break;
    }
    return true;
  });
  return {
    marks: topic && latest?.topic === topic ? latest.marks : [],
    isSearching: topic !== null && !isDone,
  };
}
