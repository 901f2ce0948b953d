import { type ReactElement, useState } from 'react';
import { capitalised, sentences } from '../../../core/words';
import { listAt } from '../../../logbook/rules/lists';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useUndisturbed } from '../../../platform/updates';
import { Button } from '../../../ui/Button';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { GameTable } from '../../../ui/GameTable';
import { Status } from '../../../ui/Status';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { namesIn } from '../rules/letter';
import { positionOf, resultOf, sideAtHand, stopsAround } from '../rules/match';
import { narrateMatch } from '../rules/narration';
import { opponentOf, type Side } from '../rules/position';
import { isUnsent, MATCHES, type MatchRecord, MUG_DROP_TABLE } from '../rules/record';
import { dropByHand, goTo, isMyTurn, markAssisted, type MatchInPlay, useMugDrop } from '../store';
import { CommandBox, type Typing } from './CommandBox';
import { Ending } from './Ending';
import { Hands } from './Hands';
import { MoreDialog } from './MoreDialog';
import { Rack } from './Rack';
import { SendMove } from './SendMove';
import { SetupDialog } from './SetupDialog';
import { ThinkingBar } from './ThinkingBar';
import { useAim } from './useAim';
import { useCommandStart } from './useCommandStart';
import { useAnalysis, useComputer, useHint } from './useComputer';

const Tutorial = deferred(() => import('./Tutorial'));

function openTutorial(): void {
  // Storing the game on the table, played or not, is what makes someone no longer new.
  const onFinish = (): void => useMugDrop.getState().annotate({});
  openDetour((close) => <Tutorial onFinish={onFinish} onClose={close} />);
}

function ownersIn({ computer, post }: MatchRecord): Partial<Record<Side, string>> {
  if (post) return { [post.side]: post.name, [opponentOf(post.side)]: post.friend || 'Your friend' };
  return computer ? { [computer.side]: capitalised(computer.level), [opponentOf(computer.side)]: 'You' } : {};
}

function describeAnalysis(
  held: number | null,
  { marks, isSearching }: ReturnType<typeof useAnalysis>,
): string {
  if (held === null) return 'Pick a piece to see what it is worth in each column.';
  if (marks.length > 0 && marks.every(({ verdict }) => verdict.proven))
    return `Every mark for the ${held} is proven.`;
  return isSearching
    ? 'Searching… A ? is not proven yet.'
    : 'A ? is unproven: the search found no win for either side, but did not reach the end.';
}

export function MatchTable({ game }: { game: MatchInPlay }): ReactElement {
  const { message, say } = useMugDrop();
  const [dialog, setDialog] = useState<'set-up' | 'more'>();
  const [typing, setTyping] = useState<Typing>();
  const [analysed, setAnalysed] = useState('');
  const { record, state: match } = game;
  const position = positionOf(match);
  const result = resultOf(match);
  const myTurn = isMyTurn(match);
  const mayAsk = myTurn && !record.post;
  const isAnalysing = mayAsk && analysed === record.id;
  const aim = useAim({ position, enabled: myTurn, onDrop: dropByHand, say });
  const { askHint, thinking } = useHint(position, aim.point, typing !== undefined);
  const replying = useComputer(game);
  const analysis = useAnalysis(position, isAnalysing ? aim.held : null);
  const isNewcomer = useLogbook(
    null,
    async (reader) => (await reader.list(MATCHES, listAt(MUG_DROP_TABLE), 1)).length === 0,
  );
  useUndisturbed(!result && match.made > 0);
  useKeys({ '?': openTutorial });
  useCommandStart((letters) => setTyping({ letters }));

  const { undo, redo } = record.post ? {} : stopsAround(match);
  const standing = isAnalysing
    ? describeAnalysis(aim.held, analysis)
    : sentences([
        record.post?.after && match.made < 2 && 'A rematch, with the sides swapped.',
        narrateMatch([], match, namesIn(record)),
        isNewcomer && 'Pick a piece, then a column. Three in a row wins.',
      ]);
  // A hint or a refusal is still shown during analysis.
  const said =
    message && !((isAnalysing || record.post) && message.isRoutine)
      ? message
      : { text: standing, serial: -1 };

  function toggleAnalysis(): void {
    markAssisted();
    useMugDrop.setState({ message: null });
    setAnalysed(analysed === record.id ? '' : record.id);
  }

  return (
    <GameTable
      title="Mug Drop"
      bar={
        <div className="flex flex-wrap gap-1 *:flex-auto">
          <ToolButton icon="again" label="New game" onClick={() => setDialog('set-up')} />
          {!record.post && (
            <>
              <ToolButton
                icon="undo"
                label="Undo"
                disabled={undo === undefined}
                onClick={() => goTo(game, undo!)}
              />
              <ToolButton icon="lantern" label="Hint" disabled={!mayAsk} onClick={askHint} />
            </>
          )}
          <ToolButton icon="help" label="Help" onClick={openTutorial} />
          <ToolButton icon="more" label="More" onClick={() => setDialog('more')} />
        </div>
      }
      board={
        <>
          <Rack key={record.id} position={position} aim={aim} marks={analysis.marks} />
          <ThinkingBar
            who={myTurn ? 'Proving a hint' : 'Master is thinking'}
            positions={thinking ?? replying}
          />
          {isNewcomer && match.made === 0 && (
            <Button className="absolute top-[18%] shadow-lg" onClick={openTutorial}>
              New here? Learn by playing
            </Button>
          )}
        </>
      }
    >
      <Status message={said} className="narration" />
      {result ? (
        <Ending game={game} />
      ) : record.post && !myTurn ? (
        <>
          <Hands position={position} owners={ownersIn(record)} />
          <div className="flex flex-wrap items-center gap-x-2">
            <p className="grow basis-28 text-sm leading-tight">
              {isUnsent(record, match)
                ? 'Not sent yet.'
                : `Waiting for a link from ${record.post.friend || 'your friend'}.`}
            </p>
            <SendMove game={game} />
          </div>
        </>
      ) : (
        <Hands
          position={position}
          playing={sideAtHand(match)}
          owners={ownersIn(record)}
          aim={aim}
          enabled={myTurn}
        />
      )}
      <div className="flex flex-wrap gap-1 *:grow empty:hidden">
        {redo !== undefined && !result && (
          <ToolButton icon="redo" label="Redo" onClick={() => goTo(game, redo)} />
        )}
        {analysed === record.id && !result && (
          <ToolButton icon="spyglass" label="Stop analysis" onClick={toggleAnalysis} />
        )}
        {typing && <CommandBox typing={typing} onClose={() => setTyping(undefined)} />}
      </div>
      {dialog === 'set-up' && <SetupDialog game={game} onDismiss={() => setDialog(undefined)} />}
      {dialog === 'more' && (
        <MoreDialog
          match={match}
          onAnalyse={mayAsk && !isAnalysing ? toggleAnalysis : undefined}
          onType={() => setTyping({ letters: '' })}
          onDismiss={() => setDialog(undefined)}
        />
      )}
    </GameTable>
  );
}
