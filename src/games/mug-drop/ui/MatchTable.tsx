import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import { linkTo } from '../../../platform/address';
import { useUndisturbed } from '../../../platform/updates';
import { ConfirmedTool } from '../../../ui/ConfirmedTool';
import { GameTable } from '../../../ui/GameTable';
import { HelpDialog } from '../../../ui/HelpButton';
import { ShareDialog } from '../../../ui/ShareDialog';
import { Status } from '../../../ui/Status';
import { ToolButton } from '../../../ui/ToolButton';
import { useKeys } from '../../../ui/useKeys';
import { isComputersTurn, positionOf, resultOf, stopsAround } from '../rules/match';
import { describeResult, narrateMatch } from '../rules/narration';
import { makeLinkQuery } from '../rules/notation';
import { type Side, SIDES } from '../rules/position';
import { dropByHand, goTo, markAssisted, type MatchInPlay, startMatch, useMugDrop } from '../store';
import { AnalysisDialog } from './AnalysisDialog';
import { CommandBox } from './CommandBox';
import { Hand } from './Hand';
import { Instructions } from './Instructions';
import { Rack } from './Rack';
import { ReviewDialog } from './ReviewDialog';
import { SetupDialog } from './SetupDialog';
import { useAim } from './useAim';
import { useComputer, useHint } from './useComputer';

type Panel = 'help' | 'setup' | 'analysis' | 'review' | 'share';

export function MatchTable({ game }: { game: MatchInPlay }): ReactElement {
  const { message, play, say } = useMugDrop();
  const [panel, setPanel] = useState<Panel | null>(null);
  const { record, state: match } = game;
  const position = positionOf(match);
  const result = resultOf(match);
  const myTurn = !result && !isComputersTurn(match);
  const aim = useAim({ position, enabled: myTurn, onDrop: dropByHand, say });
  const askHint = useHint(position, aim.point);
  useComputer(game);
  useUndisturbed(!result && match.made > 0);

  const { undo, redo } = stopsAround(match);
  const close = (): void => setPanel(null);
  const playAgain = (): void => startMatch(match);
  useKeys({ '?': () => setPanel('help'), y: result ? playAgain : undefined });

  function ownerOf(side: Side): string | undefined {
    if (!match.computer) return undefined;
    return side === match.computer.side ? capitalised(match.computer.level) : 'You';
  }

  function openAnalysis(): void {
    markAssisted();
    setPanel('analysis');
  }

  return (
    <GameTable
      title="Mug Drop"
      bar={
        <div className="flex gap-1 *:flex-auto">
          <ToolButton icon="again" label="New game" onClick={() => setPanel('setup')} />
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
          <ToolButton icon="lantern" label="Hint" disabled={!myTurn} onClick={askHint} />
          <ToolButton icon="spyglass" label="Analysis" disabled={!myTurn} onClick={openAnalysis} />
          <ToolButton icon="help" label="Help" onClick={() => setPanel('help')} />
        </div>
      }
      board={
        <Rack key={record.id} position={position} held={aim.held} aimed={aim.aimed} onColumn={aim.dropIn} />
      }
    >
      <Status message={message ?? { text: narrateMatch([], match), serial: -1 }} className="narration" />
      {result ? (
        <section aria-label="Result" className="card animate-appear px-2.5 pt-1 pb-2 roomy:p-4">
          <h2 className="mb-1 text-2xl text-accent roomy:mb-3 roomy:text-3xl">{describeResult(result)}</h2>
          <div className="grid grid-cols-2 gap-1.5">
            <button type="button" className="button button-primary" aria-keyshortcuts="Y" onClick={playAgain}>
              Play Again
            </button>
            <button type="button" className="button" onClick={() => setPanel('review')}>
              Review
            </button>
          </div>
        </section>
      ) : (
        SIDES.map((side) => (
          <Hand
            key={side}
            position={position}
            side={side}
            owner={ownerOf(side)}
            toMove={side === position.turn}
            held={aim.held}
            onPick={myTurn && side === position.turn ? aim.pick : undefined}
          />
        ))
      )}
      <div className="mt-auto flex gap-1">
        <CommandBox onHelp={() => setPanel('help')} />
        <ToolButton icon="share" label="Share" onClick={() => setPanel('share')} />
        <ConfirmedTool
          icon="flag"
          label="Resign"
          disabled={result !== null}
          title="Resign this game?"
          action="Resign"
          onConfirm={() => play({ kind: 'resign' })}
        >
          It will count as a loss.
        </ConfirmedTool>
      </div>

      {panel === 'help' && (
        <HelpDialog onDismiss={close}>
          <Instructions />
        </HelpDialog>
      )}
      {panel === 'setup' && <SetupDialog game={game} onDismiss={close} />}
      {panel === 'analysis' && <AnalysisDialog position={position} onDismiss={close} />}
      {panel === 'review' && (
        <ReviewDialog
          match={match}
          onDismiss={close}
          onTryAgain={(drops) => {
            close();
            goTo(game, drops);
          }}
        />
      )}
      {panel === 'share' && (
        <ShareDialog
          about="This link opens the position for two players. Send it back and forth to play by message."
          text={linkTo(
            `/mug-drop?${makeLinkQuery({ setup: match.setup, moves: match.line.slice(0, match.made) })}`,
          )}
          onDismiss={close}
        />
      )}
    </GameTable>
  );
}
