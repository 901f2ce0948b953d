import { type ReactElement, useEffect, useRef, useState } from 'react';
import { capitalised } from '../../../core/words';
import { linkTo } from '../../../platform/address';
import { ConfirmedTool } from '../../../ui/ConfirmedTool';
import { ShareButton } from '../../../ui/ShareButton';
import { ToolButton } from '../../../ui/ToolButton';
import { resultOf, sideAtHand } from '../rules/match';
import { makeLinkQuery } from '../rules/notation';
import { PUZZLES_PATH } from '../rules/puzzle';
import { type MatchInPlay, useMugDrop } from '../store';
import { CommandBox } from './CommandBox';

interface Props {
  game: MatchInPlay;
  onHelp: () => void;
}

/** The tools beneath the hands. */
export function MatchTools({ game: { state: match }, onHelp }: Props): ReactElement {
  const [isTyping, setTyping] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const isOver = resultOf(match) !== null;
  const loser = capitalised(sideAtHand(match));
  useEffect(() => {
    if (isTyping) row.current!.querySelector('input')!.focus();
  }, [isTyping]);

  return (
    <div ref={row} className="mt-auto flex flex-wrap gap-1 *:flex-auto">
      <CommandBox onHelp={onHelp} className={isTyping ? '' : 'hidden roomy:block'} />
      <ToolButton
        icon="code"
        label="Type"
        pressed={isTyping}
        className="roomy:hidden"
        onClick={() => setTyping(!isTyping)}
      />
      <ToolButton icon="sun" label="Puzzles" onClick={() => (location.hash = PUZZLES_PATH)} />
      <ShareButton
        disabled={match.mine && !isOver}
        about="This link opens the position for two players. To play a friend move by move, choose By message under New game."
        text={() =>
          linkTo(`/mug-drop?${makeLinkQuery({ setup: match.setup, moves: match.line.slice(0, match.made) })}`)
        }
      />
      <ConfirmedTool
        icon="flag"
        label="Resign"
        disabled={isOver}
        title={(match.computer ?? match.mine) ? 'Resign this game?' : `Resign for ${loser}?`}
        action="Resign"
        onConfirm={() => useMugDrop.getState().play({ kind: 'resign' })}
      >
        {`It will count as a loss for ${loser}.`}
      </ConfirmedTool>
      <ToolButton icon="help" label="Help" onClick={onHelp} />
    </div>
  );
}
