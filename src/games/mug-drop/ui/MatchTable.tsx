import { type ReactElement, useState } from 'react';
import { splitMoves } from '../../../core/move-list';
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
import { describeResult } from '../rules/narration';
import { makeLinkQuery } from '../rules/notation';
import { type Side, SIDES } from '../rules/position';
import { isComputersTurn, resultOf, stopsAround } from '../rules/record';
import { isUnderWay, useMugDrop } from '../store';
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

export function MatchTable(): ReactElement {
  const { match, position, message, drop, goTo, begin, resign, markAssisted, say } = useMugDrop();
  const [panel, setPanel] = useState<Panel | null>(null);
  const result = resultOf(match, position);
  const myTurn = !result && !isComputersTurn(match, position);
  const aim = useAim({ position, enabled: myTurn, onDrop: drop, say });
  const askHint = useHint(aim.point);
  useComputer();
  useUndisturbed(isUnderWay({ match, position }));

  const { undo, redo } = stopsAround(match);
  const close = (): void => setPanel(null);
  const playAgain = (): void => begin(match);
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
          <ToolButton icon="undo" label="Undo" disabled={undo === undefined} onClick={() => goTo(undo!)} />
          <ToolButton
            icon="redo"
            label="Redo"
            disabled={redo === undefined || result !== null}
            onClick={() => goTo(redo!)}
          />
          <ToolButton icon="lantern" label="Hint" disabled={!myTurn} onClick={askHint} />
          <ToolButton icon="spyglass" label="Analysis" disabled={!myTurn} onClick={openAnalysis} />
          <ToolButton icon="help" label="Help" onClick={() => setPanel('help')} />
        </div>
      }
      board={
        <Rack key={match.id} position={position} held={aim.held} aimed={aim.aimed} onColumn={aim.dropIn} />
      }
    >
      <Status message={message} className="narration" />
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
          onConfirm={resign}
        >
          It will count as a loss.
        </ConfirmedTool>
      </div>

      {panel === 'help' && (
        <HelpDialog onDismiss={close}>
          <Instructions />
        </HelpDialog>
      )}
      {panel === 'setup' && <SetupDialog onDismiss={close} />}
      {panel === 'analysis' && <AnalysisDialog position={position} onDismiss={close} />}
      {panel === 'review' && (
        <ReviewDialog
          match={match}
          onDismiss={close}
          onTryAgain={(drops) => {
            close();
            goTo(drops);
          }}
        />
      )}
      {panel === 'share' && (
        <ShareDialog
          about="This link opens the position for two players. Send it back and forth to play by message."
          text={linkTo(`/mug-drop?${makeLinkQuery({ setup: match.setup, moves: splitMoves(match.moves) })}`)}
          onDismiss={close}
        />
      )}
    </GameTable>
  );
}
