import { type ReactElement, useState } from 'react';
import { capitalised, sentences } from '../../../core/words';
import { listAt } from '../../../logbook/rules/lists';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { linkTo } from '../../../platform/address';
import { useUndisturbed } from '../../../platform/updates';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { GameTable } from '../../../ui/GameTable';
import { ShareButton } from '../../../ui/ShareButton';
import { Status } from '../../../ui/Status';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { offerRematch } from '../post';
import { makeLetterQuery } from '../rules/letter';
import { positionOf, resultOf, sideAtHand, stopsAround } from '../rules/match';
import { describeResult, narrateMatch } from '../rules/narration';
import { opponentOf, type Side } from '../rules/position';
import { isUnsent, MATCHES, type MatchRecord, MUG_DROP_TABLE } from '../rules/record';
import { dropByHand, goTo, isMyTurn, markAssisted, type MatchInPlay, startMatch, useMugDrop } from '../store';
import { Hands } from './Hands';
import { MatchTools } from './MatchTools';
import { Rack } from './Rack';
import { SetupDialog } from './SetupDialog';
import { ThinkingBar } from './ThinkingBar';
import { useAim } from './useAim';
import { useAnalysis, useComputer, useHint } from './useComputer';

const Tutorial = deferred(() => import('./Tutorial'));
const Review = deferred(() => import('./Review'));

function openTutorial(): void {
  openDetour((close) => <Tutorial onClose={close} />);
}

function ownersIn({ computer, post }: MatchRecord): Partial<Record<Side, string>> {
  if (post) return { [post.side]: post.name, [opponentOf(post.side)]: post.friend || 'Your friend' };
  return computer ? { [computer.side]: capitalised(computer.level), [opponentOf(computer.side)]: 'You' } : {};
}

function Send({
  game: { record, state: match },
  className,
}: {
  game: MatchInPlay;
  className: string;
}): ReactElement {
  const { name, after } = record.post!;
  const isInvitation = match.made === 0 && !match.resigned;
  const news = isInvitation
    ? `${name} ${after ? 'wants a rematch' : 'challenges you'}.`
    : narrateMatch([], match);
  return (
    <ShareButton
      isNext={className.includes('primary')}
      onSent={() => useMugDrop.getState().annotate({ sent: record.moves.length })}
      about="Send this to your friend. They will answer with a link of their own."
      text={() => `Mug Drop: ${news} ${linkTo(`/mug-drop?${makeLetterQuery(record, match)}`)}`}
      label={isInvitation ? 'Send invitation' : match.resigned ? 'Send result' : 'Send move'}
    />
  );
}

function Ending({ game }: { game: MatchInPlay }): ReactElement {
  const { record, state: match } = game;
  const playAgain = (): void => (record.post ? void offerRematch(game) : startMatch(match));
  const isNews = record.post && (match.resigned ?? positionOf(match).last?.piece.side) === match.mine;
  useKeys({ y: playAgain });
  return (
    <section aria-label="Result" className="card animate-appear px-2.5 pt-1 pb-2 roomy:p-4">
      <h2 className="mb-1 text-2xl text-accent roomy:mb-3 roomy:text-3xl">
        {describeResult(resultOf(match)!)}
      </h2>
      <div className="flex flex-wrap gap-1.5 *:grow">
        {isNews && <Send game={game} className="button-primary px-1" />}
        <button
          type="button"
          className={`button px-1 ${isNews ? '' : 'button-primary'}`}
          aria-keyshortcuts="Y"
          onClick={playAgain}
        >
          {record.post ? 'Rematch' : 'Play Again'}
        </button>
        <button
          type="button"
          className="button px-1"
          onClick={() => openDetour((close) => <Review record={record} onClose={close} />)}
        >
          Review
        </button>
      </div>
    </section>
  );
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
  const [isSettingUp, setSettingUp] = useState(false);
  const [analysed, setAnalysed] = useState('');
  const { record, state: match } = game;
  const position = positionOf(match);
  const result = resultOf(match);
  const myTurn = isMyTurn(match);
  const mayAsk = myTurn && !record.post;
  const isAnalysing = mayAsk && analysed === record.id;
  const aim = useAim({ position, enabled: myTurn, onDrop: dropByHand, say });
  const { askHint, thinking } = useHint(position, aim.point);
  const replying = useComputer(game);
  const analysis = useAnalysis(position, isAnalysing ? aim.held : null);
  const isNewcomer = useLogbook(
    null,
    async (reader) => (await reader.list(MATCHES, listAt(MUG_DROP_TABLE), 1)).length === 0,
  );
  useUndisturbed(!result && match.made > 0);
  useKeys({ '?': openTutorial });

  const { undo, redo } = record.post ? {} : stopsAround(match);
  const standing = isAnalysing
    ? describeAnalysis(aim.held, analysis)
    : sentences([
        record.post?.after && match.made < 2 && 'A rematch, with the sides swapped.',
        narrateMatch([], match),
      ]);
  // A hint or a refusal is still shown during analysis.
  const said =
    message && !((isAnalysing || record.post) && message.isRoutine)
      ? message
      : { text: standing, serial: -1 };

  function toggleAnalysis(): void {
    markAssisted();
    useMugDrop.setState({ message: null });
    setAnalysed(isAnalysing ? '' : record.id);
  }

  return (
    <GameTable
      title="Mug Drop"
      bar={
        <div className="flex flex-wrap gap-1 *:flex-auto">
          <ToolButton icon="again" label="New game" onClick={() => setSettingUp(true)} />
          <ToolButton
            icon="undo"
            label="Undo"
            disabled={undo === undefined}
            onClick={() => goTo(game, undo!)}
          />
          <ToolButton
            icon="redo"
            label="Redo"
            disabled={redo === undefined || result !== null}
            onClick={() => goTo(game, redo!)}
          />
          <ToolButton icon="lantern" label="Hint" disabled={!mayAsk} onClick={askHint} />
          <ToolButton
            icon="spyglass"
            label="Analysis"
            disabled={!mayAsk}
            pressed={isAnalysing}
            onClick={toggleAnalysis}
          />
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
            <button type="button" className="button absolute top-[18%] shadow-lg" onClick={openTutorial}>
              New here? Learn by playing
            </button>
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
            <Send game={game} className={`grow ${isUnsent(record, match) ? 'button-primary' : ''}`} />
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
      <MatchTools game={game} onHelp={openTutorial} />
      {isSettingUp && <SetupDialog game={game} onDismiss={() => setSettingUp(false)} />}
    </GameTable>
  );
}
