import type { ReactElement } from 'react';
import { Confirm } from '../../../ui/Confirm';
import { dig } from '../judged-moves';
import { hintedDig } from '../rules/bearings';
import type { Crossing, CrossingMove } from '../rules/crossing';
import { nameOf } from '../rules/isle';
import { has } from '../rules/squares';

interface Props {
  game: Crossing;
  onDig: (move: CrossingMove) => void;
  onClose: () => void;
}

/** Touching a sign does not always walk there, so the player may not be where they think. */
function warningFor(game: Crossing): string | undefined {
  const { puzzle, player, crossed, slip } = game;
  if (slip?.isDig) return 'You are still where you slipped.';
  const hinted = hintedDig(game) ?? player;
  if (hinted !== player) return `The hint points at ${nameOf(puzzle.isle, hinted)}.`;
  return has(crossed, player) ? 'You crossed this square off.' : undefined;
}

export function ConfirmDig({ game, onDig, onClose }: Props): ReactElement {
  const warning = warningFor(game);
  return (
    <Confirm
      focusesAction={!warning}
      title={`Dig at ${nameOf(game.puzzle.isle, game.player)}?`}
      action="Dig here"
      keep="Not yet"
      onCancel={onClose}
      onConfirm={() => {
        onClose();
        onDig(dig(game));
      }}
    >
      {warning && <b>{warning} </b>}
      You dig where you stand. Unless the notes prove that the treasure is here, it is a slip.
    </Confirm>
  );
}
