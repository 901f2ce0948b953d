import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Reader } from '../../../logbook/reader';
import { useGame } from '../../../logbook/ui/useGame';
import { recall, remember } from '../../../platform/tab-memory';
import { NextButton } from '../../../ui/NextButton';
import { ResultCard } from '../../../ui/ResultCard';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { makeCode, parseCode } from '../rules/code';
import { kindOfIsle } from '../rules/days';
import type { DayKind } from '../rules/days/kind';
import { PLAIN } from '../rules/days/plain';
import { coach } from '../rules/guide';
import { CROSSINGS } from '../rules/record';
import { type CrossingInPlay, dealCrossing, playCrossing, useQuicksand } from '../store';
import { Challenge } from './Challenge';
import { Charting } from './Charting';
import { Table } from './Table';

const FIRST_MORAL =
  'You can step into any fog beside open ground. A step that the notes do not prove is a slip, even onto firm ground, and you have three. There is always a proof, and Hint will lead you to it.';

/** The kind whose guided puzzle this tab has passed over. */
const UNGUIDED = 'unguided';

interface Props {
  kind: DayKind;
  /** The kind of the puzzle that is waiting, if that has a guided puzzle of its own to come. */
  next?: DayKind;
  onDone: () => void;
}

export function GuidedPuzzle({ kind, next, onDone }: Props): ReactElement {
  const guide = kind.guide!;
  const deal = dealCrossing(makeCode(guide.puzzle), { mode: 'guided', practice: true });
  const game = useGame(useQuicksand, 'guided', async () => deal, true);
  // One that was finished on an earlier visit starts again, and another kind's makes way.
  const isStale = Boolean(game && (game.record.result ?? game.state.puzzle.isle.kind !== kind.id));
  const [isFresh, setFresh] = useState(false);
  if (game && !isStale && !isFresh) setFresh(true);
  const restart = useEffectEvent(() => useQuicksand.getState().begin(deal, true));
  useEffect(() => {
    if (isStale && !isFresh) restart();
  }, [isStale, isFresh]);
  if (!game || !isFresh) return <Charting />;

  function skip(): void {
    if (!game!.record.result) playCrossing({ kind: 'give-up' });
    // One Skip is enough to reach the puzzle.
    if (next) remember(UNGUIDED, next.id);
    onDone();
  }
  const isFirst = kind === PLAIN;
  const ending = (
    <ResultCard
      title={isFirst ? 'That is Quicksand' : kind.name}
      next={<NextButton onPress={onDone}>{next ? `Next: ${next.name}` : 'Play the real puzzle'}</NextButton>}
    >
      <p className="text-sm leading-snug tall:text-base roomy:text-base">
        {isFirst ? FIRST_MORAL : kind.rule}
        {kind.hasLiar && ' To keep track of the note that you suspect, touch it and press False.'}
      </p>
    </ResultCard>
  );
  return (
    <>
      <Table
        game={game}
        coaching={coach(guide, game.state)}
        caption={isFirst ? 'First, a short guided puzzle' : `${kind.name}: a short guided puzzle`}
        tool={<ToolButton icon="close" label="Skip" onClick={skip} />}
        ending={ending}
      />
      <Challenge onSkip={skip} />
    </>
  );
}

function isTaughtApart({ id, guide }: DayKind): boolean {
  return id !== PLAIN.id && guide !== undefined;
}

/** Someone who has never played is led through the first guided puzzle, while theirs, of this kind, waits. */
export function AfterGuide({ kind = PLAIN, children }: { kind?: DayKind; children: ReactNode }): ReactNode {
  const [isDone, setDone] = useState(false);
  const isNew = useAnswer('played', async () => {
    const lists = await Promise.all(
      ['guided', 'open', 'done'].map((list) => new Reader().list(CROSSINGS, list, 1)),
    );
    return lists.flat().length === 0;
  });
  if (isNew === undefined) return <Charting />;
  const next = isTaughtApart(kind) ? kind : undefined;
  return isNew && !isDone ? <GuidedPuzzle kind={PLAIN} next={next} onDone={() => setDone(true)} /> : children;
}

/** Calls for the guided puzzle of a kind that the player has not met, before their first move. True once none is due. */
export function useIntroduction(
  game: CrossingInPlay | null | undefined,
  onDue: (kind: DayKind) => void,
): boolean {
  const kind = game?.record.moves === '' ? kindOfIsle(game.state.puzzle.isle) : undefined;
  const stranger = kind && isTaughtApart(kind) && kind.id !== recall(UNGUIDED) ? kind : null;
  const isMet = useAnswer(stranger, async (signal) => {
    const guided = await new Reader().list(CROSSINGS, 'guided');
    const isTaught = guided.some(({ record }) => parseCode(record.puzzle)?.isle.kind === stranger!.id);
    if (!isTaught && !signal.aborted) onDue(stranger!);
    return isTaught;
  });
  return !stranger || isMet === true;
}
