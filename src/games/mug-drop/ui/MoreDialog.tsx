import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { linkTo } from '../../../platform/address';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { Dialog } from '../../../ui/Dialog';
import { ShareButton } from '../../../ui/ShareButton';
import { ToolButton } from '../../../ui/ToolButton';
import { type Match, resultOf, sideAtHand } from '../rules/match';
import { makeLinkQuery } from '../rules/notation';
import { PUZZLES_PATH } from '../rules/puzzle';
import { useMugDrop } from '../store';

interface Props {
  match: Match;
  /** Absent while there can be no analysis. */
  onAnalyse?: () => void;
  onType: () => void;
  onDismiss: () => void;
}

/** The tools that most games do without. */
export function MoreDialog({ match, onAnalyse, onType, onDismiss }: Props): ReactElement {
  const isOver = resultOf(match) !== null;
  const loser = (match.computer ?? match.mine) ? '' : ` for ${capitalised(sideAtHand(match))}`;
  const closing = (action?: () => void) => (): void => {
    onDismiss();
    action?.();
  };
  return (
    <Dialog title="More" onDismiss={onDismiss}>
      <div className="flex flex-wrap gap-1.5 *:[button]:min-h-16 *:[button]:grow *:[button]:basis-20 *:[button]:text-sm">
        <ToolButton icon="sun" label="Puzzles" onClick={() => (location.hash = PUZZLES_PATH)} />
        <ToolButton icon="spyglass" label="Analysis" disabled={!onAnalyse} onClick={closing(onAnalyse)} />
        <ToolButton icon="code" label="Type" onClick={closing(onType)} />
        <ShareButton
          disabled={match.mine && !isOver}
          about="This link opens the position for two players. To play a friend move by move, choose By message under New game."
          text={() =>
            linkTo(
              `/mug-drop?${makeLinkQuery({ setup: match.setup, moves: match.line.slice(0, match.made) })}`,
            )
          }
        />
        <ConfirmedButton
          icon="flag"
          label="Resign"
          disabled={isOver}
          title={`Resign${loser || ' this game'}?`}
          action="Resign"
          onConfirm={closing(() => useMugDrop.getState().play({ kind: 'resign' }))}
        >
          {`It will count as a loss${loser}.`}
        </ConfirmedButton>
      </div>
    </Dialog>
  );
}
